"""What stays in the database, what counts in a server's quota, and what goes."""

from pathlib import Path

import pytest
from sqlalchemy import update

from bot.db import pictures, tables
from bot.db.removal import unused_pictures
from bot.pictures import decoding
from tests.picture_files import BLUE, GREEN, RED, colour_of, colours, noise, picture_file, saved


@pytest.fixture
def room_for_two(monkeypatch):
    monkeypatch.setattr(pictures, "MAX_KEPT", 2)


async def an_hour_passes(stage):
    older = update(tables.pictures).values(at=tables.pictures.c.at - pictures.PATIENCE - 1)
    await stage.store.rewrite(None, lambda connection: connection.execute(older))
    await unused_pictures.release_everywhere(stage.store)


async def portrait_of(stage, player):
    return colours(stage, (await player.slash("character show")).message)


async def test_a_refused_action_leaves_none_and_takes_no_one_elses(stage, ana, ben, kept):
    await ana.slash("character edit", image=picture_file(RED))
    for colour in (RED, BLUE):
        assert (await ben.slash("character edit", character="Livia", image=picture_file(colour))).refusal
    assert list(map(colour_of, await kept())) == [RED]


@pytest.mark.parametrize("in_time", [True, False])
async def test_a_question_keeps_its_picture_for_an_hour_across_a_restart(stage, ana, kept, in_time):
    asked = await ana.slash("character edit", character="Lyvia", image=picture_file(RED))
    await stage.restart()
    await (unused_pictures.release_everywhere(stage.store) if in_time else an_hour_passes(stage))
    answered = await ana.confirm(asked)
    assert in_time or "envoyez-les de nouveau" in answered.refusal
    assert await portrait_of(stage, ana) == list(map(colour_of, await kept())) == [RED] * in_time


async def test_a_draft_holds_its_picture_until_it_is_abandoned(stage, ana, kept):
    await ana.slash("character create", image=picture_file())
    await an_hour_passes(stage)
    assert await kept()
    await ana.confirm(await ana.press("Abandonner"))
    await an_hour_passes(stage)
    assert not await kept()


async def test_one_that_was_replaced_comes_back_with_an_undo_however_late(stage, ana):
    for colour in (RED, BLUE):
        await ana.slash("character edit", image=picture_file(colour))
    await an_hour_passes(stage)
    await ana.slash("undo")
    assert await portrait_of(stage, ana) == [RED]


async def test_the_quota_refuses_before_decoding_and_spares_other_servers(stage, ana, ben, room_for_two, monkeypatch):
    cleo, far = await stage.player("cleo", "Zoé"), await stage.player("far", "Noé", place=stage.dc.guild())
    for player, colour in ((ana, RED), (ben, BLUE), (far, GREEN)):
        await player.slash("character edit", image=picture_file(colour))
    monkeypatch.setattr(decoding, "_WORKER", None)
    assert "2 images au plus" in (await cleo.slash("character edit", image=picture_file(GREEN))).refusal
    await cleo.slash("character edit", image=picture_file(RED))  # which is kept already
    assert [await portrait_of(stage, each) for each in (cleo, far)] == [[RED], [GREEN]]


async def test_one_that_nothing_shows_frees_its_place_and_an_undo_then_does_without(
    stage, ana, ben, kept, room_for_two
):
    for colour in (RED, BLUE):
        await ana.slash("character edit", image=picture_file(colour))
    await ben.slash("character edit", image=picture_file(GREEN))
    assert set(map(colour_of, await kept())) == {BLUE, GREEN}
    await stage.restart()
    assert "annul" in (await ana.slash("undo")).public.lower()


async def test_an_erasure_takes_their_former_ones_too_and_leaves_one_that_another_also_sent(stage, ana, ben, kept):
    for player, colour in ((ana, GREEN), (ana, RED), (ana, BLUE), (ben, BLUE)):
        await player.slash("character edit", image=picture_file(colour))
    await ana.confirm(await ana.slash("privacy erase"))
    assert list(map(colour_of, await kept())) == await portrait_of(stage, ben) == [BLUE]


@pytest.mark.parametrize("command", ["privacy erase", "loge delete"])
async def test_no_live_file_holds_what_was_removed(stage, orator, kept, command):
    await orator.slash("character create", random=True, image=("a.png", saved(noise("RGB", (99, 99)))))
    await orator.press("Terminer")
    (data,) = await kept()
    await orator.confirm(await orator.slash(command))
    assert not await kept()
    if stage.url.startswith("sqlite"):
        assert not any(
            data[-200:-150] in each.read_bytes() for each in Path(stage.url.split("///")[1]).parent.iterdir()
        )
