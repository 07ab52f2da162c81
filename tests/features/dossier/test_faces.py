"""A portrait goes only where an Orator sent it, and is then known there."""

import pytest

from bot.model.cast import MAX_THREADS
from tests.picture_files import BLUE, RED, colours, picture_file
from tests.standin.wire import APP_ID

from .test_what_players_keep import face, last_entry, repaint, say
from .writing import opened, titles


@pytest.fixture(autouse=True)
async def agathe(ana, ben, orator):
    await orator.slash("cast add", name="Agathe", level="faible", image=picture_file(RED))


@pytest.fixture
def aside(stage, orator):
    return lambda player: orator.at(stage.dc.channel(only=[player.user, orator.user, APP_ID]))


async def speak(orator, text="Entrez."):
    said = await say(orator, text)
    return colours(orator.stage, (said if said.public else await orator.confirm(said)).messages[-1])


async def roll(orator):
    return colours(orator.stage, (await orator.slash("npc", level="Agathe", dice=[4, 4])).message)


async def give(orator):
    await orator.fill("Révéler à…", {"readers": ["Livia"]}, (await opened(orator, "Agathe")).message)


async def share(player):
    await player.press("Partager", (await opened(player, "Agathe")).message)


async def test_a_roll_brings_the_only_portrait_that_he_ever_had(ana, ben, orator, aside):
    await speak(aside(ben))
    assert await roll(orator) == await face(ana) == [RED]


@pytest.mark.parametrize(("shared", "shown"), [(False, []), (True, [RED])])
async def test_a_roll_keeps_back_a_portrait_newer_than_a_note(ana, ben, orator, shared, shown):
    await give(orator)
    await repaint(orator)
    if shared:
        await share(ana)
    assert await roll(orator) == await face(ben) == shown
    assert await face(ana) == [RED]


@pytest.mark.parametrize("how", ["roll", "fight"])
async def test_a_first_roll_or_fight_takes_no_side_between_two_asides(ana, ben, orator, aside, how):
    await speak(aside(ana))
    await repaint(orator)
    await speak(aside(ben))
    if how == "fight":
        await orator.slash("fight start", foes="Agathe")
    assert not await roll(orator)
    assert (await face(ana), await face(ben)) == ([RED], [BLUE])


async def test_sharing_an_older_note_does_not_bring_back_its_portrait(ana, orator):
    await give(orator)
    await repaint(orator)
    await speak(orator)
    await ana.press("Partager", (await opened(ana, "Agathe")).message)
    assert await roll(orator) == [BLUE]


async def test_a_passage_leaves_the_portrait_in_the_dossier(ana, orator):
    await speak(orator)
    await orator.fill("Révéler un passage…", {"text": "Elle boite."}, (await opened(orator, "Agathe")).message)
    assert await titles(ana) == ["Agathe"] and await face(ana) == [RED]


async def test_a_newer_portrait_is_beside_the_description_for_those_who_saw_it(ana, ben, orator, aside):
    await orator.press("Révéler", (await opened(orator, "Agathe")).message)
    await repaint(orator)
    await speak(aside(ben))
    assert (await face(ana), await face(ben)) == ([RED], [RED, BLUE])


@pytest.mark.parametrize("then", ["line", "fight"])
async def test_a_gift_that_was_shared_stands_while_he_is_shown(stage, ana, ben, orator, then):
    await give(orator)
    given = await last_entry(stage)
    await share(ana)
    await (speak(orator) if then == "line" else orator.slash("fight start", foes="Agathe"))
    later = await last_entry(stage)
    assert f"/undo entry:{later}" in (await orator.slash("undo", entry=given)).refusal
    await orator.slash("undo", entry=later)
    await orator.slash("undo", entry=given)
    assert not await titles(ben)


async def test_only_the_oldest_private_threads_forget_him(stage, ana, ben, orator, aside):
    only = [ben.user, orator.user, APP_ID]
    threads = [orator.at(stage.dc.thread(stage.dc.home.channel, only=only)) for _ in range(MAX_THREADS + 1)]
    await speak(gated := aside(ana))
    await speak(orator)
    await repaint(orator)
    for each in threads:
        await speak(each)
    assert await face(ana) == await roll(orator) == [RED]
    assert "ancien portrait" in await opened(gated, "Agathe")
    assert (await say(threads[1])).public and not (await say(threads[0])).public


async def test_a_portrait_that_the_table_saw_is_known_in_an_aside(stage, ben, orator, aside):
    await speak(cave := aside(ben))
    await repaint(orator)
    await speak(orator)
    unveiled = await last_entry(stage)
    assert "ancien portrait" not in await opened(orator, "Agathe")
    assert await speak(cave) == [BLUE]
    assert f"/undo entry:{await last_entry(stage)}" in (await orator.slash("undo", entry=unveiled)).refusal
    assert await face(ben) == [BLUE]


async def test_a_line_of_an_aside_is_found_with_its_portrait(stage, ben, orator, aside):
    await speak(orator)
    await repaint(orator)
    await speak(cave := aside(ben))
    await speak(cave, "Silence")
    assert colours(stage, (await ben.slash("dossier", search="Silence")).message) == [BLUE]


async def test_a_line_is_not_redone_without_its_portrait(stage, orator):
    await speak(orator)
    await repaint(orator)
    await speak(orator)
    unveiled = await last_entry(stage)
    await speak(orator)
    for _ in range(2):
        await orator.slash("undo")
    assert "Rétablissez" in (await orator.slash("undo", entry=unveiled + 2)).refusal
    await orator.slash("undo", entry=unveiled + 3)
    assert (await orator.slash("undo", entry=unveiled + 2)).public
