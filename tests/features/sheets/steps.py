from ordo_rules.character import PUBLIC_TEXTS
from tests.features.sheets.naming import finish_on_tour, names
from tests.picture_files import BLUE, RED, picture_file
from tests.stage import SAMPLES, sheet_file
from tests.steps.controls import button, case, crowd, form
from tests.steps.moves import NAMES

SHEETS = [{}, {"evolution": 40}, {"sang": 1, "obscur": 1}, {"sang": 2, "evolution": 20}, {"sang": 0}, {"sang": 9}]
WRITTEN = (SAMPLES / "text/lines.txt").read_text("utf-8").replace("Livia", "Rita")

TYPED = {
    "name": NAMES,
    "typed-name": NAMES,
    "sheet": ["Rien", "Zoé, Agir 4, Sang 2\nÂge : 30\nSpés : Poker 1R", WRITTEN],
    "portrait": ["", "https://example.org/a.png", "non"],
    "specialities": ["", "Écoute 2R", "Escalade (Agir) 1R\nMains nues", "Écoute 9R"],
    "atouts": ["", "Papa (Bibliothèque) 2R", "Oncle (Police) 3R\nPapa (Banque) 1R", "Sans rien"],
    **dict.fromkeys(("obscur", "obscur_max", "sang", "sacrificed", "evolution"), ("0", "1", "3", "6", "20")),
}
OPEN_TO_READ = {"offer-see", "characters"}
OPEN_TO_USE = {"offer-take"}
DRAFTING = {"fill", "random", "paste", "speciality-aptitude", "tidy"}
FINISHING = ("offer-take",)
ON_A_SHEET = {"character", "fill", "paste", "finish-named"}
UNMARKED = {"portrait"}
UNTRIED = {"characters": "tests/reliability/controls/test_rights.py"}  # it takes more than a message holds


async def tour(t):
    play, orator = t.play, t.orator
    await _create(t)
    await play.slash(orator, "character import", case="(reserve)", file=t.sheet("Rita"), reserve=True)
    await play.slash(orator, "character offer", character="Rita")
    newcomer = play.dc.user("dora", place=t.ana.place)
    await play.press(newcomer, "Voir")
    await play.press(newcomer, "Prendre")
    await t.leaf_through("character list")
    await play.slash(t.ana, "character show")
    await play.slash(t.ana, "character export")
    for named in ("(first pdf)", "(pdf)"):
        await play.slash(t.ana, "character export", case=named, format="pdf")


async def _create(t):
    play, ana = t.play, t.ana
    await play.slash(ana, "character create")
    await play.press(ana, "Au hasard")
    await play.fill(ana, "Identité", {"name": "Noé"})
    await finish_on_tour(play, ana)
    await play.slash(ana, "character give", member=t.ben)
    await play.slash(t.orator, "character delete", character="Noé")
    await play.press(t.orator, "Confirmer")
    await play.slash(ana, "character switch", character="Lyvia")
    await play.press(ana, "Livia")
    await play.slash(ana, "character lend", member=t.cleo)
    await play.slash(ana, "character edit")
    await play.press(ana, "Abandonner")
    await play.slash(ana, "character create")
    pasted = "Noé\nÂge : 30\nAgir 3, Percevoir 5 (Écoute 2R)\nSpés : Poker 1R\nAtouts : " + "Papa (Droit) 1R, " * (
        200 if t.large else 1
    )
    await play.fill(ana, "Coller une feuille", {"sheet": pasted})
    await play.prepare(t.orator, "roll", aptitude="4D")  # it sits out the pause that follows a long action
    await play.fill(ana, "Ranger…", {"place": "notes"})
    await play.press(ana, "Se contrôler")
    await play.press(ana, "Abandonner")
    await play.press(ana, "Confirmer")


def moves(d):
    standing = len({each.owner for each in d.magisters if each.sheet.vitals.conscious})
    reserved = [each.sheet.name for each in d.state.records("reserve").values()]
    if kept := len(reserved) < 2 and d.chance(0.3):
        imported = {"file": sheet_file(f"Figurant {d.state.entries}"), "reserve": True}
    else:
        pasted = d.maybe(("sheet.txt", WRITTEN.encode()), chance=0.15)
        imported = {"file": pasted or sheet_file(d.one(NAMES), **d.one(SHEETS))}
    image = d.maybe(picture_file(d.one([RED, BLUE])), chance=0.3)
    return {
        "character import": (1.5 if standing > 2 else 8, kept, imported),
        "character offer": (1.5 if reserved else 0.2, True, {"character": d.one(reserved or d.names)}),
        "character create": (1, False, {"name": d.one(NAMES), "random": d.maybe(True, chance=0.8)}),
        "character edit": (1.5, d.chance(0.5), {"character": d.one(d.names), "image": image}),
        "character switch": (1.5, False, {"character": d.one(d.names)}),
        "character lend": (0.8, False, d.who | {"member": d.one(d.people)}),
        "character give": (0.5, False, d.who | {"member": d.one(d.people)}),
        "character delete": (0.8, False, d.who),
        "character show": (1.2, False, d.who),
        "character list": (0.2, False, {}),
        "character export": (0.2, False, d.who | {"format": "json"}),
    }


@case("paste-form", "paste")
async def before_paste(ana, ben, orator):
    await ana.slash("character create")
    paste = await form(ana, "Coller une feuille", {"sheet": "Nour, Agir 4"})
    return button(ana, "Coller une feuille"), paste


@case("tidy-form", "tidy", "speciality-aptitude")
async def after_paste(ana, ben, orator):
    await ana.slash("character create")
    await ana.fill("Coller une feuille", {"sheet": "Nom : Nour\nGagne-pain : libraire\nSpés : Poker 1R"})
    return button(ana, "Ranger…"), await form(ana, "Ranger…", {"place": "occupation"}), button(ana, "Viser")


@case("random")
async def before_random(ana, ben, orator):
    await ana.slash("character create", name="Nour", random=True)
    return [button(ana, "Au hasard")]


@case("finish", "section", "fill")
async def before_finish(ana, ben, orator):
    await ana.slash("character create", name="Nour", random=True)
    await ana.fill("Atouts et secrets", {"atouts": "Papa (Bibliothèque) 3R\nAnna (Médecine) 2R"})
    fill = await form(ana, "Identité", {"name": "Zoé"})
    return button(ana, "Terminer"), button(ana, "Identité"), fill


@case("finish-named")
async def before_names(ana, ben, orator):
    await ana.slash("character create", name="Nour", random=True)
    await ana.fill("Atouts et secrets", {"atouts": "Contact 1 (Bibliothèque) 3R\nContact 2 (Médecine) 2R"})
    asked = await ana.press("Terminer")
    return [await form(ana, asked, names(asked.reply))]


@case("sheet")
async def before_sheet(ana, ben, orator):
    await ana.slash("character import", file=sheet_file("Nour", **dict.fromkeys(PUBLIC_TEXTS, "x" * 1000)))
    await ana.slash("character show")
    return [button(ana, "Détails")]


@case("offer-see", "offer-take")
async def before_offer(ana, ben, orator):
    await orator.slash("character import", file=sheet_file("Nora"), reserve=True)
    await orator.slash("character offer", character="Nora")
    return button(ana, "Voir"), button(ana, "Prendre")


@case("characters")
async def before_characters(ana, ben, orator):
    await crowd(ben, orator)
    await ana.slash("character list")
    return [button(ana, "Suivante ›")]
