"""Find the stored rows that cannot be read."""

from collections.abc import AsyncIterator, Callable
from typing import NamedTuple

from sqlalchemy import select

from bot.db.play.loading import Execute
from bot.db.removal import bulk
from bot.db.rows import read_entry, read_record
from bot.db.tables import journal, loges, records
from bot.model.storing.documents import MALFORMED


class Unreadable(NamedTuple):
    server: int
    loge: int
    kind: str  # of record, or "entry"
    id: int
    key: str | None = None  # for a character, its folded name

    def __str__(self) -> str:
        named = f" ({self.key})" if self.kind == "character" and self.key else ""
        what = "" if self.kind == "loge" else f"{self.kind} {self.id}{named} of "
        return f"{what}Loge {self.loge} on server {self.server}"


async def unreadable(execute: Execute) -> AsyncIterator[Unreadable]:
    """It reads the whole database, which must be at the current schema."""
    for loge_id, server, data in await execute(select(loges.c.id, loges.c.server_id, loges.c.data)):
        if not _reads(read_record, "loge", data):
            yield Unreadable(server, loge_id, "loge", loge_id)
        async for row in bulk.scan(execute, records, loge_id):
            if not _reads(read_record, row.kind, row.data):
                yield Unreadable(server, loge_id, row.kind, row.id, row.key)
        async for row in bulk.scan(execute, journal, loge_id):
            if not _reads(read_entry, row):
                yield Unreadable(server, loge_id, "entry", row.number)


def _reads(read: Callable[..., object], *stored: object) -> bool:
    try:
        read(*stored)
    except MALFORMED:
        return False
    return True
