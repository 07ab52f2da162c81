"""Work on a whole Loge, in pieces so small that other tables play on meanwhile."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from sqlalchemy import ColumnElement, Table, select, tuple_

from bot.db.engine import transaction
from bot.db.play.loading import Execute
from bot.db.play.store import Store
from bot.db.rows import AnyRow
from bot.db.time_slice import TimeSlice
from bot.fair_queue import FairQueue

CHUNK = 200  # rows


FILES = FairQueue(at_once=4)
"""For the files being made or read, which bounds their memory."""


@asynccontextmanager
async def read_snapshot(store: Store) -> AsyncIterator[Execute]:
    """The database as it is at the first read, however long the reading lasts. No write waits for it."""
    # SQLite's driver begins no transaction for a read, but a savepoint does.
    async with transaction(store.engine.url, isolation_level="SERIALIZABLE") as connection, connection.begin_nested():
        yield connection.execute


async def scan(
    execute: Execute,
    table: Table,
    loge_id: int,
    *conditions: ColumnElement[bool],
    backwards: bool = False,
    pausing: bool = True,
) -> AsyncIterator[AnyRow]:
    """A Loge's rows, in the order of their key."""
    columns, time_slice = [each for each in table.primary_key if each.name != "loge_id"], TimeSlice()
    order = [each.desc() for each in columns] if backwards else columns
    query = page = select(table).where(table.c.loge_id == loge_id, *conditions).order_by(*order).limit(CHUNK)
    while rows := (await execute(page)).all():
        for row in rows:
            yield row
            if pausing:
                await time_slice.pause()
        if len(rows) < CHUNK:
            return
        last = tuple(getattr(rows[-1], each.name) for each in columns)
        page = query.where(tuple_(*columns) < last if backwards else tuple_(*columns) > last)
