"""Cards that wait: for whom, how to see one's side of them again, and how to drop them."""

from dataclasses import replace
from functools import singledispatch

from bot.model.awaiting import dues
from bot.model.cards import Card, DiceCard
from bot.model.phrases import term
from ordo_rules.errors import require

from .actions import change, query
from .context import Context, expect
from .secrets import visibility
from .views import CardView


def waiting_cards(ctx: Context) -> list[Card]:
    """Those that await someone, latest first."""
    return [each.card for each in reversed(dues(ctx))]


@query("reopen", button=True)
async def reopen(ctx: Context, card_id: int) -> None:
    """Post a waiting card again, when its message is far up the channel or deleted."""
    card = ctx.work.get("card", card_id)
    waiting = [card] if isinstance(card, Card) and card.awaited(ctx) else []
    require(waiting, "nothing-awaited")
    require(await visibility.may_repost(ctx, waiting[0]), waiting[0].elsewhere_refusal)
    ctx.out.show(CardView(card_id))


@query("peek", button=True)
def peek(ctx: Context) -> None:
    """Voir, and Mes dés."""
    show_dice(ctx.clicked(DiceCard, closed_too=True), ctx)


@singledispatch
def show_dice(card: DiceCard, ctx: Context) -> None:
    """The private sides that are the actor's: the whole card if they may see it, or else their seats."""
    whole = card.shows_seat(0, ctx.user, ctx.reads_secrets)
    seats = [0] if whole else [seat for seat in card.seats if visibility.sees_seat(ctx, card, seat)]
    require(seats, card.NO_DICE_REFUSAL)
    ctx.out.show_seats(card, seats)


@change("cancel", button=True)
def cancel(ctx: Context) -> None:
    drop(ctx.clicked(Card), ctx)


@singledispatch
def drop(card: Card, ctx: Context) -> None:
    """An Orator drops any waiting card. A kind of card for which that means more registers its own."""
    require(card.can_withdraw(ctx.user) or ctx.is_orator, "orator-only")
    expect(card.pending)
    ctx.work.put(replace(card, cancelled=True))
    if not card.SCRATCH:
        ctx.journal.record(term("entry-cancelled", what=term(f"card-{card.KIND}"), number=str(card.number)))
