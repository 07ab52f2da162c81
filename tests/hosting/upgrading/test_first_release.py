"""What release 0.1.0 stored and posted still works. All that is Zoe's holds the marker "zqx"."""

import gzip
import json
from copy import deepcopy
from dataclasses import replace

import pytest
from sqlalchemy import select

from bot.db.tables import journal
from bot.ui.delivery import custom_ids
from bot.ui.following import redraws
from tests.data.campaigns import bring, everything, lines_of, newcomer
from tests.databases import contents, documents
from tests.hosting.filled import FOLDER, fill, read
from tests.stage import Player, sheet_file
from tests.standin import walk
from tests.standin.clock import Clock
from tests.standin.permissions import VIEW
from tests.standin.wire import Callback

from .test_releases import returning

KEPT = FOLDER / "0.1.0"
CAMPAIGN = read(KEPT / "campaign.json.gz")


@pytest.fixture
async def people(stage, dc, database_url, monkeypatch):
    """The campaign is restored, and its members are back, by name."""
    monkeypatch.setattr(redraws, "OLD_WINDOW", 0)  # all its messages are old, and would be edited at Discord's pace
    await fill(database_url, KEPT / "campaign.json.gz", dc.home.id)
    table = replace(dc.home.channel, id=CAMPAIGN["channels"]["table"])
    dc._world.places[table.id] = table
    users = {name: returning(dc, each["id"], each["admin"]) for name, each in CAMPAIGN["people"].items()}
    return {name: Player(stage, replace(user, place=table)) for name, user in users.items()}


async def standing(stage):
    """The journal's actions, and everyone's gauges."""
    sheets = [json.loads(data)["sheet"] for (data,) in await stage.store.query(documents("character"))]
    entries = select(journal.c.loge_id, journal.c.number, journal.c.action).order_by(*journal.primary_key)
    actions = {(loge, number): action for loge, number, action in await stage.store.query(entries)}
    return actions, {sheet["name"]: sheet["vitals"] for sheet in sheets}


async def chronicle(player):
    (content,) = (await player.slash("journal export")).files.values()
    return content.decode()


async def test_every_posted_control_does_what_it_did(stage, dc, people):
    users = {player.id: player.user for player in people.values()}
    messages = {each["message"]["id"]: json.dumps(each["message"]) for each in CAMPAIGN["messages"]}
    entries, gauges = await standing(stage)
    for button in CAMPAIGN["buttons"]:
        then = button["in_order"]
        message = dc.messages[button["message"]] = json.loads(messages[button["message"]])
        pressing = dc.interact(users[button["user"]], button["type"], button["data"], message)
        result = await stage.run(pressing, then["dice"])
        if "Confirmer" in result.labels and any(then["actions"]):  # this release asks first
            entries, _ = await standing(stage)
            result = await Player(stage, users[button["user"]]).press("Confirmer", result.messages[-1])
        earlier, before = entries, gauges
        entries, gauges = await standing(stage)
        now = {
            "actions": [action for key, action in entries.items() if key not in earlier],
            "gauges": {name: gauges.get(name) for name in before | gauges if before.get(name) != gauges.get(name)},
            "form": result.reply.callback["type"] == Callback.MODAL,
        }
        assert now == {key: then[key] for key in now}, (button["state"], result)


async def test_a_posted_degats_or_appliquer_deals_nothing_a_second_time(stage, dc, people):
    users = {player.id: player.user for player in people.values()}
    messages = {each["message"]["id"]: json.dumps(each["message"]) for each in CAMPAIGN["messages"]}

    async def press(button):
        message = dc.messages[button["message"]] = json.loads(messages[button["message"]])
        await stage.run(dc.interact(users[button["user"]], button["type"], button["data"], message))
        return await standing(stage)

    start = await standing(stage)
    for button in (each for each in CAMPAIGN["buttons"] if custom_id(each).verb in ("strike", "apply")):
        assert await press(button) == await press(button), button["state"]
    assert {"strike", "apply"} <= {action for key, action in (await standing(stage))[0].items() if key not in start[0]}


