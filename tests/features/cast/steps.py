from tests.steps.controls import button, case, form
from tests.steps.moves import LEVELS, WEAPONS

OPEN_TO_READ = {"cast"}
UNTRIED = dict.fromkeys(("cast-form", "cast-edit", "cast-heal"), "tests/features/cast/test_cast.py")


async def tour(t):
    play, orator = t.play, t.orator
    await t.hire_extras()
    await play.slash(orator, "cast remove", name="Figurant 1")
    await play.slash(orator, "cast add", name="Viktor", level="fort", weapon="poing", sang=99)
    await play.slash(orator, "cast list")
    await play.press(orator, "Suivante ›")
    await play.slash(orator, "damage", case="(unknown NPC)", weapon="1D", target="Viktor", attacker="Figurant 2")
    await play.press(orator, "Confirmer")
    await play.slash(orator, "damage", case="(NPC)", weapon="20D 10R", target="Viktor", attacker="Figurant 2")
    await play.slash(orator, "cast edit", name="Viktor")
    await play.press(orator, "Effacer ses blessures")
    await play.fill(orator, "Modifier…", {"note": "Ment"})
    await t.suggest_everywhere()  # here, where there are the most names to choose from


def moves(d):
    named = {"name": d.one(["Viktor", "Garde"])}
    return {
        "cast add": (0.4, True, named | {"level": d.maybe(*LEVELS, chance=0.8), "weapon": d.maybe(*WEAPONS)}),
        "cast list": (0.2, False, {}),
        "cast edit": (0.4, True, {"name": "Viktor"}),
        "cast remove": (0.2, True, named),
    }


@case("cast-form", "cast-edit", "cast-heal")
async def before_cast_form(ana, ben, orator):
    await orator.slash("cast add", name="Viktor", level="fort")
    await orator.slash("damage", weapon="1D", target="Viktor")
    await orator.press("Confirmer", dice=[4])
    await orator.slash("cast edit", name="Viktor")
    edit = await form(orator, "Modifier…", {"level": "moyen"})
    return button(orator, "Modifier…"), edit, button(orator, "Effacer ses blessures")


@case("cast")
async def before_cast(ana, ben, orator):
    for number in range(11):
        await orator.slash("cast add", name=f"Figurant {number}", level="faible")
    await orator.slash("cast list")
    return [button(orator, "Suivante ›")]
