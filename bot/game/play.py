"""Run a use case, and give it what every use case gets: its journal entry, its confirmation, its redraw."""

from dataclasses import dataclass
from functools import partial
from random import SystemRandom

from bot.db.ledger import Loaded
from bot.db.store import Address, Store
from bot.model.cards import Click
from ordo_rules.dice import Dice

from . import confirmations, display, entries
from .actions import Call
from .table import Actor, Stale, Table, Unconfirmed

_SYSTEM = SystemRandom()


def fair_die() -> int:
    return _SYSTEM.randint(1, 6)


@dataclass(frozen=True, slots=True)
class Request:
    address: Address
    actor: Actor
    click: Click | None = None
    key: int | None = None  # the same for two deliveries of one interaction


class Game:
    def __init__(self, store: Store, dice: Dice = fair_die) -> None:
        self.store = store
        self._dice = dice

    async def play(self, request: Request, call: Call) -> Table:
        """The table once the call has run and, if it changed anything, is committed. A refusal raises ``RuleError``."""
        work = partial(self._perform, request, call)
        if call.action.writes and request.address.server:
            return await self.store.write(request.address, work, request.key, alone=call.action.uses_archive)
        return await work(await self.store.read(request.address))

    async def look(self, request: Request) -> Table:
        return Table(await self.store.read(request.address), request.actor, self._dice)

    async def _perform(self, request: Request, call: Call, loaded: Loaded) -> Table:
        seat = partial(Table, loaded, request.actor, self._dice, request.click)
        table = seat()
        try:
            await call.run(table)
        except Stale:
            table = seat()
            table.redrawn = display.clicked_view(table)
            return table
        except Unconfirmed as asked:
            table = seat()
            confirmations.ask(table, call, asked)
        if call.action.writes:
            display.learn_home(table)
            table.entry = entries.entry_of(table)
            display.complete(table)
        return table
