"""Records found by their ``filing``, a page at a time, at a cost that does not grow with their number."""

from collections.abc import AsyncIterator, Collection
from itertools import chain
from typing import NamedTuple

from sqlalchemy import Executable, bindparam, select

from bot.db.rows import readable
from bot.db.tables import records
from bot.model.records import Record
from bot.model.values import MAX_ID

from .archive import Archive

NEWEST = MAX_ID  # a recency above all others
# Building a statement takes as long as running it, and an open screen runs these at each entry.
_ROW, _OTHER = records.c, records.alias().c
_FILED = select(_ROW.recency, _ROW.kind, _ROW.id).where(_ROW.loge_id == bindparam("loge"))
_LATEST = _FILED.where(_ROW.recency < bindparam("below")).order_by(_ROW.recency.desc()).limit(bindparam("size"))
_ON_SHELF = _LATEST.where(_ROW.shelf == bindparam("shelf"))
_POINTING = select(_OTHER.link).where(
    _OTHER.loge_id == bindparam("loge"), _OTHER.kind == bindparam("by"), _OTHER.link == _ROW.id
)
_UNLINKED = _LATEST.where(_ROW.kind == bindparam("kind"), _ROW.link == bindparam("link"), ~_POINTING.exists())
_LINKED = _FILED.where(_ROW.kind == bindparam("kind"), _ROW.link.in_(bindparam("links", expanding=True)))
_READ = _LINKED.with_only_columns(_ROW.kind, _ROW.data).order_by(_ROW.link, _ROW.recency)


class Filed(NamedTuple):
    recency: int
    kind: str
    id: int


class Shelves:
    def __init__(self, archive: Archive) -> None:
        self._execute, self._loge = archive.execute, archive.loge_id

    async def newest(self, shelves: Collection[str], below: int, size: int) -> list[Filed]:
        found = [await self._filed(_ON_SHELF, shelf=each, below=below, size=size) for each in shelves]
        return sorted(chain(*found), reverse=True)[:size]

    async def every(self, shelves: Collection[str], size: int, below: int = NEWEST) -> AsyncIterator[list[Filed]]:
        """Newest first, ``size`` at a time."""
        while chunk := await self.newest(shelves, below, size):
            yield chunk
            if len(chunk) < size:
                return
            below = chunk[-1].recency

    async def linked(self, kind: str, links: Collection[int]) -> list[int]:
        """The ids of the records of a kind that have one of these links."""
        return [each.id for each in await self._filed(_LINKED, kind=kind, links=list(links))]

    async def linked_records(self, kind: str, links: Collection[int]) -> list[Record]:
        """The same records, read."""
        return list(readable(await self._execute(_READ, {"loge": self._loge, "kind": kind, "links": list(links)})))

    async def unlinked(self, kind: str, link: int, by: str, below: int, size: int) -> list[Filed]:
        """Newest first, those with that link to which no record of the kind ``by`` is linked."""
        return await self._filed(_UNLINKED, kind=kind, link=link, by=by, below=below, size=size)

    async def _filed(self, query: Executable, **values: object) -> list[Filed]:
        return [Filed(*row) for row in await self._execute(query, {"loge": self._loge, **values})]
