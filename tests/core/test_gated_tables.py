"""A table behind a role plays as an open one does, and keeps its story when its places are gone."""

from types import SimpleNamespace

import discord
import pytest

from tests.features.combat.fighting import HIT, WEAK_MISS
from tests.stage import sheet_file
from tests.standin.permissions import CONNECT, EVERYONE, HISTORY, VIEW
from tests.standin.reading import walk
from tests.standin.wire import APP_ID

LEFT_OUT = "Ce récit omet"
TAKE_UP = "Reprendre une carte"


async def seat(stage, name, character, place, roles=()):
    player = stage.member(name, place=place, roles=roles)
    assert (await player.slash("character import", file=sheet_file(character))).public
    return player


@pytest.fixture
async def t(stage):
    """Ana, Ben and the Orator play in a channel behind a role. Eve is on the server, without it."""
    role = stage.dc.role("loge")
    place = stage.dc.channel(only=[role, APP_ID])
    olga = stage.member("olga", admin=True, place=place)
    await olga.slash("loge orator", member=olga)
    ana, ben = await seat(stage, "ana", "Livia", place, [role]), await seat(stage, "ben", "Marc", place, [role])
    return SimpleNamespace(role=role, place=place, olga=olga, ana=ana, ben=ben, eve=stage.member("eve"))


async def story(player):
    return b"".join((await player.slash("journal export")).files.values()).decode()


async def moved(stage, olga):
    """The first channel of another server, to which the Loge has moved."""
    (file,) = (await olga.slash("loge export")).files.items()
    abroad = stage.dc.guild().channel
    assert (await olga.at(abroad, admin=True).slash("loge import", file=file)).public
    return abroad


async def after_loss(stage, t, how, *places):
    """Where the table now plays."""
    if how == "moved":
        return await moved(stage, t.olga)
    for place in (*places, t.place):
        stage.dc.delete_channel(place)
    await stage.restart()
    return stage.dc.channel(only=[t.role, APP_ID])


def options(result, placeholder):
    menus = (each for message in result.messages for each in walk(message) if each.get("placeholder") == placeholder)
    return [option["value"] for menu in menus for option in menu["options"]]


def twin(stage, t):
    return stage.dc.channel(only=[t.role, APP_ID])


def narrower(stage, t):
    stage.dc.overwrite(place := twin(stage, t), stage.dc.role("muted"), deny=VIEW)
    stage.dc.overwrite(place, t.ben.user, deny=VIEW)
    return place


def wider(stage, t):
    return stage.dc.channel(only=[t.role, stage.dc.role("guests"), APP_ID])


@pytest.mark.parametrize(
    ("make", "holds"),
    [
        (twin, True),
        (narrower, True),
        (lambda stage, t: stage.dc.channel(only=[t.role, t.olga.user, APP_ID], voice=True), True),
        (lambda stage, t: stage.dc.channel(only=[t.ana.user, t.olga.user, APP_ID]), True),
        (lambda stage, t: stage.dc.channel(only=[t.role, stage.dc.role("staff", perms=8), APP_ID]), True),
        (lambda stage, t: stage.dc.thread(twin(stage, t)), True),
        (lambda stage, t: stage.dc.thread(twin(stage, t), only=[t.ana.user, APP_ID]), True),
        (wider, False),
        (lambda stage, t: stage.dc.channel(only=[t.role, t.eve.user, APP_ID]), False),
        (lambda stage, t: stage.dc.channel(only=[stage.dc.role("other"), APP_ID]), False),
        (lambda stage, t: stage.dc.channel(only=[t.role]), False),  # which the bot cannot view
        (lambda stage, t: stage.dc.home.channel, False),
    ],
)
async def test_a_recap_holds_what_all_its_readers_could_see_or_tells_the_orator(stage, t, make, holds):
    await t.ana.slash("note", text="zqcave")
    ended = await t.olga.at(make(stage, t)).slash("session end")
    assert ("zqcave" in ended.public) is holds
    assert (LEFT_OUT in ended and f"<#{t.place.id}>" in ended) is not holds
    assert LEFT_OUT not in ended.public


