"""The actions that share one trip to the database."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Protocol, TypeVar

from ordo_rules.errors import RuleError, require

from .cache import Cache
from .clicks import Clicks, Target
from .keys import Keys
from .loading import Execute
from .outcomes import NotLoaded
from .state import LogeState, Server
from .throttle import Throttle
from .unit_of_work import Loaded, UnitOfWork
from .writes import Writes

T = TypeVar("T")


class HoldsWork(Protocol):
    work: UnitOfWork


@dataclass(frozen=True, slots=True)
class Address:
    """Where a command or a click applies."""

    server: int  # 0 in a direct message, where nothing is stored
    places: tuple[int, ...] = ()  # the channel, then what contains it
    loge: int = 0  # named by a button; otherwise found from the places
    card: int = 0
    message: int = 0  # the one that holds the button
    newest: int = 0  # the entry that created the newest record that the button names


@dataclass(frozen=True, slots=True)
class Job:
    address: Address
    run: Callable[[Loaded], Awaitable[HoldsWork]]
    key: int | None


class Batch:
    """Each job sees what the earlier ones changed."""

    def __init__(self, cache: Cache, execute: Execute, found: dict[int, Server]) -> None:
        self.servers = found
        self.states: dict[int, LogeState] = {}  # the Loges that changed
        self.moved: set[int] = set()  # the servers that gained or lost one
        self.seances_ended = 0
        self.writes = Writes()
        self._cache, self._execute, self._clicks = cache, execute, Clicks(execute)
        self._keys = Keys(execute)
        self._too_large: set[int] = set()  # Loges, which its other jobs need not try to load

    @property
    def changed(self) -> bool:
        return bool(self.states or self.moved)

    async def load(self, address: Address, query: Execute | None = None) -> Loaded | NotLoaded:
        """A button reaches a Loge of the server it is pressed on, and no other. A read brings its own ``query``."""
        execute = query or self._execute
        server = self.servers.get(address.server) or Server(address.server)
        head = server.loges.get(address.loge) if address.loge else server.loge_at(address.places)
        if head is None:
            raise RuleError("loge-gone")
        require(not head.damaged, "record-damaged")
        state = self.states.get(head.loge.id) or await self._state(head, or_later=bool(query))
        if state.records is None and state.entries:  # too large, or an earlier job left it to be loaded again
            return NotLoaded(head)
        if not (address.loge and (address.card or address.newest)):
            return Loaded(server, state, None, execute)
        card = await self._clicks.card(state, Target(address.card, address.newest, address.message))
        return Loaded(server, state, card, execute)

    async def run(self, job: Job, throttle: Throttle) -> HoldsWork | NotLoaded:
        if isinstance(loaded := await self.load(job.address), NotLoaded):
            return loaded
        with throttle.timing(job.address.server):
            done = await job.run(loaded)
            if done.work.entry:
                await self._keys.take(done.work)
            self._add(done.work, job)
        return done

    async def _state(self, head: LogeState, *, or_later: bool) -> LogeState:
        """With its records, unless they are too many to be loaded here."""
        if not head.entries or head.loge.id in self._too_large:
            return head
        if (state := await self._cache.loge(self._execute, head, or_later=or_later)) is None:
            self._too_large.add(head.loge.id)
        return state or head

    def _add(self, work: UnitOfWork, job: Job) -> None:
        server = self.servers[job.address.server]
        if work.moved:
            self.moved.add(server.id)
        if work.entry:
            state = work.state_after(work.entry, self.writes.add(work, work.entry, job.key))
            self.states[state.loge.id] = state
            self.seances_ended += state.loge.seance_ended and not work.state.loge.seance_ended
            head = LogeState(state.loge, state.entries, state.tally, state.stamp)
            self.servers[server.id] = Server(server.id, server.revision, server.loges | {state.loge.id: head})
            for kind, key in work.originals:
                if kind == "card":
                    self._clicks.changed[state.loge.id, key] = work.cards.get(key)


async def or_refusal(job: Awaitable[T]) -> T | RuleError:
    """A refusal concerns its own job only. Anything else ends the batch."""
    try:
        return await job
    except RuleError as refusal:
        return refusal
