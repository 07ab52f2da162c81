from tests.stage import sheet_file
from tests.steps.controls import button, case

FOR_ONESELF = {"my-sheet"}
REPEATABLE = {"sheet-roll", "sheet-gauge"}


async def tour(t):
    play, ana = t.play, t.ana
    await play.slash(ana, "character lend", member=t.cleo)
    await play.slash(ana, "loge show")
    await play.press(ana, "Ma feuille")
    for label in ("Percevoir 5D", "Montrer à la table", "Évoluer"):
        await play.press(ana, label)
    await play.press(ana, "Obscur", "spend-1")
    await play.slash(t.cleo, "character show")
    await play.press(t.cleo, *(("Solliciter un Atout", "Atout Anna 3R") if t.large else ("Atout Anna 3R",)))
    await play.press(t.cleo, "Vos autres Magisters", "Livia")


@case("my-sheet")
async def before_my_sheet(ana, ben, orator):
    await ana.slash("loge show")
    return [button(ana, "Ma feuille")]


@case("sheet-roll", "sheet-atout", "sheet-gauge", "show-table", "sheet-evolve", "other-sheet")
async def before_sheet_roll(ana, ben, orator):
    await ana.slash("character import", file=sheet_file("Nour", evolution=9))
    await ana.slash("character show")
    return (
        button(ana, "Percevoir 5D"),
        button(ana, "Atout Papa 2R"),
        button(ana, "Obscur", ["spend-1"]),
        button(ana, "Montrer à la table"),
        button(ana, "Évoluer"),
        button(ana, "Vos autres Magisters", ["Livia"]),
    )
