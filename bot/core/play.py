"""Run a use case, and give it what every use case gets: its journal entry, its confirmation, its redraw."""

from dataclasses import dataclass, replace
from functools import partial
from random import SystemRandom

from bot import memory, subjects
from bot.db.play.store import Address, Store
from bot.db.play.unit_of_work import Loaded
from bot.model.cards import Click
from bot.model.phrases import term
from bot.model.values import entry_number
from ordo_rules.dice import Dice
from ordo_rules.errors import RuleError, require

from . import confirmations, display, entries, pictures, safeguards, stand_ins
from .actions import Call
from .context import Actor, Context, Stale, Unconfirmed, Unlocked
from .hooks import HOOKS
from .messages import owed_messages
from .secrets import asides

_SYSTEM = SystemRandom()

ADVISING_AN_OPTION = ("orator-has-no-character", "obscur-before-only", "confrontation-not-secret", "nobody-present")
"""Refusals whose way out is a command's option. A button has none, and gets ``refusal-<code>-on-button``."""


def fair_die() -> int:
    return _SYSTEM.randint(1, 6)


@dataclass(frozen=True, slots=True)
class Request:
    address: Address
    actor: Actor
    click: Click | None = None
    key: int | None = None  # the same for two deliveries of one interaction
    aside: bool = False  # the click is on an Orator's private copy of a card
    ahead: dict[object, object] | None = None  # what was read for it off the lock, by the Loge's version
    era: int = 0  # of the Loge, when the control was drawn


def _version(ctx: Context) -> object:
    return ctx.loge.id, ctx.work.state.entries, ctx.work.state.stamp


def _require_same_loge(ctx: Context, address: Address) -> None:
    """A card is finished in its own Loge, but no other control starts anything in one that has left the channel."""
    if ctx.click and address.server and address.loge:
        now = ctx.work.server.loge_at(address.places).loge
        if now.id != address.loge:
            require(ctx.click.card, "panel-of-another-loge", loge=now.name or term("default-loge"))
            ctx.successor = now


def _require_same_era(ctx: Context, request: Request, call: Call) -> None:
    """A panel from before a restore may show what is no more. A card is dated by its number: see ``clicks``.

    A public button with no argument names nothing, and goes on working.
    """
    if (click := request.click) and request.address.loge and not click.card and (call.kwargs or not click.message):
        require(request.era == ctx.work.state.era, "panel-from-before-restore")


class Game:
    def __init__(self, store: Store, dice: Dice = fair_die) -> None:
        subjects.load_hooks()
        self.store = store
        self._dice = dice

    async def play(self, request: Request, call: Call) -> Context:
        """The context, once the call has run and what it changed is committed. A refusal raises ``RuleError``."""
        if request.click:
            named = (request.click.card, *call.characters())
            request = replace(request, address=replace(request.address, newest=max(map(entry_number, named))))
        if call.action.ahead:
            looking = Context(await self.store.read(request.address), request.actor, self._dice, request.click)
            request = replace(request, ahead={_version(looking): await call.action.ahead(looking)})
        ctx = await self._run(request, call, writes=call.action.writes)
        if ctx.out.revealed:
            await self.store.messages.discard(ctx.loge.id, *ctx.out.revealed)
        if ctx.out.beforehand:
            await ctx.out.beforehand(self.store)
        return ctx

    async def look(self, request: Request) -> Context:
        return Context(await self.store.read(request.address), request.actor, self._dice)

    async def _run(self, request: Request, call: Call, *, writes: bool) -> Context:
        run = partial(self._perform, request, call, writes)
        if writes and request.address.server:
            ctx = await self.store.write(request.address, run, request.key, alone=call.action.uses_archive)
            ctx.work.leave_lock(self.store.query)
            if len(ctx.work.originals) > memory.MANY:
                memory.release_soon()
            return ctx
        try:
            return await run(await self.store.read(request.address))
        except (Unconfirmed, Unlocked):  # a query's question must be stored too
            require(request.address.server, "needs-a-server")
            return await self._run(request, call, writes=True)

    async def _perform(self, request: Request, call: Call, writes: bool, loaded: Loaded) -> Context:
        begin = partial(Context, loaded, request.actor, self._dice, request.click)
        ctx = begin()
        ctx.locked = writes
        ctx.ahead = request.ahead and request.ahead.get(_version(ctx))
        _require_same_loge(ctx, request.address)
        _require_same_era(ctx, request, call)
        if request.aside and request.click:
            await asides.enter(ctx, request.click.card)
        try:
            await call.run(ctx)
            safeguards.ask_before_removal(ctx)
            for hooks in HOOKS:
                hooks.before_entry(ctx)
        except Stale:
            ctx = begin()
            display.explain_stale(ctx, call)
            return ctx
        except RuleError as error:
            if request.click and error.code in ADVISING_AN_OPTION:
                raise RuleError(f"{error.code}-on-button", **error.values) from None
            raise
        except Unconfirmed as asked:
            if not writes:
                raise
            ctx = begin()
            confirmations.ask(ctx, call, asked)
        asides.keep_private(ctx)
        if writes:
            ctx.work.entry = entries.entry_of(ctx)
            await pictures.require_kept(ctx)
            ctx.work.owing = await owed_messages.taken_back(ctx.work)
            if not (ctx.work.entry or ctx.out.shown or ctx.out.redrawn):
                display.explain_form(ctx, call)
            display.complete(ctx)
            stand_ins.name_if_due(ctx)
        for hooks in HOOKS:
            hooks.before_answer(ctx)
        return ctx
