"""A Loge as the database holds it."""

from dataclasses import dataclass
from functools import lru_cache

import orjson
from sqlalchemy import func, literal, select, union_all

from bot.db import tables
from bot.db.rows import read_record
from bot.model.storing.documents import class_of, without
from bot.model.storing.shapes import shape_of
from bot.model.values import Is

_ROWS = union_all(
    select(literal("loge"), tables.loges.c.id, tables.loges.c.data),
    select(tables.records.c.kind, tables.records.c.id, tables.records.c.data),
    select(literal("journal"), func.max(tables.journal.c.number), literal("")),
)
_record = lru_cache(maxsize=4096)(read_record)


@dataclass(frozen=True)
class State:
    rows: dict  # stored JSON, by kind and id
    entries: int

    @classmethod
    async def of(cls, stage):
        rows = {(kind, key): data for kind, key, data in await stage.store.query(_ROWS)}
        (entries,) = (key for kind, key in rows if kind == "journal")
        del rows["journal", entries]
        return cls(rows, entries)

    def records(self, wanted):
        return {key: _record(kind, data) for (kind, key), data in self.rows.items() if kind == wanted}

    def changed(self, wanted, before):
        """Pairs of records, before and now, of which the first may be missing."""
        for (kind, key), data in self.rows.items():
            if kind == wanted and data != (old := before.rows.get((kind, key))):
                yield old and _record(kind, old), _record(kind, data)

    @property
    def loge(self):
        (loge,) = self.records("loge").values()
        return loge

    @property
    def play(self):
        """Every stored field but drafts, confirmations and a fight's prompts, which are not play."""
        return {key: document for key, data in self.rows.items() if (document := _played(key[0], data))}


@lru_cache(maxsize=4096)
def _played(kind, data):
    document = orjson.loads(data)
    record = class_of(kind, document)
    if kind == "card" and (record.SCRATCH or not _record(kind, data).is_journaled):
        return None
    return without(document, shape_of(record).marked(Is.UNJOURNALED))
