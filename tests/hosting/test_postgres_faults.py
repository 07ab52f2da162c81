import asyncio
import time

import pytest

from bot.db import postgres
from bot.db.engine import transaction
from bot.db.play import retries

from ..databases import execute
from ..stage import Result
from .relay import relayed

pytestmark = pytest.mark.postgres


@pytest.fixture
async def relay(database_url):
    async with relayed(database_url) as relay:
        yield relay


@pytest.fixture
async def stage(relay, stage):
    await stage.stop()
    stage.url = relay.url
    await stage.start()
    yield stage
    relay.flowing.set()


async def spends(stage, player, count):
    replies = await asyncio.gather(*(stage.dc.slash(player.user, "obscur spend", amount=1) for _ in range(count)))
    await stage.bot.dispatcher.idle()
    return [Result(reply, stage.dc.messages) for reply in replies]


@pytest.mark.parametrize("lost", ["answer", "commit"])
async def test_a_batch_whose_commit_goes_unanswered_counts_once_and_says_so(stage, ana, relay, database_url, lost):
    await stage.store.messages.close()  # whose commit would be the one that is lost
    relay.lose = lost
    results = await spends(stage, ana, 5)
    assert relay.lose is None
    assert [sum(f"{left + 1} → {left}" in each.public for each in results) for left in range(1, 6)] == [1] * 5
    assert (await stage.vitals("Livia")).obscur == 1


async def test_when_nobody_can_tell_whether_it_counted_the_player_is_told_that(stage, ana, relay, monkeypatch, caplog):
    monkeypatch.setattr(postgres, "ANSWER_PATIENCE", 0.2)
    monkeypatch.setattr(retries, "PATIENCE", 0.2)
    await stage.restart()
    relay.lose, relay.then_silent = "answer", True
    assert "a peut-être compté" in (await ana.slash("obscur spend", amount=1)).refusal
    relay.flowing.set()
    assert "5 → 4" in (await ana.slash("obscur spend", amount=1)).public
    caplog.clear()


@pytest.mark.parametrize("row", ["servers WHERE id = {}", "records WHERE key = 'livia'"])
async def test_a_locked_row_refuses_its_own_server_and_the_others_play_on(
    stage, dc, ana, database_url, monkeypatch, caplog, row
):
    monkeypatch.setattr(retries, "PATIENCE", 1)
    zoe = await stage.player("zoe", "Zoé", place=dc.guild())
    async with transaction(database_url) as other:
        await other.exec_driver_sql(f"SELECT 1 FROM {row.format(dc.home.id)} FOR UPDATE")
        held = asyncio.create_task(spends(stage, ana, 6))
        await asyncio.sleep(0.1)
        began = time.monotonic()
        assert not (await dc.slash(zoe.user, "obscur spend", amount=1)).ephemeral
        assert "/roll" in (await dc.slash(ana.user, "help")).text
        assert time.monotonic() - began < 0.7 and not held.done()
        assert all("indisponible" in each.refusal for each in await held)
        waiting = asyncio.create_task(ana.slash("obscur spend", amount=1))
        await asyncio.sleep(0.2)
    assert "6 → 5" in (await waiting).public
    caplog.clear()


async def test_a_silent_database_is_a_refusal_and_play_resumes_with_it(stage, ana, relay, monkeypatch, caplog):
    monkeypatch.setattr(postgres, "ANSWER_PATIENCE", 0.3)
    await stage.restart()
    relay.flowing.clear()
    began = time.monotonic()
    assert all("indisponible" in each.refusal for each in await spends(stage, ana, 20))
    assert "indisponible" in (await ana.slash("help")).refusal
    assert time.monotonic() - began < 6  # the twenty do not wait in turn
    relay.flowing.set()
    assert "6 → 5" in (await ana.slash("obscur spend", amount=1)).public
    caplog.clear()


async def test_a_database_that_may_not_be_written_is_named(ordo, database_url, relay):
    await execute(database_url, f"ALTER DATABASE {relay.target.database} SET default_transaction_read_only = on")
    assert "may not write" in (await ordo("doctor", DISCORD_TOKEN="")).output
