"""Records and journal entries as table rows, and back."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any

import orjson
from sqlalchemy import Row

from bot import subjects
from bot.model import search_keys
from bot.model.journal import Audience, Change, Entry, UndoBy
from bot.model.loge import Loge
from bot.model.people import Member
from bot.model.records import Record, kind_of
from bot.model.storing import documents
from bot.model.storing.documents import MALFORMED, Document
from bot.model.storing.visiting import pictures_at
from bot.model.story import milestone, secret_card
from bot.model.upgrades import VERSION
from bot.model.values import entry_number
from ordo_rules.errors import RuleError

Values = dict[str, Any]
AnyRow = Row[*tuple[Any, ...]]

subjects.load_records()


def to_json(value: object) -> str:
    return orjson.dumps(value, default=tuple).decode()


def loge_row(server_id: int, loge: Loge) -> Values:
    return {"id": loge.id, "server_id": server_id, "version": VERSION, "data": to_json(documents.dump(loge))}


def record_row(loge_id: int, record: Record, document: Document) -> Values:
    found_by = {"loge_id": loge_id, "kind": (kind := kind_of(type(record))), "id": record.id}
    held = pictures_at(kind, [], document) if record.holds_pictures else []
    shelf, recency, link = record.filing or (None, None, None)
    searched = record.searched if shelf else None
    return found_by | {
        "shelf": shelf,
        "recency": recency,
        "link": link,
        "title": searched and search_keys.title_column(searched.title),
        "words": searched and search_keys.words_column((searched.title, *searched.texts)),
        "key": record.key,
        "kept_until": record.kept_until,
        "data": to_json(document),
        "pictures": " ".join(held) or None,
    }


def read_record(kind: str, data: str) -> Any:
    """A record that cannot be read is a refusal for whatever uses it."""
    try:
        return documents.load(kind, orjson.loads(data))
    except MALFORMED:
        raise RuleError("record-damaged") from None


def readable(found: Iterable[AnyRow]) -> Iterator[Record]:
    """From rows of a kind and a document, the records that can be read."""
    for kind, data in found:
        with suppress(RuleError):
            yield read_record(kind, data)


def touch_rows(loge_id: int, entry: Entry) -> list[Values]:
    """What an entry creates is found by its id, and its main character by a column of the journal."""
    touched = {(each.kind, each.id) for each in entry.changes if entry_number(each.id) != entry.number}
    touched |= {("character", each) for each in entry.characters}
    touched -= {("character", each) for each in entry.characters[:1]}
    return [{"loge_id": loge_id, "kind": kind, "id": key, "number": entry.number} for kind, key in touched]


def people_rows(loge_id: int, users: Iterable[int], names: Mapping[int, str]) -> list[Values]:
    return [{"loge_id": loge_id, "user_id": each, "name": names.get(each, "")} for each in users]


def entry_row(loge_id: int, entry: Entry, key: int | None) -> Values:
    return {
        "loge_id": loge_id,
        "number": entry.number,
        "key": key,
        "at": entry.at,
        "actor_id": entry.actor.id,
        "actor_name": entry.actor.name,
        "channel_id": entry.channel,
        "private_in": entry.private_in,
        "moves_gauges": entry.moves_gauges,
        "action": entry.action,
        "audience": entry.audience.value,
        "confidant_id": entry.confidant,
        "character_id": entry.characters[0] if entry.characters else 0,
        "undo_by": entry.undo_by.value,
        "undone_by": entry.undone_by,
        "tally": to_json(entry.tally),
        "story": to_json(entry.story),
        "changes": to_json(entry.changes),
        "pictures": _pictures_named(entry),
        **story_columns(entry),
    }


def _pictures_named(entry: Entry) -> str | None:
    files: list[str] = []
    for kind, _, path, before, after in entry.changes:
        files += pictures_at(kind, path, before) + pictures_at(kind, path, after)
    return " ".join(dict.fromkeys(files)) or None


def story_columns(entry: Entry) -> Values:
    weight = milestone(entry.story)
    return {"milestone": weight and weight.value, "secret_card": secret_card(entry)}


def read_entry(row: AnyRow) -> Entry:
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
        private_in=row.private_in,
    )
