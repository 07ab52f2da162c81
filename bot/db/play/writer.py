"""The one connection that writes: lock, load, run, send, commit. It tries once, and never waits on a job's behalf."""

import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, cast

from sqlalchemy import func, insert, select, update
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db.tables import servers
from bot.db.upkeep.checkpoints import Log

from .batch import Batch, Job, or_refusal
from .batcher import Batcher
from .cache import Cache
from .loading import REVISIONS
from .outcomes import Throttled, Unanswered
from .retries import Locked, is_outage, met_a_lock
from .state import Server
from .throttle import Throttle

_FREE = REVISIONS.with_only_columns(servers.c.id).with_for_update(skip_locked=True).correlate(None)
# One statement takes the lock (the whole file in SQLite; the rows that are free, in PostgreSQL), tells
# other processes that their caches are old, and tells this one whether its own still holds.
_LOCK = (
    update(servers)
    .where(servers.c.id.in_(_FREE))
    .values(revision=servers.c.revision + 1)
    .returning(servers.c.id, servers.c.revision)
)
_TRANSACTION = select(func.txid_current())


@dataclass(frozen=True, slots=True)
class Rewrite:
    """It has a transaction to itself."""

    server: int | None
    run: Callable[[AsyncConnection], Awaitable[Any]]
    key: None = None


class Writer:
    """Each job in ``queue`` gets its result, its error, or one of ``outcomes``."""

    def __init__(self, connection: AsyncConnection, cache: Cache, log: Log | None) -> None:
        self.connection, self._cache, self._log = connection, cache, log
        self.queue: Batcher[Job | Rewrite, Any] = Batcher(self._write)
        self.seances_ended = 0
        self._throttle = Throttle()

    async def _write(self, jobs: list[Job | Rewrite]) -> Sequence[Any]:
        first = jobs[0]
        outcomes = await (self._rewrite(first) if isinstance(first, Rewrite) else self._play(cast(list[Job], jobs)))
        # The checkpoint takes its turn among the writes, so that none of ours finds the lock taken.
        if (log := self._log) and log.claim_checkpoint():
            self.queue.submit(Rewrite(None, lambda _: log.checkpoint()), alone=True)
        return outcomes

    async def _rewrite(self, job: Rewrite) -> Sequence[Any]:
        try:
            if job.server is not None and not await self._lock({job.server}):
                raise Locked
            result = await job.run(self.connection)
            return [Unanswered(lost, result) if (lost := await self._commit()) else result]
        except Exception as error:
            await self._roll_back()
            return [error]

    async def _play(self, jobs: list[Job]) -> Sequence[Any]:
        """If the transaction fails, it is split until the job at fault is alone: nobody has been answered yet."""
        try:
            return await self._transact(jobs)
        except Exception as error:
            await self._roll_back()
            if len(groups := _suspects(jobs, error)) == 1:
                return [error] * len(jobs)
        outcomes: dict[int, Any] = {}
        for group in groups:
            outcomes |= zip(group, await self._play([jobs[index] for index in group]), strict=True)
        return [outcomes[index] for index in range(len(jobs))]

    async def _transact(self, jobs: list[Job]) -> Sequence[Any]:
        execute = self.connection.execute
        revisions = await self._lock({job.address.server for job in jobs})
        batch = Batch(self._cache, execute, await self._cache.servers(execute, revisions))
        outcomes = [await self._run(batch, job) for job in jobs]
        if batch.changed:
            await batch.writes.send(self.connection)
            if lost := await self._commit():
                return [Unanswered(lost, each) for each in outcomes]
        else:
            await self.connection.rollback()
        self._remember(batch)
        return outcomes

    async def _run(self, batch: Batch, job: Job) -> Any:
        if (server := job.address.server) not in batch.servers:
            return Locked()
        if seconds := self._throttle.delay(server):
            return Throttled(seconds)
        return await or_refusal(batch.run(job, self._throttle))

    def _remember(self, batch: Batch) -> None:
        self.seances_ended += batch.seances_ended
        for server in batch.servers.values():
            if server.id not in batch.moved:
                self._cache.keep_server(Server(server.id, server.revision + batch.changed, server.loges))
        for loge_id, state in batch.states.items():
            self._cache.keep_changed(state, batch.writes.sizes[loge_id])

    async def _lock(self, wanted: set[int]) -> dict[int, int]:
        """Lock the servers, and give the revision that each had until now. One that is locked already is left out."""
        execute = self.connection.execute
        revisions = {row[0]: row[1] for row in await execute(_LOCK, {"servers": list(wanted)})}
        if missing := wanted - revisions.keys():
            missing -= set((await execute(REVISIONS, {"servers": list(missing)})).scalars())
        # Starting from the clock, a server that is pruned and comes back never repeats a revision.
        if new := dict.fromkeys(sorted(missing), time.time_ns()):
            await execute(insert(servers), [{"id": key, "revision": first} for key, first in new.items()])
        return {key: revision - 1 for key, revision in (revisions | new).items()}

    async def _commit(self) -> int | None:
        """The transaction's id, if the connection was lost on the way and nobody knows yet what became of it."""
        connection = self.connection
        transaction = await connection.scalar(_TRANSACTION) if connection.dialect.name == "postgresql" else None
        try:
            await connection.commit()
        except DBAPIError as error:
            if transaction is None or not error.connection_invalidated:
                raise
            await connection.rollback()
            return int(transaction)
        return None

    async def _roll_back(self) -> None:
        with suppress(DBAPIError):  # the connection is lost, and its transaction with it
            await self.connection.rollback()


def _suspects(jobs: list[Job], error: Exception) -> list[list[int]]:
    """The jobs' indexes, server by server, or else job by job. One group if trying them apart would tell nothing."""
    by_server: dict[int, list[int]] = {}
    for index, job in enumerate(jobs):
        by_server.setdefault(0 if is_outage(error) else job.address.server, []).append(index)
    if len(by_server) > 1 or is_outage(error) or met_a_lock(error):
        return list(by_server.values())
    return [[index] for index in range(len(jobs))]
