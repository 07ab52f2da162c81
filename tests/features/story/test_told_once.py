"""A shared note, a place and a quotation mark each appear once, and an erased picture leaves no blank."""

import pytest

from tests.features.dossier.writing import opened, titles, write
from tests.picture_files import picture_file
from tests.stage import reads
from tests.standin import APP_ID, permissions, walk

from .reading import chronicle, journal


async def offered(reader, **options):
    """What the dossier's first menu offers, repeats included."""
    shown = await reader.slash("dossier", **options)
    return [each["label"] for each in next(each for each in walk(shown.message) if "options" in each)["options"]]


@pytest.fixture
def aside(stage, ana, orator):
    return stage.dc.channel(only=[ana.user, orator.user, APP_ID])


async def test_a_note_and_its_copies_are_listed_and_told_once(stage, ana, orator, aside):
    await orator.slash("session start")
    await orator.slash("note", text="Viktor ment", title="La lettre", to="Livia")
    at_the_table = await ana.press("Voir")
    await ana.at(aside).slash("dossier", search="La lettre")
    await ana.press("Partager")
    await ana.press("Partager", at_the_table.message)
    assert await offered(ana) == await offered(orator) == ["📜 La lettre"]
    assert "Corriger…" in (await orator.slash("dossier", search="Viktor")).labels
    assert (await orator.at(aside).slash("session end")).public.count("Viktor ment") == 1
    assert (await chronicle(ana, format="pdf")).count("Viktor ment") == 1


async def test_a_copy_that_was_corrected_alone_is_another_note(ana, orator, aside):
    await ana.at(aside).slash("note", text="Viktor et Marc mentent", title="La lettre")
    await ana.slash("dossier", search="La lettre")
    await ana.fill("Corriger…", {"text": "Viktor ment ici"}, (await ana.press("Partager")).messages[-1])
    assert await offered(orator) == ["📜 La lettre"] * 2
    book = await chronicle(orator, format="pdf")
    assert "Viktor et Marc mentent" in book and "Viktor ment ici" in book


async def test_sharing_leaves_the_note_on_its_readers_screens(ana, ben, orator):
    await orator.slash("note", text="Viktor ment", to="Livia, Marc")
    sides = [(each, (await each.press("Voir")).message) for each in (ana, ben)]
    for reader, side in sides:
        assert "Partager" not in (await reader.press("Partager", side)).labels
        assert "Viktor ment" in reads(side)


@pytest.mark.parametrize(
    ("portrait", "known"), [({}, "(un passage)"), ({"image": picture_file()}, "(un passage, et son portrait)")]
)
async def test_a_place_that_met_someone_and_read_a_passage_is_named_once(ana, orator, portrait, known):
    await orator.slash("cast add", name="Feldman", description="Antiquaire. Il tousse.", **portrait)
    await orator.confirm(await orator.slash("say", text="Entrez.", npc="Feldman"))
    await opened(orator, "Feldman")
    screen = await orator.fill("Révéler un passage…", {"text": "Il tousse."})
    assert f"Révélé : dans <#{orator.user.place.id}> {known}\n" in f"{reads(screen.message)}\n"


async def test_a_channel_that_became_private_is_named_once(stage, ana, orator):
    place = orator.user.place
    await write(orator)
    await orator.press("Révéler")
    for each in (ana.user, orator.user, APP_ID):
        stage.dc.overwrite(place, each, allow=permissions.VIEW)
    stage.dc.overwrite(place, place.guild.id, deny=permissions.VIEW)
    await orator.press("Révéler")
    assert (await opened(orator)).text.count(f"<#{place.id}>") == 1


@pytest.mark.parametrize("quoted", ["« Partez », dit-il.", '"Partez"', "“Partez”"])
async def test_a_quotation_takes_no_second_marks(ana, orator, quoted):
    await ana.slash("note", text=quoted)
    await ana.slash("note", text="Il dit « non » et part")
    await ana.slash("say", text=quoted)
    recap = (await orator.slash("session end")).public
    assert f"- {quoted}\n" in recap and "- « Il dit « non » et part »" in recap
    assert f"Livia : {quoted}" in await journal(ana)


async def test_a_picture_that_was_shown_then_erased_leaves_no_blank_note(stage, ana, orator):
    second = stage.member("oscar")
    for each in (orator, second):
        await orator.slash("loge orator", member=each)
    await write(orator, pictures=[picture_file()])
    await opened(second)
    await second.press("Images")
    note = (await second.press("Montrer")).messages[-1]
    recap = (await second.slash("session end")).message
    assert await titles(ana) == ["Image"] and "Avec une image" in reads(recap)
    await orator.confirm(await orator.slash("privacy erase"))
    assert "Cette note a été effacée." in reads(note)
    assert not await titles(ana) and "-" not in map(str.strip, reads(recap).splitlines())
    assert "Avec une image" not in reads(recap)
