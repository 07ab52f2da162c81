"""An agony in a fight: one attempt a tour."""

from bot.core.context import Context
from bot.features.combat.records.fights import FightCard
from bot.features.vitals import agony
from ordo_rules.tours import Move


def attempt(ctx: Context, fight: FightCard, seat: int) -> FightCard:
    """On its card, which is posted again."""
    agony.attempt(ctx, agony.post_card(ctx, fight.seats[seat].who.id))
    return fight.with_move(Move.BUSY, seat)
