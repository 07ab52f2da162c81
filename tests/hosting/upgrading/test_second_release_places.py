"""What 0.2.0 stored tells who played where, and who kept secrets while nobody was Orator."""

import pytest

from bot.model.loge import Loge
from bot.model.upgrades.witnesses import Witnesses
from tests.data.campaigns import bring, lines_of, packed
from tests.reliability.trials import journal
from tests.stage import sheet_file
from tests.standin.permissions import VIEW
from tests.standin.reading import walk
from tests.standin.wire import APP_ID

from .test_first_release import chronicle
from .test_second_release import CAMPAIGN, KEPT, SECRETS, TABLES_STORY
from .test_second_release import people as people

ANNEX = "La clef ouvre la remise"  # Ana wrote it in a second channel, where nothing shows that Ben or Cleo ever was


def told_among(told):
    return [words for words in (*TABLES_STORY, *SECRETS) if words in told]


@pytest.mark.parametrize("how", ["moved", "deleted"])
async def test_the_table_keeps_its_story_and_the_orator_its_fight(stage, dc, people, how):
    olga = people["olga"]
    before = {name: told_among(await chronicle(people[name])) for name in ("ana", "ben", "cleo")}
    if how == "moved":
        home = dc.guild().channel
        await bring(olga.at(home, admin=True), (KEPT / "loge.jsonl.gz").read_bytes())
    else:
        home = dc.channel(only=dc.home.roles)
        for name in ("table", "annex"):
            dc.delete_channel(dc._world.places[CAMPAIGN["channels"][name]])
        await olga.at(home).slash("loge bind")
    for name, told in before.items():
        assert told_among(await chronicle(people[name].at(home))) == [
            each for each in told if each != ANNEX or name == "ana"
        ]
    late = stage.member("late", place=home, roles=home.guild.roles)
    assert not told_among(await chronicle(late))
    await late.slash("character import", file=sheet_file("Tardif"))
    assert told_among(await chronicle(late)) == [each for each in TABLES_STORY if each != ANNEX]

    board = await olga.at(home).slash("loge show")
    assert "Combat n° 62" in board.public
    menu = next(each for each in walk(board.message) if "options" in each)
    assert "Viktor" in (await olga.at(home).press(menu["custom_id"], board.message, pick=["62"])).public


async def test_a_second_channel_becomes_the_tables_as_its_players_play_on(stage, dc, people):
    await people["ben"].slash("roll", aptitude="agir")
    dc.delete_channel(dc._world.places[CAMPAIGN["channels"]["annex"]])
    assert ANNEX in await chronicle(people["ben"])


async def test_a_manager_whose_secrets_it_holds_is_named_too_and_one_who_plays_reads_none(stage, people):
    olga, player = people["olga"], people["dan"].at(people["dan"].user.place, admin=True)
    assert "Le majordome" not in await chronicle(player)
    nina = stage.member("nina", admin=True, place=olga.user.place)
    assert "nina devient Orator" in (await nina.slash("session start")).public
    assert "Le majordome" in await chronicle(olga)
    assert "olga devient Orator" in (await olga.slash("ask", aptitude="agir")).public
    assert "Orator : nina, olga" in (await player.slash("loge show")).text.replace(" et ", ", ")


async def test_that_manager_keeps_her_place_when_someone_else_moves_the_loge(stage, dc, people):
    home = dc.guild().channel
    await bring(stage.member("nina", admin=True, place=home), (KEPT / "loge.jsonl.gz").read_bytes())
    for who, manages, reads in (("olga", False, False), ("dan", True, False), ("olga", True, True)):
        assert ("Marc soupçonne" in await chronicle(people[who].at(home, admin=manages))) is reads
    assert "olga devient Orator" in (await people["olga"].at(home, admin=True).slash("session end")).public


@pytest.mark.parametrize("played", [True, False])
async def test_a_second_channel_behind_the_tables_role_moves_with_it(stage, dc, people, played):
    if played:
        await people["olga"].slash("roll", aptitude="2D")
    (file,) = (await people["olga"].slash("loge export")).files.values()
    home = dc.guild().channel
    await bring(people["olga"].at(home, admin=True), file)
    assert ANNEX in await chronicle(people["ben"].at(home))


async def test_an_old_tables_channel_that_was_put_away_does_not_open_the_orators_own(stage, dc, people):
    olga, staff = people["olga"], dc.role("staff")
    dc.overwrite(table := olga.user.place, next(each for each in dc.home.roles if each.id == CAMPAIGN["role"]))
    dc.overwrite(table, staff, allow=VIEW)
    await olga.at(backstage := dc.channel(only=[staff, APP_ID])).slash("note", text="zqbackstage")
    (file,) = (await olga.at(backstage).slash("loge export")).files.values()
    await bring(olga.at(home := dc.guild().channel, admin=True), file)
    assert "zqbackstage" in await chronicle(olga.at(home))
    assert "zqbackstage" not in await chronicle(people["ben"].at(home))


async def as_of_second_release(stage, manager):
    """Where the Loge is played once it has come back from a file that lacks what 0.2.0 did not keep."""

    def older(value):
        if isinstance(value, dict):
            return {key: older(each) for key, each in value.items() if key != "since"}
        return list(map(older, value)) if isinstance(value, list) else value

    (file,) = (await manager.slash("loge export")).files.values()
    header, *lines = older(lines_of(file))
    home = stage.dc.guild().channel
    content = packed([header | {"version": 2}, *lines])
    assert (await bring(manager.at(home, admin=True), content)).public
    return home


async def test_a_loan_under_way_gives_only_the_notes_that_followed_it(stage, ana, ben, orator):
    await orator.slash("note", text="zqbefore", to="Livia")
    await ana.slash("character lend", member=ben)
    await orator.slash("note", text="zqduring", to="Livia")
    told = await chronicle(ben.at(await as_of_second_release(stage, orator)))
    assert "zqduring" in told and "zqbefore" not in told


async def test_a_manager_who_tried_a_secret_before_making_a_magister_is_a_player(stage, orator):
    mia = stage.member("mia")
    await mia.slash("note", text="essai", secret=True)
    await mia.slash("character import", file=sheet_file("Éloïse"))
    await orator.slash("note", text="zqsecret", secret=True)
    witnesses = Witnesses(Loge(1))
    for entry in await journal(stage.store):
        witnesses.take(entry)
    assert witnesses.loge.keepers == (int(orator.id),)
