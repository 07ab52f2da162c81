"""Loges that belong to no server: one that an import is filling, or one that a deletion is emptying.

A Loge enters or leaves a server by one short update, and its rows are written or purged here, a few at a time.
Each has a server row of its own, under the opposite of its id, whose ``left_at`` tells since when it has waited.
"""

import time
from collections.abc import Iterable
from functools import partial

from sqlalchemy import Executable, Table, delete, func, insert, select, update

from bot.model import documents
from bot.model.loge import Loge

from .archive import Execute
from .bulk import rewrite, serial
from .cache import LogeState
from .rows import Values, read_entry, read_record, record_row
from .store import Store
from .tables import atout_uses, cards, journal, loges, servers

PATIENCE = 3600  # seconds for which an import waits for its Confirmer
_PURGED = 2000  # rows at a time


async def fill(store: Store, loge: Loge, batches: Iterable[tuple[Table, list[Values]]]) -> None:
    async def begin(execute: Execute) -> None:
        await execute(_dated(loge.id, int(time.time())))
        await execute(insert(loges), record_row(-loge.id, loge.id, loge, documents.dump(loge)))

    await rewrite(store, -loge.id, begin)
    for table, rows in batches:
        await rewrite(store, -loge.id, partial(_run, insert(table), rows))


async def waiting(execute: Execute, loge_id: int) -> LogeState | None:
    """A Loge that was filled and can still be claimed, without its characters."""
    fresh = (servers.c.id == -loge_id) & (servers.c.left_at > int(time.time()) - PATIENCE)
    if not (await execute(select(servers.c.id).where(fresh).with_for_update())).first():
        return None
    data = (await execute(select(loges.c.data).filter_by(id=loge_id))).scalar_one()
    latest = select(journal).filter_by(loge_id=loge_id).order_by(journal.c.number.desc()).limit(1)
    last = read_entry((await execute(latest)).one())
    return LogeState(read_record("loge", data), entries=last.number, tally=last.tally)


async def claim(execute: Execute, loge_id: int, server: int) -> None:
    await execute(update(loges).filter_by(id=loge_id).values(server_id=server))
    await execute(delete(servers).filter_by(id=-loge_id))


async def detach(execute: Execute, loge_id: int) -> None:
    """Take a Loge from its server for good. ``purge`` then purges it."""
    await execute(insert(servers).values(id=-loge_id, revision=time.time_ns(), left_at=0))
    await execute(update(loges).filter_by(id=loge_id).values(server_id=-loge_id))


async def abandon(store: Store, loge_id: int) -> None:
    await rewrite(store, -loge_id, partial(_run, _dated(loge_id, 0), None))
    await purge(store)


async def purge(store: Store) -> None:
    """Purge the deleted Loges and the imports that nobody confirmed, including those that a crash left here."""
    over = select(servers.c.id).where(servers.c.id < 0, servers.c.left_at < int(time.time()) - 2 * PATIENCE)
    for server in (await store.query(over)).scalars().all():
        # Through the server's row, so that a Loge that has been claimed is out of reach.
        held = select(loges.c.id).filter_by(server_id=server).scalar_subquery()
        for table in (journal, cards, atout_uses):
            first = select(func.min(serial(table))).where(table.c.loge_id == held)
            while (start := (await store.query(first)).scalar()) is not None:
                oldest = delete(table).where(table.c.loge_id == held, serial(table) < start + _PURGED)
                await rewrite(store, server, partial(_run, oldest, None))
        await rewrite(store, server, partial(_run, delete(servers).filter_by(id=server), None))


def _dated(loge_id: int, since: int) -> Executable:
    return update(servers).filter_by(id=-loge_id).values(left_at=since)


async def _run(statement: Executable, rows: list[Values] | None, execute: Execute) -> None:
    await execute(statement, rows)
