"""What an erasure or a deletion owes once its rows are gone: an empty log, and a date for the backups to go by."""

import asyncio
import time
from collections.abc import Sequence

from sqlalchemy import URL, Executable, delete, func, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db.engine import sqlite_file
from bot.db.errors import LogInUse
from bot.db.play.loading import Execute
from bot.db.play.store import Store
from bot.db.statements import insert_new
from bot.db.tables import erasures, removals
from bot.db.upkeep.checkpoints import Log

from . import erased

LOG_PATIENCE = 120  # seconds; an export or a backup that is being read keeps the log in use until it ends


def dated_now() -> Executable:
    """The statement that records a removal. It must not be committed before the removal's last row is gone."""
    return insert(removals).values(at=time.time())


async def latest(execute: Execute, until: float | None = None) -> float:
    """When something was last erased or deleted; 0 if never."""
    early_enough = [] if until is None else [removals.c.at <= until]
    return (await execute(select(func.max(removals.c.at)).where(*early_enough))).scalar() or 0


async def begin_erasure(store: Store, user: int, *, owed: bool) -> None:
    """Even when nothing of theirs is left here, a backup may hold some."""

    async def begin(connection: AsyncConnection) -> None:
        await erased.note(connection, user)
        if owed:
            await connection.execute(insert_new(erasures, connection.dialect.name), {"user_id": user})

    await store.rewrite(None, begin)


async def owed_erasures(store: Store) -> Sequence[int]:
    return (await store.query(select(erasures.c.user_id))).scalars().all()


async def end_erasure(store: Store, user: int) -> None:
    """One that had nothing to erase was never owed, and shortens no backup's life."""

    async def end(connection: AsyncConnection) -> None:
        if (await connection.execute(delete(erasures).filter_by(user_id=user))).rowcount:
            await connection.execute(dated_now())

    await store.rewrite(None, end)


async def empty_log(url: str | URL) -> None:
    """SQLite overwrites what is deleted, but its ``-wal`` file keeps the pages as they were."""
    if (file := sqlite_file(url)) is None:
        return
    deadline = time.monotonic() + LOG_PATIENCE
    while not await Log(file).empty():
        if time.monotonic() > deadline:
            raise LogInUse
        await asyncio.sleep(0.05)
