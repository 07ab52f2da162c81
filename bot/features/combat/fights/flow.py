"""The course of a fight: throwing the engagements that are set, closing a tour, opening the next, and the end."""

from dataclasses import replace

from bot.core.context import Context
from bot.core.table import attempts
from bot.core.views import CardView
from bot.features.combat.exchanges import against_npcs, confrontations
from bot.features.combat.records.against_npcs import NpcExchangeCard
from bot.features.combat.records.exchanges import ChallengeCard, ExchangeCard
from bot.features.combat.records.fighters import Seats, Stance
from bot.features.combat.records.fights import FightCard, TourCard, messages_of, open_fight
from bot.features.vitals import agony
from bot.features.vitals.records import AgonyCard, agony_of
from bot.model.cards import Card, DiceCard
from bot.model.phrases import term
from ordo_rules import tours
from ordo_rules.tours import Move

from . import current, engaging, telling


@current.advance.register
def advance(fight: FightCard, ctx: Context) -> None:
    """A tour closes by itself only once a Magister has played in it, so that NPCs never fight on unattended."""
    go_on(ctx, fight, closing=any(fight.move(seat) for seat in fight.magisters))


def go_on(ctx: Context, fight: FightCard, *, closing: bool = True, everyone: bool = False) -> None:
    """Store the fight, after taking it as far as it goes. With ``everyone``, NPCs are thrown with the Magisters."""
    ctx.work.put(fight := current.brought_here(ctx, fight))
    fight = resolve_exchanges(ctx, fight)
    due = [each for each in fight.engagements(ctx) if everyone or _is_set(fight, each)]
    fight = throw(ctx, fight, [_seats(fight, each) for each in due])
    if fight.dues(ctx):
        return
    if closing and not fight.to_act(ctx):
        close_tour(ctx, fight)
    elif fight.beaten(ctx):
        end(ctx, fight)


def close_tour(ctx: Context, fight: FightCard) -> None:
    """The engagements that are left are thrown. Then the next tour opens, unless a side is beaten."""
    fight = throw(ctx, fight, [_seats(fight, each) for each in fight.engagements(ctx)])
    if fight.beaten(ctx):
        end(ctx, fight)
        return
    ctx.work.put(fight := engaging.spread(ctx, replace(fight, tour=fight.tour + 1)))
    ctx.journal.record(term("entry-tour", tour=fight.tour))
    show(ctx, fight)


def now(ctx: Context, fight: FightCard) -> FightCard:
    """An exchange changes the fight that it belongs to."""
    return open_fight(ctx, fight.id) or fight


def resolve_exchanges(ctx: Context, fight: FightCard, *, forced: bool = False) -> FightCard:
    """Those that wait only for the dead. With ``forced``, all of them: the dice that were thrown stand as they are."""
    for card in messages_of(ctx, fight.id):
        if (
            isinstance(card, NpcExchangeCard)
            and card.undecided
            and not card.cancelled
            and (forced or not card.awaited(ctx))
        ):
            against_npcs.resolve(ctx, card, forced=forced)
    return now(ctx, fight)


def settle_all(ctx: Context, fight: FightCard) -> FightCard:
    """Every open roll that it waits for stands as it fell."""
    told = fight.told_dues(ctx)
    for due in fight.dues(ctx):
        card = ctx.cards[due.card.id]
        if not card.of_fight and card.awaited(ctx):
            _settle(ctx, card, named=due in told)
    return resolve_exchanges(ctx, fight, forced=True)


def _settle(ctx: Context, card: Card, *, named: bool) -> None:
    """A challenge that has yet to be answered has no dice, and goes on waiting."""
    if isinstance(card, NpcExchangeCard):
        against_npcs.resolve(ctx, card, forced=True)
    elif isinstance(card, ChallengeCard) and card.thrown:
        told = list(ctx.journal.story)  # a reveal starts the story afresh
        confrontations.advance(
            ctx, replace(card, seats={key: replace(each, settled=True) for key, each in card.seats.items()})
        )
        ctx.journal.story[:0] = told
    elif isinstance(card, DiceCard) and not isinstance(card, ExchangeCard):  # first aid, an agony, a save
        for number, attempt in card.seats.items():
            if not attempt.settled:
                if named:
                    ctx.journal.record(term("entry-settled", who=attempt.who))
                attempts.seat(ctx, card, number, replace(attempt, settled=True))


