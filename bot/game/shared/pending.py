"""Cards that wait: for whom, how to see one's side of them again, and how to drop them."""

from dataclasses import replace
from functools import singledispatch

from bot.model.cards import Card, DiceCard
from bot.model.phrases import term
from ordo_rules.errors import require

from . import visibility
from .actions import change, query
from .context import Context, expect
from .views import CardView

_SEARCHED = 50  # pending cards


async def waiting_cards(ctx: Context) -> list[Card]:
    """Latest first. Some cards are pending in name only, such as an agony that first aid has ended."""
    cards = await ctx.work.archive.pending_cards(ctx.loge.seance_start, _SEARCHED)
    return [card for card in cards if card.awaited(ctx)]


def players(ctx: Context, card: Card) -> list[int]:
    """The people who answer for them."""
    found = []
    for who in card.awaited(ctx):
        if who.id:
            found.append(ctx.magisters[who.id].player(ctx.loge))
        else:
            found += _orators_of(ctx, card)
    return list(dict.fromkeys(found))


def _orators_of(ctx: Context, card: Card) -> list[int]:
    """Who answers for its NPCs: the Orator who took part, or all of them if that one is an Orator no more."""
    involved = card.npc_orator
    if involved and (involved in ctx.loge.orators or not ctx.loge.orators):
        return [involved]
    return list(ctx.loge.orators)


@query("reopen", button=True)
async def reopen(ctx: Context, card_id: int) -> None:
    """Post a waiting card again, when its message is far up the channel or deleted."""
    card = await ctx.work.fetch("card", card_id)
    require(isinstance(card, Card) and card.awaited(ctx), "nothing-awaited")
    ctx.out.show(CardView(card_id))


@query("peek", button=True)
def peek(ctx: Context) -> None:
    """Voir, and Mes dés."""
    show_dice(ctx.clicked(DiceCard, closed_too=True), ctx)


@singledispatch
def show_dice(card: DiceCard, ctx: Context) -> None:
    """The private sides that are the actor's: the whole card if they may see it, or else their seats."""
    whole = card.shows_seat(0, ctx.user, ctx.is_orator)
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
        ctx.journal.record(term("entry-cancelled", what=term(f"card-{card.KIND}"), number=str(card.id)))