async def test_two_channels_that_shut_out_one_role_share_their_story(stage, ana, orator):
    muted, first, second = stage.dc.role("muted"), stage.dc.channel(), stage.dc.channel()
    for place in (first, second):
        stage.dc.overwrite(place, muted, deny=VIEW)
    await ana.at(first).slash("note", text="zqcave")
    assert "zqcave" in (await orator.at(second).slash("session end")).public
    assert "zqcave" not in (await orator.slash("session start")).public


async def test_a_role_that_grants_the_sight_of_a_whole_server_is_a_gate_and_is_followed(stage, orator):
    dc, first, second = stage.dc, stage.dc.channel(), stage.dc.channel()
    await orator.slash("roll", aptitude="1D")
    members = dc.role("members", perms=VIEW)
    closed = members.payload() | {"id": dc.home.id, "permissions": str(EVERYONE & ~VIEW), "position": 0}
    dc.overwrite(lobby := dc.channel(), dc.home, allow=VIEW)
    await orator.at(first).slash("roll", aptitude="1D")
    await dc.dispatch("GUILD_ROLE_UPDATE", {"guild_id": dc.home.id, "role": closed})
    await orator.at(first).slash("note", text="zqcave")
    assert "zqcave" in (await orator.at(second).slash("session end")).public
    assert "zqcave" not in (await orator.at(lobby).slash("session start")).public


async def test_a_voice_channel_that_fewer_can_join_is_an_aside(stage, t):
    voice = stage.dc.channel(only=[t.role, APP_ID], voice=True)
    stage.dc.overwrite(voice, t.ben.user, deny=CONNECT)
    await t.ana.at(voice).slash("note", text="zqcave")
    assert "zqcave" not in (await t.olga.slash("session end")).public


async def test_a_post_follows_a_channel_that_is_gated_or_opened_later(stage, t):
    lobby = stage.dc.channel()
    await t.ana.at(lobby).slash("note", text="zqlobby")
    await t.ana.slash("note", text="zqtable")
    stage.dc.overwrite(lobby, t.eve.user, deny=VIEW)
    stage.dc.overwrite(t.place, stage.dc.home, allow=VIEW)
    told = (await t.olga.at(stage.dc.home).slash("session end")).public
    assert "zqtable" in told and "zqlobby" not in told


async def test_the_board_statistics_undo_and_sheet_follow_play_from_a_twin_channel(stage, t):
    annex = twin(stage, t)
    await t.ana.slash("roll", aptitude="2D", dice=[1, 1])
    assert "1 × 2" in await t.ben.at(annex).slash("stats")
    assert "2D" in (await t.olga.at(annex).slash("undo")).public
    await t.olga.slash("ask", aptitude="percevoir/2")
    assert "⏳" in (await t.ben.at(annex).slash("loge show")).public
    sheet = await t.ana.at(annex).slash("character show")
    assert "Percevoir/2" in await t.ana.at(annex).press("Percevoir 5D", sheet.message)
    assert "⏳" not in await t.eve.slash("loge show")


@pytest.mark.parametrize("how", ["moved", "deleted"])
async def test_the_table_keeps_its_story_and_asides_stay_private(stage, t, how):
    den, backstage = (stage.dc.channel(only=[*each, APP_ID]) for each in ([t.ana.user, t.olga.user], [t.olga.user]))
    thread = stage.dc.thread(t.place, only=[t.ben.user, t.olga.user, APP_ID])
    await t.olga.slash("session start")
    await t.olga.at(den).slash("note", text="zqden")
    await t.olga.at(backstage).slash("note", text="zqbackstage")
    await t.olga.at(thread).slash("note", text="zqthread")
    await t.ben.at(thread).slash("roll", aptitude="agir")
    await t.olga.slash("note", text="zqtable")
    await t.olga.slash("fight start", foes="Viktor fort")
    home = await after_loss(stage, t, how, den, backstage)
    cleo = await seat(stage, "cleo", "Éloïse", home, [t.role] * (how == "deleted"))

    for player, reads in ((t.ana, ["zqtable", "zqden"]), (t.ben, ["zqtable", "zqthread"]), (cleo, ["zqtable"])):
        told = await story(player.at(home))
        assert [each for each in ("zqtable", "zqden", "zqthread", "zqbackstage") if each in told] == reads
        assert "Viktor" in await player.at(home).slash("cast list")
    assert "zq" not in await story(t.eve.at(home if how == "moved" else stage.dc.home))
    assert "Combat" in (await t.ana.at(home).slash("loge show")).public
    ended = await t.olga.at(home).slash("session end")
    assert "zqtable" in ended.public and ended.text.count("zq") == 1 and LEFT_OUT in ended


