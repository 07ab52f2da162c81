"""A record's key is unique in its Loge, even where its use case does not check."""

import asyncio
from dataclasses import replace

import pytest
from sqlalchemy import event, select

from bot.core.actions import Action
from bot.core.context import Actor
from bot.core.play import Game, Request
from bot.db import tables
from bot.db.play import throttle
from bot.db.play.store import Address, Store
from bot.features.rolls import rolls
from bot.model.magister import AtoutUse
from bot.model.people import Member
from bot.model.phrases import term
from bot.ui.drawing.wording import Wording

ANA = Request(Address(1), Actor(Member(7, "ana")))


def action(run):
    def recorded(ctx):
        run(ctx.work)
        ctx.journal.record(term("plain", text="done"))

    return Action("trial", recorded, writes=True, button=False)()


def add(*names):
    def run(work):
        for name in names:
            work.put(AtoutUse(work.new_id(AtoutUse), 0, 7, 1, "livia", name, ""))

    return action(run)


def rename(**names):
    def run(work):
        for use in [each for each in work.all(AtoutUse).values() if each.atout in names]:
            work.put(replace(use, atout=names[use.atout])) if names[use.atout] else work.drop(use)

    return action(run)


@pytest.fixture
async def game(database_url, monkeypatch):
    monkeypatch.setattr(throttle, "LONG", 60)  # which would cut the batch on a slow machine
    async with Store(database_url) as store:
        await (game := Game(store)).play(ANA, add("a", "b"))
        yield game


async def together(game, *calls):
    """The code of each refusal. The batch must take one transaction, with no statement failing."""
    ends = []
    for name in ("commit", "rollback"):
        event.listen(game.store.engine.sync_engine, name, ends.append)
    results = await asyncio.gather(*(game.play(ANA, call) for call in calls), return_exceptions=True)
    assert len(ends) == 1
    return [each.code if isinstance(each, Exception) else None for each in results]


async def names(game):
    keys = select(tables.records.c.key).filter_by(kind="use").order_by(tables.records.c.id)
    return "".join(key[-2] for key in (await game.store.query(keys)).scalars())


@pytest.mark.parametrize("clash", [add("a"), add("c"), add("x", "x"), rename(a="b")])
async def test_a_taken_key_is_refused_before_the_write_and_its_neighbours_count(game, clash):
    assert await together(game, add("c"), clash, add("x")) == [None, "already-exists", None]
    assert await names(game) == "acxb"


@pytest.mark.parametrize(
    ("calls", "left"),
    [
        ([rename(a="b", b="a")], "ba"),
        ([rename(a=""), add("a")], "ab"),
        ([rename(a="x"), rename(b="y"), rename(x="b")], "by"),
        ([add("c"), rename(c="d"), add("c")], "adcb"),
    ],
)
async def test_a_key_is_free_as_soon_as_it_is_given_up(game, calls, left):
    assert not any(await together(game, *calls))
    assert await names(game) == left


async def test_a_record_that_is_not_in_memory_keeps_its_key(game):
    await game.play(ANA, action(lambda work: work.put(replace(work.loge, seance_starts=(work.number,)))))
    assert not (await game.look(ANA)).work.all(AtoutUse)
    with pytest.raises(Exception, match="already-exists") as refused:
        await game.play(ANA, add("a"))
    assert "existe déjà" in Wording("fr").problem(refused.value)


async def test_a_roll_asks_nothing_about_keys(game):
    await game.look(ANA)
    statements = []
    event.listen(game.store.engine.sync_engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    await game.play(ANA, rolls.roll("4D"))
    assert statements and not any("FROM records" in each for each in statements)
