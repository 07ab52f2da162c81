"""Undo, withdrawal and erasure reach every message that an action posted."""

import asyncio

import pytest

from bot.db.removal import removals
from bot.features.privacy import erasure
from bot.hosting.housekeeping import Housekeeping
from bot.ui.drawing import posts
from bot.ui.following import redraws
from tests.playing import erase

from ..stage import reads
from ..standin import APP_ID
from ..standin.permissions import VIEW

UNDONE = "annulée"


def everything(stage):
    return "\n".join(map(reads, stage.dc.messages.values()))


async def caught_up(stage):
    """A start takes up what is owed once Discord has listed its servers."""
    await stage.dc.until(lambda: stage.bot.dispatcher.tracker._redraws.tasks, 1)
    await stage.bot.dispatcher.idle()
    await stage.store.messages.close()


@pytest.mark.parametrize("later", [False, True], ids=["by its token", "after a restart"])
async def test_an_undone_notice_says_so_and_a_redo_restores_it(stage, ana, orator, later):
    notice = (await ana.slash("obscur spend", amount=2, reason="un pacte")).message
    before = reads(notice)
    assert "un pacte" in before and "6 → 4" in before
    if later:
        await stage.restart()
    await orator.slash("undo", entry=2)
    assert UNDONE in reads(notice) and "6 → 4" not in reads(notice) and "un pacte" not in everything(stage)
    await orator.slash("undo", entry=3)
    assert reads(notice) == before
    await orator.slash("undo", entry=2)
    assert "un pacte" not in everything(stage)
    assert not await stage.store.messages.owed()


async def test_the_notice_of_a_secret_action_never_becomes_its_story(stage, ana, orator):
    await ana.slash("roll", aptitude="agir", difficulty=3, note="le coffre", secret=True, dice=[1, 1, 1])
    bought = await ana.press("+1 Obscur")
    notice = bought.messages[-1]
    assert "Action secrète" in bought.public and "6 → 5" in bought.public
    await orator.slash("undo", entry=3)
    assert UNDONE in reads(notice) and "6 → 5" not in reads(notice)
    await orator.slash("undo", entry=4)
    assert reads(notice) == bought.public


async def test_a_replaced_bond_leaves_its_notice(stage, orator):
    await orator.slash("loge settings", bond="Un vieux serment")
    await orator.slash("loge settings", bond="Une dette")
    assert "Une dette" in everything(stage) and "serment" not in everything(stage)


async def test_private_copies_lose_a_corrected_then_withdrawn_note(stage, ana, orator):
    own = (await orator.slash("note", text="La clef est au puits", to="Livia")).message
    await ana.press("Voir")
    await ana.slash("journal show")
    assert ana.sees().count("au puits") == 2
    await orator.fill("Corriger…", {"text": "La clef est au grenier"}, own)
    assert ana.sees().count("au grenier") == 2 and "au puits" not in everything(stage)
    await orator.press("Retirer", own)
    assert "La clef" not in everything(stage)


async def test_an_overflow_page_follows_its_card(stage, monkeypatch, ana, orator):
    monkeypatch.setattr(posts, "MOST_TEXT", 300)
    long = await ana.slash("note", text="zq " * 200)
    assert len(long.messages) > 1 and "zq" in reads(long.messages[1])
    await orator.slash("undo", entry=2)
    assert "zq" not in everything(stage)
    await orator.slash("undo", entry=3)
    assert "\n".join(map(reads, long.messages)) == long.text


async def test_an_undone_request_no_longer_calls_anyone(stage, ana, orator):
    stage.dc.advance(20 * 60)
    asked = await orator.slash("ask", aptitude="agir")
    assert "À vous de jouer" in asked
    await orator.slash("undo")
    assert "À vous de jouer" not in everything(stage)


async def test_a_reply_that_had_to_go_through_the_channel_is_reached_too(stage, ana, orator):
    stage.dc.fail_next_callback(404)
    spending = asyncio.create_task(stage.dc.slash(ana.user, "obscur spend", amount=1))
    await stage.dc.until(lambda: "6 → 5" in everything(stage))
    await stage.bot.dispatcher.idle()
    spending.cancel()
    (notice,) = (each for each in stage.dc.messages.values() if "6 → 5" in reads(each))
    assert "webhook_id" not in notice
    await orator.slash("undo")
    assert UNDONE in reads(notice)


async def posts_of_every_kind(stage, ana, orator):
    await ana.slash("obscur spend", amount=1, reason="zqpacte")
    await ana.slash("roll", aptitude="agir", obscur=1, secret=True)
    await ana.press("Montrer à la table", (await ana.details()).message)
    await orator.slash("loge show")
    stage.dc.advance(20 * 60)
    await orator.slash("ask", aptitude="agir")
    await orator.slash("character show", character="Livia")
    await orator.slash("journal show")
    assert all(each in orator.sees() for each in ("zqpacte", "Livia", f"<@{ana.id}>"))


def names_her(ana, words):
    return [each for each in ("zq", "Livia", ana.id) if each in words]


async def test_an_erasure_reaches_notices_sheets_boards_pings_and_private_copies(stage, ana, ben, orator):
    await posts_of_every_kind(stage, ana, orator)
    others = (await ben.slash("obscur spend", amount=1, reason="le coffre")).message
    await erase(ana)
    assert not names_her(ana, orator.sees())
    assert "le coffre" in reads(others) and not await stage.store.messages.owed()


