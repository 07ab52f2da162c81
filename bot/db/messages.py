"""Which public messages show each card. Losing one costs only a redraw, so they are stored a moment later, together."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection
from typing import Any, NamedTuple

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.cards import Card
from bot.model.loge import Posted

from .archive import Archive
from .loading import Execute
from .statements import delete_one, insert_new
from .tables import loges, messages

log = logging.getLogger(__name__)

DELAY = 0.5  # seconds

_Unsaved = dict[int, dict[tuple[int, Posted], bool]]  # by Loge, whether each card's message is there


class CardMessage(NamedTuple):
    card: int
    posted: Posted


class CardMessages:
    def __init__(
        self, query: Execute, write: Callable[[Callable[[AsyncConnection], Awaitable[None]]], Awaitable[None]]
    ):
        self._query, self._write = query, write
        self._unsaved: _Unsaved = {}
        self._saving: _Unsaved = {}
        self._timer: asyncio.TimerHandle | None = None
        self._task: asyncio.Task[None] | None = None

    def remember(self, loge_id: int, card: int, posted: Posted) -> None:
        self._note(loge_id, card, posted, True)

    def forget(self, loge_id: int, card: int, posted: Posted) -> None:
        self._note(loge_id, card, posted, False)

    async def forget_all(self, loge_id: int, card: int) -> None:
        for each in await self.of(loge_id, [card]):
            self.forget(loge_id, card, each.posted)

    async def of(self, loge_id: int, cards: Collection[int]) -> list[CardMessage]:
        """Newest first."""
        recent = self._recent(loge_id)
        rows = await self._query(select(messages).where(messages.c.loge_id == loge_id, messages.c.id.in_(cards)))
        known = {(row.id, Posted(row.channel_id, row.message_id)): True for row in rows} | recent
        found = [CardMessage(*each) for each, there in known.items() if there and each[0] in cards]
        return sorted(found, key=lambda each: -each.posted.message)

    async def latest_cards(self, loge_id: int, most: int) -> list[Card]:
        """The latest cards that have a message."""
        posted = select(messages.c.id).filter_by(loge_id=loge_id).order_by(messages.c.id.desc()).limit(most)
        recent = [card for card, _ in self._recent(loge_id)][-most:]
        wanted = {*recent, *(await self._query(posted)).scalars()}
        found = await Archive(self._query, loge_id).records("card", wanted)
        return [each for each in found.values() if isinstance(each, Card)]

    async def close(self) -> None:
        while self._timer or self._task:
            await (self._task or self._start())

    def _recent(self, loge_id: int) -> dict[tuple[int, Posted], bool]:
        return self._saving.get(loge_id, {}) | self._unsaved.get(loge_id, {})

    def _note(self, loge_id: int, card: int, posted: Posted, there: bool) -> None:
        self._unsaved.setdefault(loge_id, {})[card, posted] = there
        self._plan()

    def _plan(self) -> None:
        if self._unsaved and not (self._timer or self._task):
            self._timer = asyncio.get_running_loop().call_later(DELAY, self._start)

    def _start(self) -> asyncio.Task[None]:
        if self._timer:
            self._timer.cancel()
        self._timer, self._task = None, asyncio.create_task(self._flush())
        return self._task

    async def _flush(self) -> None:
        self._saving, self._unsaved = self._unsaved, {}
        try:
            await self._write(self._save)
        except Exception as error:
            log.warning("Where some cards are posted was not stored: %s", type(error).__name__)
        self._saving, self._task = {}, None
        self._plan()

    async def _save(self, connection: AsyncConnection) -> None:
        added: list[dict[str, Any]] = []
        removed: list[dict[str, Any]] = []
        for loge_id in await connection.scalars(select(loges.c.id).where(loges.c.id.in_(self._saving))):
            for (card, posted), there in self._saving[loge_id].items():
                key = {"loge_id": loge_id, "kind": "card", "id": card, "message_id": posted.message}
                if there:
                    added.append(key | {"channel_id": posted.channel})
                else:
                    removed.append({f"at_{name}": value for name, value in key.items()})
        for statement, rows in (
            (insert_new(messages, connection.dialect.name), added),
            (delete_one(messages), removed),
        ):
            if rows:
                await connection.execute(statement, rows)
