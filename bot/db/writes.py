"""The rows that a batch of commands changes, sent as one statement for each table and verb."""

from collections import defaultdict

from sqlalchemy import ColumnElement, Table, bindparam, delete, insert, update
from sqlalchemy.ext.asyncio import AsyncConnection
from sqlalchemy.sql.dml import UpdateBase

from bot.model.journal import Entry

from . import rows
from .direct import execute_many
from .rows import Values
from .tables import RECORD_TABLES, appearances, journal
from .unit_of_work import UnitOfWork


def _one_row(table: Table) -> list[ColumnElement[bool]]:
    return [column == bindparam(f"at_{column.name}") for column in table.primary_key]


_DELETE = {kind: delete(table).where(*_one_row(table)) for kind, table in RECORD_TABLES.items()}
_UPDATE = {kind: update(table).where(*_one_row(table)) for kind, table in RECORD_TABLES.items()}
_INSERT = {kind: insert(table) for kind, table in RECORD_TABLES.items()}
_ENTRY, _APPEARANCE = insert(journal), insert(appearances)
_UNDONE = update(journal).where(*_one_row(journal))
# A name is freed before it is taken, and a Loge exists before what it holds.
_ORDER = (*_DELETE.values(), *_UPDATE.values(), *_INSERT.values(), _ENTRY, _APPEARANCE, _UNDONE)


class Writes:
    def __init__(self) -> None:
        self._records: dict[tuple[str, int, int], tuple[bool, Values | None]] = {}  # whether it exists, its last row
        self._rows: defaultdict[UpdateBase, list[Values]] = defaultdict(list)

    def add(self, work: UnitOfWork, entry: Entry, key: int | None) -> None:
        loge_id = work.loge.id
        existed = {each: original is not None for each, original in work.originals.items()}
        if not work.state.entries:
            existed["loge", loge_id] = False
        for (kind, record_id), stored in existed.items():
            record, document = work.get(kind, record_id), work.document((kind, record_id))
            row = rows.record_row(work.server.id, loge_id, record, document) if record and document else None
            at = kind, loge_id, record_id
            in_database = self._records[at][0] if at in self._records else stored  # as of the batch's start
            self._records[at] = in_database, row
        self._rows[_ENTRY].append(rows.entry_row(loge_id, entry, key))
        self._rows[_APPEARANCE] += rows.appearance_rows(loge_id, entry)
        if work.undoes:
            self._rows[_UNDONE].append({"at_loge_id": loge_id, "at_number": work.undoes, "undone_by": entry.number})

    async def send(self, connection: AsyncConnection) -> None:
        for (kind, loge_id, record_id), (stored, row) in self._records.items():
            at = {"at_id": record_id} if kind == "loge" else {"at_loge_id": loge_id, "at_id": record_id}
            if row is None:
                self._rows[_DELETE[kind]].append(at)
            elif stored:
                self._rows[_UPDATE[kind]].append(rows.without_key(row) | at)
            else:
                self._rows[_INSERT[kind]].append(row)
        for statement in _ORDER:
            if values := self._rows.get(statement):
                await execute_many(connection, statement, values)
