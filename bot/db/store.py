"""The one write path: lock, load, run, journal, commit. Reads take the same road, without the lock."""

import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, Self, TypeVar, cast

from sqlalchemy import URL, CursorResult, bindparam, insert, select, update
from sqlalchemy.exc import DBAPIError, OperationalError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.cards import Card
from ordo_rules.errors import RuleError

from .batching import Batcher
from .cache import Cache, LogeState, Server
from .engine import open_engine
from .rows import read_record
from .tables import cards, journal, servers
from .unit_of_work import Loaded, UnitOfWork
from .writes import Writes


class HoldsWork(Protocol):
    work: UnitOfWork


L = TypeVar("L", bound=HoldsWork)
Cards = dict[tuple[int, int], Card | None]  # by Loge and id

_REVISIONS = select(servers.c.id, servers.c.revision).where(servers.c.id.in_(bindparam("servers", expanding=True)))
_IN_ORDER = _REVISIONS.with_only_columns(servers.c.id).order_by(servers.c.id).with_for_update().correlate(None)
# One statement takes the lock (the whole file in SQLite; the rows, in a fixed order, in PostgreSQL), tells
# other processes that their snapshots are old, and tells this one whether its own still hold.
_LOCK = (
    update(servers)
    .where(servers.c.id.in_(_IN_ORDER))
    .values(revision=servers.c.revision + 1)
    .returning(servers.c.id, servers.c.revision)
)
_CARDS = select(cards.c.id, cards.c.data).where(
    cards.c.loge_id == bindparam("loge"), cards.c.id.in_(bindparam("cards", expanding=True))
)


@dataclass(frozen=True, slots=True)
class Address:
    """Where a command or a click applies."""

    server: int  # 0 in a direct message, where nothing is stored
    places: tuple[int, ...] = ()  # the channel, then what contains it
    loge: int = 0  # named by a button; otherwise found from the places
    card: int = 0


@dataclass(frozen=True, slots=True)
class _Job:
    address: Address
    run: Callable[[Loaded], Awaitable[HoldsWork]]
    key: int | None


