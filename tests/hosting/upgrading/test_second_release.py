"""What release 0.2.0 stored and posted still works. Its table played behind a role. Zoe's words hold "zqx"."""

import gzip
import json
from copy import deepcopy
from dataclasses import replace

import pytest

from bot.db.upkeep import backups
from bot.db.upkeep.unreadable import unreadable
from bot.ui.following import redraws
from tests.data.campaigns import bring, everything, newcomer
from tests.databases import put_in_place
from tests.hosting.filled import FOLDER, fill, read
from tests.stage import Player, reads
from tests.standin import EPHEMERAL
from tests.standin.client import Client
from tests.standin.permissions import VIEW, Overwrite
from tests.standin.wire import APP_ID, Callback, Interaction
from tests.standin.world import PRIVATE_THREAD, Place, Role

from .test_first_release import chronicle, standing
from .test_releases import returning

KEPT = FOLDER / "0.2.0"
CAMPAIGN = read(KEPT / "campaign.json.gz")
MESSAGES = {each["message"]["id"]: each["message"] for each in CAMPAIGN["messages"]}
TABLES_STORY = ("Le registre cite Odessa", "La clef ouvre la remise", "Mots corrigés", "La Loge a trouvé la cave")
SECRETS = ("Le majordome", "La lettre vient de Riga", "Marc soupçonne", "Le sceau", "Espion", "le médaillon")


@pytest.fixture
async def people(stage, dc, database_url, monkeypatch):
    """The campaign is restored, with its role, channels and public messages, and its members are back, by name."""
    monkeypatch.setattr(redraws, "OLD_WINDOW", 0)
    await fill(database_url, KEPT / "campaign.json.gz", dc.home.id)
    dc.home.roles.append(role := Role(CAMPAIGN["role"], "Loge", dc.home.id))
    await dc.dispatch("GUILD_ROLE_CREATE", {"guild_id": dc.home.id, "role": role.payload()})
    gate = {dc.home.id: Overwrite(deny=VIEW), role.id: Overwrite(VIEW), APP_ID: Overwrite(VIEW, 0, True)}
    table, _ = (reopen(dc, name, overwrites=dict(gate)) for name in ("table", "annex"))
    inside = {APP_ID, *(CAMPAIGN["people"][name]["id"] for name in ("olga", "ana"))}
    reopen(dc, "aside", parent=table, type=PRIVATE_THREAD, invited=inside)
    dc.messages.update({key: deepcopy(each) for key, each in MESSAGES.items() if not each["flags"] & EPHEMERAL})
    found = {}
    for name, each in CAMPAIGN["people"].items():
        user = replace(returning(dc, each["id"], each["admin"]), name=name)
        dc.home.members[user.id] = replace(dc.home.members[user.id], account=user.account())
        found[name] = Player(stage, user.at(table, roles=[role]))
    return found


def reopen(dc, name, **fields):
    dc.home.places.append(place := Place(CAMPAIGN["channels"][name], name, dc.home, **fields))
    dc._world.places[place.id] = place
    dc._announce("CREATE", place)
    return place


async def press(stage, people, button):
    """As it was posted. Where this release asks first, the answer is yes."""
    message = stage.dc.messages[button["message"]] = deepcopy(MESSAGES[button["message"]])
    player = people[button["user"]].at(stage.dc._world.places[message["channel_id"]])
    stage.dice.script.extend(button["dice"])
    reply = await stage.dc.interact(player.user, Interaction.COMPONENT, button["data"], message)
    left, stage.dice.script = list(stage.dice.script), type(stage.dice.script)()
    result = await stage.run(answered(reply))
    if "Confirmer" in result.labels and any(button["actions"]):
        return await player.press("Confirmer", dice=left)
    return result


async def answered(reply):
    return reply


async def test_every_record_is_read(stage, people):
    assert [str(each) async for each in unreadable(stage.store.query)] == []


async def test_every_posted_control_does_what_it_did(stage, people, tmp_path):
    await backups.back_up(stage.url, untouched := tmp_path / "untouched.bak")
    entries, before = await standing(stage)
    for button in CAMPAIGN["buttons"]:
        result = await press(stage, people, button)
        now, gauges = await standing(stage)
        did = {
            "actions": [action for key, action in now.items() if key not in entries and action],
            "gauges": {name: gauges.get(name) for name in before | gauges if before.get(name) != gauges.get(name)},
            "form": result.reply.callback["type"] == Callback.MODAL,
        }
        then = {"actions": list(filter(None, button["actions"])), "gauges": button["gauges"]}
        if "déjà agi" in result and then["actions"] == ["aid"]:  # first aid no longer follows a blow in one tour
            then = {"actions": [], "gauges": {}}
        assert did == then | {"form": bool(button["form"])}, (button["label"], result)
        if now != entries:
            await put_in_place(untouched, stage.url)