async def test_after_a_restore_no_posted_control_reaches_a_card_that_took_its_number(stage, dc, people, tmp_path):
    """The backup dates from the Loge's first action, so every button comes from play that was lost."""
    users, olga = {player.id: player.user for player in people.values()}, people["olga"]
    messages = {each["message"]["id"]: each["message"] for each in CAMPAIGN["messages"]}
    buttons = [each for each in CAMPAIGN["buttons"] if each["in_order"]["actions"] and custom_id(each).card]
    await fill(stage.url, before_any_play(tmp_path), dc.home.id)
    dc.advance(max(0, 60 - Clock().age(max(messages))))  # whatever this computer's date
    await olga.slash("character import", file=sheet_file())
    for _ in range(max(custom_id(each).card for each in buttons)):
        await olga.slash("damage", weapon="1D", target="livia", dice=[4])
    before = await stage.stored()
    for button in buttons:
        message = dc.messages[button["message"]] = deepcopy(messages[button["message"]])
        result = await stage.run(dc.interact(users[button["user"]], button["type"], button["data"], message))
        assert "sauvegarde" in result.refusal, button["state"]
    assert {"apply", "confirm", "refuse"} <= {custom_id(each).verb for each in buttons}
    assert await stage.stored() == before


def custom_id(button):
    return custom_ids.read(button["data"]["custom_id"])


def before_any_play(folder):
    emptied = [f"DELETE FROM {each};" for each in ("appearances", "cards", "atout_uses", "characters")]
    emptied.append("DELETE FROM journal WHERE number > 1;")
    emptied.append("UPDATE loges SET data = json_remove(json_set(data, '$.seances', json('[]')), '$.board');")
    (file := folder / "older.json.gz").write_bytes(
        gzip.compress(json.dumps({"dump": CAMPAIGN["dump"] + emptied}).encode())
    )
    return file


async def test_every_entry_of_the_journal_is_told(people):
    told = await chronicle(people["olga"])
    assert told.count("\n- ") >= CAMPAIGN["chronicle"].count("\n- ") > 100
    for words in ("zqx note", "en cachette", "sans fiche", "Russe", "Garde"):
        assert told.count(words) >= CAMPAIGN["chronicle"].count(words) > 0, words


async def test_the_loge_file_imports_and_its_waiting_cards_are_posted_again(stage):
    content = (KEPT / "loge.jsonl.gz").read_bytes()
    nina = newcomer(stage)
    assert (await bring(nina, content)).public
    assert len((await contents(stage.url))["journal"]) >= lines_of(content)[0]["entries"]
    assert (await stage.vitals("Bles")).sang == 4
    board = await nina.slash("loge show")
    menu = next(each for each in walk(board.message) if each.get("options"))
    for option in menu["options"]:
        posted = await nina.press(menu["custom_id"], deepcopy(board.message), pick=[option["value"]])
        assert posted.labels, (option, posted)


async def test_the_sheet_file_imports_to_the_same_values(stage):
    content = (KEPT / "sheet.json").read_bytes()
    ana = stage.member("ana")
    await ana.slash("character import", file=("sheet.json", content))
    (again,) = (await ana.slash("character export", format="json")).files.values()
    kept, now = json.loads(content), json.loads(again)
    del kept["version"]
    assert {key: now[key] for key in kept} == kept


async def test_erasing_someone_leaves_no_marker(stage, people):
    zoe = people["zqxzoe"]
    assert "zqx" in await everything(stage)
    await zoe.press("Confirmer", (await zoe.slash("privacy erase")).message)
    left = await everything(stage)
    assert "zqx" not in left.lower()
    assert zoe.id not in left

    assert (await chronicle(people["olga"])).count("Garde") == 2


async def test_people_known_only_by_id_get_their_names_from_the_journal(people):
    listed = (await people["olga"].slash("loge show")).text + (await people["olga"].slash("character list")).text
    assert "zqxzoe" in listed and "<@" not in listed


async def test_an_entry_follows_its_channel_and_stays_readable_once_that_is_gone(stage, dc, people):
    table = people["olga"].user.place
    outsider = stage.member("eve")
    table.overwrites = {}
    dc.home.places.append(table)
    await dc.dispatch("CHANNEL_CREATE", table.payload())
    assert "Russe" in await chronicle(outsider)
    dc.overwrite(table, outsider.user, deny=VIEW)
    hidden = await chronicle(outsider)
    assert "Russe" not in hidden and "→" in hidden
    dc.delete_channel(table)
    assert "Russe" in await chronicle(outsider)


async def test_its_journal_has_a_story_and_its_secret_rolls_can_be_found(people):
    story = (await people["olga"].slash("journal export", only="story")).files.popitem()[1].decode()
    assert "rejoint la Loge" in story and "Réussite" not in story
    assert "Ouvrir pour révéler…" in (await people["olga"].slash("journal show", only="secrets")).labels