class Store:
    """Use it with ``async with``, on a database that is migrated."""

    def __init__(self, url: str | URL) -> None:
        self.engine = open_engine(url)
        self._readers = open_engine(url, isolation_level="AUTOCOMMIT", pool_reset_on_return=None)
        self._cache = Cache()
        self._writes = Batcher(self._write)
        self._reads = Batcher(self._read)

    async def __aenter__(self) -> Self:
        self._writer = await self.engine.connect()
        self._reader = await self._readers.connect()
        return self

    async def __aexit__(self, *_: object) -> None:
        for batcher, connection in ((self._writes, self._writer), (self._reads, self._reader)):
            await batcher.idle()
            await connection.close()
            await connection.engine.dispose()

    async def write(
        self, address: Address, run: Callable[[Loaded], Awaitable[L]], key: int | None = None, *, alone: bool = False
    ) -> L:
        """Run ``work`` under the lock, and return once what it changed is committed. One ``key`` counts once.

        ``work`` may be run again after a rollback, so it has no effect outside its ledger. If it uses the
        archive it must run ``alone``, since the changes of a batch reach the database only at its end.
        """
        return cast(L, await self._writes.submit(_Job(address, run, key), alone=alone))

    async def read(self, address: Address) -> Loaded:
        if not address.server:
            return Loaded(Server(0), Server(0).loge_at(()), None, self.query)
        return await self._reads.submit(address)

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

    async def _read(self, addresses: list[Address], *, again: bool = True) -> Sequence[Loaded | Exception]:
        try:
            wanted = {address.server for address in addresses}
            rows = await self._reader.execute(_REVISIONS, {"servers": list(wanted)})
            found = await self._cache.at(self._reader, {row[0]: row[1] for row in rows})
            held = await _clicked_cards(self._reader, addresses, found)
        except DBAPIError as error:
            await self._reader.rollback()
            if again and error.connection_invalidated:
                return await self._read(addresses, again=False)
            raise
        for server in found.values():
            self._cache.keep(server)
        return [_loaded(each, found.get(each.server) or Server(each.server), held, self.query) for each in addresses]

    async def _write(self, jobs: list[_Job], *, again: bool = True) -> Sequence[HoldsWork | Exception]:
        """If a shared transaction fails, each job gets one of its own: nobody has been answered yet."""
        try:
            return await self._transact(jobs)
        except Exception as error:
            await self._writer.rollback()
            if isinstance(error, OperationalError) and not error.connection_invalidated:
                return [error] * len(jobs)  # locked for too long, or full: the same for all
            if len(jobs) > 1:
                return [(await self._write([job]))[0] for job in jobs]
            if isinstance(error, DBAPIError) and await self._counted(jobs[0].key):
                return [RuleError("already-counted")]
            # A lost connection, a deadlock or a race for a server's first row. The key makes a retry safe.
            return await self._write(jobs, again=False) if again and isinstance(error, DBAPIError) else [error]

    async def _transact(self, jobs: list[_Job]) -> list[HoldsWork | Exception]:
        connection = self._writer
        found = await self._cache.at(connection, await _lock(connection, {job.address.server for job in jobs}))
        held = await _clicked_cards(connection, [job.address for job in jobs], found)
        writes, changed, rewritten = Writes(), False, set()
        results: list[HoldsWork | Exception] = []
        for job in jobs:
            server = found[job.address.server]
            done = await _attempt(job, _loaded(job.address, server, held, connection.execute))
            results.append(done)
            if isinstance(done, Exception):
                continue
            work = done.work
            changed |= bool(work.entry or work.rewritten)
            if work.rewritten:
                rewritten.add(server.id)
            if work.entry:
                writes.add(work, work.entry, job.key)
                state = LogeState(work.loge, work.magisters, work.uses, work.number, work.entry.tally)
                found[server.id] = Server(server.id, server.revision, server.loges | {state.loge.id: state})
                for kind, key in work.originals:
                    if kind == "card":
                        held[state.loge.id, key] = work.cards.get(key)
        if changed:
            await writes.send(connection)
            await connection.commit()
        else:
            await connection.rollback()
        for server in found.values():
            self._cache.keep(Server(server.id, server.revision + changed, server.loges))
        for server_id in rewritten:
            self._cache.forget(server_id)
        return results

    async def _counted(self, key: int | None) -> bool:
        return key is not None and bool((await self.query(select(journal.c.number).filter_by(key=key))).first())


async def _lock(connection: AsyncConnection, wanted: set[int]) -> dict[int, int]:
    """Lock the servers, and give the revision that each had until now."""
    revisions = {row[0]: row[1] for row in await connection.execute(_LOCK, {"servers": list(wanted)})}
    # Starting from the clock, a server that is pruned and comes back never repeats a revision.
    if new := dict.fromkeys(sorted(wanted - revisions.keys()), time.time_ns()):
        await connection.execute(insert(servers), [{"id": key, "revision": first} for key, first in new.items()])
    return {key: revision - 1 for key, revision in (revisions | new).items()}


async def _clicked_cards(connection: AsyncConnection, addresses: list[Address], found: dict[int, Server]) -> Cards:
    wanted: dict[int, set[int]] = {}
    for each in addresses:
        if each.card and each.server in found and each.loge in found[each.server].loges:
            wanted.setdefault(each.loge, set()).add(each.card)
    return {
        (loge_id, card_id): read_record("card", data)
        for loge_id, ids in wanted.items()
        for card_id, data in await connection.execute(_CARDS, {"loge": loge_id, "cards": list(ids)})
    }


def _loaded(address: Address, server: Server, held: Cards, execute: Any) -> Loaded | RuleError:
    """A button reaches a Loge of the server it is pressed on, and no other."""
    state = server.loges.get(address.loge) if address.loge else server.loge_at(address.places)
    if state is None:
        return RuleError("loge-gone")
    return Loaded(server, state, held.get((address.loge, address.card)), execute)


async def _attempt(job: _Job, loaded: Loaded | RuleError) -> HoldsWork | RuleError:
    """A refusal concerns its own job only. Anything else ends the transaction."""
    try:
        return loaded if isinstance(loaded, RuleError) else await job.run(loaded)
    except RuleError as refusal:
        return refusal
