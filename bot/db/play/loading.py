"""Read servers and Loges from their rows. A row that cannot be read is set aside, and the rest is loaded."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

import orjson
from sqlalchemy import CursorResult, and_, bindparam, func, select, tuple_

from bot.db.rows import read_record
from bot.db.tables import journal, loges, people, records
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


class TooLarge(Exception):
    """This Loge takes more than one page, and must be loaded where it holds up nobody else."""

    def __init__(self, head: LogeState) -> None:
        self.head = head


async def load_servers(execute: Execute, revisions: Mapping[int, int]) -> dict[int, Server]:
    servers = {key: Server(key, revision) for key, revision in revisions.items()}
    for server_id, loge_id, data, stamp, entries, tally in await execute(_LOGES, {"servers": list(revisions)}):
        try:
            head = LogeState(read_record("loge", data), entries, tuple(orjson.loads(tally)), stamp)
        except MALFORMED:
            head = LogeState(_salvaged(loge_id, data), entries, damaged={("loge", loge_id): Damaged(None, None)})
        servers[server_id].loges[loge_id] = head
    return servers


async def load_loge(
    execute: Execute, head: LogeState, *, time_slice: TimeSlice | None = None
) -> tuple[LogeState, Sizes]:
    """Off the lock, a write may land meanwhile. The Loge is then no longer ``head``, so the mix is never used."""
    kept: dict[str, dict[int, Any]] = {}
    damaged, sizes = {}, {}
    after: tuple[Any, ...] = (head.loge.seance_start, "", 0)
    while True:
        start = {f"after_{column.name}": value for column, value in zip(_ORDER, after, strict=True)}
        page = (await execute(_KEPT, {"loge": head.loge.id, "page": PAGE} | start)).all()
        if len(page) == PAGE and time_slice is None:
            raise TooLarge(head)
        for _, kind, record_id, key, data in page:
            try:
                kept.setdefault(kind, {})[record_id] = read_record(kind, data)
                sizes[kind, record_id] = len(data)
            except RuleError:
                damaged[kind, record_id] = Damaged(key, _owner(kind, data))
            if time_slice:
                await time_slice.pause()
        if len(page) < PAGE:
            names = {row.user_id: row.name for row in await execute(_NAMES, {"loge": head.loge.id})}
            sizes["names", 0] = sum(len(name) + 20 for name in names.values())
            return replace(head, records=kept, damaged=damaged, names=names), sizes
        after = tuple(page[-1][: len(_ORDER)])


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
