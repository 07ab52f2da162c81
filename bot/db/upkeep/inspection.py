"""What the host's commands ask about a database."""

from sqlalchemy import URL, delete, false, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db.engine import transaction
from bot.db.tables import loges, servers

from .unreadable import unreadable

_NAMED = 10  # unreadable records


async def server_count(url: str | URL) -> int:
    async with transaction(url) as connection:
        return (await connection.execute(select(func.count()).where(servers.c.id > 0))).scalar_one()


async def holds_loge(url: str | URL, loge_id: int) -> bool:
    async with transaction(url) as connection:
        return bool(await connection.scalar(select(loges.c.id).where(loges.c.id == loge_id, loges.c.server_id > 0)))


async def try_writing(url: str | URL) -> None:
    """Changes nothing, and fails if the bot may not write."""
    async with transaction(url) as connection:
        await connection.execute(delete(servers).where(false()))


async def is_whole(connection: AsyncConnection) -> bool:
    """Whether an SQLite file's pages and indexes are sound, and each of its rows has its parent."""
    if (await connection.exec_driver_sql("PRAGMA integrity_check(1)")).scalar() != "ok":
        return False
    return not (await connection.exec_driver_sql("SELECT 1 FROM pragma_foreign_key_check LIMIT 1")).first()


async def fingerprint(connection: AsyncConnection) -> tuple[int, ...]:
    """It differs after any write, since each raises its server's revision."""
    low_digits = func.coalesce(func.sum(servers.c.revision % (1 << 30)), 0)  # whole revisions would overflow the sum
    return tuple((await connection.execute(select(func.count(), low_digits))).one())


async def unreadable_in(connection: AsyncConnection) -> str | None:
    """The records that cannot be read, in words for the host."""
    if not (found := [str(each) async for each in unreadable(connection.execute)]):
        return None
    more = f"; and {len(found) - _NAMED} more" if len(found) > _NAMED else ""
    return f"{len(found)} record(s) that cannot be read ({'; '.join(found[:_NAMED])}{more})"
