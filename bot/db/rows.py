"""Records and journal entries as table rows, and back."""

from typing import Any

import orjson
from sqlalchemy import Row

from bot.model import documents
from bot.model.cards import Card
from bot.model.documents import Document, Record
from bot.model.journal import Audience, Change, Entry, UndoBy
from bot.model.loge import Loge
from bot.model.magister import AtoutUse, Magister
from bot.model.people import Member
from ordo_rules.names import fold

Values = dict[str, Any]


def to_json(value: object) -> str:
    return orjson.dumps(value, default=tuple).decode()


def record_row(server_id: int, loge_id: int, record: Record, document: Document) -> Values:
    row = {"id": record.id, "data": to_json(document)}
    match record:
        case Card():
            pending = record.pending and not record.cancelled
            return row | {"loge_id": loge_id, "kind": record.KIND, "author_id": record.author, "pending": pending}
        case Magister():
            return row | {"loge_id": loge_id, "owner_id": record.owner, "name_key": fold(record.sheet.name)}
        case AtoutUse():
            keys = {"character_key": record.character, "atout_key": record.atout}
            return row | {"loge_id": loge_id, "seance": record.seance} | keys
        case Loge():
            return row | {"server_id": server_id, "seance": record.seance_start}


def without_key(row: Values) -> Values:
    """For an update. Rewriting a key, even to itself, would make SQLite check every row that refers to it."""
    return {column: value for column, value in row.items() if column not in ("id", "loge_id")}


def read_record(kind: str, data: str) -> Any:
    return documents.load(kind, orjson.loads(data))


def entry_row(loge_id: int, entry: Entry, key: int | None) -> Values:
    return {
        "loge_id": loge_id,
        "number": entry.number,
        "key": key,
        "at": entry.at,
        "actor_id": entry.actor.id,
        "actor_name": entry.actor.name,
        "channel_id": entry.channel,
        "action": entry.action,
        "audience": entry.audience.value,
        "confidant_id": entry.confidant,
        "character_id": entry.characters[0] if entry.characters else 0,
        "undo_by": entry.undo_by.value,
        "undone_by": entry.undone_by,
        "tally": to_json(entry.tally),
        "story": to_json(entry.story),
        "changes": to_json(entry.changes),
    }


def appearance_rows(loge_id: int, entry: Entry) -> list[Values]:
    return [{"loge_id": loge_id, "character_id": each, "number": entry.number} for each in entry.characters[1:]]


def read_entry(row: Row[*tuple[Any, ...]]) -> Entry:
    return Entry(
        number=row.number,
        at=row.at,
        actor=Member(row.actor_id, row.actor_name),
        channel=row.channel_id,
        action=row.action,
        story=orjson.loads(row.story),
        audience=Audience(row.audience),
        confidant=row.confidant_id,
        undo_by=UndoBy(row.undo_by),
        characters=[row.character_id] if row.character_id else [],
        changes=[Change(*each) for each in orjson.loads(row.changes)],
        tally=tuple(orjson.loads(row.tally)),
        undone_by=row.undone_by,
    )
