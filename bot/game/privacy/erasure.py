"""Erase a person from every Loge of this host, a few rows at a time, while play goes on."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from bot.db import people, removals, staging
from bot.db.contents import Contents
from bot.db.loading import Execute
from bot.db.state import Key
from bot.db.store import Store
from bot.model.documents import MALFORMED, Document

from .redaction import Redaction

T = TypeVar("T")

AT_ONCE = 50  # rows rewritten under the lock


async def begin(store: Store, user: int) -> None:
    """From here on the erasure is owed, and a start finishes it if this process cannot."""
    if await people.loges_naming(store, user):
        await removals.begin_erasure(store, user)


async def erase(store: Store, user: int) -> None:
    """When this returns, no live file of SQLite holds what was erased."""
    await begin(store, user)
    for server, loge_id in await people.loges_naming(store, user):
        if server < 0:
            await staging.abandon(store, loge_id)
        else:
            await _Erasure(store, server, loge_id, Redaction(user)).run()
    await removals.end_erasure(store, user)
    await removals.empty_log(store.engine.url)


class _Erasure:
    """Rows are read off the lock. Only those that name the person are read again under it, and rewritten."""

    def __init__(self, store: Store, server: int, loge_id: int, redaction: Redaction) -> None:
        self._store, self._server, self._loge, self._redaction = store, server, loge_id, redaction
        self._contents = Contents(store.query, loge_id)
        self._seance_start = 0

    async def run(self) -> None:
        """What is played meanwhile may copy, or put back, something of theirs, and takes another round."""
        while True:
            done = self._redaction.learnt
            touched = await self._learn(done)
            await self._in_batches(self._records(done, touched), self._rewrite_records)
            await self._in_batches(self._entries(done), self._rewrite_entries)
            if await self._locked(self._finish):
                return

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
