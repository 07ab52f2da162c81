"""Erase a person from every Loge of this host, a few rows at a time, while play goes on."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from heapq import nlargest
from typing import TypeVar

from bot.db import people, removals, staging
from bot.db.contents import Contents
from bot.db.loading import Execute
from bot.db.messages import CardMessage
from bot.db.state import Key
from bot.db.store import Store
from bot.game.shared.output import Outdated
from bot.model import documents
from bot.model.documents import MALFORMED, Document
from bot.model.values import entry_number

from .redaction import Redaction

T = TypeVar("T")

AT_ONCE = 50  # rows rewritten under the lock
REDRAWN = 1000  # of a Loge's cards, the latest; Discord lets a channel's old messages be edited once in two seconds


async def begin(store: Store, user: int) -> None:
    """From here on the erasure is owed, and a start finishes it if this process cannot."""
    await removals.begin_erasure(store, user, owed=bool(await people.loges_naming(store, user)))


async def erase(store: Store, user: int) -> list[Outdated]:
    """When this returns, no live file of SQLite holds what was erased."""
    await begin(store, user)
    outdated = await remove(store, user)
    await removals.end_erasure(store, user)
    await removals.empty_log(store.engine.url)
    return outdated


async def remove(store: Store, user: int) -> list[Outdated]:
    """From the rows alone. The messages that still show them are returned."""
    outdated = []
    for server, loge_id in await people.loges_naming(store, user):
        if server < 0:
            await staging.abandon(store, loge_id)
        else:
            await (done := _Erasure(store, server, loge_id, Redaction(user))).run()
            outdated += await done.outdated()
    return outdated


class _Erasure:
    """Rows are read off the lock. Only those that name the person are read again under it, and rewritten."""

    def __init__(self, store: Store, server: int, loge_id: int, redaction: Redaction) -> None:
        self._store, self._server, self._loge, self._redaction = store, server, loge_id, redaction
        self._contents = Contents(store.query, loge_id)
        self._seance_start = 0
        self._cards: set[int] = set()  # those rewritten
        self._leading: dict[int, int] = {}  # by fight, its newest card, which is drawn from the fight's own

    async def run(self) -> None:
        """What is played meanwhile may copy, or put back, something of theirs, and takes another round."""
        while True:
            done = self._redaction.learnt
            touched = await self._learn(done)
            await self._in_batches(self._records(done, touched), self._rewrite_records)
            await self._in_batches(self._entries(done), self._rewrite_entries)
            if await self._locked(self._finish):
                return

    async def outdated(self) -> list[Outdated]:
        cards = self._cards | {card for fight, card in self._leading.items() if fight in self._cards}
        shown = await self._store.messages.of(self._loge, set(nlargest(REDRAWN, cards, key=entry_number)))
        with suppress(*MALFORMED):
            if (loge := await self._contents.loge()) and (board := documents.load("loge", loge).board):
                shown.append(CardMessage(0, board))
        return [Outdated(self._server, self._loge, *each) for each in shown]

    async def _learn(self, done: int) -> set[int]:
        touched = set()
        async for entry in self._contents.entries(done):
            self._redaction.learn(entry)
            touched |= {each.id for each in entry.changes} if done else set()
        async for _, document in self._contents.documents("character", created_after=done, or_ids=touched):
            with suppress(*MALFORMED):
                self._redaction.learn_character(document)
        self._seance_start = ((await self._contents.loge() or {}).get("seance_starts") or [0])[-1]
        return touched

    async def _records(self, done: int, touched: set[int]) -> AsyncIterator[Key]:
        async for kind, document in self._contents.documents(created_after=done, or_ids=touched):
            if kind == "card" and document.get("leading"):
                self._leading[document.get("fight", 0)] = document["id"]
            if self._redact(kind, document) != document:
                yield kind, document["id"]

    async def _entries(self, done: int) -> AsyncIterator[int]:
        """The oldest go last. They tell what was theirs, so an erasure that is cut short can be run again."""
        async for entry in self._contents.entries(done, self._redaction.learnt, backwards=True):
            if self._redaction.entry(entry) != entry:
                yield entry.number

    def _redact(self, kind: str, document: Document) -> Document | None:
        with suppress(*MALFORMED):
            return self._redaction.record(kind, document, self._seance_start)
        return document

    async def _rewrite_records(self, keys: list[Key]) -> None:
        self._cards.update(key for kind, key in keys if kind == "card")
        await self._locked(lambda execute: people.redact_records(execute, self._loge, keys, self._redact))

    async def _rewrite_entries(self, numbers: list[int]) -> None:
        await self._locked(lambda execute: people.redact_entries(execute, self._loge, numbers, self._redaction.entry))

    async def _finish(self, execute: Execute) -> bool:
        return await people.redact_loge(execute, self._loge, self._redaction.user, self._redaction.learnt, self._redact)

    async def _locked(self, run: Callable[[Execute], Awaitable[T]]) -> T:
        return await self._store.rewrite(self._server, lambda connection: run(connection.execute))

    async def _in_batches(self, found: AsyncIterator[T], rewrite: Callable[[list[T]], Awaitable[None]]) -> None:
        batch: list[T] = []
        async for each in found:
            batch.append(each)
            if len(batch) == AT_ONCE:
                await rewrite(batch)
                batch = []
        if batch:
            await rewrite(batch)
