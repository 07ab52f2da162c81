"""The one write path: lock, load, run, journal, commit. Reads take the same road, without the lock."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Self, TypeVar, cast

from sqlalchemy import URL, CursorResult, bindparam, insert, select, update
from sqlalchemy.exc import DBAPIError, OperationalError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db.engine import open_engine, sqlite_file
from bot.db.tables import journal, servers
from bot.db.time_slice import TimeSlice
from bot.db.upkeep.checkpoints import Log
from bot.fair_queue import FairQueue
from ordo_rules.errors import RuleError

from . import retries
from .batch import Address as Address
from .batch import Batch, HoldsWork, Job
from .batcher import Batcher
from .cache import Cache
from .loading import TooLarge, load_loge
from .messages import Messages
from .retries import Locked, Unanswered
from .shares import Shares, TooSoon
from .state import LogeState, Server
from .unit_of_work import Loaded

T = TypeVar("T")
Done = TypeVar("Done", bound=HoldsWork)

_REVISIONS = select(servers.c.id, servers.c.revision).where(servers.c.id.in_(bindparam("servers", expanding=True)))
_FREE = _REVISIONS.with_only_columns(servers.c.id).with_for_update(skip_locked=True).correlate(None)
# One statement takes the lock (the whole file in SQLite; the rows that are free, in PostgreSQL), tells
# other processes that their caches are old, and tells this one whether its own still holds.
_LOCK = (
    update(servers)
    .where(servers.c.id.in_(_FREE))
    .values(revision=servers.c.revision + 1)
    .returning(servers.c.id, servers.c.revision)
)


@dataclass(frozen=True, slots=True)
class _Rewrite:
    server: int | None
    run: Callable[[AsyncConnection], Awaitable[Any]]
    key: None = None


class Store:
    """Use it with ``async with``, on a database that is migrated."""

    def __init__(self, url: str | URL) -> None:
        self.engine = open_engine(url)
        self.messages = Messages(self.query, partial(self.rewrite, None))
        self.seances_ended = 0  # since this process started
        self._log = Log(file) if (file := sqlite_file(url)) else None
        self._readers = open_engine(url, isolation_level="AUTOCOMMIT", pool_reset_on_return=None)
        self._cache = Cache()
        self._shares = Shares()
        self._loads = FairQueue(at_once=2)
        self._writes: Batcher[Job | _Rewrite, Any] = Batcher(self._write_and_keep_log_short)
        self._reads = Batcher(self._read)

    async def __aenter__(self) -> Self:
        self._writer = await self.engine.connect()
        self._reader = await self._readers.connect()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.messages.close()
        for batcher, connection in ((self._writes, self._writer), (self._reads, self._reader)):
            await batcher.idle()
            await connection.close()
            await connection.engine.dispose()

    async def write(
        self, address: Address, run: Callable[[Loaded], Awaitable[Done]], key: int | None = None, *, alone: bool = False
    ) -> Done:
        """Call ``run`` under the lock, and return once what it changed is committed. One ``key`` counts once.

        ``run`` may be called again after a rollback, so it has no effect outside its unit of work. If it uses the
        archive it must run ``alone``, since the changes of a batch reach the database only at its end.
        """
        return cast(
            Done, await self._in_turn(address.server, partial(self._submit, Job(address, run, key), alone=alone))
        )

    async def rewrite(self, server: int | None, run: Callable[[AsyncConnection], Awaitable[T]]) -> T:
        """One short transaction with no journal entry, which locks ``server``. It too may be run again.

        What changes a Loge's kept records this way must also change its stamp.
        """
        return cast(T, await self._submit(_Rewrite(server, run), alone=True))

    async def read(self, address: Address) -> Loaded:
        if not address.server:
            return Loaded(Server(0), Server(0).loge_at(()), None, self.query)
        return await self._in_turn(address.server, partial(self._reads.submit, address))

    async def query(self, *statement: Any) -> CursorResult[Any]:
        """One statement, off the lock."""
        try:
            async with self._readers.connect() as connection:
                return await connection.execute(*statement)
        except DBAPIError as error:
            if not error.connection_invalidated:
                raise
        async with self._readers.connect() as connection:
            return await connection.execute(*statement)

    async def _submit(self, job: Job | _Rewrite, *, alone: bool) -> Any:
        return await retries.until_settled(partial(self._writes.submit, job, alone=alone), self.query)

    async def _in_turn(self, server: int, submit: Callable[[], Awaitable[T]]) -> T:
        """A large Loge is loaded, and a server that has had its share waits, outside any batch: no other table does."""
        while True:
            try:
                return await submit()
            except TooSoon as soon:
                wait = asyncio.sleep(soon.seconds)
            except TooLarge as large:
                wait = self._load(server, large.head)
            await wait

    async def _load(self, server: int, head: LogeState) -> None:
        async with self._loads.turn(server):
            if not self._cache.since(head):  # or else it was loaded while this waited
                self._cache.keep_loaded(*await load_loge(self.query, head, time_slice=TimeSlice()))

    async def _read(self, addresses: list[Address], *, again: bool = True) -> Sequence[Loaded | Exception]:
        execute = self._reader.execute
        try:
            rows = await execute(_REVISIONS, {"servers": list({address.server for address in addresses})})
            batch = Batch(
                self._cache, execute, await self._cache.servers(execute, {row[0]: row[1] for row in rows}), self._shares
            )
            results = [await _or_refusal(batch.load(each, self.query)) for each in addresses]
        except DBAPIError as error:
            await self._reader.rollback()
            if again and error.connection_invalidated:
                return await self._read(addresses, again=False)
            raise
        for server in batch.servers.values():
            self._cache.keep_server(server)
        return results

    async def _write_and_keep_log_short(self, jobs: list[Job | _Rewrite]) -> Sequence[Any]:
        """The checkpoint takes its turn among the writes, so that none of ours finds the lock taken."""
        results = await self._write(jobs)
        if (log := self._log) and log.claim_checkpoint():
            self._writes.submit(_Rewrite(None, lambda _: log.checkpoint()), alone=True)
        return results

    async def _write(self, jobs: list[Job | _Rewrite], *, again: bool = True) -> Sequence[Any]:
        """If a shared transaction fails, its jobs run again apart: nobody has been answered yet."""
        try:
            if isinstance(jobs[0], _Rewrite):
                return [await self._rewrite(jobs[0])]
            return await self._transact(cast(list[Job], jobs))
        except Exception as error:
            try:
                return await self._recover(jobs, error, again=again)
            except DBAPIError:  # which must not reach the jobs that were committed before these
                return [error] * len(jobs)

    async def _recover(self, jobs: list[Job | _Rewrite], error: Exception, *, again: bool) -> Sequence[Any]:
        await self._writer.rollback()
        if retries.met_a_lock(error) and len({job.address.server for job in jobs if isinstance(job, Job)}) <= 1:
            return [Locked() for _ in jobs]
        if isinstance(error, DBAPIError) and error.connection_invalidated:
            return await self._write(jobs, again=False) if again else [error] * len(jobs)
        if isinstance(error, OperationalError) and not retries.met_a_lock(error):
            return [error] * len(jobs)  # out of reach, locked for too long, or full: the same for all
        if len(jobs) > 1:
            return await self._write_apart(cast(list[Job], jobs))
        if isinstance(error, DBAPIError) and await self._counted(jobs[0].key):
            return [RuleError("already-counted")]
        # A deadlock, or a race for a server's first row.
        return await self._write(jobs, again=False) if again and isinstance(error, DBAPIError) else [error]

    async def _write_apart(self, jobs: list[Job]) -> list[Any]:
        """Server by server, or else job by job."""
        alone = len({job.address.server for job in jobs}) == 1
        groups: dict[int, list[int]] = {}
        for index, job in enumerate(jobs):
            groups.setdefault(index if alone else job.address.server, []).append(index)
        results: dict[int, Any] = {}
        for group in groups.values():
            results |= zip(group, await self._write([jobs[index] for index in group]), strict=True)
        return [results[index] for index in range(len(jobs))]

    async def _rewrite(self, job: _Rewrite) -> Any:
        if job.server is not None and not await _lock(self._writer, {job.server}):
            raise Locked
        result = await job.run(self._writer)
        return Unanswered(lost, result) if (lost := await retries.commit(self._writer)) else result

    async def _transact(self, jobs: list[Job]) -> Sequence[HoldsWork | Exception]:
        connection = self._writer
        revisions = await _lock(connection, {job.address.server for job in jobs})
        batch = Batch(
            self._cache, connection.execute, await self._cache.servers(connection.execute, revisions), self._shares
        )
        results = [await _or_refusal(batch.run(job)) if job.address.server in revisions else Locked() for job in jobs]
        changed = bool(batch.states or batch.moved)
        if changed:
            await batch.writes.send(connection)
            if lost := await retries.commit(connection):
                return [Unanswered(lost, result) for result in results]
        else:
            await connection.rollback()
        self.seances_ended += batch.seances_ended
        for server in batch.servers.values():
            if server.id not in batch.moved:
                self._cache.keep_server(Server(server.id, server.revision + changed, server.loges))
        for loge_id, state in batch.states.items():
            self._cache.keep_changed(state, batch.writes.sizes[loge_id])
        return results

    async def _counted(self, key: int | None) -> bool:
        return key is not None and bool((await self.query(select(journal.c.number).filter_by(key=key))).first())


async def _lock(connection: AsyncConnection, wanted: set[int]) -> dict[int, int]:
    """Lock the servers, and give the revision that each had until now. One that is locked already is left out."""
    revisions = {row[0]: row[1] for row in await connection.execute(_LOCK, {"servers": list(wanted)})}
    if missing := wanted - revisions.keys():
        missing -= set(await connection.scalars(_REVISIONS, {"servers": list(missing)}))
    # Starting from the clock, a server that is pruned and comes back never repeats a revision.
    if new := dict.fromkeys(sorted(missing), time.time_ns()):
        await connection.execute(insert(servers), [{"id": key, "revision": first} for key, first in new.items()])
    return {key: revision - 1 for key, revision in (revisions | new).items()}


async def _or_refusal(job: Awaitable[T]) -> T | Exception:
    """A refusal concerns its own job only. Anything else ends the transaction."""
    try:
        return await job
    except (RuleError, TooLarge, TooSoon) as refusal:
        return refusal
