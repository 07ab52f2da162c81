"""Work on a whole Loge, in pieces so small that other tables play on meanwhile."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from types import SimpleNamespace
from typing import Any
from weakref import WeakKeyDictionary

from sqlalchemy import Column, ColumnElement, Row, Table, select

from .archive import Execute
from .engine import transaction
from .store import Address, Store
from .unit_of_work import Loaded, UnitOfWork

AnyRow = Row[*tuple[Any, ...]]

CHUNK = 200  # rows
_TURN = 0.002  # seconds of work between two pauses


_AT_ONCE = 2  # files being made or read, which bounds their memory and their share of the event loop
_turns: WeakKeyDictionary[Store, asyncio.Semaphore] = WeakKeyDictionary()


def turn(store: Store) -> asyncio.Semaphore:
    return _turns.setdefault(store, asyncio.Semaphore(_AT_ONCE))


class Pace:
    """Shares the event loop with the commands, from a loop that would otherwise never wait."""

    def __init__(self) -> None:
        self._since = time.monotonic()

    async def pause(self) -> None:
        if time.monotonic() - self._since > _TURN:
            await asyncio.sleep(0.001)  # not 0, so that the database's threads get the interpreter too
            self._since = time.monotonic()


async def rewrite(store: Store, server: int, work: Callable[[Execute], Awaitable[object]]) -> None:
    """One transaction of the write path, with no journal entry. ``work`` may be run again after a rollback."""

    async def job(loaded: Loaded) -> Any:
        ledger = UnitOfWork(loaded)
        await work(loaded.execute)
        ledger.rewritten = True
        return SimpleNamespace(work=ledger)

    await store.write(Address(server), job, alone=True)


@asynccontextmanager
async def read_snapshot(store: Store) -> AsyncIterator[Execute]:
    """The database as it is at the first read, however long the reading lasts. No write waits for it."""
    # SQLite's driver begins no transaction for a read, but a savepoint does.
    async with transaction(store.engine.url, isolation_level="SERIALIZABLE") as connection, connection.begin_nested():
        yield connection.execute


def serial(table: Table) -> Column[int]:
    """The column that numbers a table's rows within a Loge."""
    return table.c.number if "number" in table.c else table.c.id


async def scan(
    execute: Execute, table: Table, loge_id: int, *conditions: ColumnElement[bool], after: int = 0
) -> AsyncIterator[AnyRow]:
    """A Loge's rows, oldest first."""
    column, pace = serial(table), Pace()
    query = select(table).where(table.c.loge_id == loge_id, *conditions).order_by(column).limit(CHUNK)
    while rows := (await execute(query.where(column > after))).all():
        for row in rows:
            yield row
            await pace.pause()
        after = getattr(rows[-1], column.name)
