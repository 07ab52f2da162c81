"""Older messages follow play, by whichever route Discord leaves open, and at the pace that it allows."""

import asyncio
import copy
import time

import pytest

from bot.ui.following import redraws

from ..stage import reads
from ..standin import APP_ID, labels
from ..standin.permissions import CONNECT, VIEW

UNDONE = "annulée"


def edits(stage):
    return stage.dc.calls_to("token-edit", "channel-edit")


async def roll(player):
    return (await player.slash("roll", aptitude="4D")).message


def hidden_channel(dc):
    dc.hide_from_bot(place := dc.channel())
    return place


def voice_channel(dc):
    dc.overwrite(place := dc.channel(voice=True), APP_ID, deny=CONNECT)
    return place


def locked_thread(dc):
    dc.archive(place := dc.thread(dc.home.channel), False, locked=True)
    return place


CLOSED = {
    "accordez-moi Voir le salon": hidden_channel,
    "Se connecter": voice_channel,
    "déverrouillez": locked_thread,
    "invitez le bot": lambda dc: dc.guild(bot=False),
}


@pytest.mark.parametrize("remedy", CLOSED)
async def test_where_the_bot_has_no_access_the_token_serves_and_the_orator_is_told_once(stage, orator, remedy):
    place = CLOSED[remedy](stage.dc)
    ana, olga = stage.member("ana", place=place), orator.at(place, admin=True)
    first = await roll(ana)
    board = (await olga.slash("loge show")).message
    await olga.press("Garder en direct")
    await olga.slash("undo", entry=1)
    await stage.player("ben", "Marc", place=place)
    assert UNDONE in reads(first) and "Marc" in reads(board)

    stage.dc.advance(15 * 60)
    assert (await stage.player("cleo", "Nour", place=place)) and "Nour" not in reads(board)
    await olga.slash("session start")
    assert olga.sees().count(remedy) == 1 and remedy not in ana.sees()
    assert not stage.dc.refused and not stage.dc.calls_to("channel-edit")


async def test_what_froze_catches_up_once_the_bot_is_let_in(stage, orator):
    olga = orator.at(place := hidden_channel(stage.dc))
    card = await roll(olga)
    stage.dc.advance(15 * 60)
    await olga.slash("undo")
    assert UNDONE not in reads(card)
    stage.dc.overwrite(place, APP_ID, allow=VIEW)
    assert await stage.dc.until(lambda: UNDONE in reads(card))


async def test_a_frozen_card_catches_up_at_any_click_even_one_that_is_refused(stage, ana, ben, orator):
    place = hidden_channel(stage.dc)
    card = (await ana.at(place).slash("roll", aptitude="percevoir", difficulty=3, dice=[1] * 5)).message
    await ana.press("+1 Obscur")
    stage.dc.advance(15 * 60)
    await orator.slash("undo")
    assert "1/3" in reads(card)
    await ben.press("Écoute 2R")
    assert "0/3" in reads(card)


async def test_a_private_thread_refuses_once_and_is_then_left_alone(stage, orator):
    olga = orator.at(stage.dc.thread(stage.dc.home.channel, only=[orator.user]))
    for _ in range(4):
        await roll(olga)
    stage.dc.advance(15 * 60)
    for _ in range(4):
        await olga.slash("undo")
    assert len(stage.dc.refused) == 1
    assert olga.sees().count("fil privé") == 1


async def outdated_in_an_archived_thread(stage, orator, monkeypatch):
    """The thread, and three rolls in it whose buttons a new séance has closed."""
    monkeypatch.setattr(redraws, "OLD_WINDOW", 0)
    thread = stage.dc.thread(stage.dc.home.channel)
    cards = [await roll(orator.at(thread)) for _ in range(3)]
    stage.dc.advance(24 * 3600)
    stage.dc.archive(thread)
    await orator.slash("session start")
    assert [call.code for call in edits(stage)] == [50083]
    return thread, cards


async def test_an_archived_thread_is_drawn_again_when_it_reopens(stage, orator, monkeypatch):
    thread, cards = await outdated_in_an_archived_thread(stage, orator, monkeypatch)
    for _ in range(2):
        await orator.slash("loge show")
    assert orator.sees().count("rouvrez-le") == 1 and thread.archived
    before = copy.deepcopy(list(map(labels, cards)))
    stage.dc.archive(thread, False)
    assert await stage.dc.until(lambda: all(labels(each) != old for each, old in zip(cards, before, strict=True)))


async def test_an_earlier_refusal_does_not_keep_what_is_taken_back_in_an_archived_thread(stage, orator, monkeypatch):
    thread, cards = await outdated_in_an_archived_thread(stage, orator, monkeypatch)
    await orator.slash("undo", entry=1)
    assert UNDONE in reads(cards[0]) and not thread.archived


async def test_the_channel_serves_after_a_restart_or_a_refused_token_and_pings_nobody(stage, orator):
    first = await roll(orator)
    await stage.restart()
    second = await roll(orator)
    stage.dc.fail_next("token-edit", 401, 50027)
    await orator.slash("undo")
    await orator.slash("undo", entry=1)
    assert UNDONE in reads(first) and UNDONE in reads(second)
    assert len(stage.dc.calls_to("channel-edit")) == 2
    assert [call.body["allowed_mentions"] for call in edits(stage)] == [{"parse": []}] * 3


