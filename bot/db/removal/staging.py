"""Loges that belong to no server: one that an import is filling, or one that a deletion is emptying.

A Loge enters or leaves a server by one short update, and its rows are written or purged here, a few at a time.
Each has a server row of its own, under the opposite of its id, whose ``left_at`` tells since when it has waited.
"""

import time
import zlib
from collections import defaultdict
from collections.abc import Iterator
from functools import partial

import orjson
from sqlalchemy import Executable, Table, delete, insert, select, tuple_, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db import rows
from bot.db.play.loading import Execute, load_servers
from bot.db.play.state import LogeState
from bot.db.play.store import Store
from bot.db.rows import Values
from bot.db.tables import journal, loges, messages, people, records, servers, touches
from bot.model.journal import Entry
from bot.model.loge import Loge
from bot.model.records import Record, kind_of
from bot.model.storing import documents
from bot.model.storing.visiting import people_in

from . import removals

PATIENCE = 3600  # seconds for which an import waits for its Confirmer
_PURGED = 1000  # rows at a time
_BATCH = 128 * 1024  # bytes stored at a time


class NewLoge:
    """The rows of a Loge that is being read from a file. They are kept compressed."""

    def __init__(self, loge: Loge) -> None:
        self.loge = loge
        self._people = people_in(records=[("loge", documents.dump(loge))])
        self._names: dict[int, str] = {}
        self._packed: list[tuple[Table, bytes]] = []
        self._open: defaultdict[Table, bytearray] = defaultdict(bytearray)

    def add_record(self, record: Record) -> None:
        document = documents.dump(record)
        self._people |= people_in(records=[(kind_of(type(record)), document)])
        self._add(records, rows.record_row(self.loge.id, record, document))

    def add_entry(self, entry: Entry) -> None:
        self._people |= people_in(entry)
        self._names |= entry.names
        self._add(journal, rows.entry_row(self.loge.id, entry, None))
        for row in rows.touch_rows(self.loge.id, entry):
            self._add(touches, row)

    def batches(self) -> Iterator[tuple[Table, list[Values]]]:
        """The people come first, so that an erasure finds the Loge from its first row on."""
        if self._people:
            yield people, rows.people_rows(self.loge.id, self._people, self._names)
        for table, batch in (*self._packed, *((table, zlib.compress(rest, 1)) for table, rest in self._open.items())):
            yield table, [orjson.loads(line) for line in zlib.decompress(batch).splitlines()]

    def _add(self, table: Table, row: Values) -> None:
        self._open[table] += orjson.dumps(row, option=orjson.OPT_APPEND_NEWLINE)
        if len(self._open[table]) > _BATCH:
            self._packed.append((table, zlib.compress(self._open.pop(table), 1)))


async def fill(store: Store, new: NewLoge) -> None:
    server = -new.loge.id

    async def begin(connection: AsyncConnection) -> None:
        await connection.execute(_dated(new.loge.id, int(time.time())))
        await connection.execute(insert(loges), rows.loge_row(server, new.loge))

    await store.rewrite(server, begin)
    for table, batch in new.batches():
        await store.rewrite(server, partial(_run, insert(table), batch))


async def waiting(execute: Execute, loge_id: int) -> LogeState | None:
    """A Loge that was filled and can still be claimed, without its records."""
    fresh = (servers.c.id == -loge_id) & (servers.c.left_at > int(time.time()) - PATIENCE)
    if not (await execute(select(servers.c.id).where(fresh).with_for_update())).first():
        return None
    return (await load_servers(execute, {-loge_id: 0}))[-loge_id].loges.get(loge_id)


async def claim(execute: Execute, loge_id: int, server: int) -> None:
    await execute(update(loges).filter_by(id=loge_id).values(server_id=server))
    await execute(delete(servers).filter_by(id=-loge_id))


async def detach(execute: Execute, loge_id: int) -> None:
    """Take a Loge from its server for good. ``purge`` then removes it."""
    await execute(insert(servers).values(id=-loge_id, revision=time.time_ns(), left_at=0))
    await execute(update(loges).filter_by(id=loge_id).values(server_id=-loge_id))


async def abandon(store: Store, loge_id: int) -> None:
    await store.rewrite(-loge_id, partial(_run, _dated(loge_id, 0), None))
    await purge(store)


async def purge(store: Store) -> None:
    """Remove the deleted Loges and the imports that nobody confirmed, including those that a crash left here."""
    over = select(servers.c.id).where(servers.c.id < 0, servers.c.left_at < int(time.time()) - 2 * PATIENCE)
    for server in (await store.query(over)).scalars().all():
        # Through the server's row, so that a Loge that has been claimed is out of reach.
        held = select(loges.c.id).filter_by(server_id=server).scalar_subquery()
        for table in (journal, records, touches, messages):
            some = select(*table.primary_key).where(table.c.loge_id == held).limit(_PURGED).correlate(None)
            while await store.rewrite(
                server, partial(_run, delete(table).where(tuple_(*table.primary_key).in_(some)), None)
            ):
                pass
        await store.rewrite(server, partial(_run, delete(loges).filter_by(server_id=server), None))
        await store.rewrite(server, partial(_close, server))


async def _close(server: int, connection: AsyncConnection) -> None:
    await connection.execute(delete(servers).filter_by(id=server))
    await connection.execute(removals.dated_now())


def _dated(loge_id: int, since: int) -> Executable:
    return update(servers).filter_by(id=-loge_id).values(left_at=since)


async def _run(statement: Executable, values: list[Values] | None, connection: AsyncConnection) -> int:
    return (await connection.execute(statement, values)).rowcount
