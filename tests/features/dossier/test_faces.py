"""An NPC has one portrait, which all who know him see, so a new one is asked about first."""

import pytest

from bot.model.cast import MAX_THREADS
from tests.features.scenarios.files import OURS
from tests.features.scenarios.loge import upload
from tests.picture_files import BLUE, RED, colours, picture_file
from tests.standin.wire import APP_ID

from .test_what_players_keep import face, last_entry, say
from .writing import edit, opened, titles, write

LINK = "https://example.org/agathe.png"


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


async def repaint(orator, route="upload"):
    if route == "upload":
        return await edit(orator, {"image": [picture_file(BLUE)]}, "Images…", "Agathe")
    return await orator.slash("cast add", name="Agathe", image=picture_file(BLUE))


async def imported(orator, name="Agathe"):
    files = {"a.md": OURS + f"## PNJ\n### {name}\n> ![](a.png)", "a.png": picture_file(BLUE)[1]}
    return await orator.confirm(await orator.slash("scenario import", file=upload(files)))


@pytest.mark.parametrize("route", ["upload", "command"])
async def test_a_new_portrait_is_asked_about_and_then_seen_by_all(ana, orator, route):
    await speak(orator)
    asked = await repaint(orator, route)
    assert "verront aussitôt" in asked and await face(ana) == [RED]
    await orator.confirm(asked)
    assert await face(ana) == await roll(orator) == [BLUE]
    assert (await say(orator)).public


@pytest.mark.parametrize("route", ["command", "sheet", "dossier"])
async def test_a_link_is_asked_about(ana, orator, route):
    await speak(orator)
    if route == "command":
        asked = await orator.slash("cast add", name="Agathe", portrait=LINK)
    elif route == "sheet":
        asked = await orator.fill(
            "Modifier…", {"portrait": LINK}, (await orator.slash("cast edit", name="Agathe")).message
        )
    else:
        asked = await edit(orator, {"portrait": LINK}, "Chiffres…", "Agathe")
    assert "verront aussitôt" in asked and await face(ana) == [RED]
    await orator.confirm(asked)
    assert LINK in str((await opened(ana, "Agathe")).message)


async def test_nothing_is_asked_about_a_stranger(orator):
    assert "verront aussitôt" not in await repaint(orator) and await face(orator) == [BLUE]


async def test_a_note_keeps_its_picture_beside_the_new_portrait(ana, ben, orator):
    await give(orator)
    await orator.confirm(await repaint(orator))
    assert sorted(await face(ana)) == sorted([RED, BLUE]) and not await titles(ben)


async def test_a_note_keeps_its_link_beside_the_new_portrait(ana, orator):
    await orator.confirm(await orator.slash("cast add", name="Agathe", portrait=LINK))
    await give(orator)
    await orator.confirm(await repaint(orator))
    assert await face(ana) == [BLUE] and LINK in str((await opened(ana, "Agathe")).message)


async def test_an_undo_asks_before_it_shows_an_earlier_portrait(stage, ana, orator):
    await repaint(orator)
    repainted = await last_entry(stage)
    await speak(orator)
    asked = await orator.slash("undo", entry=repainted)
    assert "verront aussitôt" in asked and await face(ana) == [BLUE]
    await orator.confirm(asked)
    assert await face(ana) == [RED]


async def test_enrolling_a_fighter_asks_about_his_portrait(orator):
    await orator.slash("fight start", foes="Ugo faible")
    asked = await orator.slash("cast add", name="Ugo", image=picture_file(BLUE))
    assert "verront aussitôt" in asked


async def test_writing_up_a_fighter_asks_about_his_portrait(stage, ana, orator):
    await orator.slash("fight start", foes="2 Garde faible")
    asked = await write(orator, title="Garde 1", kind="person", pictures=[picture_file(BLUE)])
    assert "verront aussitôt" in asked
    await orator.confirm(asked)
    assert colours(stage, (await opened(ana, "Garde 1")).message) == [BLUE]


@pytest.mark.parametrize(("answer", "seen"), [("Garder le portrait actuel", []), ("Montrer le nouveau", [BLUE])])
async def test_an_import_asks_which_portrait(stage, ana, orator, answer, seen):
    await orator.slash("cast add", name="Ugo")
    await orator.confirm(await orator.slash("say", text="Entrez.", npc="Ugo"))
    asked = await imported(orator, "Ugo")
    assert "Ugo" in asked
    await orator.press(answer, asked.message)
    assert "déjà tout cela" in await imported(orator, "Ugo")
    assert colours(stage, (await opened(ana, "Ugo")).message) == seen


async def test_the_first_gift_stands_while_another_gives_the_same_item(stage, ana, ben, orator):
    await give(orator)
    first = await last_entry(stage)
    await orator.fill("Révéler à…", {"readers": ["Marc"]}, (await opened(orator, "Agathe")).message)
    assert f"/undo entry:{first + 1}" in (await orator.slash("undo", entry=first)).refusal
    for each in (first + 1, first):
        await orator.slash("undo", entry=each)
    assert not await titles(ana)
    assert "Rétablissez" in (await orator.slash("undo", entry=first + 2)).refusal


async def test_a_passage_leaves_the_portrait_in_the_dossier(ana, orator):
    await speak(orator)
    await orator.fill("Révéler un passage…", {"text": "Elle boite."}, (await opened(orator, "Agathe")).message)
    assert await titles(ana) == ["Agathe"] and await face(ana) == [RED]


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
    for each in threads:
        await speak(each)
    assert await face(ana) == [RED]
    assert (await say(gated)).public
    assert (await say(threads[1])).public and not (await say(threads[0])).public


async def test_an_old_first_line_card_does_not_post_a_newer_portrait(orator):
    asked = await say(orator)
    await repaint(orator)
    assert not (await orator.confirm(asked)).public


@pytest.mark.parametrize("introduce", [speak, give])
async def test_a_redo_asks_before_it_shows_a_portrait_that_came_since(stage, ana, orator, introduce):
    await introduce(orator)
    await orator.slash("undo")
    undoing = await last_entry(stage)
    await repaint(orator)
    asked = await orator.slash("undo", entry=undoing)
    assert "verront aussitôt" in asked and await titles(ana) == []
    await orator.confirm(asked)
    assert await titles(ana) == ["Agathe"]


async def test_undoing_a_new_name_asks_before_it_shows_that_names_portrait(stage, ana, orator):
    await speak(orator)
    await edit(orator, {"title": "La Goule"}, title="Agathe")
    renaming = await last_entry(stage)
    await edit(orator, {"image": [picture_file(BLUE)]}, "Images…", "La Goule")
    assert "verront aussitôt" in await orator.slash("undo", entry=renaming)
