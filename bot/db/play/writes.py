"""The rows that a batch of commands changes, sent as one statement for each table and verb."""

from collections import defaultdict

from sqlalchemy import Executable, insert
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db import rows
from bot.db.rows import Values
from bot.db.statements import at_key, delete_one, insert_new, update_one
from bot.db.tables import journal, loges, people, records, touches
from bot.model.journal import Entry
from bot.model.storing import documents
from bot.model.storing.visiting import people_in

from . import messages
from .unit_of_work import Key, UnitOfWork

_DELETE, _UPDATE, _INSERT = delete_one(records), update_one(records), insert(records)
_FREE_KEY = _UPDATE.values(key=None)
_NEW_LOGE, _LOGE = insert(loges), update_one(loges)
_ENTRY, _TOUCH, _UNDONE = insert(journal), insert(touches), update_one(journal)
# A Loge exists before what it holds, and a key is freed before it is taken.
_ORDER = (_NEW_LOGE, _LOGE, _DELETE, _FREE_KEY, _UPDATE, _INSERT, _ENTRY, _TOUCH, _UNDONE)


class Writes:
    def __init__(self) -> None:
        self.sizes: defaultdict[int, dict[Key, int]] = defaultdict(dict)  # by Loge, of the records kept in memory
        self._records: dict[tuple[int, str, int], tuple[bool, Values | None]] = {}  # whether it exists, its last row
        self._rows: defaultdict[Executable, list[Values]] = defaultdict(list)
        self._people: list[Values] = []
        self._names: list[Values] = []
        self._owed: list[messages.Marking] = []

    def add(self, work: UnitOfWork, entry: Entry, key: int | None) -> frozenset[int]:
        """Gives the people whom the Loge is now known to be indexed under."""
        loge_id = work.loge.id
        changed = [each for each in work.originals if each[0] != "loge"]
        written = [(each[0], document) for each in changed if (document := work.document(each))]
        for kind, document in written:
            documents.load(kind, document)  # what could not be read back fails its action instead
        if not work.state.entries:
            self._rows[_NEW_LOGE].append(rows.loge_row(work.server.id, work.loge))
            written.append(("loge", documents.dump(work.loge)))
        elif len(changed) < len(work.originals):
            self._rows[_LOGE].append(at_key(loges, rows.loge_row(work.server.id, work.loge)))
        for each in changed:
            self._add_record(work, each)
        self._rows[_ENTRY].append(rows.entry_row(loge_id, entry, key))
        self._rows[_TOUCH] += rows.touch_rows(loge_id, entry)
        for number, undone_by in work.undone.items():
            self._rows[_UNDONE].append({"at_loge_id": loge_id, "at_number": number, "undone_by": undone_by})
        if work.owing:  # with the entry, so that no crash can come between them
            self._owed += messages.marking(loge_id, work.owing)
        # An entry's changes hold all that it wrote, but for a new Loge and for scratch cards.
        named = people_in(entry, written if not (entry.story and work.state.entries) else ())
        renamed = work.new_names()
        self._names += [at_key(people, row) for row in rows.people_rows(loge_id, renamed, renamed)]
        if newcomers := named - work.state.people:
            self._people += rows.people_rows(loge_id, newcomers, {})
            return work.state.people | newcomers
        return work.state.people

    async def send(self, connection: AsyncConnection) -> None:
        for (loge_id, kind, record_id), (stored, row) in self._records.items():
            if row is None:
                self._rows[_DELETE].append({"at_loge_id": loge_id, "at_kind": kind, "at_id": record_id})
            elif stored:
                self._rows[_UPDATE].append(at_key(records, row))
            else:
                self._rows[_INSERT].append(row)
        for statement in _ORDER:
            if values := self._rows.get(statement):
                await connection.execute(statement, values)
        for marking in self._owed:
            await connection.execute(*marking)
        if self._people:
            await connection.execute(insert_new(people, connection.dialect.name), self._people)
        if self._names:
            await connection.execute(update_one(people), self._names)

    def _add_record(self, work: UnitOfWork, key: Key) -> None:
        record, document, loge_id = work.get(*key), work.document(key), work.loge.id
        row = rows.record_row(loge_id, record, document) if record and document else None
        at = loge_id, *key
        stored = self._records[at][0] if at in self._records else work.originals[key] is not None
        self._records[at] = stored, row
        if row and (before := work.originals[key]) and before.key not in (None, row["key"]):
            self._rows[_FREE_KEY].append({"at_loge_id": loge_id, "at_kind": key[0], "at_id": key[1]})
        self.sizes[loge_id][key] = len(row["data"]) if row and row["kept_until"] is not None else 0