@pytest.mark.parametrize("how", ["moved", "deleted"])
async def test_a_player_who_could_read_a_channel_keeps_it_without_having_acted_there(stage, t, how):
    await t.olga.at(annex := twin(stage, t)).slash("note", text="zqannex")
    home = await after_loss(stage, t, how, annex)
    assert "zqannex" in await story(t.ben.at(home))


@pytest.mark.parametrize("how", ["moved", "deleted"])
@pytest.mark.parametrize("same_role", [True, False])
async def test_a_channel_behind_the_tables_role_is_the_tables_though_a_player_is_away(stage, t, how, same_role):
    await stage.restart()
    annex = stage.dc.channel(only=[role := t.role if same_role else stage.dc.role("aside"), APP_ID])
    await t.olga.at(annex).slash("note", text="zqannex")
    await t.ana.at(annex, roles=[t.role, role]).slash("roll", aptitude="agir")
    home = await after_loss(stage, t, how, annex)
    assert ("zqannex" in await story(t.ben.at(home))) is same_role
    assert ("zqannex" in (await t.olga.at(home).slash("session end")).public) is same_role


async def test_a_tables_channel_that_was_shut_vouches_for_no_other(stage, t):
    stage.dc.overwrite(t.place, t.role)
    await stage.restart()
    await t.olga.at(den := stage.dc.channel(only=[stage.dc.role("aside"), APP_ID])).slash("note", text="zqden")
    stage.dc.delete_channel(den)
    assert "zqden" not in await story(t.ben.at(stage.dc.home))


@pytest.mark.parametrize("how", ["moved", "deleted"])
async def test_a_tables_channel_put_behind_the_orators_role_does_not_open_her_own(stage, t, how):
    backstage = stage.dc.channel(only=[staff := stage.dc.role("staff"), APP_ID])
    await t.olga.at(backstage).slash("note", text="zqbackstage")
    await t.olga.slash("note", text="zqtable")
    stage.dc.overwrite(t.place, t.role)
    stage.dc.overwrite(t.place, staff, allow=VIEW)
    await stage.restart()
    for place in (backstage, t.place):
        await t.olga.at(place).slash("note", text="zqlater")
    told = await story(t.ben.at(await after_loss(stage, t, how, backstage)))
    assert "zqtable" in told and told.count("zq") == 1


@pytest.mark.parametrize("by_role", [True, False])
async def test_a_side_channel_that_is_narrowed_becomes_an_aside(stage, t, by_role):
    await stage.restart()
    await t.olga.at(annex := twin(stage, t)).slash("note", text="zqannex")
    few = stage.dc.role("few")
    if by_role:
        stage.dc.overwrite(annex, t.role)
        stage.dc.overwrite(annex, few, allow=VIEW)
    else:
        stage.dc.overwrite(annex, t.ben.user, deny=VIEW)
    await t.ana.at(annex, roles=[t.role, few]).slash("note", text="zqaside")
    stage.dc.delete_channel(annex)
    assert "zqaside" not in (await t.olga.slash("session end")).public + await story(t.ben)


async def test_a_deleted_tables_story_is_not_posted_in_the_servers_open_channel(stage, t):
    await t.ana.slash("note", text="zqcave")
    stage.dc.delete_channel(t.place)
    ended = await t.olga.at(stage.dc.home).slash("session end")
    assert "zqcave" not in ended and LEFT_OUT in ended


@pytest.mark.parametrize("seen_by_bot", [True, False])
async def test_a_channel_lent_to_each_player_in_turn_is_not_the_tables(stage, t, seen_by_bot):
    booth = stage.dc.channel(only=[t.olga.user, *[APP_ID] * seen_by_bot])
    for player in (t.ana, t.ben):
        stage.dc.overwrite(booth, player.user, allow=VIEW)
        await t.olga.at(booth).slash("note", text=f"zq{player.user.name}")
        await player.at(booth).slash("roll", aptitude="agir")
        if player is t.ana:
            stage.dc.overwrite(booth, player.user)
    stage.dc.delete_channel(booth)
    assert "zqben" in await story(t.ben) and "zqben" not in await story(t.ana)
    assert "zqben" not in await t.olga.slash("session end")


