"""Which servers have dropped the bot, and the removal of those that did so long ago."""

import asyncio
import time
from collections.abc import Callable, Sequence
from functools import partial

from sqlalchemy import URL, ColumnElement, delete, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db.engine import transaction
from bot.db.play.store import Store
from bot.db.tables import journal, loges, servers

from . import removals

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
            marked = update(servers).where(servers.c.id.in_(ids[start : start + _AT_ONCE]))
            marked = marked.values(left_at=left_at, revision=servers.c.revision + 1)
            await self._store.rewrite(None, partial(AsyncConnection.execute, statement=marked))


def _long_gone() -> ColumnElement[bool]:
    """A server can play while marked as gone: the commands work without the bot's user, and a mark can be stale."""
    long_ago, earlier = int(time.time()) - GRACE_DAYS * 86400, journal.alias()
    last = select(func.max(earlier.c.number)).where(earlier.c.loge_id == loges.c.id).correlate(loges).scalar_subquery()
    played = (
        select(loges.c.id)
        .join_from(loges, journal, (journal.c.loge_id == loges.c.id) & (journal.c.number == last))
        .where(loges.c.server_id == servers.c.id, journal.c.at >= long_ago)
    )
    return (servers.c.left_at < long_ago) & ((servers.c.id < 0) | ~played.exists())  # nobody plays in staging


async def prunable(url: str | URL) -> Sequence[int]:
    async with transaction(url) as connection:
        return (await connection.scalars(select(servers.c.id).where(_long_gone()).order_by(servers.c.id))).all()


async def prune(url: str | URL, ids: Sequence[int]) -> int:
    """Delete these servers with all they hold, but for any that has come back since. Returns how many went."""
    removed = 0
    async with transaction(url) as connection, connection.engine.connect() as deleting:
        for server_id in ids:  # a transaction each, so that play never waits long for the lock
            # The lock comes first, so that the next statement sees an action that was being committed.
            await deleting.execute(update(servers).filter_by(id=server_id).values(revision=servers.c.revision + 1))
            if (await deleting.execute(delete(servers).where(servers.c.id == server_id, _long_gone()))).rowcount:
                await deleting.execute(removals.dated_now())
                removed += 1
            await deleting.commit()
    await removals.empty_log(url)
    return removed
