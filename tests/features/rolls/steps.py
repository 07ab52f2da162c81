from ordo_rules.npcs import MAX_NPCS
from tests.steps.controls import button, case
from tests.steps.moves import APTITUDES, ATOUTS

FOR_ONESELF = {"answer"}
ON_A_SHEET = {"atout"}
FINISHING = ("answer",)
RARE = {"reveal"}


async def tour(t):
    play, ana, orator = t.play, t.ana, t.orator
    pool = "20D 10R" if t.large else "4D 2R"
    await play.slash(ana, "roll", case="(pool)", aptitude=pool)
    await play.slash(ana, "roll", case="(secret)", aptitude="agir", secret=True)
    await play.press(orator, "Voir")
    await play.press(orator, "Révéler")
    await play.slash(orator, "ask", aptitude="percevoir", difficulty=2)
    await play.press(ana, "Lancer")
    await play.slash(orator, "ask", case="(some)", aptitude="écoute/2", who="Livia", note="la cave", secret=True)
    for label in ("Orator…", "Clore", "Révéler"):
        await play.press(orator, label)
    await play.slash(orator, "npc", level="fort", count=MAX_NPCS if t.large else 1)
    await play.slash(ana, "atout use", name="Papa")
    await play.slash(ana, "atout rename", name="Papa", new_name="Père")
    await play.slash(orator, "atout lose", name="Anna", character="Livia")
    await play.slash(ana, "atout add", name="Lou", speciality="Serrures")
    await t.leaf_through("atout list")
    await play.slash(ana, "odds", aptitude=pool if t.large else "écoute", against=pool if t.large else "fort")


def moves(d):
    judged = {"difficulty": d.maybe(0, 1, 2, 3, 4, 5, chance=0.7), "secret": d.maybe(True)}
    atout = d.who | {"name": d.one(ATOUTS)}
    return {
        "roll": (5, False, d.bought | judged | {"aptitude": d.one([*APTITUDES, "4D 2R", "agir en secret"])}),
        "ask": (1.5, True, judged | {"aptitude": d.one([*APTITUDES, "3D 1R"]), "who": d.maybe(*d.names)}),
        "atout use": (1.5, False, atout | {"difficulty": d.maybe(2)}),
        "atout lose": (1, True, atout | {"character": d.one(d.names), "levels": d.maybe(1)}),
        "atout add": (1.5, False, atout | {"speciality": "Police"}),
        "atout rename": (0.7, False, atout | {"new_name": d.one(ATOUTS)}),
        "atout list": (0.2, False, d.who),
        "odds": (0.2, False, d.who | {"aptitude": d.one(APTITUDES), "against": d.maybe(*d.names)}),
    }


@case("reveal", "peek")
async def before_reveal(ana, ben, orator):
    await ana.slash("roll", aptitude="percevoir", secret=True)
    return button(ana, "Révéler"), button(ana, "Voir")


@case("answer")
async def before_answer(ana, ben, orator):
    await orator.slash("ask", aptitude="percevoir")
    return [button(ana, "Lancer")]


@case("ask-close", "ask-reveal")
async def before_ask_close(ana, ben, orator):
    await orator.slash("ask", aptitude="agir", secret=True)
    await orator.press("Orator…")
    return button(orator, "Clore"), button(orator, "Révéler")
