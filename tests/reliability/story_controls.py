"""The controls of notes, recaps, asked rolls and the reserve, each brought to the point where it can be used."""

from ..stage import sheet_file
from .controls import button, case, form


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


@case("note-see")
async def before_note_see(ana, ben, orator):
    await orator.slash("note", text="Un indice", to="Livia")
    return [button(ana, "Voir")]


@case("open-secret")
async def before_open_secret(ana, ben, orator):
    await ana.slash("note", text="Un indice", secret=True)
    await ana.slash("journal show", only="secrets")
    return [button(ana, "Ouvrir pour révéler…", ["3"])]


@case("journal-entry")
async def before_journal_entry(ana, ben, orator):
    await orator.slash("npc", level="fort", count=10)
    await ana.slash("journal show")
    return [button(ana, "Lire en entier…", ["3"])]


@case("bond-form", "bond")
async def before_bond(ana, ben, orator):
    await orator.slash("session start")
    return button(orator, "Leur lien…"), await form(orator, "Leur lien…", {"bond": "Une dette"})


@case("ask-close", "ask-reveal")
async def before_ask_close(ana, ben, orator):
    await orator.slash("ask", aptitude="agir", secret=True)
    await orator.press("Orator…")
    return button(orator, "Clore"), button(orator, "Révéler")


@case("offer-see", "offer-take")
async def before_offer(ana, ben, orator):
    await orator.slash("character import", file=sheet_file("Nora"), reserve=True)
    await orator.slash("character offer", character="Nora")
    return button(ana, "Voir"), button(ana, "Prendre")