async def test_a_deleted_message_is_forgotten_for_good(stage, ana, orator):
    card = (await ana.slash("roll", aptitude="percevoir", difficulty=3, dice=[1] * 5)).message
    for _ in range(3):
        await ana.press("+1 Obscur")
    del stage.dc.messages[card["id"]]
    await orator.slash("undo")
    await orator.slash("undo")
    await stage.restart()
    await orator.slash("undo")
    assert [call.code for call in edits(stage)] == [10008]


async def test_a_deleted_loge_leaves_no_button_behind(stage, ana, orator):
    card = (await ana.slash("damage", weapon="1D", target="Livia", dice=[5])).message
    board = (await orator.slash("loge show")).message
    await orator.press("Garder en direct")
    await orator.slash("loge delete")
    await orator.press("Confirmer")
    assert [(labels(each), "supprimée" in reads(each)) for each in (card, board)] == [([], True)] * 2


async def test_a_result_shows_in_one_call_and_leaves_what_it_does_not_change_alone(stage, ana, ben):
    await ben.slash("damage", weapon="1D", target="Livia", dice=[5])
    stage.dc.calls.clear()
    await ana.slash("roll", aptitude="percevoir", difficulty=3, dice=[1] * 5)
    await ana.press("+1 Obscur")
    await ana.slash("obscur spend", amount=1)
    assert stage.dc.calls == stage.dc.calls_to("callback") and len(stage.dc.calls) == 3


async def test_crossed_replies_end_on_the_latest_state(stage, ana, ben, orator):
    card = (await orator.slash("ask", aptitude="agir")).message
    slow = stage.dc.hold_next("callback")
    first = asyncio.create_task(stage.dc.click(ana.user, card, "Lancer"))
    await slow.arrived.wait()
    await stage.dc.click(ben.user, card, "Lancer")
    latest = copy.deepcopy(card["components"])
    slow.release()
    await stage.run(first)
    assert card["components"] == latest and "Marc · " in reads(card) and len(edits(stage)) == 1


async def test_so_does_a_private_message(stage, ana):
    card = (await ana.slash("roll", aptitude="percevoir", difficulty=3, secret=True, dice=[1] * 5)).message
    slow = stage.dc.hold_next("callback")
    first = asyncio.create_task(stage.dc.click(ana.user, card, "+1 Obscur"))
    await slow.arrived.wait()
    stage.dice.script.extend([5, 1])
    await stage.dc.click(ana.user, card, "Écoute 2R")
    slow.release()
    await stage.run(first)
    assert "2/3" in reads(card)


async def test_a_slow_redraw_does_not_bury_a_later_click(stage, ana, orator):
    card = (await ana.slash("roll", aptitude="percevoir", difficulty=3, dice=[1] * 5)).message
    await ana.press("+1 Obscur")
    slow = stage.dc.hold_next("token-edit")
    await stage.dc.slash(orator.user, "undo")
    await slow.arrived.wait()
    stage.dice.script.extend([5, 5])
    await stage.dc.click(ana.user, card, "Écoute 2R")
    slow.release()
    await stage.bot.dispatcher.idle()
    assert "2/3" in reads(card)


async def test_a_card_that_is_undone_while_on_its_way_says_so(stage, ana, orator):
    slow = stage.dc.hold_next("callback")
    rolling = asyncio.create_task(stage.dc.slash(ana.user, "roll", aptitude="4D"))
    await slow.arrived.wait()
    await stage.dc.slash(orator.user, "undo")
    slow.release()
    assert UNDONE in await stage.run(rolling)


async def test_old_messages_keep_to_their_limit_awaited_and_newest_first_and_hold_up_nothing(
    stage, ana, orator, monkeypatch
):
    monkeypatch.setattr(redraws, "OLD_WINDOW", 0.6)
    stage.dc.limit_rates(window=0.5)
    awaited = (await orator.slash("ask", aptitude="agir")).message
    old = [(await ana.slash("roll", aptitude="percevoir", dice=[1] * 5)).message for _ in range(6)]
    stage.dc.advance(3600)
    recent = (await ana.slash("roll", aptitude="percevoir", dice=[1] * 5)).message
    await orator.slash("session start")
    order = [call.message for call in edits(stage)]
    assert order.index(recent["id"]) <= 3
    assert [each for each in order if each != recent["id"]] == [each["id"] for each in (awaited, *reversed(old))]
    assert not stage.dc.refused


async def test_a_board_over_an_hour_old_is_edited_within_the_limit(stage, ana, orator, monkeypatch):
    monkeypatch.setattr(redraws, "OLD_WINDOW", 0.6)
    stage.dc.limit_rates(window=0.5)
    board = (await orator.slash("loge show")).message
    await orator.press("Garder en direct")
    stage.dc.advance(3600)
    for left in (5, 4, 3, 2, 1):
        await ana.slash("obscur spend", amount=1)
        assert f"{left}/6" in reads(board)
    assert not stage.dc.refused


async def test_a_channel_that_is_stuck_holds_up_no_answer_and_no_other_channel(stage, orator):
    elsewhere = orator.at(stage.dc.channel())
    here, there = await roll(orator), await roll(elsewhere)
    stuck = stage.dc.hold_next("token-edit")
    await stage.dc.slash(orator.user, "undo", entry=1)
    await stuck.arrived.wait()
    began = time.monotonic()
    assert (await stage.dc.slash(orator.user, "undo", entry=2)).text
    assert await stage.dc.until(lambda: UNDONE in reads(there))
    assert UNDONE not in reads(here) and time.monotonic() - began < 3
    stuck.release()
