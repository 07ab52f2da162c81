"""The Loge file: gzip around one JSON object a line. Neither direction holds it unpacked in memory."""

import asyncio
import codecs
import gzip
import io
import re
import zlib
from collections import defaultdict
from collections.abc import AsyncGenerator, AsyncIterator, Iterator
from contextlib import aclosing
from dataclasses import dataclass, replace
from typing import Any

import orjson
from sqlalchemy import Table, func, select

from bot.db import bulk, rows, tables
from bot.db.archive import Execute
from bot.db.cache import new_loge_id
from bot.db.rows import Values
from bot.db.store import Store
from bot.game.shared.entries import characters_in
from bot.game.shared.stories import is_gauge
from bot.model.journal import NO_DICE, Audience, Change, Entry, UndoBy
from bot.model.loge import Loge
from bot.model.people import Member
from ordo_rules.errors import RuleError, require

from . import validation
from .validation import MAX_ID, hold, is_count

FORMAT, VERSION, EXTENSION = "ordo-loge", 1, "jsonl.gz"
MIB = 1024 * 1024
MAX_LINE = MIB
MAX_CHARACTERS = 2000  # a server's snapshot holds them all, with this séance's Atout uses
MAX_CURRENT_USES = 10_000
MAX_USES = 200_000

_LOCAL = ("id", "name", "channels", "orators", "board")  # an import sets these, and no undo may put them back
_MOST_UNDONE = 900  # changes; SQLite cannot search for more at once
_BATCH = 256 * 1024  # bytes compressed, or stored, at a time
_LONG_LINE = 8192  # bytes; checking more would keep the event loop for too long
_MOST_BLANK = 1000  # lines
_ACTION = re.compile(r"[a-z-]{0,40}")  # empty for a question
_ENTRY_KEYS = {"number", "at", "actor", "channel", "action", "audience", "confidant", "undo_by", "undone_by"}
_ENTRY_KEYS |= {"tally", "story", "changes"}


@dataclass(frozen=True, slots=True)
class Limits:
    packed: int
    unpacked: int


IN_DISCORD = Limits(10 * MIB, 200 * MIB)
FOR_THE_HOST = Limits(MAX_ID, MAX_ID)


async def write(store: Store, loge_id: int, limits: Limits) -> bytes:
    """The Loge as it was at one instant. The file is read back, so that it is known to import."""
    packed, unpacked = io.BytesIO(), 0
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=6, mtime=0) as file:
        async with bulk.read_snapshot(store) as execute, aclosing(_blocks(execute, loge_id)) as blocks:
            async for block in blocks:
                unpacked += await asyncio.to_thread(file.write, block)
                if packed.tell() > limits.packed or unpacked > limits.unpacked:
                    break
    fits = packed.tell() <= limits.packed and unpacked <= limits.unpacked
    require(fits, "loge-too-large", id=str(loge_id), most=round(limits.packed / MIB, 1))
    try:
        await read(packed.getvalue(), limits)
    except RuleError:
        raise RuleError("loge-unexportable") from None
    return packed.getvalue()


async def _blocks(execute: Execute, loge_id: int) -> AsyncGenerator[bytearray, None]:
    block = bytearray()
    async for line in _lines(execute, loge_id):
        block += orjson.dumps(line, default=tuple, option=orjson.OPT_APPEND_NEWLINE)
        if len(block) > _BATCH:
            yield block
            block = bytearray()
    yield block


async def _lines(execute: Execute, loge_id: int) -> AsyncIterator[dict[str, Any]]:
    data = (await execute(select(tables.loges.c.data).filter_by(id=loge_id))).scalar()
    if data is None:
        raise RuleError("loge-empty")
    last = (await execute(select(func.max(tables.journal.c.number)).filter_by(loge_id=loge_id))).scalar()
    yield {"format": FORMAT, "version": VERSION, "entries": last}
    yield {"loge": _without(orjson.loads(data), "id", "channels", "board")}
    for kind in ("character", "use", "card"):
        async for row in bulk.scan(execute, tables.RECORD_TABLES[kind], loge_id):
            if (document := orjson.loads(row.data)).get("kind") != "confirm":
                yield {kind: _without(document, "home")}
    async for row in bulk.scan(execute, tables.journal, loge_id):
        entry = _portable(rows.read_entry(row))
        yield {"entry": {key: getattr(entry, key) for key in sorted(_ENTRY_KEYS)}}


