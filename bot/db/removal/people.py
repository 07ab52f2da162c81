"""Finding a person, and rewriting the rows that name them."""

from collections.abc import Callable, Collection

import orjson
from sqlalchemy import ColumnElement, delete, func, select, tuple_, update

from bot.db import rows
from bot.db.play.loading import Execute
from bot.db.play.state import Key
from bot.db.play.store import Store
from bot.db.statements import at_key, delete_one, update_one
from bot.db.tables import journal, loges, people, records
from bot.model.journal import Entry
from bot.model.storing import documents
from bot.model.storing.documents import MALFORMED, Document

Redact = Callable[[str, Document], Document | None]
"""From a record's kind and document, what remains of it."""

_REDACTED = (
    "loge_id",
    "number",
    "actor_id",
    "actor_name",
    "confidant_id",
    "undo_by",
    "story",
    "changes",
    "moves_gauges",
    "pictures",
)


async def loges_naming(store: Store, user: int) -> list[tuple[int, int]]:
    """Each server and Loge."""
    found = select(loges.c.server_id, loges.c.id).join(people).where(people.c.user_id == user).order_by(loges.c.id)
    return [(row.server_id, row.id) for row in await store.query(found)]


async def redact_records(execute: Execute, loge_id: int, keys: Collection[Key], redact: Redact) -> None:
    here: tuple[ColumnElement[bool], ...] = (records.c.loge_id == loge_id, records.c.id.in_({key for _, key in keys}))
    here += (records.c.kind.in_({kind for kind, _ in keys}), tuple_(records.c.kind, records.c.id).in_(keys))
    changed, gone, in_memory = [], [], False
    for row in await execute(select(records).where(*here)):
        in_memory |= row.kept_until is not None
        key = {"loge_id": loge_id, "kind": row.kind, "id": row.id}
        if (left := redact(row.kind, orjson.loads(row.data))) is None:
            gone.append(at_key(records, key))
            continue
        try:
            changed.append(at_key(records, rows.record_row(loge_id, documents.load(row.kind, left), left)))
        except MALFORMED:  # it stays damaged, without the person
            as_it_was = row._asdict() | dict.fromkeys(("pictures", "title", "words"))
            changed.append(at_key(records, as_it_was | {"data": rows.to_json(left)}))
    for statement, each in ((delete_one(records), gone), (update_one(records), changed)):
        if each:
            await execute(statement, each)
    if in_memory:
        await _restamp(execute, loge_id)


async def redact_entries(
    execute: Execute, loge_id: int, numbers: Collection[int], redact: Callable[[Entry], Entry]
) -> None:
    found = await execute(select(journal).where(journal.c.loge_id == loge_id, journal.c.number.in_(numbers)))
    left = [rows.entry_row(loge_id, redact(rows.read_entry(row)), None) for row in found]
    if left:
        await execute(update_one(journal), [at_key(journal, {name: row[name] for name in _REDACTED}) for row in left])


async def redact_loge(execute: Execute, loge_id: int, user: int, last_entry: int, redact: Redact) -> bool:
    """The last step. The person leaves the index only if nothing has been played since ``last_entry``."""
    for data in (await execute(select(loges.c.data).filter_by(id=loge_id))).scalars():
        left = rows.to_json(redact("loge", orjson.loads(data)))
        await _restamp(execute, loge_id, data=left)
    latest = (await execute(select(func.max(journal.c.number)).filter_by(loge_id=loge_id))).scalar()
    if (latest or 0) > last_entry:
        return False
    await execute(delete(people).filter_by(loge_id=loge_id, user_id=user))
    return True


async def _restamp(execute: Execute, loge_id: int, **values: str) -> None:
    await execute(update(loges).filter_by(id=loge_id).values(stamp=loges.c.stamp + 1, **values))
