"""An Orator plays a card in private, away from the place where it began. What follows still belongs to that place."""

from dataclasses import replace

from bot.core.context import Context
from bot.core.views import Note, Shown
from bot.model.phrases import term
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
        views = [*_unseen(ctx), *(each.view for each in ctx.out.shown)]
        ctx.out.shown = [Shown(each, private=True) for each in views]


def _unseen(ctx: Context) -> list[Note]:
    """A new card may await players who have no message of it. A fight's own card leads to its exchanges."""
    new = (each for each in ctx.work.changed_cards() if each.number == ctx.work.number)
    awaited = [who for card in new if not (card.SCRATCH or card.of_fight) for who in card.awaited(ctx) if who.id]
    return [Note(term("aside-unseen", who=list(dict.fromkeys(awaited))))] if awaited else []