async def test_an_aside_with_the_only_player_is_not_for_one_who_joins_later(stage, ana, orator):
    den = stage.dc.channel(only=[ana.user, orator.user, APP_ID])
    await orator.at(den).slash("note", text="zqden")
    stage.dc.delete_channel(den)
    assert "zqden" in await story(ana) and "zqden" not in await story(await stage.player("ben", "Marc"))


async def test_play_without_someone_who_is_between_two_magisters_is_an_aside(stage, t):
    await t.ben.slash("character delete")
    await t.ben.press("Confirmer")
    await t.olga.slash("session start")
    den = stage.dc.channel(only=[t.ana.user, t.olga.user, APP_ID])
    await t.olga.at(den).slash("note", text="zqden")
    stage.dc.delete_channel(den)
    assert "zqden" not in await t.olga.slash("session end")


async def test_a_player_who_administers_the_server_does_not_make_an_aside_the_tables(stage, t):
    await t.ben.at(t.place, admin=True).slash("roll", aptitude="agir")
    den = stage.dc.channel(only=[t.ana.user, t.olga.user, APP_ID])
    await t.olga.at(den).slash("note", text="zqden")
    await t.ben.slash("roll", aptitude="agir")
    stage.dc.delete_channel(den)
    assert "zqden" not in await t.olga.slash("session end")


async def test_a_table_in_a_channel_hidden_from_the_bot_keeps_its_story_too(stage):
    role = stage.dc.role("loge")
    place = stage.dc.channel(only=[role])
    players = [await seat(stage, *each, place, [role]) for each in (("ana", "Livia"), ("ben", "Marc"))]
    olga = stage.member("olga", admin=True, place=place)
    await olga.slash("note", text="zqcave")
    home = await moved(stage, olga)
    assert all(["zqcave" in await story(each.at(home)) for each in players])


async def test_a_second_loge_behind_another_role_learns_nothing(stage, t):
    other = stage.dc.role("other")
    theirs = stage.dc.channel(only=[other, APP_ID])
    await t.olga.at(theirs).slash("loge create", name="Lyon")
    dan = await seat(stage, "dan", "Paul", theirs, [other])
    await t.ana.slash("note", text="zqcave")
    stage.dc.delete_channel(t.place)
    assert "zq" not in await story(dan) + await story(dan.at(stage.dc.home))


async def test_without_read_message_history_a_channels_past_is_not_given(stage, t):
    await t.ana.slash("note", text="zqcave")
    stage.dc.overwrite(t.place, t.ben.user, deny=HISTORY)
    await t.ben.slash("note", text="zqown")
    for place in (t.place, stage.dc.home):
        told = await story(t.ben.at(place))
        assert "zqown" in told and "zqcave" not in told
    assert "zqcave" not in (await t.olga.at(twin(stage, t)).slash("session end")).public
    stage.dc.delete_channel(t.place)
    assert "zqcave" not in await story(t.ben.at(stage.dc.home))


@pytest.fixture
async def lost_fight(stage, t):
    """Livia's fight, in a private thread that is then deleted. The Orator has picked it on her own list."""
    thread = stage.dc.thread(t.place, only=[t.ana.user, t.olga.user, APP_ID])
    await t.olga.at(thread).slash("fight start", foes="zqgarde faible", who="Livia")
    stage.dc.delete_channel(thread)
    shown = await t.olga.slash("loge show")
    assert "Combat" in shown and "Combat" not in shown.public
    assert "Combat" not in await t.ben.slash("loge show")
    return options(shown, TAKE_UP)


async def test_an_orator_plays_and_ends_an_asides_fight_in_private(stage, t, lost_fight):
    await t.olga.press(TAKE_UP, pick=lost_fight)
    assert "zqgarde" in await t.olga.press("Jouer en privé")
    await stage.restart()
    assert not (await t.olga.press("Frapper", dice=[4, 1, 1, 1, *WEAK_MISS])).public
    assert (await t.ben.slash("fight show")).refusal
    await t.olga.press("Orator…")
    ended = await t.olga.press("Terminer le combat")
    if "Confirmer" in ended.labels:
        await t.olga.press("Confirmer")
    assert "⏳" not in await t.olga.slash("loge show")
    await t.olga.slash("session end")
    assert "zq" not in t.ben.sees() + await story(t.ben) + (await t.ben.slash("cast list")).text