async def test_an_erasure_that_ends_after_a_restart_reaches_them(stage, ana, ben, orator):
    await posts_of_every_kind(stage, ana, orator)
    await erasure.begin(stage.store, int(ana.id))
    await stage.restart()
    await Housekeeping(stage.store, stage.url, 0, stage.bot.dispatcher.tracker.catch_up).finish_erasures()
    await stage.bot.dispatcher.idle()
    assert not await removals.owed_erasures(stage.store)
    assert not names_her(ana, ben.sees())


async def test_what_a_stop_left_undrawn_is_drawn_at_the_next_start(stage, ana, ben, orator):
    await posts_of_every_kind(stage, ana, orator)
    await erasure.erase(stage.store, int(ana.id))
    assert names_her(ana, ben.sees())
    await stage.restart()
    await caught_up(stage)
    assert not names_her(ana, ben.sees()) and not await stage.store.messages.owed()


async def test_however_many_they_are_they_catch_up_once_the_bot_is_let_in(stage, monkeypatch, ana, ben):
    monkeypatch.setattr(redraws, "_PARKED", 2)
    monkeypatch.setattr(redraws, "_MESSAGES", 2)
    await stage.restart()
    stage.dc.hide_from_bot(place := stage.dc.channel())
    there = ana.at(place)
    notices = [(await there.slash("obscur spend", amount=1, reason="zqpacte")).message for _ in range(5)]
    stage.dc.advance(20 * 60)
    await erase(there)
    assert all("zqpacte" in reads(each) for each in notices)
    stage.dc.overwrite(place, APP_ID, allow=VIEW)
    await ben.at(place).slash("roll", aptitude="agir")
    assert not [each for each in notices if "zqpacte" in reads(each)]


@pytest.mark.parametrize("how", ["notice", "note", "bond"])
async def test_words_taken_back_just_before_a_crash_go_at_the_next_start(stage, monkeypatch, ana, orator, how):
    async def crashed(ctx):
        """Nothing follows the commit."""
        return []

    await orator.slash("loge settings", bond="zqserment")
    await ana.slash("note", text="zqpuits")
    await ana.slash("obscur spend", amount=1, reason="zqpacte")
    monkeypatch.setattr(stage.bot.dispatcher.tracker, "outdate", crashed)
    if how == "notice":
        await ana.slash("undo")
    elif how == "note":
        await orator.slash("undo", entry=3)
    else:
        await orator.slash("loge settings", bond="Une dette")
    words = {"notice": "zqpacte", "note": "zqpuits", "bond": "zqserment"}[how]
    assert words in ana.sees()
    await stage.restart()
    await caught_up(stage)
    assert words not in ana.sees()


@pytest.mark.parametrize(
    ("command", "options"),
    [("npc", {"level": "fort", "name": "Espion"}), ("roll", {"aptitude": "agir", "character": "Marc"})],
)
async def test_an_orators_roll_revealed_by_mistake_keeps_no_name(stage, ana, ben, orator, command, options):
    await orator.slash(command, **options, secret=True)
    mistake = (await orator.press("Révéler")).messages[-1]
    assert "réussite" in reads(mistake)
    await orator.slash("undo")
    assert reads(mistake) == "Jet secret\n-# n° 3"


@pytest.mark.parametrize("minutes", [1, 20])
@pytest.mark.parametrize("how", ["undo", "erasure"])
async def test_whoever_takes_words_back_is_told_if_they_stay_on_show(stage, ana, ben, how, minutes):
    stage.dc.hide_from_bot(place := stage.dc.channel())
    ana, ben = ana.at(place), ben.at(place)
    await ana.slash("obscur spend", amount=1, reason="zqpacte")
    stage.dc.advance(minutes * 60)
    await (ana.slash("undo") if how == "undo" else erase(ana))
    assert ("restent lisibles" in ana.sees()) == ("zqpacte" in ben.sees()) == (minutes == 20)
    await ben.slash("obscur spend", amount=1)
    await ben.slash("undo")
    assert "restent lisibles" not in ben.sees()


@pytest.mark.parametrize("place", ["closed", "locked", "private", "open", "deleted"])
async def test_an_erasure_names_the_threads_that_it_could_not_reach(stage, ana, ben, place):
    thread = stage.dc.thread(stage.dc.home.channel, only=[ana.user, ben.user] if place == "private" else None)
    notice = (await ana.at(thread).slash("obscur spend", amount=1, reason="zqpacte")).message
    stage.dc.advance(7 * 24 * 3600)
    if place in ("closed", "locked"):
        stage.dc.archive(thread, locked=place == "locked")
    elif place == "deleted":
        stage.dc.delete_channel(thread)
    await erase(ana)
    stays = place in ("locked", "private")
    assert ("zqpacte" in everything(stage)) == (f"anciens messages dans <#{thread.id}>" in ana.sees()) == stays
    if place == "locked":
        stage.dc.archive(thread, False)
        assert await stage.dc.until(lambda: "zqpacte" not in reads(notice))


async def test_a_recap_keeps_no_blank_for_what_was_erased(stage, orator):
    await orator.slash("session start")
    ana, ben = await stage.player("ana", "Livia"), await stage.player("ben", "Marc")
    await ana.slash("note", text="La clef est au puits")
    await ben.slash("note", text="Le puits est sec")
    recap = (await orator.slash("session end", summary="Une nuit blanche")).message
    await erase(ana)
    await erase(orator)
    assert reads(recap).splitlines()[1:-1] == ["- Marc rejoint la Loge", "- « Le puits est sec »"]
