"""One action's working copy of a Loge. It remembers what each record was, which gives the journal its changes."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from bot.model.cards import Card
from bot.model.cast import Npc
from bot.model.journal import Change, Entry
from bot.model.loge import Loge
from bot.model.magister import Magister
from bot.model.records import Record, classes_of, kind_of, of_class
from bot.model.storing import documents
from bot.model.storing.documents import Document
from bot.model.values import ID_SPAN
from ordo_rules.errors import require

from .archive import Archive
from .loading import Execute
from .messages import Owing
from .state import Key as Key
from .state import LogeState, Server

R = TypeVar("R", bound=Record)

_EMPTY: Mapping[int, Any] = {}
_AT_ONCE = 200  # records read between two turns of the event loop


@dataclass(frozen=True, slots=True)
class Loaded:
    """What the store hands to an action."""

    server: Server
    state: LogeState
    card: Card | None
    execute: Execute


class UnitOfWork:
    def __init__(self, loaded: Loaded) -> None:
        self.server = loaded.server
        self.entry: Entry | None = None  # without one, nothing is stored
        self.owing: Owing | None = None  # the messages that it takes words back from
        self.moved = False  # a Loge entered or left the server, whose list of them must be read again
        self._execute = loaded.execute
        self.enter(loaded.state)
        if loaded.card:
            self._hold(("card", loaded.card.id), loaded.card)

    def enter(self, state: LogeState) -> None:
        """Work on this Loge, from a clean slate. An action changes one Loge only."""
        self.state = state  # as it was before the action
        self.loge = state.loge
        self.number = state.entries + 1  # of the coming entry, and the id of the first record of a kind that it creates
        self.originals: dict[Key, Record | None] = {}
        self.undone: dict[int, int | None] = {}  # entries, each with the one that now undoes it
        self._records: dict[str, Mapping[int, Any]] = dict(state.records or {})
        self._copies: dict[str, dict[int, Any]] = {}
        self._held: set[Key] = set()  # fetched, put or dropped
        self._next_ids: dict[str, int] = {}  # by kind
        self._documents: dict[Key, Document] = {}

    def leave_lock(self, query: Execute) -> None:
        """Once it is committed, the writer's connection is another's: what it still reads goes through ``query``."""
        self._execute = query

    @property
    def archive(self) -> Archive:
        return Archive(self._execute, self.loge.id)

    @property
    def magisters(self) -> Mapping[int, Magister]:
        return self._records.get("character", _EMPTY)

    @property
    def cast(self) -> Mapping[int, Npc]:
        return self._records.get("npc", _EMPTY)

    @property
    def cards(self) -> Mapping[int, Card]:
        """Those that are pending, the one that was clicked, and those that this action has fetched or put."""
        return self._records.get("card", _EMPTY)

    def all(self, record: type[R]) -> Mapping[int, R]:
        """The records of a class that are in memory, by id."""
        return of_class(self._records, record)

    def new_id(self, record: type[Record]) -> int:
        """For an action that creates several records of one kind."""
        record_id = self._next_ids.get(kind := kind_of(record), self.number)
        while (kind, record_id) in self._held:
            record_id += ID_SPAN
        self._next_ids[kind] = record_id + ID_SPAN
        return record_id

    def get(self, kind: str, record_id: int) -> Record | None:
        require((kind, record_id) not in self.state.damaged, "record-damaged")
        return self.loge if kind == "loge" else self._records.get(kind, _EMPTY).get(record_id)

    async def fetch(self, kind: str, record_id: int) -> Record | None:
        """A record that may not be in memory."""
        classes_of(kind)
        if self.get(kind, record_id) is None and (kind, record_id) not in self._held:
            self._hold((kind, record_id), await self.archive.record(kind, record_id))
        return self.get(kind, record_id)

    async def fetch_all(self, keys: Iterable[Key]) -> None:
        """In a few queries, for ``fetch`` to find them."""
        wanted: defaultdict[str, list[int]] = defaultdict(list)
        for kind, record_id in keys:
            if kind != "loge" and record_id not in self._records.get(kind, _EMPTY):
                wanted[kind].append(record_id)
        for kind, ids in wanted.items():
            for start in range(0, len(ids), _AT_ONCE):
                for record in (await self.archive.records(kind, ids[start : start + _AT_ONCE])).values():
                    self.adopt(record)

    def adopt(self, record: Record) -> None:
        """The same, for one that this action has read from the archive by itself."""
        if (key := (kind_of(type(record)), record.id)) not in self._held:
            self._hold(key, record)

    def put(self, record: Record) -> None:
        key = self._touch(record)
        if isinstance(record, Loge):
            self.loge = record
        else:
            self._hold(key, record)

    def drop(self, record: Record) -> None:
        self._hold(self._touch(record), None)

    def changed_cards(self) -> list[Card]:
        """As they now stand or, for one that was dropped, as it was."""
        found = (self.get(*key) or before for key, before in self.originals.items() if key[0] == "card")
        return [each for each in found if isinstance(each, Card)]

    def changed_keys(self) -> dict[Key, str | None]:
        """The records whose ``key`` is no longer the same, each with its new one."""
        keys = ((at, _key_of(self.get(*at)), _key_of(before)) for at, before in self.originals.items())
        return {at: now for at, now, before in keys if now != before}

    def document(self, key: Key) -> Document | None:
        """A record as it now stands, serialised once for both its row and the journal."""
        if key not in self._documents and (record := self.get(*key)):
            self._documents[key] = documents.dump(record)
        return self._documents.get(key)

    def changes(self, key: Key) -> list[Change]:
        before = self.originals[key]
        if (record := before or self.get(*key)) is None:
            return []
        # The Loge's id stays out of the journal, which can then move to another Loge unchanged.
        record_id = 0 if key[0] == "loge" else key[1]
        return documents.differences(
            type(record), record_id, documents.dump(before) if before else None, self.document(key)
        )

    def new_names(self) -> dict[int, str]:
        names = self.entry.names if self.entry else {}
        return {user: name for user, name in names.items() if self.state.names.get(user) != name}

    def state_after(self, entry: Entry, people: frozenset[int]) -> LogeState:
        """What stays in memory once the entry is stored."""
        before, renamed = self.state, self.new_names()
        names = {**before.names, **renamed} if renamed else before.names
        return LogeState(
            self.loge, entry.number, entry.tally, before.stamp, self._kept(), before.damaged, people, names
        )

    def _kept(self) -> Mapping[str, Mapping[int, Any]] | None:
        start, before = self.loge.seance_start, self.state
        # An earlier séance's records, and those of a Loge that was only entered, have to be loaded.
        if start < before.loge.seance_start or (before.records is None and before.entries):
            return None
        kept = self._records | {kind: dict(each) for kind, each in self._copies.items()}
        if start > before.loge.seance_start:
            kept = {kind: {key: e for key, e in held.items() if e.is_kept(start)} for kind, held in kept.items()}
        else:
            for kind, record_id in self._held:
                shelf: Any = kept[kind]
                if record_id in shelf and not shelf[record_id].is_kept(start):
                    del shelf[record_id]
        return kept

    def _touch(self, record: Record) -> Key:
        key = kind_of(type(record)), record.id
        self.originals.setdefault(key, self.get(*key))
        self._documents.pop(key, None)
        return key

    def _hold(self, key: Key, record: Record | None) -> None:
        kind, record_id = key
        if kind not in self._copies:
            self._records[kind] = self._copies[kind] = dict(self._records.get(kind, _EMPTY))
        self._held.add(key)
        if record is None:
            self._copies[kind].pop(record_id, None)
        else:
            self._copies[kind][record_id] = record


def _key_of(record: Record | None) -> str | None:
    return record.key if record else None