def throw(ctx: Context, fight: FightCard, engaged: list[Seats]) -> FightCard:
    """One message for them all. A pledge and a flight are for one throw."""
    engaged = [each for each in engaged if each]
    if not engaged:
        return fight
    throwing = [seat for seats in engaged for seat, each in seats.items() if each.stance is Stance.FIGHTS]
    fight = fight.with_move(Move.THROWN, *throwing)
    for seat in throwing:
        if (fighter := fight.seats[seat]).flight or fighter.check.bought:
            fight = fight.with_fighter(seat, flight=None, check=replace(fighter.check, bought=0))
    ctx.work.put(fight)
    _hand_over(ctx, fight)
    against_npcs.throw(ctx, engaged, fight=fight.id, round=fight.tour, leading=True)
    return now(ctx, fight)


def show(ctx: Context, fight: FightCard) -> None:
    """A new message with where the fight stands, and everyone's buttons."""
    _hand_over(ctx, fight)
    if fight.number == ctx.work.number and not _is_shown(ctx, fight):  # its own card has yet to be posted
        ctx.out.show(CardView(fight.id))
    else:
        ctx.open(TourCard(id=ctx.work.new_id(TourCard), author=ctx.user, fight=fight.id, tour=fight.tour, whole=True))


def end(ctx: Context, fight: FightCard) -> None:
    """What else its fighters await goes on without it."""
    fight = resolve_exchanges(ctx, fight, forced=True)
    _recall_awaited(ctx, fight)
    ctx.work.put(fight := replace(fight, over=True))
    _hand_over(ctx, fight)
    ctx.journal.record(*telling.story(fight))
    if not _is_shown(ctx, fight):
        ctx.out.show(CardView(fight.id))


def _recall_awaited(ctx: Context, fight: FightCard) -> None:
    """Their cards are posted again, since no message of the fight will lead to them any more."""
    for card, _ in fight.told_dues(ctx):
        if not (card.of_fight or isinstance(card, AgonyCard) or _is_shown(ctx, card)):
            ctx.out.show(CardView(card.id))
    agonies = (agony_of(ctx, each.who.id) for seat, each in fight.magisters.items() if fight.turns[seat].present)
    for dying in filter(None, agonies):
        if not _is_shown(ctx, dying) and (dying.open_roll is None or agony.fits_here(ctx, dying)):
            agony.post_card(ctx, dying.who.id)


def _is_shown(ctx: Context, card: Card) -> bool:
    return any(each.view == CardView(card.id) for each in ctx.out.shown)


def _is_set(fight: FightCard, engagement: tuple[int, ...]) -> bool:
    return tours.is_set((fight.turns[seat] for seat in engagement if not fight.seats[seat].npc), fight.tour)


def _seats(fight: FightCard, engagement: tuple[int, ...]) -> Seats:
    """Empty if there is nothing to throw. Whoever is busy does not riposte."""
    turns = {seat: fight.turns[seat] for seat in engagement}
    rolls = tours.roles(turns, {seat: fight.seats[seat].team for seat in engagement}, fight.tour)
    seats = {seat: fight.seats[seat] for seat in rolls}
    seats |= {seat: replace(seats[seat], stance=Stance.PASSIVE) for seat, throws in rolls.items() if not throws}
    return seats if fight.numbers else {seat: replace(each, numbers=False) for seat, each in seats.items()}


def _hand_over(ctx: Context, fight: FightCard) -> None:
    for card in messages_of(ctx, fight.id):
        if isinstance(card, NpcExchangeCard | TourCard) and card.leading:
            ctx.work.put(replace(card, leading=False))
