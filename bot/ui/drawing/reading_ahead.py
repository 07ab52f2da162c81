"""What a view or a card reads from the archive before it is drawn. Its renderer finds it in ``renderer.read``.

This runs off the write lock, before a first reply and before every redraw.
"""

from functools import singledispatch

from bot.core.context import Context
from bot.core.views import CardView
from bot.model.cards import Card
from bot.model.values import entry_number


@singledispatch
async def read_view(view: object, ctx: Context) -> object:
    """A kind of view that needs more than what is in memory registers its reader here."""
    return None


@singledispatch
async def read_card(card: Card, ctx: Context, seat: int | None) -> object:
    """The same for a kind of card. With no seat, what it reads is for all who see the channel."""
    return None


@read_view.register
async def read_card_view(view: CardView, ctx: Context) -> object:
    """For a card that is no more, the entry that made it."""
    if card := ctx.work.cards.get(view.card):
        return await read_card(card, ctx, view.seat)
    return await ctx.work.archive.entry(entry_number(view.card))
