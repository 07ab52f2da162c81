"""A slow or full database, and a Discord that fails: the bot carries on, and the player can tell what counted."""

import asyncio

import pytest

from bot.db.engine import sqlite_file
from bot.ui.delivery import answer, dispatcher
from ordo_rules.character import PUBLIC_TEXTS

from ..databases import execute
from ..stage import reads, sheet_file
from ..standin import EPHEMERAL, pings
from ..standin.wire import LOADING, Callback
from ..steps.controls import button, form
from .trials import journal, locked, together


@pytest.fixture
def slow(ana, ben, monkeypatch):
    """Every answer comes after a defer."""
    monkeypatch.setattr(answer, "PATIENCE", 0)


def placeholders(stage):
    return [each for each in stage.dc.messages.values() if each["flags"] & LOADING or each["content"]]


async def test_field_report_3_second_deadline(stage, ana, ben, orator):
    """One lock of 4 s, and every kind of interaction behind it."""
    dc = stage.dc
    await ana.slash("roll", aptitude="percevoir", difficulty=3, dice=[1] * 5)
    buy, rejudge = button(ana, "+1 Obscur"), await form(orator, "Difficulté…", {"difficulty": "4"})
    async with locked(stage.url):
        calls = [
            dc.slash(ben.user, "roll", aptitude="agir"),
            dc.slash(ben.user, "obscur spend", amount=9),
            dc.slash(ben.user, "confront", opponent=ana.user, aptitude="se battre"),
            dc.slash(orator.user, "npc", level="fort", name="Ombre", secret=True),
            buy.use(),
            buy.use(ben),
            rejudge.use(),
            dc.slash(ana.user, "character show"),
        ]
        waiting = asyncio.create_task(together(stage, calls))
        await asyncio.sleep(4)
    roll, refused, fight, secret, click, intruder, filled, sheet = results = await waiting

    assert all(each.reply.latency < 3 for each in results)
    assert roll.reply.callback["type"] == Callback.DEFER and "Marc · Agir" in roll.public
    assert len(await journal(stage.store, "roll")) == 2
    assert "il en reste 6" in refused.refusal
    assert [pings(each) for each in fight.reply.followups] == [{ana.id}]  # only a new message notifies
    assert "Ombre" in secret and "Ombre" not in ben.sees()
    assert click.reply.callback["type"] == filled.reply.callback["type"] == Callback.DEFER_UPDATE
    assert "1/4" in reads(click.message) and (await stage.vitals("Livia")).obscur == 5
    assert [each["flags"] & EPHEMERAL for each in intruder.reply.followups] == [EPHEMERAL]
    assert sheet.reply.callback["type"] == Callback.MESSAGE  # reads do not wait for the lock
    assert not placeholders(stage)


async def test_a_lock_that_outlasts_the_bots_patience_is_a_refusal_and_play_resumes(stage, ana, monkeypatch, caplog):
    if not sqlite_file(stage.url):
        pytest.skip("only SQLite gives up on a lock")
    monkeypatch.setattr("bot.db.engine.LOCK_PATIENCE", 0.05)
    await stage.restart()
    async with locked(stage.url):
        assert "indisponible" in (await ana.slash("obscur spend", amount=1)).refusal
    caplog.clear()
    assert "6 → 5" in (await ana.slash("obscur spend", amount=1)).public


async def test_a_form_that_cannot_open_in_time_says_to_press_again(stage, ana, orator, slow):
    await ana.slash("roll", aptitude="percevoir")
    assert "Appuyez de nouveau" in await orator.press("Difficulté…")


async def test_a_full_disk_is_named_and_play_resumes_once_there_is_room(stage, ana, caplog):
    if not sqlite_file(stage.url):
        pytest.skip("fills an SQLite file")

    async def allow(pages):
        await stage.store._writer.connection.exec_driver_sql(f"PRAGMA max_page_count={pages}")
        await stage.store._writer.connection.rollback()

    before, large = await stage.stored(), sheet_file("Nour", **dict.fromkeys(PUBLIC_TEXTS, "é" * 1000))
    await execute(stage.url, "VACUUM")  # the migrations left free pages
    await allow(1)
    assert "pleine" in (await ana.slash("character import", file=large)).refusal
    assert await stage.stored() == before
    assert "Nour" not in await ana.slash("character list")
    assert "The database failed" in caplog.text and "trahi" not in caplog.text
    caplog.clear()
    await allow(1_000_000)
    assert "Nour" in (await ana.slash("character import", file=large)).public


async def test_a_failure_to_draw_says_that_the_action_counted(stage, ana, monkeypatch, caplog):
    monkeypatch.setattr(dispatcher, "compose", lambda table: 1 / 0)
    assert "a compté" in (await ana.slash("obscur spend", amount=1)).refusal
    assert (await stage.vitals("Livia")).obscur == 5
    caplog.clear()


async def test_a_failure_in_the_action_says_that_nothing_changed(stage, ana, caplog):
    before = await stage.stored()
    assert "rien n'a changé" in (await ana.slash("roll", aptitude="agir", obscur=1, dice=[None])).refusal
    assert await stage.stored() == before
    caplog.clear()


async def test_a_reply_that_discord_drops_once_is_sent_again(stage, ana):
    stage.dc.fail_next_callback(500)
    assert "6 → 5" in (await ana.slash("obscur spend", amount=1)).public
    assert (await stage.vitals("Livia")).obscur == 5


