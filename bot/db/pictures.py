"""The bytes of uploaded pictures.

A picture is stored before the action that uses it, and waits for it for a while. From then on it is *held* while a
record of its server names it, and *spare* while only the journal does: a spare one comes back with an undo, counts
for nothing in the quota, and gives way when room is needed.
"""

import time
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Table, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.pictures import MAX_KEPT, digest
from ordo_rules.errors import require

from .play.loading import Execute
from .tables import journal, loges, pictures, records

PATIENCE = 3600  # seconds for which a picture waits for its action
_PARKED = ".bin"
_MOST_PARKED = 10


class Prepared(NamedTuple):
    file: str
    source: str  # a digest of what was uploaded, which need not be decoded a second time
    small: bytes  # for a portrait
    data: bytes


@dataclass(frozen=True, slots=True)
class Stock:
    """A server's pictures, by file, the oldest first."""

    sources: dict[str, str]
    held: set[str]
    spare: list[str]
    waiting: set[str]

    @property
    def counted(self) -> set[str]:
        return {each for each in self.held | self.waiting if not each.endswith(_PARKED)}

    @property
    def room(self) -> int:
        return MAX_KEPT - len(self.counted)

    def require_room(self, files: set[str]) -> None:
        require(len(files - self.counted) <= self.room, "pictures-quota", most=MAX_KEPT, room=self.room)

    @property
    def unwanted(self) -> set[str]:
        return self.sources.keys() - self.held - self.waiting - set(self.spare)


@dataclass(frozen=True, slots=True)
class Pictures:
    """Those of one server: no file's name reaches another's."""

    execute: Execute
    server: int

    async def read(self, file: str, *, small: bool = False) -> bytes | None:
        """None for one that is no longer kept."""
        column = pictures.c.small if small else pictures.c.data
        return (await self.execute(select(column).filter_by(server_id=self.server, file=file))).scalar()

    async def sizes(self) -> dict[str, int]:
        found = select(pictures.c.file, pictures.c.size).filter_by(server_id=self.server)
        return {row.file: row.size for row in await self.execute(found)}

    async def named(self, table: Table = records, loge: int | None = None) -> set[str]:
        """The files that records name, or else journal entries."""
        chosen = [loge] if loge else select(loges.c.id).filter_by(server_id=self.server)
        found = select(table.c.pictures).where(table.c.loge_id.in_(chosen), table.c.pictures.is_not(None))
        return {file for files in (await self.execute(found)).scalars() for file in files.split()}

    async def missing(self, loge: int | None = None) -> set[str]:
        """Records name them, and they are not kept."""
        return await self.named(loge=loge) - (await self.sizes()).keys()

    async def stock(self) -> Stock:
        listed = select(pictures.c.file, pictures.c.source, pictures.c.at).filter_by(server_id=self.server)
        rows = (await self.execute(listed.order_by(pictures.c.at))).all()
        sources = {row.file: row.source for row in rows}
        held = await self.named() & sources.keys() if rows else set()
        told = await self.named(journal) - held if rows else set()
        recent = {row.file for row in rows if row.at > time.time() - PATIENCE}
        return Stock(sources, held, [file for file in sources if file in told], recent - held - told)

    async def remove(self, files: Collection[str]) -> None:
        if files:
            await self.execute(delete(pictures).where(pictures.c.server_id == self.server, pictures.c.file.in_(files)))


async def server_of(execute: Execute, loge: int) -> int:
    return (await execute(select(loges.c.server_id).filter_by(id=loge))).scalar() or 0


def of(connection: AsyncConnection, server: int) -> Pictures:
    return Pictures(connection.execute, server)


async def renew(server: int, file: str, connection: AsyncConnection) -> bool:
    """It waits for an action once more, if it is still there."""
    renewed = update(pictures).filter_by(server_id=server, file=file).values(at=int(time.time()))
    return bool((await connection.execute(renewed)).rowcount)


async def add(server: int, picture: Prepared, connection: AsyncConnection) -> bool:
    """Under the server's lock. Whether it is new."""
    if await renew(server, picture.file, connection):
        return False
    kept = of(connection, server)
    if len(await kept.sizes()) >= MAX_KEPT:
        stock = await kept.stock()
        stock.require_room({picture.file})
        await kept.remove([*stock.unwanted, *stock.spare][:1])
    await _insert(server, picture, connection)
    return True


async def park(server: int, data: bytes, connection: AsyncConnection) -> str:
    """Any bytes may wait for an action as a picture does, outside the quota. Gives the name to read them by."""
    if not await renew(server, file := digest(data) + _PARKED, connection):
        parked = select(pictures.c.file).filter_by(server_id=server).where(pictures.c.file.endswith(_PARKED))
        latest = (await connection.execute(parked.order_by(pictures.c.at.desc()))).scalars().all()
        await of(connection, server).remove(latest[_MOST_PARKED - 1 :])
        await _insert(server, Prepared(file, "", b"", data), connection)
    return file


async def _insert(server: int, picture: Prepared, connection: AsyncConnection) -> None:
    row = picture._asdict() | {"server_id": server, "at": int(time.time()), "size": len(picture.data)}
    await connection.execute(insert(pictures), row)