async def test_a_form_left_open_through_the_upgrade_is_saved(stage, dc, people):
    button = next(each for each in CAMPAIGN["buttons"] if each["label"] == "Corriger…")
    author, message = people[button["user"]], dc.messages[button["message"]]
    data = Client(author.user.place, dc._messages, author.id).submit(button["form"], {"text": "Le registre cite Kiev"})
    await stage.run(dc.interact(author.user, Interaction.MODAL_SUBMIT, data, message))
    assert "Le registre cite Kiev" in await chronicle(people["ben"])


async def test_the_orator_reads_the_whole_story(people):
    told = await chronicle(people["olga"])
    for words in (*TABLES_STORY, *SECRETS, "Boris est hors de combat", "Victoire des Magisters", "zqx raison"):
        assert words in told


async def test_a_player_reads_the_tables_story_and_no_secret(people):
    told = await chronicle(people["dan"])
    assert [words for words in (*TABLES_STORY, *SECRETS) if words in told] == list(TABLES_STORY)


async def test_its_notes_and_npcs_are_in_the_dossier_of_those_who_knew_them(people):
    olga, dan = people["olga"], people["dan"]
    assert "Il ment sur la date" in await olga.slash("dossier", search="Isaac Feldman")
    listed = await dan.slash("dossier")
    assert "Le registre cite Odessa" in listed and "Viktor" in listed
    assert not any(words in listed for words in SECRETS)
    await olga.slash("dossier", search="majordome")
    assert "Le majordome" in (await olga.press("Révéler")).public
    assert "Le majordome" in await dan.slash("dossier")


async def test_the_fight_in_progress_is_played_to_its_end(stage, people):
    olga = people["olga"]
    shown = await olga.slash("fight show")
    assert "Viktor Blessures 1/8" in shown and "Russe 2" in shown
    await people["cleo"].press("Endurer/4", shown.message, dice=[4, 4, 6, 4])
    assert "Tour 2" in await olga.slash("fight show")
    assert "Viktor" in (await olga.slash("fight end")).public
    assert (await stage.vitals("Éloïse")).agony is None


async def test_the_cast_keeps_its_figures_and_wounds(people):
    shown = await people["olga"].slash("cast edit", name="Isaac Feldman")
    assert "Matraque" in shown and "1/2" in shown and "Il ment sur la date" in shown


async def test_the_loge_file_imports_with_its_story(stage):
    nina = newcomer(stage)
    assert (await bring(nina, (KEPT / "loge.jsonl.gz").read_bytes())).public
    told = await chronicle(nina)
    assert all(words in told for words in (*TABLES_STORY, "Le majordome", "Boris est hors de combat"))
    assert (await stage.vitals("Marc")).sang == 4


async def test_the_sheet_file_imports_to_the_same_values(stage):
    content = (KEPT / "sheet.json").read_bytes()
    ana = stage.member("ana")
    await ana.slash("character import", file=("sheet.json", content))
    (again,) = (await ana.slash("character export", format="json")).files.values()
    assert json.loads(again) == json.loads(content)


async def test_erasing_someone_leaves_no_marker_in_the_rows_or_on_a_card(stage, dc, people):
    zoe = people["zqxzoe"]
    cards = [key for key, each in dc.messages.items() if "zqx note publique" in reads(each)]
    await zoe.press("Confirmer", (await zoe.slash("privacy erase")).message)
    assert "zqx" not in (await everything(stage)).lower()
    assert cards and not [key for key in cards if key in dc.messages and "zqx" in reads(dc.messages[key]).lower()]
    (file,) = (await people["olga"].slash("loge export")).files.values()
    assert b"zqx" not in gzip.decompress(file).lower()


@pytest.mark.parametrize(("entry", "warned"), [(8, True), (16, True), (13, False), (17, False), (42, False)])
async def test_an_undo_says_when_it_cannot_find_the_notice_that_quoted_someone(people, entry, warned):
    undone = await people["olga"].slash("undo", entry=entry)
    assert f"Annulation du n° {entry}" in undone.public
    assert (f"Je ne retrouve pas le message du n° {entry}" in undone) is warned
    assert "retrouve" not in undone.public


async def test_a_notice_of_this_release_loses_its_words_with_no_warning(stage, people):
    await people["dan"].slash("obscur spend", amount=1, reason="Un murmure")
    await people["olga"].slash("loge settings", bond="Une dette")
    await people["olga"].fill("Leur lien…", {"bond": "Un serment"})
    await stage.restart()
    for _ in range(3):
        assert "retrouve" not in await people["olga"].slash("undo")
    assert not [words for words in ("Un murmure", "Une dette", "Un serment") if words in people["eva"].sees()]


async def test_the_dossier_tells_a_players_secret_note_from_the_orators(people):
    theirs, ours = [await people["olga"].slash("dossier", search=each) for each in ("soupçonne", "majordome")]
    assert "Révéler" in theirs.labels and "Révéler un passage…" not in theirs.labels
    assert "Révéler un passage…" in ours.labels