async def test_an_orator_takes_it_up_in_a_new_thread_with_its_player(stage, t, lost_fight):
    again = stage.dc.thread(t.place, only=[t.ana.user, t.olga.user, APP_ID])
    await t.olga.at(again).slash("loge show")
    await t.olga.at(again).press(TAKE_UP, pick=lost_fight)
    assert "zqgarde" in (await t.olga.at(again).press("Publier ici")).public
    assert "zqgarde" in (await t.ana.at(again).press("Frapper", dice=[*HIT, *WEAK_MISS])).public
    assert "zq" not in t.ben.sees() + await story(t.ben)


async def test_an_orator_reaches_more_cards_than_the_board_shows(t):
    for _ in range(12):
        await t.olga.slash("ask", aptitude="agir")
    assert len(options(await t.olga.slash("loge show"), TAKE_UP)) == 10
    oldest = options(await t.olga.press("Suivante ›"), TAKE_UP)
    assert len(oldest) == 2
    assert f"n° {oldest[-1]}" in (await t.olga.press(TAKE_UP, pick=oldest[-1:])).public


async def test_a_forum_post_is_read_as_its_forum(stage, t):
    post = stage.dc.thread(forum := twin(stage, t))
    kind = {"type": discord.ChannelType.forum.value}
    await stage.dc.dispatch("CHANNEL_CREATE", forum.payload() | kind | {"guild_id": stage.dc.home.id})
    await t.ana.at(post).slash("note", text="zqcave")
    assert isinstance(stage.bot.get_channel(int(forum.id)), discord.ForumChannel)
    assert "zqcave" in (await t.olga.slash("session end")).public and "zqcave" not in await story(t.eve)


@pytest.mark.parametrize(("seances", "follows"), [(0, False), (2, True)])
async def test_a_channel_that_a_player_has_left_is_the_tables_once_they_no_longer_count(stage, t, seances, follows):
    await seat(stage, "dan", "Jonas", t.place, [t.role])
    await t.olga.slash("note", text="zqtable")
    stage.dc.overwrite(t.place, t.ben.user, deny=VIEW)
    await t.olga.slash("character delete", character="Marc")
    await t.olga.press("Confirmer")
    for _ in range(seances):
        await t.olga.slash("session start")
        await t.olga.slash("session end")
    home = await moved(stage, t.olga)
    assert ("zqtable" in await story(await seat(stage, "cleo", "Éloïse", home))) is follows
    assert "zqtable" in await story(t.ana.at(home)) and "zqtable" not in await story(t.ben.at(home))


@pytest.mark.parametrize("came", [True, False])
async def test_a_channel_that_replaces_the_tables_is_theirs_once_each_player_has_come(stage, t, came):
    await t.olga.slash("note", text="zqfirst")
    second = await after_loss(stage, t, "deleted")
    await t.ana.at(second).slash("note", text="zqsecond")
    if came:
        await t.ben.at(second).slash("roll", aptitude="agir")
    home = await moved(stage, t.olga.at(second))
    told = await story(t.ben.at(home))
    assert "zqfirst" in told and ("zqsecond" in told) is came
    ended = await t.olga.at(home).slash("session end")
    assert ("zqsecond" in ended.public) is came and (LEFT_OUT in ended) is not came


async def test_an_orator_who_plays_in_private_is_told_how_its_player_gets_a_card_that_awaits_them(stage, t):
    den = stage.dc.channel(only=[t.ana.user, t.olga.user, APP_ID])
    await t.olga.at(den).slash("npc", level="fort", name="zqgarde", against="Livia")
    await t.olga.press(TAKE_UP, pick=options(await t.olga.slash("loge show"), TAKE_UP))
    await t.olga.press("Jouer en privé")
    played = await t.olga.press("Riposter", dice=[*HIT, 1, 1, 1, 1])
    assert "attend Livia, mais n'est montrée qu'à vous" in played.refusal and "/loge show" in played
    repost = "Reposter une carte en attente"
    await t.ana.at(den).press(repost, pick=options(await t.ana.at(den).slash("loge show"), repost))
    assert "zqgarde touche Livia" in (await t.ana.at(den).press("Valider")).public
    assert "zq" not in t.ben.sees()
