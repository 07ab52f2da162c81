"""The fight that an action takes place in, as combat knows it."""

from dataclasses import replace
from functools import singledispatch

from bot.core.context import Context, Stale
from bot.core.table import fights
from bot.features.combat.records.fights import FightCard
from bot.model.awaiting import Peril
from bot.model.cards import Card


def here(ctx: Context) -> FightCard | None:
    return fight if isinstance(fight := fights.here(ctx), FightCard) else None


def brought_here(ctx: Context, fight: FightCard) -> FightCard:
    """A fight follows its play to a place that has none, as after an import or the loss of its thread.

    What it waited for in its former place comes with it.
    """
    if fight.place == ctx.actor.place or fights.of_place(ctx):
        return fight
    for card, _ in fight.dues(ctx):
        if isinstance(card, Peril) and card.place == fight.place:
            ctx.work.put(replace(card, place=ctx.actor.place))
    return replace(fight, place=ctx.actor.place)


def clicked(ctx: Context, tour: int | None = None) -> FightCard:
    """A button that gives its tour does nothing in another."""
    fight = fights.of_click(ctx)
    if not isinstance(fight, FightCard) or tour not in (None, fight.tour):
        raise Stale
    return fight


@singledispatch
def advance(card: Card, ctx: Context) -> None:
    """Take a fight as far as it goes without another answer. ``bot.features.combat.fights`` registers how."""
    raise NotImplementedError(type(card))