def _without(document: dict[str, Any], *keys: str) -> dict[str, Any]:
    return {key: value for key, value in document.items() if key not in keys}


def _portable(entry: Entry) -> Entry:
    changes = [each for each in entry.changes if each.kind != "loge" or each.path[0] not in _LOCAL]
    if len(changes) < len(entry.changes) or len(changes) > _MOST_UNDONE:
        return replace(entry, changes=changes, undo_by=UndoBy.NOBODY)
    return entry


class Contents:
    """A file that is sound from end to end, as the rows of a new Loge. They are kept compressed."""

    def __init__(self, loge: Loge) -> None:
        self.loge = loge
        self._packed: list[tuple[Table, bytes]] = []
        self._open: defaultdict[Table, bytearray] = defaultdict(bytearray)

    def add(self, table: Table, row: Values) -> None:
        self._open[table] += orjson.dumps(row, option=orjson.OPT_APPEND_NEWLINE)
        if len(self._open[table]) > _BATCH:
            self._packed.append((table, zlib.compress(self._open.pop(table), 1)))

    def batches(self) -> Iterator[tuple[Table, list[Values]]]:
        """The journal comes last: from its first entry on, each write loads the Loge's characters."""
        packed = [*self._packed, *((table, zlib.compress(rest, 1)) for table, rest in self._open.items())]
        for table, batch in sorted(packed, key=lambda each: each[0] is tables.journal):
            yield table, [orjson.loads(line) for line in zlib.decompress(batch).splitlines()]


