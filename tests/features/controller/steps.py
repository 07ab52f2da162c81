from tests.stage import sheet_file
from tests.steps.controls import button, case, form

DEAD = sheet_file("Anselme", sang=0, state="dead")

OPEN_TO_USE = DRAFTING = {"create-another"}
RARE = {"create-another", "sheet-answer"}
REPEATABLE = {"sheet-roll", "sheet-gauge"}


async def tour(t):
    play, ana = t.play, t.ana
    await play.slash(ana, "character lend", member=t.cleo)
    await play.slash(ana, "loge show")
    await play.press(ana, "Ma feuille")
    for label in ("Percevoir 5D", "Détails", "Montrer à la table", "‹ Feuille", "Évoluer"):
        await play.press(ana, label)
    await play.prepare(t.orator, "ask", aptitude="2D", who="Livia")
    await play.slash(ana, "magister", case="(asked)")
    await play.press(ana, "2D")
    await play.fill(ana, "Routine ou Imago…", {"typed-reason": "Une flamme au bout du doigt"})
    await play.press(ana, "Obscur", "spend-1")
    await play.slash(t.cleo, "character show")
    await play.press(t.cleo, *(("Solliciter un Atout", "Atout Anna 3R") if t.large else ("Atout Anna 3R",)))
    await play.press(t.cleo, "Vos autres Magisters", "Livia")
    await play.prepare(t.cleo, "character import", file=DEAD)
    await play.slash(t.cleo, "magister", case="(dead)")
    await play.press(t.cleo, "Nouveau Magister")


@case("create-another")
async def after_a_death(ana, ben, orator):
    await ana.slash("character import", file=DEAD)
    await ana.slash("magister")
    return [button(ana, "Nouveau Magister")]


@case("sheet-answer")
async def once_asked(ana, ben, orator):
    await orator.slash("ask", aptitude="agir")
    await ana.slash("magister")
    return [button(ana, "Agir 3D")]


@case("show-table", "sheet-front")
async def before_details(ana, ben, orator):
    await ana.slash("character show")
    await ana.press("Détails")
    return button(ana, "Montrer à la table"), button(ana, "‹ Feuille")


@case("sheet-routine-form", "sheet-routine")
async def before_routine(ana, ben, orator):
    await ana.slash("character show")
    return button(ana, "Routine ou Imago…"), await form(
        ana, "Routine ou Imago…", {"typed-reason": "Une flamme", "points": ["1"]}
    )


@case("sheet-roll", "sheet-atout", "sheet-gauge", "sheet-evolve", "other-sheet")
async def before_sheet_roll(ana, ben, orator):
    await ana.slash("character import", file=sheet_file("Nour", evolution=9))
    await ana.slash("character show")
    return (
        button(ana, "Percevoir 5D"),
        button(ana, "Atout Papa 2R"),
        button(ana, "Obscur", ["spend-1"]),
        button(ana, "Évoluer"),
        button(ana, "Vos autres Magisters", ["Livia"]),
    )
