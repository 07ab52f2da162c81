"""An agony in a fight: one attempt a tour."""

from dataclasses import replace

from bot.game.shared import attempts
from bot.game.shared.context import Context
from bot.game.shared.views import CardView
from bot.game.vitals import agony
from bot.model.fights import FightCard
from bot.model.rolls import AgonyCard
from ordo_rules.tours import Move


def attempt(ctx: Context, fight: FightCard, seat: int) -> FightCard:
    """On its card, which is posted again. The attempt before it stands as it fell."""
    character = fight.seats[seat].who.id
    if (card := _card(ctx, character)) is None:
        agony.open_card(ctx, character)
    else:
        ctx.out.show(CardView(card.id))
        for number, earlier in card.seats.items():
            if not earlier.settled:
                attempts.seat(ctx, card, number, replace(earlier, settled=True))
    if card := _card(ctx, character):
        agony.attempt(ctx, card)
    return fight.with_move(Move.BUSY, seat)


def _card(ctx: Context, character: int) -> AgonyCard | None:
    cards = ctx.work.all(AgonyCard).values()
    return next((each for each in cards if each.who.id == character and each.awaited(ctx)), None)