@pytest.mark.parametrize("deferred", [False, True])
async def test_a_reply_that_got_through_despite_an_error_shows_once(stage, ana, ben, monkeypatch, deferred):
    monkeypatch.setattr(answer, "PATIENCE", 0 if deferred else 60)
    stage.dc.lose_next_callback_response(502)
    await ana.slash("obscur spend", amount=1)
    assert ben.sees().count("6 → 5") == 1
    assert not placeholders(stage)


async def test_a_defer_that_only_seemed_to_fail_is_finished_and_keeps_a_refusal_private(stage, ana, slow):
    stage.dc.lose_next_callback_response(400)
    assert "il en reste 6" in (await ana.slash("obscur spend", amount=9)).refusal
    assert not placeholders(stage)


async def test_a_click_whose_defer_only_seemed_to_fail_updates_its_card(stage, ana, slow):
    await ana.slash("roll", aptitude="percevoir", difficulty=3, dice=[1] * 5)
    stage.dc.lose_next_callback_response(400)
    assert "1/3" in (await ana.press("+1 Obscur")).public


async def test_the_result_of_an_expired_interaction_goes_to_the_channel_unless_secret(stage, ana, ben, monkeypatch):
    monkeypatch.setattr("tests.standin.fake.DEADLINE", 0.2)
    monkeypatch.setattr("tests.standin.server.answers.DEADLINE", 0)
    await stage.dc.slash(ana.user, "roll", aptitude="percevoir", secret=True, note="le coffre")
    await stage.dc.slash(ana.user, "obscur spend", amount=1)
    await stage.dc.until(lambda: "6 → 5" in ben.sees())
    await stage.bot.dispatcher.idle()
    assert ben.sees().count("6 → 5") == 1
    assert "coffre" not in ben.sees()
    monkeypatch.undo()
    assert "coffre" in await ana.press("Voir")


async def test_a_reply_that_cannot_be_shown_anywhere_points_to_the_journal(stage, ana):
    stage.dc.fail_next_callback(403)
    stage.dc.forbid_channel_routes = True
    assert "/journal show" in (await ana.slash("obscur spend", amount=1)).refusal
    assert "6 → 5" in await ana.slash("journal show")


async def test_a_failed_follow_up_pings_through_the_channel_and_leaves_no_placeholder(stage, ana, ben, slow):
    stage.dc.fail_next_followup(403)
    await ana.slash("confront", opponent=ben, aptitude="se battre")
    assert pings(ben.find("Riposter")) == {ben.id}
    assert not placeholders(stage)


async def test_a_failed_edit_shows_the_result_in_the_channel_and_leaves_no_placeholder(stage, ana, ben, slow):
    stage.dc.patience = 0
    stage.dc.fail_next_edit(403)
    await ana.slash("obscur spend", amount=1)
    assert ben.sees().count("6 → 5") == 1
    assert not placeholders(stage)


async def test_a_refusal_never_takes_the_place_of_a_public_placeholder(stage, ana, ben, slow):
    stage.dc.fail_next_edit(403)
    assert "/journal show" in (await ana.slash("obscur spend", amount=9)).refusal
    assert not placeholders(stage)


@pytest.mark.parametrize("secret", [False, True])
async def test_a_deleted_placeholder_does_not_lose_the_roll(stage, ana, ben, slow, secret):
    stage.dc.patience, stage.dc.forbid_channel_routes = 0, True
    async with locked(stage.url):
        reply = await stage.dc.slash(ana.user, "roll", aptitude="agir", note="le coffre", secret=secret)
        del stage.dc.messages[reply.message["id"]]
    await stage.bot.dispatcher.idle()
    assert "coffre" in ana.sees()
    assert ("coffre" in ben.sees()) != secret


@pytest.mark.parametrize("patience", [60, 0], ids=["quick", "deferred"])
async def test_a_card_deleted_during_a_click_is_posted_again(stage, ana, ben, monkeypatch, patience):
    card = await ana.slash("roll", aptitude="percevoir", difficulty=3, dice=[1] * 5)
    monkeypatch.setattr(answer, "PATIENCE", patience)
    stage.dc.patience = 0
    async with locked(stage.url):
        click = asyncio.create_task(button(ana, "+1 Obscur").use())
        await (asyncio.sleep(0.05) if patience else click)
        del stage.dc.messages[card.message["id"]]
    await stage.run(click)
    assert "1/3" in ben.sees() and "6 → 5" in ben.sees()


async def test_an_undo_stands_though_the_card_it_changes_was_deleted(stage, ana, orator):
    await ana.slash("roll", aptitude="percevoir", difficulty=3, dice=[1] * 5)
    del stage.dc.messages[(await ana.press("+1 Obscur")).message["id"]]
    assert "5 → 6" in (await orator.slash("undo")).public


async def test_field_report_button_needs_more_permissions_than_the_command(stage, ana, ben):
    stage.dc.forbid_channel_routes = True
    await ana.slash("roll", aptitude="percevoir", difficulty=3, dice=[1] * 5)
    assert "2/3" in (await ana.press("Écoute 2R", dice=[5, 5])).public
    assert "3/3" in (await ana.press("+1 Obscur")).public
    assert "5 → 4" in (await ana.slash("obscur spend", amount=1)).public

    await ana.slash("confront", opponent=ben, aptitude="se battre")
    await ben.press("Riposter", dice=[5, 5, 5, 1, 5, 1, 1, 1])
    await ben.press("Valider")
    await ana.press("Mes dés")
    await ana.press("Valider")
    assert stage.dc.calls_to("token-edit") and not stage.dc.refused
    assert "Livia" in reads(ben.find("Nouvel échange"))
