"""The way in for every read and write. A job that must wait or try again does so here, in its own task."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any, Self, TypeVar, cast

from sqlalchemy import URL, CursorResult, select
from sqlalchemy.exc import DBAPIError, IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db.engine import open_engine, sqlite_file
from bot.db.tables import journal
from bot.db.upkeep.checkpoints import Log
from bot.fair_queue import FairQueue
from ordo_rules.errors import RuleError, require

from . import retries
from .batch import Address as Address
from .batch import Batch, HoldsWork, Job, or_refusal
from .batcher import Batcher
from .cache import Cache
from .loading import REVISIONS, load_whole
from .messages import Messages
from .outcomes import NotLoaded, Throttled, Unanswered
from .state import LogeState, Server
from .unit_of_work import Loaded
from .writer import Rewrite, Writer

T = TypeVar("T")
Done = TypeVar("Done", bound=HoldsWork)


class Store:
    """Use it with ``async with``, on a database that is migrated."""

    def __init__(self, url: str | URL) -> None:
        self.engine = open_engine(url)
        self.messages = Messages(self.query, partial(self.rewrite, None))
        self._readers = open_engine(
            url, isolation_level="AUTOCOMMIT", pool_reset_on_return=None, skip_autocommit_rollback=True
        )
        self._cache = Cache()
        self._loads = FairQueue(at_once=2)
        self._reads: Batcher[Address, Loaded | NotLoaded] = Batcher(partial(_reconnecting, self._read))

    async def __aenter__(self) -> Self:
        log = Log(file) if (file := sqlite_file(self.engine.url)) else None
        self._writer = Writer(await self.engine.connect(), self._cache, log)
        self._reader = await self._readers.connect()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.messages.close()
        for batcher, connection in ((self._writer.queue, self._writer.connection), (self._reads, self._reader)):
            await batcher.idle()
            await connection.close()
            await connection.engine.dispose()

    @property
    def seances_ended(self) -> int:
        """Since this process started."""
        return self._writer.seances_ended

    async def write(
        self, address: Address, run: Callable[[Loaded], Awaitable[Done]], key: int | None = None, *, alone: bool = False
    ) -> Done:
        """Call ``run`` under the lock, and return once what it changed is committed. One ``key`` counts once.

        ``run`` may be called again after a rollback, so it has no effect outside its unit of work. If it uses the
        archive it must run ``alone``, since the changes of a batch reach the database only at its end.
        """
        return cast(Done, await self._until_done(Job(address, run, key), address.server, alone=alone))

    async def rewrite(self, server: int | None, run: Callable[[AsyncConnection], Awaitable[T]]) -> T:
        """One short transaction with no journal entry, which locks ``server``. It too may be run again.

        What changes a Loge's kept records this way must also change its stamp.
        """
        return cast(T, await self._until_done(Rewrite(server, run), server or 0, alone=True))

    async def read(self, address: Address) -> Loaded:
        if not address.server:
            return Loaded(Server(0), Server(0).loge_at(()), None, self.query)
        while isinstance(found := await self._reads.submit(address), NotLoaded):
            await self._load(address.server, found.head)
        return found

    async def query(self, *statement: Any) -> CursorResult[Any]:
        """One statement, off the lock."""
        return await _reconnecting(self._query, statement)

    async def _until_done(self, job: Job | Rewrite, server: int, *, alone: bool) -> Any:
        """The only loop that submits a write again. Each time round, nothing of it has been stored."""
        tries = retries.Retries(retries.PATIENCE)
        while True:
            match await self._submit(job, alone=alone):
                case NotLoaded(head):
                    await self._load(server, head)
                case Throttled(seconds):
                    await asyncio.sleep(seconds)
                case Unanswered():
                    await tries.pause(RuleError("storage-failed"))
                case DBAPIError() as error:
                    require(not (isinstance(error, IntegrityError) and await self._counted(job.key)), "already-counted")
                    await tries.after(error)
                case Exception() as error:
                    raise error
                case result:
                    return result

    async def _submit(self, job: Job | Rewrite, *, alone: bool) -> Any:
        """Its outcome, which stays ``Unanswered`` only if the commit is known to have failed."""
        try:
            outcome = await self._writer.queue.submit(job, alone=alone)
        except DBAPIError as error:
            return error
        if isinstance(outcome, Unanswered) and await retries.was_committed(self.query, outcome.transaction):
            return outcome.outcome
        return outcome

    async def _counted(self, key: int | None) -> bool:
        return key is not None and bool((await self.query(select(journal.c.number).filter_by(key=key))).first())

    async def _load(self, server: int, head: LogeState) -> None:
        async with self._loads.turn(server):
            if not self._cache.since(head):  # or else it was loaded while this waited
                self._cache.keep_loaded(*await load_whole(self.query, head))

    async def _read(self, addresses: list[Address]) -> Sequence[Loaded | NotLoaded | Exception]:
        execute = self._reader.execute
        try:
            rows = await execute(REVISIONS, {"servers": list({address.server for address in addresses})})
            batch = Batch(self._cache, execute, await self._cache.servers(execute, {row[0]: row[1] for row in rows}))
            outcomes = [await or_refusal(batch.load(each, self.query)) for each in addresses]
        except DBAPIError:
            await self._reader.rollback()
            raise
        for server in batch.servers.values():
            self._cache.keep_server(server)
        return outcomes

    async def _query(self, statement: tuple[Any, ...]) -> CursorResult[Any]:
        async with self._readers.connect() as connection:
            return await connection.execute(*statement)


async def _reconnecting(read: Callable[[Any], Awaitable[T]], what: object) -> T:
    """A connection that was lost is only found so by its next use, after which it is replaced."""
    try:
        return await read(what)
    except DBAPIError as error:
        if not error.connection_invalidated:
            raise
    return await read(what)
