"""Which servers have dropped the bot, and the removal of those that did so long ago."""

import asyncio
import time
from collections.abc import Callable, Sequence

from sqlalchemy import URL, ColumnElement, delete, select, update

from .engine import sqlite_file, transaction
from .store import Store
from .tables import servers

GRACE_DAYS = 30
_AT_ONCE = 500


class Departures:
    """Keeps ``servers.left_at`` in step with ``present``, which must count a server in an outage as present."""

    def __init__(self, store: Store, present: Callable[[int], object]) -> None:
        self._store, self._present = store, present
        self._turn = asyncio.Lock()  # a removal and a quick re-invite are stored in their order

    async def check_server(self, server_id: int) -> None:
        await self._check(servers.c.id == server_id)

    async def check_shard(self, shard_id: int, shard_count: int) -> None:
        """Catch up with what happened while the bot was off. Other shards' servers are not ours to judge."""
        real = servers.c.id > 0  # the others hold a Loge in staging
        await self._check(real & (servers.c.id // (1 << 22) % shard_count == shard_id))

    async def idle(self) -> None:
        async with self._turn:
            pass

    async def _check(self, scope: ColumnElement[bool]) -> None:
        async with self._turn:
            rows = (await self._store.query(select(servers.c.id, servers.c.left_at).where(scope))).all()
            back = [row.id for row in rows if row.left_at is not None and self._present(row.id)]
            gone = [row.id for row in rows if row.left_at is None and not self._present(row.id)]
            await self._mark(back, None)
            await self._mark(gone, int(time.time()))

    async def _mark(self, ids: list[int], left_at: int | None) -> None:
        for start in range(0, len(ids), _AT_ONCE):
            # Rows are locked in the write path's order, so the two never deadlock.
            wanted = select(servers.c.id).where(servers.c.id.in_(ids[start : start + _AT_ONCE])).order_by(servers.c.id)
            marked = update(servers).where(servers.c.id.in_(wanted.with_for_update().correlate(None)))
            async with self._store.engine.begin() as connection:
                await connection.execute(marked.values(left_at=left_at, revision=servers.c.revision + 1))


def _long_gone() -> ColumnElement[bool]:
    return servers.c.left_at < int(time.time()) - GRACE_DAYS * 86400


async def prunable(url: str | URL) -> Sequence[int]:
    async with transaction(url) as connection:
        return (await connection.scalars(select(servers.c.id).where(_long_gone()).order_by(servers.c.id))).all()


async def prune(url: str | URL, ids: Sequence[int]) -> int:
    """Delete these servers with all they hold, but for any that has come back since. Returns how many went."""
    removed = 0
    async with transaction(url) as connection, connection.engine.connect() as deleting:
        for server_id in ids:  # a transaction each, so that play never waits long for the lock
            removed += (await deleting.execute(delete(servers).where(servers.c.id == server_id, _long_gone()))).rowcount
            await deleting.commit()
        if sqlite_file(url):
            await connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")  # the log still holds their text
    return removed
