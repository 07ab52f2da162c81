"""Records found by their ``filing``, a page at a time, at a cost that does not grow with their number."""

from collections.abc import AsyncIterator, Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement, Select, bindparam, select

from bot.db.rows import readable
from bot.db.tables import records
from bot.model.records import Record
from bot.model.values import MAX_ID

from .archive import Archive

NEWEST = MAX_ID  # a recency above all others
_ROW = records.c
_LINKED = (
    select(_ROW.kind, _ROW.data)
    .where(_ROW.loge_id == bindparam("loge"), _ROW.kind == bindparam("kind"))
    .where(_ROW.link.in_(bindparam("links", expanding=True)))
    .order_by(_ROW.link, _ROW.recency)
)


class Filed(NamedTuple):
    recency: int
    kind: str
    id: int


class Shelves:
    def __init__(self, archive: Archive) -> None:
        self._execute, self._loge = archive.execute, archive.loge_id

    async def newest(self, shelves: Collection[str], below: int, size: int) -> list[Filed]:
        found = [each for shelf in shelves for each in await self._newest(below, size, _ROW.shelf == shelf)]
        return sorted(found, reverse=True)[:size]

    async def every(self, shelves: Collection[str], size: int, below: int = NEWEST) -> AsyncIterator[list[Filed]]:
        """Newest first, ``size`` at a time."""
        while chunk := await self.newest(shelves, below, size):
            yield chunk
            if len(chunk) < size:
                return
            below = chunk[-1].recency

    async def linked(self, kind: str, links: Collection[int]) -> list[int]:
        """The ids of the records of a kind that have one of these links."""
        return [each.id for each in await self._filed(self._select(_ROW.kind == kind, _ROW.link.in_(links)))]

    async def linked_records(self, kind: str, links: Collection[int]) -> list[Record]:
        """The same records, read."""
        return list(readable(await self._execute(_LINKED, {"loge": self._loge, "kind": kind, "links": list(links)})))

    async def unlinked(self, kind: str, link: int, by: str, below: int, size: int) -> list[Filed]:
        """Newest first, those with that link to which no record of the kind ``by`` is linked."""
        other = records.alias()
        pointing = select(other.c.link).where(
            other.c.loge_id == self._loge, other.c.kind == by, other.c.link == _ROW.id
        )
        return await self._newest(below, size, _ROW.kind == kind, _ROW.link == link, ~pointing.exists())

    async def _newest(self, below: int, size: int, *conditions: ColumnElement[bool]) -> list[Filed]:
        query = self._select(*conditions, _ROW.recency < below)
        return await self._filed(query.order_by(_ROW.recency.desc()).limit(size))

    def _select(self, *conditions: ColumnElement[bool]) -> Select[int, str, int]:
        return select(_ROW.recency, _ROW.kind, _ROW.id).where(_ROW.loge_id == self._loge, *conditions)

    async def _filed(self, query: Select[int, str, int]) -> list[Filed]:
        return [Filed(*row) for row in await self._execute(query)]
