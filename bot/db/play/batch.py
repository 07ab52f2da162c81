"""The actions that share one trip to the database."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import Protocol

from ordo_rules.errors import RuleError, require

from .cache import Cache
from .clicks import Clicks, Target
from .loading import Execute, TooLarge
from .shares import Shares
from .state import LogeState, Server
from .unit_of_work import Loaded, UnitOfWork
from .writes import Writes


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

    def __init__(self, cache: Cache, execute: Execute, found: dict[int, Server], shares: Shares) -> None:
        self.servers = found
        self.states: dict[int, LogeState] = {}  # the Loges that changed
        self.moved: set[int] = set()  # the servers that gained or lost one
        self.seances_ended = 0
        self.writes = Writes()
        self._cache, self._execute, self._clicks = cache, execute, Clicks(execute)
        self._shares = shares
        self._too_large: set[int] = set()

    async def load(self, address: Address, query: Execute | None = None) -> Loaded:
        """A button reaches a Loge of the server it is pressed on, and no other. A read brings its own ``query``."""
        execute = query or self._execute
        server = self.servers.get(address.server) or Server(address.server)
        head = server.loges.get(address.loge) if address.loge else server.loge_at(address.places)
        if head is None:
            raise RuleError("loge-gone")
        require(not head.damaged, "record-damaged")
        state = self.states.get(head.loge.id) or await self._state(head, or_later=bool(query))
        if state.records is None and state.entries:
            raise TooLarge(head)  # an earlier job of this batch left it to be loaded again
        if not (address.loge and (address.card or address.newest)):
            return Loaded(server, state, None, execute)
        card = await self._clicks.card(state, Target(address.card, address.newest, address.message))
        return Loaded(server, state, card, execute)

    async def run(self, job: Job) -> HoldsWork:
        loaded = await self.load(job.address)
        with self._shares.taken_by(job.address.server):
            done = await job.run(loaded)
            self._add(done.work, job)
        return done

    async def _state(self, head: LogeState, *, or_later: bool) -> LogeState:
        if not head.entries:
            return head
        if head.loge.id in self._too_large:
            raise TooLarge(head)
        self._too_large.add(head.loge.id)  # unless it loads, so that the batch's other jobs do not try again
        state = await self._cache.loge(self._execute, head, or_later=or_later)
        self._too_large.remove(head.loge.id)
        return state

    def _add(self, work: UnitOfWork, job: Job) -> None:
        server = self.servers[job.address.server]
        if work.moved:
            self.moved.add(server.id)
        if work.entry:
            state = work.state_after(work.entry, self.writes.add(work, work.entry, job.key))
            self.states[state.loge.id] = state
            self.seances_ended += state.loge.seance_ended and not work.state.loge.seance_ended
            head = LogeState(state.loge, state.entries, state.tally, state.stamp)
            self.servers[server.id] = replace(server, loges=server.loges | {state.loge.id: head})
            for kind, key in work.originals:
                if kind == "card":
                    self._clicks.changed[state.loge.id, key] = work.cards.get(key)
