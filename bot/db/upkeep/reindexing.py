"""Bring each Loge's documents to the current version, and rebuild the columns and indexes that derive from them."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import replace

import orjson
from sqlalchemy import Executable, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db import rows
from bot.db.removal import bulk
from bot.db.rows import AnyRow, Values
from bot.db.statements import at_key, update_one
from bot.db.tables import journal, loges, people, records, touches
from bot.model.journal import Change, characters_in
from bot.model.records import ALWAYS
from bot.model.storing import documents
from bot.model.storing.documents import MALFORMED
from bot.model.storing.visiting import people_in
from bot.model.upgrades import VERSION, Upgrade
from bot.model.upgrades.witnesses import Witnesses

_TOUCH = insert(touches)


async def upgrade_documents(connection: AsyncConnection) -> None:
    """A row that cannot be read stops nothing. It is kept, and ``ordo doctor`` names it."""
    old = select(loges.c.id, loges.c.version, loges.c.data).where(loges.c.version < VERSION)
    for loge_id, version, data in await connection.execute(old):
        await _LogeUpgrade(connection, loge_id, Upgrade(version)).run(data)


class _LogeUpgrade:
    def __init__(self, connection: AsyncConnection, loge_id: int, upgrade: Upgrade) -> None:
        self._execute, self._loge, self._upgrade = connection.execute, loge_id, upgrade
        self._people: set[int] = set()
        self._names: dict[int, str] = {}
        self._witnesses: Witnesses | None = None
        self._rows: defaultdict[Executable, list[Values]] = defaultdict(list)

    async def run(self, data: str) -> None:
        with suppress(*MALFORMED):
            document = self._upgrade.record("loge", orjson.loads(data))
            data = rows.to_json(document)
            self._people |= people_in(records=[("loge", document)])
            self._witnesses = self._upgrade.witnesses(documents.load("loge", document))
        for derived in (touches, people):
            await self._execute(delete(derived).filter_by(loge_id=self._loge))
        for table, rewrite in ((records, self._record), (journal, self._entry)):
            async for row in bulk.scan(self._execute, table, self._loge, pausing=False):
                with suppress(*MALFORMED):
                    rewrite(row)
                if len(self._rows[update_one(table)]) >= bulk.CHUNK:
                    await self._send()
        self._rows[insert(people)] = rows.people_rows(self._loge, self._people, self._names)
        await self._send()
        if self._witnesses:
            data = rows.to_json(documents.dump(self._witnesses.loge))
        await self._execute(update(loges).filter_by(id=self._loge).values(data=data, version=VERSION))

    def _record(self, row: AnyRow) -> None:
        values = row._asdict() | {"kept_until": ALWAYS if row.key else None}
        with suppress(*MALFORMED):
            document = self._upgrade.record(row.kind, orjson.loads(row.data))
            values["data"] = rows.to_json(document)
            self._people |= people_in(records=[(row.kind, document)])
            record = documents.load(row.kind, document)
            values = rows.record_row(self._loge, record, documents.dump(record))
        self._rows[update_one(records)].append(at_key(records, values))

    def _entry(self, row: AnyRow) -> None:
        entry = rows.read_entry(row)
        old = {"actor": {"id": row.actor_id}, "story": entry.story, "changes": [list(each) for each in entry.changes]}
        new = self._upgrade.entry(old)
        changes = [Change(*each) for each in new["changes"]]
        entry = replace(entry, story=new["story"], changes=changes, characters=characters_in(new["story"], changes))
        values = {
            "story": rows.to_json(entry.story),
            "changes": rows.to_json(changes),
            "moves_gauges": entry.moves_gauges,
            **rows.story_columns(entry),
        }
        self._rows[update_one(journal)].append({"at_loge_id": self._loge, "at_number": entry.number} | values)
        self._rows[_TOUCH] += rows.touch_rows(
            self._loge, replace(entry, characters=[row.character_id, *entry.characters])
        )
        self._people |= people_in(entry)
        self._names |= entry.names
        if self._witnesses:
            self._witnesses.take(entry)

    async def _send(self) -> None:
        for statement, values in self._rows.items():
            if values:
                await self._execute(statement, values)
        self._rows.clear()
