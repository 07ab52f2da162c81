from bot.core.reading.texts import MAX_PASSAGE
from tests.steps.controls import button, case, form

TYPED = {"text": ["Un autre indice", "*un autre* @everyone"]}
ON_A_SHEET = {"bond"}
UNTRIED = {
    "typed-option-ending": "tests/reading/test_typed_options.py",
    "note-keep": "tests/features/story/test_keeping.py",
    "note-ask": "tests/features/dossier/test_crossings.py",
}
RARE = {"bond", "note-share", "note-passage-form", "note-passage"}
REPEATABLE = {"note-ask"}


async def tour(t):
    """When it is large: 60 more notes, all at their longest."""
    play, ana, orator = t.play, t.ana, t.orator
    await play.fill(orator, "Leur lien…", {"bond": "Une dette commune"})
    await t.fill_journal()
    clue = "Le registre cite Odessa. " * (MAX_PASSAGE // 25 if t.large else 1)
    for _ in range(60 if t.large else 1):
        await play.slash(ana, "note", text=clue)
    await play.fill(ana, "Corriger…", {"text": "Le registre cite Riga."})
    await play.press(ana, "Retirer")
    await play.slash(orator, "note", case="(with a roll)", text="Sous le tapis : Percevoir/2", secret=True)
    await play.press(orator, "Percevoir/2")
    await play.fill(orator, "Révéler un passage…", {"text": "Sous le tapis"})
    await play.slash(orator, "note", case="(secret)", text=clue, secret=True)
    await play.press(orator, "Révéler")
    await play.slash(orator, "note", case="(addressed)", text=clue, to="Livia")
    await play.press(ana, "Voir")
    await play.fill(orator, "Révéler à…", {"readers": ["table"]})
    await play.slash(orator, "note", case="(titled)", text=clue, to="Livia, Orator", title="é" * 100)
    await play.press(ana, "Voir")
    await play.press(ana, "Partager")
    await play.on_message(ana, "Garder dans l’histoire", play.dc.write(ana, clue))
    await play.slash(ana, "journal show", case="(story)", only="story")
    await play.slash(orator, "journal export", case="(pdf)", format="pdf")
    await play.slash(orator, "session start", case="(previously)")


def moves(d):
    noted = {"text": "Un indice", "to": d.maybe(*d.names, "Orator"), "secret": d.maybe(True, chance=0.4)}
    noted["title"] = d.maybe("La lettre")
    return {"note": (1.5, d.chance(0.6), noted)}


@case("note-reveal", "note-readers-form", "note-readers", "note-correction-form", "note-correct", "note-withdraw")
async def before_note(ana, ben, orator):
    await ana.slash("note", text="Un indice", secret=True)
    return (
        button(ana, "Révéler"),
        button(ana, "Révéler à…"),
        await form(ana, "Révéler à…", {"readers": ["table"]}),
        button(ana, "Corriger…"),
        await form(ana, "Corriger…", {"text": "Un autre"}),
        button(ana, "Retirer"),
    )


@case("note-passage-form", "note-passage", "note-ask")
async def before_prepared_note(ana, ben, orator):
    await orator.slash("note", text="Sous le tapis : Percevoir/2", secret=True)
    passage = await form(orator, "Révéler un passage…", {"text": "Sous le tapis"})
    return button(orator, "Révéler un passage…"), passage, button(orator, "Percevoir/2")


@case("note-see")
async def before_note_see(ana, ben, orator):
    await orator.slash("note", text="Un indice", to="Livia")
    return [button(ana, "Voir")]


@case("note-share")
async def before_note_share(ana, ben, orator):
    await orator.slash("note", text="Un indice", to="Livia")
    await ana.press("Voir")
    return [button(ana, "Partager")]


@case("bond-form", "bond")
async def before_bond(ana, ben, orator):
    await orator.slash("session start")
    return button(orator, "Leur lien…"), await form(orator, "Leur lien…", {"bond": "Une dette"})
