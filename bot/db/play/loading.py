"""Read servers and Loges from their rows. A row that cannot be read is set aside, and the rest is loaded."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import orjson
from sqlalchemy import CursorResult, and_, bindparam, func, select, tuple_

from bot.db.rows import AnyRow, read_record
from bot.db.tables import journal, loges, people, records, servers
from bot.db.time_slice import TimeSlice
from bot.model.loge import Loge
from bot.model.storing import documents
from bot.model.storing.documents import MALFORMED
from bot.model.storing.shapes import shape_of
from bot.model.values import Is
from ordo_rules.errors import RuleError

from .state import Damaged, Key, LogeState, Server

Execute = Callable[..., Awaitable[CursorResult[*tuple[Any, ...]]]]
Sizes = dict[Key, int]

PAGE = 64  # records
MOST_NAMES = 2000  # kept in memory for one Loge; anyone beyond them reads as a mention

REVISIONS = select(servers.c.id, servers.c.revision).where(servers.c.id.in_(bindparam("servers", expanding=True)))
_earlier = journal.alias()
_LAST = select(func.max(_earlier.c.number)).where(_earlier.c.loge_id == loges.c.id).correlate(loges).scalar_subquery()
_LOGES = (
    select(loges.c.server_id, loges.c.id, loges.c.data, loges.c.stamp, journal.c.number, journal.c.tally)
    .join_from(loges, journal, and_(journal.c.loge_id == loges.c.id, journal.c.number == _LAST))
    .where(loges.c.server_id.in_(bindparam("servers", expanding=True)))
)
_ORDER = (records.c.kept_until, records.c.kind, records.c.id)
_AFTER = tuple_(*(bindparam(f"after_{each.name}", type_=each.type) for each in _ORDER))
_KEPT = (
    select(*_ORDER, records.c.key, records.c.data)
    .where(records.c.loge_id == bindparam("loge"), records.c.kept_until.is_not(None), tuple_(*_ORDER) > _AFTER)
    .order_by(*_ORDER)
    .limit(bindparam("page"))
)
_NAMES = select(people).where(people.c.loge_id == bindparam("loge"), people.c.name != "").limit(MOST_NAMES)


async def load_servers(execute: Execute, revisions: Mapping[int, int]) -> dict[int, Server]:
    found = {key: Server(key, revision) for key, revision in revisions.items()}
    for server_id, loge_id, data, stamp, entries, tally in await execute(_LOGES, {"servers": list(revisions)}):
        try:
            head = LogeState(read_record("loge", data), entries, tuple(orjson.loads(tally)), stamp)
        except MALFORMED:
            head = LogeState(_salvaged(loge_id, data), entries, damaged={("loge", loge_id): Damaged(None, None)})
        found[server_id].loges[loge_id] = head
    return found


async def load_small(execute: Execute, head: LogeState) -> tuple[LogeState, Sizes] | None:
    """Within a batch, so only if it takes less than one page."""
    if len(page := await _page(execute, head)) == PAGE:
        return None
    reading = _Reading(head)
    for row in page:
        reading.take(row)
    return await reading.end(execute)


async def load_whole(execute: Execute, head: LogeState) -> tuple[LogeState, Sizes]:
    """Off the lock, a write may land meanwhile. The Loge is then no longer ``head``, so the mix is never used."""
    reading, time_slice, last = _Reading(head), TimeSlice(), None
    while page := await _page(execute, head, last):
        for last in page:
            reading.take(last)
            await time_slice.pause()
    return await reading.end(execute)


async def _page(execute: Execute, head: LogeState, last: AnyRow | None = None) -> Sequence[AnyRow]:
    after = last[: len(_ORDER)] if last else (head.loge.seance_start, "", 0)
    start = {f"after_{column.name}": value for column, value in zip(_ORDER, after, strict=True)}
    return (await execute(_KEPT, {"loge": head.loge.id, "page": PAGE} | start)).all()


class _Reading:
    def __init__(self, head: LogeState) -> None:
        self._head = head
        self._kept: dict[str, dict[int, Any]] = {}
        self._damaged: dict[Key, Damaged] = {}
        self._sizes: Sizes = {}

    def take(self, row: AnyRow) -> None:
        _, kind, record_id, key, data = row
        try:
            self._kept.setdefault(kind, {})[record_id] = read_record(kind, data)
            self._sizes[kind, record_id] = len(data)
        except RuleError:
            self._damaged[kind, record_id] = Damaged(key, _owner(kind, data))

    async def end(self, execute: Execute) -> tuple[LogeState, Sizes]:
        names = {row.user_id: row.name for row in await execute(_NAMES, {"loge": self._head.loge.id})}
        self._sizes["names", 0] = sum(len(name) + 20 for name in names.values())
        return replace(self._head, records=self._kept, damaged=self._damaged, names=names), self._sizes


def _salvaged(loge_id: int, data: str) -> Loge:
    """Where it meets, so that those channels are refused and do not pass to another Loge."""
    with suppress(*MALFORMED):
        document = orjson.loads(data)
        loge: Loge = documents.load("loge", {"id": loge_id, "name": document["name"], "channels": document["channels"]})
        return loge
    return Loge(loge_id)


def _owner(kind: str, data: str) -> int | None:
    with suppress(*MALFORMED):
        document = orjson.loads(data)
        return int(document[shape_of(documents.class_of(kind, document)).marked(Is.OWNER)[0]])
    return None
