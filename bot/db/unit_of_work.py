"""One command's working copy of a Loge. It remembers what each record was, which gives the journal its changes."""

from dataclasses import dataclass
from typing import Any

from bot.model import documents
from bot.model.cards import Card
from bot.model.documents import KINDS, Document, Record
from bot.model.journal import Change, Entry
from bot.model.loge import Loge

from .archive import Archive, Execute
from .cache import LogeState, Server

Key = tuple[str, int]  # a record's kind and id


@dataclass(frozen=True, slots=True)
class Loaded:
    """What the store hands to a command."""

    server: Server
    state: LogeState
    card: Card | None
    execute: Execute


class UnitOfWork:
    def __init__(self, loaded: Loaded) -> None:
        self.server = loaded.server
        self.entry: Entry | None = None  # without one, nothing is stored
        self.undoes: int | None = None
        self.rewritten = False  # rows changed behind the snapshot's back, so it must be loaded again
        self._execute = loaded.execute
        self.enter(loaded.state)
        if loaded.card:
            self.cards[loaded.card.id] = loaded.card

    def enter(self, state: LogeState) -> None:
        """Work on this Loge, from a clean slate. An action changes one Loge only."""
        self.state = state
        self.loge = state.loge
        self.magisters = dict(state.magisters)
        self.uses = dict(state.uses)
        self.cards: dict[int, Card] = {}
        self.number = state.entries + 1  # of the coming entry, and the id of what it creates
        self.originals: dict[Key, Record | None] = {}
        self._documents: dict[Key, Document] = {}

    @property
    def archive(self) -> Archive:
        return Archive(self._execute, self.loge.id)

    def get(self, kind: str, record_id: int) -> Record | None:
        return self.loge if kind == "loge" else self._shelf(kind).get(record_id)

    async def fetch(self, kind: str, record_id: int) -> Record | None:
        """A record that may be older than the snapshot."""
        if kind in ("card", "use") and record_id not in self._shelf(kind):
            found = await self.archive.record(kind, record_id)
            if found:
                self._shelf(kind)[record_id] = found
        return self.get(kind, record_id)

    def put(self, record: Record) -> None:
        key = self._touch(record)
        if isinstance(record, Loge):
            # Only the current séance's Atout uses are in memory: a new one has none, an earlier one's must be loaded.
            if record.seance_number > self.loge.seance_number:
                self.uses = {}
            elif record.seance_number < self.loge.seance_number:
                self.rewritten = True
            self.loge = record
        else:
            self._shelf(key[0])[record.id] = record

    def drop(self, record: Record) -> None:
        kind, record_id = self._touch(record)
        del self._shelf(kind)[record_id]

    def document(self, key: Key) -> Document | None:
        """A record as it now stands, serialised once for both its row and the journal."""
        if key not in self._documents and (record := self.get(*key)):
            self._documents[key] = documents.dump(record)
        return self._documents.get(key)

    def changes(self, key: Key) -> list[Change]:
        before = self.originals[key]
        # The Loge's id stays out of the journal, which can then move to another Loge unchanged.
        record_id = 0 if key[0] == "loge" else key[1]
        return documents.differences(key[0], record_id, documents.dump(before) if before else None, self.document(key))

    def _touch(self, record: Record) -> Key:
        key = KINDS[type(record)], record.id
        self.originals.setdefault(key, self.get(*key))
        self._documents.pop(key, None)
        return key

    def _shelf(self, kind: str) -> dict[int, Any]:
        if kind == "card":
            return self.cards
        return self.magisters if kind == "character" else self.uses
