"""A name or a note stays as players had it, whatever is edited, shared or undone since."""

import pytest
from sqlalchemy import func, select

from bot.db import tables
from tests.features.story.reading import chronicle
from tests.picture_files import RED, colours, picture_file
from tests.standin.wire import APP_ID

from .writing import opened, titles, write


@pytest.fixture
def cave(stage, ben, orator):
    return stage.dc.channel(only=[ben.user, orator.user, APP_ID])


async def face(reader):
    return colours(reader.stage, (await opened(reader, "Agathe")).message)


async def say(orator, text="Entrez."):
    return await orator.slash("say", text=text, npc="Agathe")


async def last_entry(stage):
    return (await stage.store.query(select(func.max(tables.journal.c.number)))).scalar()


@pytest.mark.parametrize("first", ["line", "reveal"])
@pytest.mark.parametrize("then", ["line", "fight", "reveal"])
async def test_someone_stays_known_while_anything_shows_them(stage, ana, orator, first, then):
    async def show(how):
        if how == "reveal":
            await opened(orator, "Agathe")
            await orator.press("Révéler")
        elif how == "fight":
            await orator.slash("fight start", foes="Agathe")
        elif not (said := await say(orator)).public:
            await orator.confirm(said)
        return await last_entry(stage)

    await orator.slash("cast add", name="Agathe", level="faible")
    earlier, later = await show(first), await show(then)
    assert f"/undo entry:{later}" in (await orator.slash("undo", entry=earlier)).refusal
    assert "Agathe" in await ana.slash("cast list")
    await orator.slash("undo", entry=later)
    undoing = await last_entry(stage)
    await orator.slash("undo", entry=earlier)
    assert "Agathe" not in await ana.slash("cast list")
    if then != "reveal":
        assert "Rétablissez" in (await orator.slash("undo", entry=undoing)).refusal


async def test_a_note_stays_beside_its_copy_that_was_corrected_alone(ben, cave):
    await ben.at(cave).slash("note", text="Viktor et Livia mentent")
    await opened(ben, "Viktor et Livia mentent")
    await ben.fill("Corriger…", {"text": "Viktor ment"}, (await ben.press("Partager")).messages[-1])
    assert await titles(ben) == ["Viktor ment", "Viktor et Livia mentent"]
    assert "Viktor et Livia mentent" in await ben.slash("dossier", search="Livia")


@pytest.mark.parametrize("elsewhere", ["aside", "reveal"])
async def test_a_picture_is_shown_here_though_it_was_just_given_elsewhere(stage, ana, orator, cave, elsewhere):
    await write(orator, pictures=[picture_file(RED)])
    screen = (await orator.press("Images")).message
    await opened(other := orator.at(cave))
    if elsewhere == "aside":
        await other.press("Montrer", (await other.press("Images")).message)
    else:
        await other.fill("Révéler à…", {"readers": ["Marc"]})
    await orator.press("Montrer", screen)
    assert len(ana.sees_files()) == 1


async def test_a_clue_given_to_each_in_turn_is_told_once(ana, ben, orator, cave):
    await orator.slash("session start")
    await write(orator, players="Viktor ment")
    for name in ("Livia", "Marc"):
        await orator.fill("Révéler à…", {"readers": [name]}, (await opened(orator)).message)
    await ben.at(cave).press("Partager", (await opened(ben.at(cave))).message)
    await ana.press("Partager", (await opened(ana)).message)
    assert "Partager" not in (await opened(ben)).labels
    await orator.press("Révéler", (await opened(orator)).message)
    assert (await orator.at(cave).slash("session end")).public.count("Viktor ment") == 1
    for reader in (ben, orator):
        assert (await chronicle(reader, format="pdf")).count("Viktor ment") == 1


async def test_a_clue_written_and_revealed_anew_is_listed_once(ana, orator):
    for _ in range(2):
        await write(orator)
        await orator.press("Révéler")
    assert await titles(ana) == ["La lettre"] and (await ana.slash("dossier")).text.count("La lettre") == 1


async def test_a_reader_who_left_since_the_form_opened_is_not_dropped_in_silence(ana, ben, orator):
    await write(orator)
    form = await orator.press("Révéler à…")
    await ben.confirm(await ben.slash("character delete", character="Marc"))
    assert "plus en jeu" in (await orator.submit(form, {"readers": ["Livia", "Marc"]})).refusal
    assert not await titles(ana)


async def test_the_orator_is_warned_of_a_reader_who_cannot_see_the_card(ana, orator, cave):
    assert "ne voit pas ce salon" in await orator.at(cave).slash("note", text="Viktor ment", to="Livia")
    assert "ne voit pas ce salon" not in await orator.at(cave).slash("note", text="Viktor ment", to="Marc")
