"""The lines of a Loge file: writing them from what is stored, and checking them as they are read."""

import codecs
from collections import defaultdict
from collections.abc import AsyncIterator
from dataclasses import dataclass, fields, replace
from functools import cache
from typing import Annotated, Any

import orjson
from annotated_types import Interval, Len
from pydantic import StringConstraints

from bot.core.table.stories import ADVICE
from bot.db.play.state import new_loge_id
from bot.db.removal.contents import Contents
from bot.db.removal.staging import NewLoge
from bot.model.journal import NO_DICE, Audience, Change, Entry, UndoBy, characters_in, is_gauge
from bot.model.people import Member
from bot.model.records import Record, classes_of
from bot.model.storing import documents, validation
from bot.model.storing.documents import MALFORMED, Document, adapter
from bot.model.storing.shapes import is_opaque, shape_of
from bot.model.storing.validation import check
from bot.model.upgrades import VERSION, Upgrade
from bot.model.upgrades.witnesses import Witnesses
from bot.model.values import MAX_COUNT, Count, DiscordId, Is, Line, RecordId, entry_number
from ordo_rules.errors import RuleError, require

from .headcount import Headcount
from .standing_words import StandingWords

FORMAT = "ordo-loge"
MIB = 1024 * 1024
MAX_LINE = 32 * MIB  # the import of a scenario is one entry
_MOST_VALUES = 2_000_000  # in a line, which bounds the memory that it takes once read
_MOST_BLANK = 1000  # lines
_AUTHORED = b'"by":'  # in a line that holds someone's words, which few do


@dataclass(frozen=True, slots=True)
class _EntryLine:
    action: Annotated[str, StringConstraints(pattern=r"^[a-z-]{0,40}$")]  # empty for a question
    actor: Member
    at: Annotated[int, Interval(ge=0, le=2**37)]
    audience: Audience
    changes: list[tuple[Line, RecordId, list[Line], Any, Any]]
    channel: DiscordId
    confidant: DiscordId
    number: Count
    story: list[Any]
    tally: Annotated[tuple[Count, ...], Len(6, 6)]
    undo_by: UndoBy
    undone_by: Count | None
    private_in: DiscordId = 0


_ENTRY_KEYS = [each.name for each in fields(_EntryLine)]


class LineWriter:
    """What play stored was checked as it was written. Only the records that play still uses are checked again."""

    def __init__(self, contents: Contents) -> None:
        self.kept = 0  # bytes, so far
        self._contents = contents

    async def lines(self) -> AsyncIterator[bytes]:
        stored = await self._contents.loge() or {}
        loge = documents.load("loge", stored)
        yield _line({"format": FORMAT, "version": VERSION, "entries": await self._contents.last_entry()})
        yield _line({"loge": _portable_document("loge", stored)})
        words = StandingWords()
        words.learn("loge", stored)
        async for kind, kept_until, data in self._contents.records():
            document = orjson.loads(data)
            if is_opaque(documents.class_of(kind, document)):
                continue
            yield (line := _line({kind: _portable_document(kind, document)}))
            if _AUTHORED in line:
                words.learn(kind, document)
            if kept_until is not None and kept_until >= loge.seance_start:
                documents.load(kind, document)
                self.kept += len(line)
        async for each in self._contents.entries():
            line = _entry_line(entry := _portable_entry(each))
            yield _entry_line(words.left_of(entry)) if _AUTHORED in line else line


def _entry_line(entry: Entry) -> bytes:
    return _line({"entry": {key: getattr(entry, key) for key in _ENTRY_KEYS}})


def _line(content: object) -> bytes:
    return orjson.dumps(content, default=tuple, option=orjson.OPT_APPEND_NEWLINE)


def _portable_document(kind: str, document: Document) -> Document:
    return documents.without(document, shape_of(documents.class_of(kind, document)).marked(Is.LOCAL))


@cache
def _left_behind(kind: str) -> set[str]:
    shapes = [shape_of(each) for each in classes_of(kind).values()]
    return {name for shape in shapes for name in (*shape.marked(Is.LOCAL), *shape.marked(Is.SET_BY_IMPORT))}


def _portable_entry(entry: Entry) -> Entry:
    """No undo may bring back what an import leaves behind or sets."""
    changes = []
    for change in entry.changes:
        if not _left_behind(change.kind):
            changes.append(change)
        elif not change.path:
            before, after = (each and _portable_document(change.kind, each) for each in change[3:])
            changes.append(change._replace(before=before, after=after))
        elif change.path[0] not in _left_behind(change.kind):
            changes.append(change)
    if changes == entry.changes:
        return entry
    return replace(
        entry, changes=changes, undo_by=entry.undo_by if len(changes) == len(entry.changes) else UndoBy.NOBODY
    )


