"""Everything that a Loge holds, a few rows at a time."""

from collections.abc import AsyncIterator, Collection
from contextlib import suppress

import orjson
from sqlalchemy import ColumnElement, func, select

from bot.db import tables
from bot.db.play.loading import Execute
from bot.db.rows import read_entry
from bot.model.journal import Entry
from bot.model.storing.documents import Document
from bot.model.values import ID_SPAN

from . import bulk


class Contents:
    def __init__(self, execute: Execute, loge_id: int) -> None:
        self._execute, self._loge = execute, loge_id

    async def loge(self) -> Document | None:
        data = (await self._execute(select(tables.loges.c.data).filter_by(id=self._loge))).scalar()
        return None if data is None else orjson.loads(data)

    async def last_entry(self) -> int:
        last = select(func.max(tables.journal.c.number)).filter_by(loge_id=self._loge)
        return (await self._execute(last)).scalar() or 0

    async def records(self) -> AsyncIterator[tuple[str, int | None, str]]:
        """Each one's kind, ``kept_until`` and JSON, by kind and then by id."""
        async for row in bulk.scan(self._execute, tables.records, self._loge):
            yield row.kind, row.kept_until, row.data

    async def documents(
        self, kind: str | None = None, *, created_after: int = 0, or_ids: Collection[int] = ()
    ) -> AsyncIterator[tuple[str, Document]]:
        """By kind, then by id. A row that is not even JSON says nothing of anyone, and is passed over."""
        columns = tables.records.c
        conditions: list[ColumnElement[bool]] = [columns.kind == kind] if kind else []
        if created_after:
            conditions.append((columns.id % ID_SPAN > created_after) | columns.id.in_(or_ids))
        async for row in bulk.scan(self._execute, tables.records, self._loge, *conditions):
            document = None
            with suppress(orjson.JSONDecodeError):
                document = orjson.loads(row.data)
            if isinstance(document, dict):
                yield row.kind, document

    async def entries(
        self, after: int = 0, upto: int | None = None, *, backwards: bool = False
    ) -> AsyncIterator[Entry]:
        number = tables.journal.c.number
        within = [number > after] if upto is None else [number > after, number <= upto]
        async for row in bulk.scan(self._execute, tables.journal, self._loge, *within, backwards=backwards):
            yield read_entry(row)
