"""Erase a person from every Loge of this host, a few rows at a time, while play goes on."""

from functools import partial

import orjson
from sqlalchemy import ColumnElement, bindparam, delete, select, update

from bot.db import bulk, people, rows, staging
from bot.db.archive import Execute
from bot.db.store import Store
from bot.db.tables import RECORD_TABLES, cards, characters, journal, loges
from bot.model import documents

from .redaction import Redaction

_REWRITTEN = ("actor_id", "actor_name", "confidant_id", "undo_by", "story", "changes")
_REWRITE = update(journal).where(journal.c.loge_id == bindparam("loge"), journal.c.number == bindparam("entry"))


async def erase(store: Store, user: int) -> None:
    for server, loge_id in await people.loges_naming(store, user):
        if server < 0:
            await staging.abandon(store, loge_id)
        else:
            await _Erasure(server, loge_id, Redaction(user)).run(store)


class _Erasure:
    def __init__(self, server: int, loge_id: int, redaction: Redaction) -> None:
        self._server, self._loge, self._redaction = server, loge_id, redaction

    async def run(self, store: Store) -> None:
        """The oldest entries go last. They tell what was theirs, so an erasure that is cut short can be run again."""
        locked = partial(bulk.rewrite, store, self._server)
        await self._learn(store.query)
        last = self._redaction.learnt
        await locked(self._present)
        for step in (self._cards, self._entries):
            for top in range(last, 0, -bulk.CHUNK):
                await locked(partial(step, top - bulk.CHUNK + 1, top))
        await locked(partial(self._catch_up, last))

    async def _learn(self, execute: Execute) -> None:
        async for row in bulk.scan(execute, journal, self._loge, after=self._redaction.learnt):
            self._redaction.learn(rows.read_entry(row))

    async def _present(self, execute: Execute) -> None:
        await self._learn(execute)
        self._redaction.settle([orjson.loads(row.data) async for row in bulk.scan(execute, characters, self._loge)])
        for kind in ("character", "use"):
            await self._records(execute, kind)
        here = (loges.c.id == self._loge) & (loges.c.server_id == self._server)
        for data in (await execute(select(loges.c.data).where(here))).scalars().all():
            left = self._redaction.record("loge", orjson.loads(data))
            await execute(update(loges).where(here).values(data=rows.to_json(left)))

    async def _catch_up(self, last: int, execute: Execute) -> None:
        """What was played meanwhile may have copied, or put back, something of theirs."""
        await self._present(execute)
        played = [rows.read_entry(row) async for row in bulk.scan(execute, journal, self._loge, after=last)]
        touched = {change.id for entry in played for change in entry.changes if change.kind == "card"}
        await self._records(execute, "card", (cards.c.id > last) | cards.c.id.in_(touched))
        await self._entries(last + 1, self._redaction.learnt, execute)

    async def _cards(self, first: int, last: int, execute: Execute) -> None:
        await self._records(execute, "card", cards.c.id.between(first, last))

    async def _records(self, execute: Execute, kind: str, *conditions: ColumnElement[bool]) -> None:
        table, changed, gone = RECORD_TABLES[kind], [], []
        async for row in bulk.scan(execute, table, self._loge, *conditions):
            document = orjson.loads(row.data)
            if (left := self._redaction.record(kind, document)) is None:
                gone.append({"record": row.id})
                continue
            if kind == "card" and row.pending and self._redaction.strands(left):
                left = left | {"cancelled": True}
            if left != document:
                values = rows.record_row(self._server, self._loge, documents.load(kind, left), left)
                changed.append({"record": row.id} | rows.without_key(values))
        one = (table.c.loge_id == self._loge) & (table.c.id == bindparam("record"))
        for statement, each in ((delete(table).where(one), gone), (update(table).where(one), changed)):
            if each:
                await execute(statement, each)

    async def _entries(self, first: int, last: int, execute: Execute) -> None:
        changed = []
        async for row in bulk.scan(execute, journal, self._loge, journal.c.number <= last, after=first - 1):
            entry = rows.read_entry(row)
            if (left := self._redaction.entry(entry)) != entry:
                values = rows.entry_row(self._loge, left, None)
                changed.append({"loge": self._loge, "entry": row.number} | {name: values[name] for name in _REWRITTEN})
        if changed:
            await execute(_REWRITE, changed)