def require_size(size: int, limits: Limits) -> None:
    require(size <= limits.packed, "loge-file-too-large", most=limits.packed // MIB)


async def read(content: bytes, limits: Limits) -> Contents:
    require_size(len(content), limits)
    await asyncio.to_thread(_require_whole, content, limits)
    reading, pace = _Reading(), bulk.Pace()
    with gzip.GzipFile(fileobj=io.BytesIO(content)) as file:
        reading.begin(await asyncio.to_thread(file.readline, MAX_LINE))
        while lines := await asyncio.to_thread(_next_lines, file):
            for line in lines:
                if len(line) > _LONG_LINE:
                    await asyncio.to_thread(reading.take, line)
                else:
                    reading.take(line)
                await pace.pause()
    return reading.end()


def _next_lines(file: gzip.GzipFile) -> list[bytes]:
    lines, room = [], _BATCH
    while room > 0 and (line := file.readline(MAX_LINE + 1)):
        lines.append(line)
        room -= len(line)
    return lines


def _require_whole(content: bytes, limits: Limits) -> None:
    """Unpacking alone is quick, so a bomb or a torn file is refused before any line is parsed."""
    require(content.startswith(b"\x1f\x8b"), "loge-file-foreign")
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(content)) as file:
            while file.read(MIB):
                require(file.tell() <= limits.unpacked, "loge-file-bomb", most=limits.unpacked // MIB)
    except (OSError, EOFError, zlib.error):
        raise RuleError("loge-file-torn") from None


class _Reading:
    """Records come by rising id and entries by rising number, so that nothing much need be remembered."""

    def __init__(self) -> None:
        self._contents: Contents | None = None
        self._last = self._blank = 0
        self._line = 1
        self._latest: defaultdict[str, int] = defaultdict(int)  # by kind
        self._tally = NO_DICE
        self._names: set[str] = set()
        self._uses: set[int] = set()
        self._current_uses = 0

    def begin(self, line: bytes) -> None:
        with validation.refused_as("loge-file-foreign"):
            header = orjson.loads(line.removeprefix(codecs.BOM_UTF8))
            hold(header["format"] == FORMAT)
            require(header["version"] == VERSION, "loge-file-version")
            hold(len(header) == 3 and is_count(header["entries"], least=1))
        self._last = header["entries"]

    def take(self, line: bytes) -> None:
        self._line += 1
        require(len(line) <= MAX_LINE, "loge-file-long-line", line=str(self._line), most=MAX_LINE // MIB)
        try:
            with validation.refused_as("unsound"):
                self._take(line)
        except RuleError:  # a broken rule of the game too, whose own words would not say where
            raise RuleError("loge-file-damaged", line=str(self._line)) from None

    def _take(self, line: bytes) -> None:
        if line.isspace():
            self._blank += 1
            hold(self._blank <= _MOST_BLANK)
            return
        ((kind, document),) = orjson.loads(line).items()
        if self._contents is None:
            hold(kind == "loge" and not document.keys() & {"id", "channels", "board"})
            self._contents = Contents(validation.record(kind, document | {"id": new_loge_id()}, self._last)[0])
        elif kind == "entry":
            entry, loge_id = self._entry(document), self._contents.loge.id
            self._contents.add(tables.journal, rows.entry_row(loge_id, entry, None))
            for row in rows.appearance_rows(loge_id, entry):
                self._contents.add(tables.appearances, row)
        else:
            self._contents.add(tables.RECORD_TABLES[kind], self._record(kind, document, self._contents.loge))

    def end(self) -> Contents:
        if self._contents is None or self._latest["entry"] != self._last:
            raise RuleError("loge-file-torn")
        return self._contents

    def _record(self, kind: str, document: dict[str, Any], loge: Loge) -> Values:
        hold(kind != "loge" and "home" not in document)
        record, written = validation.record(kind, document, self._last)
        hold(record.id > self._latest[kind])
        self._latest[kind] = record.id
        row = rows.record_row(0, loge.id, record, written)
        if kind == "character":
            hold(row["name_key"] not in self._names and len(self._names) < MAX_CHARACTERS)
            self._names.add(row["name_key"])
        elif kind == "use":
            key = hash((record.seance, record.character, record.atout))
            self._current_uses += record.seance >= loge.seance_start
            hold(key not in self._uses and len(self._uses) < MAX_USES and self._current_uses <= MAX_CURRENT_USES)
            self._uses.add(key)
        return row

    def _entry(self, given: dict[str, Any]) -> Entry:
        hold(given.keys() == _ENTRY_KEYS)
        changes = [self._change(Change(*each)) for each in given["changes"]]
        typed: dict[str, Any] = {
            "actor": Member(**given["actor"]),
            "audience": Audience(given["audience"]),
            "undo_by": UndoBy(given["undo_by"]),
            "tally": tuple(given["tally"]),
            "changes": changes,
        }
        if typed["audience"] is Audience.NOBODY:
            hold(given["story"] == [] and typed["undo_by"] is UndoBy.NOBODY)
        else:
            validation.story(given["story"])
        entry = Entry(**given | typed, characters=characters_in(given["story"], changes))
        number = self._latest["entry"] = self._latest["entry"] + 1
        hold(is_count(entry.number, min(number, self._last), number) and is_count(entry.at, 2**37))
        hold(entry.undone_by is None or is_count(entry.undone_by, self._last, number + 1))
        hold(all(is_count(each, MAX_ID) for each in (entry.actor.id, entry.channel, entry.confidant)))
        hold(all(is_count(now, least=then) for now, then in zip(entry.tally, self._tally, strict=True)))
        hold(_ACTION.fullmatch(entry.action))
        validation.line(entry.actor.name)
        self._tally = entry.tally
        return _portable(entry)

    def _change(self, change: Change) -> Change:
        """What a field's old value makes of its record is checked by the undo that puts it back."""
        kind, record_id, path, before, after = change
        hold(kind in tables.RECORD_TABLES and isinstance(path, list) and all(isinstance(step, str) for step in path))
        hold(is_count(record_id, 0) and path if kind == "loge" else is_count(record_id, self._last, 1))
        hold(path[:1] not in (["id"], ["kind"], ["home"]))
        if is_gauge(change):
            hold(is_count(before) and is_count(after))
        if path:
            return change
        # No undo stores what a card became, and checking it would double the work.
        for whole in (before,) if kind == "card" else (before, after):
            if whole is not None:
                hold("home" not in whole and validation.record(kind, whole, self._last)[0].id == record_id)
        return change