class LineReader:
    """Records come by rising id and entries by rising number, so that nothing much need be remembered."""

    def __init__(self, most_kept: int, headcount: Headcount | None) -> None:
        self._most_kept, self._headcount = most_kept, headcount
        self._new: NewLoge | None = None
        self._upgrade = Upgrade(VERSION)
        self._witnesses: Witnesses | None = None
        self._last = self._blank = 0
        self._line = 1
        self._latest: defaultdict[str, int] = defaultdict(int)  # by kind
        self._tally = NO_DICE
        self._keys: set[int] = set()
        self._kept = 0  # bytes

    def begin(self, line: bytes) -> None:
        try:
            header = orjson.loads(line.removeprefix(codecs.BOM_UTF8))
            version, self._last = header["version"], header["entries"] if header["version"] in range(VERSION + 1) else 1
            check(header["format"] == FORMAT and type(version) is type(self._last) is int)
            check(version >= 1 and 1 <= self._last <= MAX_COUNT)
        except MALFORMED:
            raise RuleError("loge-file-foreign") from None
        require(version <= VERSION, "loge-file-version")
        self._upgrade = Upgrade(version)

    def take(self, line: bytes) -> None:
        self._line += 1
        require(len(line) <= MAX_LINE, "loge-file-long-line", line=str(self._line), most=MAX_LINE // MIB)
        try:
            loaded = self._take(line)
        except (*MALFORMED, RecursionError):  # a broken rule of the game too, whose own words would not say where
            raise RuleError("loge-file-damaged", line=str(self._line)) from None
        if loaded:
            self._kept += len(line.rstrip())
            require(self._kept <= self._most_kept, "loge-file-crowded", most=self._most_kept // MIB)
        if loaded and self._headcount:
            self._headcount.add(loaded)

    def end(self) -> NewLoge:
        if self._new is None or self._latest["entry"] != self._last:
            raise RuleError("loge-file-torn")
        if self._witnesses:
            self._new.loge = self._witnesses.loge
        return self._new

    def _take(self, line: bytes) -> Record | None:
        """Gives the line's record, if it is one that is loaded with its Loge."""
        if line.isspace():
            self._blank += 1
            check(self._blank <= _MOST_BLANK)
            return None
        check(len(line) < _MOST_VALUES or sum(map(line.count, b",[{")) < _MOST_VALUES)
        ((kind, given),) = orjson.loads(line).items()
        check((kind == "loge") == (self._new is None))
        if self._new is None:
            self._new = NewLoge(self._record(kind, self._upgrade.record(kind, given), id=new_loge_id()))
            self._witnesses = self._upgrade.witnesses(self._new.loge)
        elif kind == "entry":
            entry = self._entry(self._upgrade.entry(given))
            self._new.add_entry(entry)
            if self._witnesses:
                self._witnesses.take(entry)
        else:
            record: Record = self._record(kind, self._upgrade.record(kind, given))
            check(record.id > self._latest[kind] and (key := hash((kind, record.key or record.id))) not in self._keys)
            self._latest[kind] = record.id
            self._keys |= {key} if record.key else set()
            self._new.add_record(record)
            return record if record.is_kept(self._new.loge.seance_start) else None
        return None

    def _record(self, kind: str, document: Document, **local: int) -> Any:
        """An opaque record could run a call of the file's choosing."""
        check(document == _portable_document(kind, document) and not is_opaque(documents.class_of(kind, document)))
        return validation.record(kind, document | local, self._last)

    def _entry(self, given: dict[str, Any]) -> Entry:
        line: _EntryLine = adapter(_EntryLine).validate_python(given, extra="forbid")
        changes = [self._change(Change(*each)) for each in line.changes]
        if line.audience is Audience.NOBODY:
            check(line.story == [] and line.undo_by is UndoBy.NOBODY)
        else:
            check(line.story[0]["term"] not in ADVICE)
            for phrase in line.story:
                validation.PhraseChecker().phrase(phrase)
        number = self._latest["entry"] = self._latest["entry"] + 1
        check(line.number == number <= self._last and (line.undone_by is None or number < line.undone_by <= self._last))
        check(all(now >= then for now, then in zip(line.tally, self._tally, strict=True)))
        self._tally = line.tally
        values: dict[str, Any] = {key: getattr(line, key) for key in _ENTRY_KEYS} | {"changes": changes}
        entry = Entry(**values, characters=characters_in(line.story, changes))
        check(all(each <= MAX_COUNT for each in entry.characters))
        return _portable_entry(entry)

    def _change(self, change: Change) -> Change:
        """What a field's old value makes of its record is checked by the undo that puts it back."""
        kind, record_id, path, before, after = change
        check(record_id == 0 and path if kind == "loge" else 1 <= entry_number(record_id) <= self._last)
        check(classes_of(kind) and path[:1] not in (["id"], ["kind"]))
        if is_gauge(change):
            check(all(type(each) is int and 0 <= each <= MAX_COUNT for each in (before, after)))
        for whole in () if path else (before, after):
            if whole is not None:
                check(self._record(kind, whole).id == record_id)
        return change
