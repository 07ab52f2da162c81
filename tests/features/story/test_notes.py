import pytest

from tests.playing import pinged, refusal
from tests.stage import reads

from .reading import chronicle, journal, reads_of


async def test_a_note_for_some_pings_them_and_follows_their_character(stage, ana, ben, orator):
    cleo = await stage.player("cleo", "Zoé")
    sent = await orator.slash("note", text="Un pas derrière vous", to="marc, zoé")
    assert "Note pour Marc, Zoé" in sent.public and "Un pas" not in sent.public
    assert pinged(sent) == {ben.id, cleo.id}
    assert "Un pas" not in str(stage.dc.options_readable_by(ana.user))
    assert "Corriger…" not in (await cleo.press("Voir")).labels
    assert not await reads_of(ana, "Un pas")
    await ben.slash("character give", member=ana)
    assert await reads_of(ana, "Un pas")
    assert "Un pas" in await journal(ana, character="Marc")


async def test_a_note_prepared_for_someone_goes_to_them_alone_even_on_a_double_click(ana, ben, orator):
    prepared = dict((await orator.slash("note", text="Ton frère vit", to="Marc", secret=True)).message)
    assert not await reads_of(ben, "Ton frère")
    for _ in range(2):
        await orator.press("Révéler", prepared)
    assert await reads_of(ben, "Ton frère") and "Ton frère" not in ana.sees()
    assert "Ton frère vit" in (await orator.fill("Révéler à…", {"readers": ["table"]})).public
    assert await reads_of(ana, "Ton frère")


async def test_undoing_a_reveal_hides_the_note_again(ana, orator):
    await orator.slash("note", text="La cave est noyée", secret=True)
    await orator.press("Révéler")
    await orator.slash("undo")
    assert not await reads_of(ana, "La cave")
    assert "La cave" not in ana.sees()
    assert "La cave" in await journal(orator, only="secrets")


async def test_a_corrected_then_withdrawn_text_is_gone_from_everything(stage, ana, ben, orator):
    await orator.slash("session start")
    note = (await ana.slash("note", text="Viktor ment")).message
    await orator.slash("session end")
    await orator.slash("session start")
    assert ben.sees().count("Viktor ment") == 3
    assert "auteur" in await refusal(stage, ben.press("Corriger…"))
    assert "auteur" in await refusal(stage, orator.press("Corriger…"))
    await ana.fill("Corriger…", {"text": "Igor ment"})
    assert ben.sees().count("Igor ment") == 3 and "Viktor" not in ben.sees()
    assert await reads_of(orator, "Viktor", "Igor") == {"Igor"}
    await ana.press("Retirer", note)
    assert "Igor" not in ben.sees()
    assert not await reads_of(orator, "Viktor", "Igor")
    await ana.slash("undo")
    assert ben.sees().count("Igor ment") == 3


async def test_an_erased_authors_notes_are_blanked_in_recaps_too(stage, ana, ben, orator):
    await ana.slash("note", text="Mon aveu")
    await ben.slash("note", text="Le sien")
    await orator.slash("session end")
    assert b"Mon aveu" in b"".join((await ana.slash("privacy export")).files.values())
    await ana.slash("privacy erase")
    await ana.press("Confirmer")
    assert "Mon aveu" not in str(await stage.stored())
    assert await reads_of(orator, "Mon aveu", "Le sien") == {"Le sien"}


@pytest.mark.parametrize("text", ["# *a* @everyone <@1> [x](https://x.fr) #panic() `$", "*" * 1000, "🩸" * 500])
async def test_a_note_stays_text(ana, orator, text):
    for _ in range(4):
        posted = await ana.slash("note", text=text)
    assert not pinged(posted) and len(posted.messages) == 1
    page = await ana.slash("journal show", only="story")
    assert len(page.messages) == 1
    assert (await journal(ana, only="story")).count("ana") == 4 + 2  # and her arrival, which names her twice
    assert len((await orator.slash("session end")).messages) == 1
    if text.startswith("#"):
        assert "\\# *a*" in posted.public and "\\[x\\]" in await chronicle(ana)
        assert "# a @everyone" in await chronicle(ana, format="pdf")


async def test_what_cannot_be_a_note_is_refused(stage, ana):
    assert "vide" in await refusal(stage, ana.slash("note", text="\u200b"))
    assert "Igor" in await refusal(stage, ana.slash("note", text="x", to="Livia, Igor"))
    assert "nom est vide" in await refusal(stage, ana.slash("note", text="x", to=","))


async def test_secrets_are_what_the_reader_has_yet_to_reveal(ana, ben, orator):
    await ana.slash("roll", aptitude="agir", secret=True, note="sous la table")
    await orator.slash("ask", aptitude="percevoir", secret=True)
    await ben.slash("note", text="Je doute", secret=True)
    assert "rien à révéler" not in (own := await journal(ana, only="secrets"))
    assert "Agir" in own and "Percevoir" not in own and "Je doute" not in own
    every = await journal(orator, only="secrets")
    assert "Agir" in every and "Percevoir" in every and "Je doute" in every
    assert "sous la table" in await chronicle(ana, only="secrets", format="pdf")
    await ana.press("Ouvrir pour révéler…", pick=["3"])
    assert "sous la table" in (await ana.press("Révéler")).public
    assert "rien à révéler" in await journal(ana, only="secrets")


async def test_a_withdrawn_note_says_so(ana, orator):
    note = (await ana.slash("note", text="Oups")).message
    await orator.press("Retirer")
    assert "retirée" in reads(note)
