"""An Orator plays a card in private, away from the place where it began. What follows still belongs to that place."""

from dataclasses import replace

from bot.core.context import Context
from bot.core.views import Shown
from bot.model.places.sight import Venue
from bot.model.values import entry_number


async def enter(ctx: Context, card: int) -> None:
    ctx.require_orator()
    number = entry_number(card)
    venue = (await ctx.work.archive.venues({number})).get(number, Venue())
    ctx.actor.rights.aside = ctx.journal.venue = venue
    ctx.actor = replace(ctx.actor, place=venue.place)


def keep_private(ctx: Context) -> None:
    if ctx.actor.rights.aside:
        ctx.out.shown = [Shown(each.view, private=True) for each in ctx.out.shown]
