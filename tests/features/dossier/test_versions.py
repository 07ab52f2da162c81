"""The Orator is told the version that readers have, and the book ends on the same as the recap."""

import pytest

from tests.features.story.reading import chronicle
from tests.playing import erase
from tests.standin.wire import APP_ID

from .writing import edit, opened, write


async def give(orator, *readers, title="La lettre"):
    screen = (await opened(orator, title)).message
    await (
        orator.fill("Révéler à…", {"readers": list(readers)}, screen) if readers else orator.press("Révéler", screen)
    )


@pytest.fixture
async def edited_back(ana, ben, orator):
    await orator.slash("session start")
    await write(orator, players="Marée du 12")
    await give(orator)
    await edit(orator, {"players": "Marée du 13"})
    await give(orator, "Livia")
    await edit(orator, {"players": "Marée du 12"})
    await ana.press("Partager", (await opened(ana)).message)


async def test_the_orator_is_told_the_version_that_readers_have(ana, ben, orator, edited_back):
    assert "du 13" in await opened(ben)
    assert f"<#{orator.user.place.id}> (version précédente)" in await opened(orator)
    await give(orator)
    assert "du 12" in await opened(ben) and "du 12" in await opened(ana)
    assert "version précédente" not in await opened(orator)


async def test_the_book_and_the_recap_end_on_the_same_version(ana, orator, edited_back):
    await give(orator)
    for told in (await chronicle(ana, format="pdf"), (await orator.slash("session end")).public):
        assert told.count("du 12") == 1 and told.index("du 13") < told.index("du 12")


async def test_a_new_portrait_link_makes_a_new_version(ana, orator):
    await orator.slash("cast add", name="Soizic", description="L’aubergiste.")
    await give(orator, title="Soizic")
    await orator.confirm(await edit(orator, {"portrait": "https://example.org/a.png"}, "Chiffres…", "Soizic"))
    assert "version précédente" in await opened(orator, "Soizic")


async def test_an_erased_reader_is_not_named_beside_the_others(ana, ben, orator):
    await write(orator)
    await give(orator, "Marc", "Livia")
    await erase(ben)
    assert "Note pour Livia\n" in await opened(ana)


async def test_a_player_is_not_told_to_open_their_aside(stage, ana, ben, orator):
    aside = ben.at(stage.dc.channel(only=[ben.user, orator.user, APP_ID]))
    sent = await aside.slash("note", text="Viktor ment", to="Livia")
    assert "ne voit pas ce salon" in sent and "Donnez" not in sent
