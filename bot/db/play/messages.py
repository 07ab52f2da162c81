"""The one record of public messages: what each shows, and whether words that it shows have been taken back.

Rows are stored a moment after their message is posted, together.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from sqlalchemy import Update, bindparam, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db.rows import AnyRow, Values
from bot.db.statements import at_key, delete_one, insert_new, update_one
from bot.db.tables import erasures, loges, messages, people
from bot.model.cards import Card
from bot.model.loge import Posted

from .archive import Archive
from .loading import Execute

log = logging.getLogger(__name__)

DELAY = 0.5  # seconds
_AT_ONCE = 500  # ids in one statement
_TOGETHER = 8  # statements in one transaction

_OWED_ONCE_MORE = func.coalesce(messages.c.owed, 0) + 1
_SETTLE = update_one(messages).where(messages.c.owed == bindparam("seen")).values(owed=None)


class Kind(StrEnum):
    """What a message shows, and so what its ``id`` is. These are stored."""

    CARD = "card"
    NOTICE = "notice"  # an entry, by its number
    GAUGES = "gauges"  # what a secret entry did to the gauges
    LINE = "line"  # anything else that an entry's action said, which cannot be drawn again
    PING = "ping"  # an entry's call to those who are away, likewise
    NAMING = "naming"  # of the actor of an entry as Orator, which outlasts its undo
    SHEET = "sheet"  # a character
    BOARD = "board"  # its id is 0


OF_AN_ENTRY = (Kind.NOTICE, Kind.GAUGES, Kind.LINE, Kind.PING)

Marking = tuple[Update, Values]

_HERE, _AMONG = messages.c.loge_id == bindparam("loge"), messages.c.id.in_(bindparam("ids", expanding=True))
_IS_CARD = messages.c.kind == Kind.CARD.value
_NEVER_REDRAWN = messages.c.kind.in_([Kind.LINE.value, Kind.PING.value, Kind.NAMING.value])
_OWE_EVERY = (
    update(messages)
    .where(_HERE, messages.c.kind.in_(bindparam("kinds", expanding=True)))
    .values(owed=_OWED_ONCE_MORE, to_delete=messages.c.to_delete | _NEVER_REDRAWN)
)
_OWE = _OWE_EVERY.where(_AMONG)
_DELETE_TYPED = update(messages).where(_HERE, _IS_CARD, _AMONG, messages.c.shows_options).values(to_delete=True)
_OF_CARDS = select(messages).where(_HERE, _IS_CARD)
_SHOWING = _OF_CARDS.where(_AMONG)
_LATEST_CARDS = _OF_CARDS.with_only_columns(messages.c.id).order_by(messages.c.id.desc()).limit(bindparam("most"))


class About(NamedTuple):
    kind: Kind
    id: int = 0


class Recorded(NamedTuple):
    about: About
    posted: Posted
    page: int = 0


class Owing(NamedTuple):
    """The messages that words are taken back from."""

    ids: dict[Kind, set[int]]
    typed: set[int]  # the cards among them whose command may have held those words in its options
    every: tuple[Kind, ...] = ()  # whatever their id
    quoting: Collection[int] = ()  # the entries among them whose public notice quoted someone

    def covers(self, about: About) -> bool:
        return about.kind in self.every or about.id in self.ids.get(about.kind, ())


class Owed(NamedTuple):
    """A message that may still show words that were taken back."""

    server: int
    loge: int
    recorded: Recorded
    to_delete: bool  # no edit would do
    times: int  # it stays owed if more is taken back while it is being drawn


@dataclass(slots=True)
class _Unsaved:
    """Of one Loge."""

    there: dict[Recorded, bool] = field(default_factory=dict)
    settled: list[Owed] = field(default_factory=list)


class Messages:
    def __init__(
        self, query: Execute, write: Callable[[Callable[[AsyncConnection], Awaitable[None]]], Awaitable[None]]
    ):
        self._query, self._write = query, write
        self._unsaved: dict[int, _Unsaved] = {}
        self._saving: dict[int, _Unsaved] = {}
        self._timer: asyncio.TimerHandle | None = None
        self._task: asyncio.Task[None] | None = None

    def remember(self, loge_id: int, recorded: Recorded) -> None:
        self._to_save(loge_id).there[recorded] = True

    def forget(self, loge_id: int, recorded: Recorded) -> None:
        self._to_save(loge_id).there[recorded] = False

    async def discard(self, loge_id: int, card: int, but_in: int) -> None:
        """The card's messages are to be deleted, and are no longer drawn. Those of one channel may stay."""
        await self._flush()
        rows = update(messages).filter_by(loge_id=loge_id, kind=Kind.CARD.value, id=card)
        marked = rows.where(messages.c.channel_id != but_in).values(to_delete=True, owed=_OWED_ONCE_MORE)
        await self._write(partial(_run_all, [(marked, {})]))

    async def of(self, loge_id: int, cards: Collection[int]) -> list[Recorded]:
        """Those that show these cards, newest first."""
        recent = self._recent(loge_id)
        rows = await self._query(_SHOWING, {"loge": loge_id, "ids": list(cards)})
        known = {_recorded(row): not row.to_delete for row in rows} | recent
        found = (each for each, there in known.items() if there and each.about.kind is Kind.CARD)
        return sorted((each for each in found if each.about.id in cards), key=lambda each: -each.posted.message)

    async def latest_cards(self, loge_id: int, most: int) -> list[Card]:
        """The latest cards that have a message."""
        recent = [each.about.id for each in self._recent(loge_id) if each.about.kind is Kind.CARD][-most:]
        wanted = {*recent, *(await self._query(_LATEST_CARDS, {"loge": loge_id, "most": most})).scalars()}
        found = await Archive(self._query, loge_id).records("card", wanted)
        return [each for each in found.values() if isinstance(each, Card)]

    async def owe(self, loge_id: int, owing: Owing) -> None:
        """These messages stay owed, through any restart, until each is settled or forgotten."""
        await self._flush()
        statements = list(marking(loge_id, owing))
        for start in range(0, len(statements), _TOGETHER):
            await self._write(partial(_run_all, statements[start : start + _TOGETHER]))

    async def owed(self, loge_ids: Collection[int] | None = None) -> list[Owed]:
        """Of these Loges, or of all. Those of a Loge that an erasure is still going through must wait for it."""
        erasing = select(people.c.loge_id).join(erasures, erasures.c.user_id == people.c.user_id)
        erasing = erasing.where(people.c.loge_id == messages.c.loge_id)
        query = select(messages, loges.c.server_id).join(loges)
        query = query.where(messages.c.owed.is_not(None), ~erasing.exists())
        rows = await self._query(query if loge_ids is None else query.where(messages.c.loge_id.in_(loge_ids)))
        return [Owed(row.server_id, row.loge_id, _recorded(row), row.to_delete, row.owed) for row in rows]

    def settle(self, owed: Owed) -> None:
        self._to_save(owed.loge).settled.append(owed)

    async def close(self) -> None:
        while self._timer or self._task:
            await self._flush()

    def _recent(self, loge_id: int) -> dict[Recorded, bool]:
        return self._saving.get(loge_id, _Unsaved()).there | self._unsaved.get(loge_id, _Unsaved()).there

    def _to_save(self, loge_id: int) -> _Unsaved:
        unsaved = self._unsaved.get(loge_id) or self._unsaved.setdefault(loge_id, _Unsaved())
        self._plan()
        return unsaved

    def _plan(self) -> None:
        if self._unsaved and not (self._timer or self._task):
            self._timer = asyncio.get_running_loop().call_later(DELAY, self._start)

    def _start(self) -> asyncio.Task[None]:
        if self._timer:
            self._timer.cancel()
        self._timer, self._task = None, asyncio.create_task(self._save_batch())
        return self._task

    async def _flush(self) -> None:
        """All that was noted until now."""
        if self._task:
            await asyncio.shield(self._task)
        if self._task or self._timer:
            await asyncio.shield(self._task or self._start())

    async def _save_batch(self) -> None:
        self._saving, self._unsaved = self._unsaved, {}
        try:
            await self._write(self._save)
        except Exception as error:
            log.warning("Where some messages are posted was not stored: %s", type(error).__name__)
        self._saving, self._task = {}, None
        self._plan()

    async def _save(self, connection: AsyncConnection) -> None:
        added: list[Values] = []
        settled: list[Values] = []
        removed: list[Values] = []
        for loge_id in await connection.scalars(select(loges.c.id).where(loges.c.id.in_(self._saving))):
            for recorded, there in self._saving[loge_id].there.items():
                key = _key(loge_id, recorded)
                if there:
                    added.append(key | {"channel_id": recorded.posted.channel, "page": recorded.page})
                else:
                    removed.append(at_key(messages, key))
            for owed in self._saving[loge_id].settled:
                settled.append(at_key(messages, _key(loge_id, owed.recorded)) | {"seen": owed.times})
        add = insert_new(messages, connection.dialect.name)
        for statement, rows in ((add, added), (_SETTLE, settled), (delete_one(messages), removed)):
            if rows:
                await connection.execute(statement, rows)


