"""What Discord's client does with an answer: it shows a command's options, keeps a menu's pick, and notifies."""

import json

import pytest

from bot.ui.delivery import answer

from ..stage import plain, reads, sheet_file
from ..standin import pings, walk
from ..standin.wire import LOADING, Callback

REOPEN = "Reposter une carte en attente"


def edits_of(stage, message):
    return [call for call in stage.dc.calls_to("token-edit", "channel-edit") if call.message == message["id"]]


def test_the_commands_are_for_a_server_install(stage):
    assert {tuple(command["integration_types"]) for command in stage.dc.commands[None]} == {(0,)}


@pytest.mark.parametrize("patience", [60, 0], ids=["quick", "deferred"])
async def test_options_that_hold_a_secret_are_read_by_nobody(stage, ana, ben, orator, monkeypatch, patience):
    monkeypatch.setattr(answer, "PATIENCE", patience)
    answered = [
        await ana.slash("character import", file=sheet_file("Nour")),
        await ana.slash("confront", opponent=ben, aptitude="se battre", obscur=3),
        await ben.slash("roll", aptitude="agir", obscur=1, note="le coffre", secret=True),
        await orator.slash("note", text="la clef", to="Livia"),
    ]
    assert all(each.public for each in answered)
    await orator.slash("note", text="le traître", secret=True)
    await orator.slash("cast add", name="Viktor", level="fort", note="le traître")
    assert not stage.dc.options_readable_by(stage.member("cleo"))
    assert not [each for each in stage.dc.messages.values() if each["flags"] & LOADING]
    await ana.slash("roll", aptitude="agir")
    assert "agir" in json.dumps(stage.dc.options_readable_by(ben.user))


async def test_a_secret_request_takes_one_call_since_its_card_tells_all_its_options(stage, ana, orator):
    before = len(stage.dc.calls_to("callback", "followup"))
    asked = await orator.slash("ask", aptitude="agir", difficulty=4, secret=True)
    assert len(stage.dc.calls_to("callback", "followup")) == before + 1
    assert asked.public and "Agir/4" in asked


async def test_the_table_cannot_tell_a_challenge_with_a_pledge_from_one_without(stage, ana, ben, orator):
    seen = []
    for pledge in ({}, {"obscur": 2}):
        challenge = await ana.slash("confront", opponent=ben, aptitude="se battre", **pledge)
        card = challenge.text.rpartition("n° ")[0]
        seen.append((challenge.reply.shows_options, len(challenge.reply.followups), card, challenge.labels))
        await orator.slash("undo")
    assert seen[0] == seen[1] and not seen[0][0] and "Livia contre Marc" in card


async def test_no_ping_brings_an_outsider_into_a_private_thread(stage, ana, ben, orator):
    aside = stage.dc.thread(ana.user.place, only=[ana.user, orator.user])
    await ana.at(aside).slash("roll", aptitude="agir")
    inside = orator.at(aside)
    assert pings((await inside.confirm(await inside.slash("ask", aptitude="agir"))).messages[-1]) == {ana.id}
    stage.dc.advance(16 * 60)
    assert (await inside.confirm(await inside.slash("ask", aptitude="agir"))).public
    assert not aside.admits(ben.id)


@pytest.mark.parametrize("patience", [60, 0], ids=["quick", "deferred"])
async def test_a_secret_typed_inside_another_option_is_read_by_nobody(stage, ana, ben, monkeypatch, patience):
    monkeypatch.setattr(answer, "PATIENCE", patience)
    await ana.slash("roll", aptitude="agir secret:true obscur:1 #le coffre")
    await ana.slash("confront", opponent=ben, aptitude="se battre obscur:2")
    assert not stage.dc.options_readable_by(ben.user)


async def waiting_board(player):
    await player.slash("damage", weapon="1D", target="Livia", dice=[5])
    return (await player.slash("loge show")).message


async def test_a_menu_answered_by_a_new_message_is_reset_behind_it(stage, ana):
    board = await waiting_board(ana)
    before = reads(board)
    picked = await ana.press(REOPEN, pick=[_first_option(board)])
    assert picked.reply.callback["type"] == Callback.MESSAGE and "Appliquer" in picked.labels
    assert len(edits_of(stage, board)) == 1 and reads(board) == before


async def test_so_is_one_whose_pick_is_refused(stage, ana):
    board = await waiting_board(ana)
    await ana.press("Appliquer")
    assert (await ana.press(REOPEN, pick=[_first_option(board)])).refusal
    assert len(edits_of(stage, board)) == 1


async def test_so_is_one_that_no_other_route_reaches(stage, ana):
    stage.dc.hide_from_bot(stage.dc.home.channel)
    board = await waiting_board(ana)
    stage.dc.advance(15 * 60)
    assert "Appliquer" in (await ana.press(REOPEN, pick=[_first_option(board)])).labels
    assert [call.status for call in edits_of(stage, board)] == [200]


async def test_whoever_is_away_is_called_once_by_a_message_that_a_phone_can_show(stage, ana, ben, orator):
    stage.dc.advance(15 * 60 + 1)
    await ana.slash("character list")
    already = len(stage.dc.notified(ben.user))
    asked = await orator.slash("ask", aptitude="agir")
    card, call = asked.messages
    assert (pings(card), pings(call)) == ({ana.id}, {ben.id})
    (notification,) = stage.dc.notified(ben.user)[already:]
    assert plain(notification.text) == f"<@{ben.id}> À vous de jouer : Jet demandé n° 3."


async def test_a_table_in_play_gets_no_such_message(stage, ana, ben, orator):
    stage.dc.advance(14 * 60)
    (card,) = (await orator.slash("ask", aptitude="agir")).messages
    assert pings(card) == {ana.id, ben.id}


def _first_option(message):
    return next(each for each in walk(message) if "options" in each)["options"][0]["value"]
