"""Erase a person from every Loge of this host, a few rows at a time, while play goes on."""

from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from bot.core.messages import portraits
from bot.db.play.loading import Execute
from bot.db.play.messages import OF_AN_ENTRY, About, Kind, Owing, Recorded
from bot.db.play.state import Key
from bot.db.play.store import Store
from bot.db.removal import people, removals, staging, unused_pictures
from bot.db.removal.contents import Contents
from bot.features.combat.records.fights import FightCard
from bot.features.rolls.records import AskCard
from bot.features.story.records import RecapCard
from bot.features.vitals.records import AgonyCard
from bot.model.storing import documents
from bot.model.storing.documents import MALFORMED, Document

from .redaction import Redaction

T = TypeVar("T")

AT_ONCE = 50  # rows rewritten under the lock
_NAMING_ANYONE = (RecapCard.KIND, FightCard.KIND, AskCard.KIND, AgonyCard.KIND)  # drawn from more than their record


async def begin(store: Store, user: int) -> None:
    """From here on the erasure is owed, and a start finishes it if this process cannot."""
    await removals.begin_erasure(store, user, owed=bool(await people.loges_naming(store, user)))


async def erase(store: Store, user: int) -> list[int]:
    """When this returns, no live file of SQLite holds what was erased."""
    await begin(store, user)
    loges = await remove(store, user)
    await removals.end_erasure(store, user)
    await removals.empty_log(store.engine.url)
    return loges


async def remove(store: Store, user: int) -> list[int]:
    """From the rows of these Loges. The messages that still show the person are left owed."""
    found = await people.loges_naming(store, user)
    for server, loge_id in found:
        if server < 0:
            await staging.abandon(store, loge_id)
        else:
            await _Erasure(store, server, loge_id, Redaction(user)).run()
    return [loge_id for _, loge_id in found]


class _Erasure:
    """Rows are read off the lock. Only those that name the person are read again under it, and rewritten."""

    def __init__(self, store: Store, server: int, loge_id: int, redaction: Redaction) -> None:
        self._store, self._server, self._loge, self._redaction = store, server, loge_id, redaction
        self._contents = Contents(store.query, loge_id)
        self._seance_start = 0
        self._faces: set[int] = set()  # those whose portrait they uploaded

    async def run(self) -> None:
        """What is played meanwhile may copy, or put back, something of theirs, and takes another round."""
        while True:
            done = self._redaction.learnt
            touched = await self._learn(done)
            owing = Owing(defaultdict(set), set(), every=(Kind.BOARD, Kind.PING))
            keys = [key async for key in self._records(done, touched, owing)]
            numbers = [number async for number in self._entries(done, owing)]
            await self._owe(owing)
            await _in_batches(keys, self._rewrite_records)
            await _in_batches(numbers, self._rewrite_entries)
            await unused_pictures.release_at_once(self._store, self._server)
            if await self._locked(self._finish):
                return

    async def _owe(self, owing: Owing) -> None:
        """Before any row is rewritten: after that, nothing tells that it named the person."""
        with suppress(*MALFORMED):
            if (loge := await self._contents.loge()) and (board := documents.load("loge", loge).board):
                self._store.messages.remember(self._loge, Recorded(About(Kind.BOARD), board))
        owing.ids[Kind.CARD] |= owing.typed
        owing.ids[Kind.SHEET] = self._redaction.erased | self._redaction.given.keys() | self._faces
        await self._store.messages.owe(self._loge, owing)

    async def _learn(self, done: int) -> set[int]:
        touched = set()
        async for entry in self._contents.entries(done):
            self._redaction.learn(entry)
            self._faces |= portraits.uploaded_by(self._redaction.user, entry.changes)
            touched |= {each.id for each in entry.changes} if done else set()
        async for _, document in self._contents.documents("character", created_after=done, or_ids=touched):
            with suppress(*MALFORMED):
                self._redaction.learn_character(document)
        self._seance_start = ((await self._contents.loge() or {}).get("seance_starts") or [0])[-1]
        return touched

    async def _records(self, done: int, touched: set[int], owing: Owing) -> AsyncIterator[Key]:
        async for kind, document in self._contents.documents(created_after=done, or_ids=touched):
            if kind == "card" and self._may_show_them(document):
                owing.ids[Kind.CARD].add(document["id"])
            if self._redact(kind, document) != document:
                owing.typed.update([document["id"]] if kind == "card" else ())
                yield kind, document["id"]

    async def _entries(self, done: int, owing: Owing) -> AsyncIterator[int]:
        """The oldest go last. They tell what was theirs, so an erasure that is cut short can be run again."""
        async for entry in self._contents.entries(done, self._redaction.learnt, backwards=True):
            if self._redaction.entry(entry) != entry:
                for kind in (*OF_AN_ENTRY, Kind.NAMING):
                    owing.ids[kind].add(entry.number)
                if entry.moves_gauges:  # which it told on its card
                    owing.ids[Kind.CARD].update(each.id for each in entry.changes if each.kind == "card")
                yield entry.number

    def _may_show_them(self, card: Document) -> bool:
        """Though its own record holds nothing of theirs."""
        with suppress(*MALFORMED):
            if self._faces and portraits.may_show(card, self._faces):
                return True
        return bool(card.get("leading")) or card.get("kind") in _NAMING_ANYONE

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


async def _in_batches(found: list[T], rewrite: Callable[[list[T]], Awaitable[None]]) -> None:
    for start in range(0, len(found), AT_ONCE):
        await rewrite(found[start : start + AT_ONCE])
