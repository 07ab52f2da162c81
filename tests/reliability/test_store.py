"""The write path itself: batches, the cache, and two processes on one database."""

import asyncio
import json
import time

import pytest
from sqlalchemy import event

from bot.core.actions import Action
from bot.core.context import Actor
from bot.core.play import Game, Request
from bot.db.play import cache, loading
from bot.db.play.store import Address, Store
from bot.features.rolls import rolls
from bot.features.sheets import characters, sheet_file
from bot.features.vitals import gauges
from bot.model.people import Member
from ordo_rules.errors import RuleError

from ..stage import LIVIA
from .trials import journal

SHEET = sheet_file.read(json.dumps(LIVIA | {"obscur": 100, "obscur_max": 100}).encode())


def at(server=1, key=None):
    return Request(Address(server), Actor(Member(7, "ana")), key=key)


async def obscur(game, server=1):
    (magister,) = (await game.look(at(server))).magisters.values()
    return magister.sheet.vitals.obscur


@pytest.fixture
async def game(database_url):
    async with Store(database_url) as store:
        game = Game(store)
        await game.play(at(), characters.import_sheet(SHEET))
        yield game


@pytest.fixture
async def other(database_url):
    async with Store(database_url) as store:
        yield Game(store)


@pytest.mark.parametrize("error", [ZeroDivisionError(), RuleError("orator-only")], ids=["crash", "refusal"])
async def test_a_job_that_fails_halfway_leaves_nothing_and_spares_its_batch(game, other, error):
    def broken(table):
        gauges.spend.run(table, 50)
        raise error

    calls = [gauges.spend(1), Action("broken", broken, writes=True, button=False)(), gauges.spend(2)]
    results = await asyncio.gather(*(game.play(at(), call) for call in calls), return_exceptions=True)
    assert results[1] is error
    assert await obscur(game) == await obscur(other) == 97
    assert [entry.number for entry in await journal(game.store)] == [1, 2, 3]


async def test_one_key_counts_once_within_a_batch_and_across_stores(game, other):
    sent = [(game, 5), (game, 5), (game, 6), (other, 5)]
    plays = (each.play(at(key=key), gauges.spend(1)) for each, key in sent)
    results = await asyncio.gather(*plays, return_exceptions=True)
    assert [each.code for each in results if isinstance(each, Exception)] == ["already-counted"] * 2
    assert await obscur(game) == await obscur(other) == 98


async def test_two_stores_see_each_others_writes(game, other):
    for left, (writer, reader) in zip((99, 98, 97), [(game, other), (other, game), (game, other)], strict=True):
        await writer.play(at(), gauges.spend(1))
        assert await obscur(reader) == left


async def test_two_stores_lose_no_simultaneous_write(game, other):
    async def spend(each):
        for _ in range(5):
            await each.play(at(), gauges.spend(1))
            await obscur(each)

    await asyncio.gather(*map(spend, [game, other] * 5))
    assert await obscur(game) == await obscur(other) == 50


async def test_two_stores_opening_one_server_at_once_make_one_loge(game, other):
    tables = await asyncio.gather(*(each.play(at(2), rolls.roll("4D")) for each in (game, other)))
    assert len({table.loge.id for table in tables}) == 1
    assert sorted(each.work.entry.number for each in tables) == [1, 2]


async def test_a_refusal_in_one_store_does_not_hide_the_next_write_of_another(game, other):
    with pytest.raises(RuleError):
        await game.play(at(), gauges.spend(500))
    await other.play(at(), gauges.spend(1))
    assert await obscur(game) == 99


async def test_the_server_played_least_lately_is_dropped_from_memory_and_read_again(game, monkeypatch):
    monkeypatch.setattr(cache, "BUDGET", 5000)
    loads = []
    event.listen(game.store._readers.sync_engine, "before_cursor_execute", lambda *call: loads.append(call[2]))

    async def read_again(server, left):
        loads.clear()
        assert await obscur(game, server) == left
        return any("FROM records" in statement for statement in loads)

    for server in (2, 3):
        await game.play(at(server), characters.import_sheet(SHEET))
        await game.play(at(server), gauges.spend(server))
    visits = [(3, 97), (1, 100), (1, 100), (2, 98)]
    assert [await read_again(*visit) for visit in visits] == [False, True, False, True]


async def test_after_a_long_action_a_server_lets_the_others_through(game):
    await game.play(at(2), characters.import_sheet(SHEET))
    order = []

    def slow(ctx):
        time.sleep(0.06)
        gauges.spend.run(ctx, 1)

    async def play(server, call):
        await game.play(at(server), call)
        order.append(server)

    hog = [play(1, Action("slow", slow, writes=True, button=False)()) for _ in range(3)]
    await asyncio.gather(*hog, play(2, gauges.spend(1)))
    assert order == [1, 2, 1, 1]
    assert await obscur(game) == 97


async def test_loges_larger_than_the_cache_still_play_at_once(game, monkeypatch):
    await game.play(at(2), characters.import_sheet(SHEET))
    monkeypatch.setattr(cache, "BUDGET", 1500)
    monkeypatch.setattr(loading, "PAGE", 1)
    await asyncio.gather(*(game.play(at(server), gauges.spend(1)) for server in (1, 2) * 5))
    assert [await obscur(game, server) for server in (1, 2)] == [95, 95]
