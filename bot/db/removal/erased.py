"""Who has asked to be erased, by a digest of their id, so that no restore brings them back."""

import time
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from sqlalchemy import URL, insert, select, update
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db.engine import reading, sqlite_url, transaction
from bot.db.statements import insert_new
from bot.db.tables import erased, people, removals


def _digest(user: int) -> str:
    return sha256(f"ordo-erased:{user}".encode()).hexdigest()


async def note(connection: AsyncConnection, user: int) -> None:
    await _date(connection, _digest(user), time.time())


async def _date(connection: AsyncConnection, digest: str, at: float) -> None:
    await connection.execute(insert_new(erased, connection.dialect.name), {"digest": digest, "at": at})
    await connection.execute(update(erased).filter_by(digest=digest).values(at=at))


class _History:
    """What one or several databases know of erasures and deletions."""

    def __init__(self) -> None:
        self.asked: dict[str, float] = {}  # by digest, the latest time
        self.removals: set[float] = set()

    async def read(self, connection: AsyncConnection) -> None:
        for digest, at in await connection.execute(select(erased.c.digest, erased.c.at)):
            self.asked[digest] = max(at, self.asked.get(digest, 0))
        self.removals.update(await connection.scalars(select(removals.c.at)))


async def catch_up(copy: Path, url: str | URL, backups: Iterable[Path]) -> list[int]:
    """Tell a backup's copy of the removals since it was taken. Those who are to be erased from it are returned.

    The other backups are asked too, since the database may have been lost.
    """
    own, known = _History(), _History()
    for file in backups:
        with suppress(DBAPIError):  # it is damaged, or older than these tables
            async with reading(file) as connection:
                await known.read(connection)
    async with transaction(url) as connection:
        await known.read(connection)
    async with transaction(sqlite_url(copy)) as connection:
        await own.read(connection)
        since = {digest: at for digest, at in known.asked.items() if at > own.asked.get(digest, 0)}
        for digest, at in since.items():
            await _date(connection, digest, at)
        for at in known.removals - own.removals:  # so that the backups from before them still expire
            await connection.execute(insert(removals).values(at=at))
        named = await connection.scalars(select(people.c.user_id).distinct())
        return [user for user in named if _digest(user) in since]