def _key(loge_id: int, recorded: Recorded) -> Values:
    about = recorded.about
    return {"loge_id": loge_id, "kind": about.kind.value, "id": about.id, "message_id": recorded.posted.message}


def _recorded(row: AnyRow) -> Recorded:
    return Recorded(About(Kind(row.kind), row.id), Posted(row.channel_id, row.message_id), row.page)


def marking(loge_id: int, owing: Owing) -> Iterator[Marking]:
    """Kinds that have the same ids share a statement."""
    yield from _by_id(_DELETE_TYPED, {"loge": loge_id}, owing.typed)
    if owing.every:
        yield _OWE_EVERY, {"loge": loge_id, "kinds": [each.value for each in owing.every]}
    alike: dict[frozenset[int], list[str]] = {}
    for kind in owing.ids.keys() - owing.every:
        alike.setdefault(frozenset(owing.ids[kind]), []).append(kind.value)
    for ids, kinds in alike.items():
        yield from _by_id(_OWE, {"loge": loge_id, "kinds": kinds}, ids)


def _by_id(statement: Update, values: Values, ids: Collection[int]) -> Iterator[Marking]:
    listed = sorted(ids)
    for start in range(0, len(listed), _AT_ONCE):
        yield statement, values | {"ids": listed[start : start + _AT_ONCE]}


async def _run_all(markings: list[Marking], connection: AsyncConnection) -> None:
    for each in markings:
        await connection.execute(*each)
