"""An exchange against NPCs: the dice are open, and the damage follows with no tap."""

from dataclasses import replace
from typing import Any

from bot.core.context import Context
from bot.core.table import attempts
from bot.features.combat.records.against_npcs import Ending, NpcExchangeCard
from bot.features.combat.records.fighters import ATTACK, DEFENCE, Engagement, Seats
from bot.features.combat.records.fights import open_fight
from bot.model.cards import Attempt
from bot.model.loge_view import is_gone
from bot.model.phrases import Phrase, term
from ordo_rules import exchange
from ordo_rules.tours import Presence

from . import blows, exchanges, hits


def throw(ctx: Context, engagements: list[Seats], **fields: Any) -> None:
    """One card, with these fields, for all of them."""
    seats = {
        seat: exchanges.paid(ctx, fighter, ctx.dice)
        for number, engaged in enumerate(engagements)
        for seat, fighter in exchanges.throw(ctx, engaged, ctx.dice, number).items()
    }
    card = NpcExchangeCard(id=ctx.work.new_id(NpcExchangeCard), author=ctx.user, seats=seats, **fields)
    ctx.open(card)
    card = resolve(ctx, card)
    for number, engagement in card.engagements.items():
        if number not in card.endings:
            ctx.journal.record(
                headline(card, engagement), *exchanges.rolls(engagement, brief=len(card.engagements) > 1)
            )


def resolve(ctx: Context, card: NpcExchangeCard, *, forced: bool = False) -> NpcExchangeCard:
    """Store the card, after ending each engagement that nobody could still turn. ``forced`` ends them all."""
    seats, endings = dict(card.seats), dict(card.endings)
    for number, engagement in card.engagements.items():
        if number in endings:
            continue
        if (present := exchanges.without_the_gone(ctx, engagement.seats)) != engagement.seats:
            engagement = Engagement(present, required=card.winner_required)
        waits = [
            seat
            for seat, each in engagement.seats.items()
            if not forced and _could_turn(ctx, card, engagement, seat, each)
        ]
        seats |= {
            seat: each if each.settled or seat in waits else replace(each, settled=True)
            for seat, each in present.items()
        }
        if not waits and (ending := _end(ctx, card, engagement)):
            endings[number] = ending
    ctx.work.put(card := replace(card, seats=seats, endings=endings))
    return card


def as_it_stands(ctx: Context, card: NpcExchangeCard) -> NpcExchangeCard:
    """For its drawing: an erasure, or a deletion in another channel, takes a fighter away and resolves nothing.

    An engagement that has lost a whole side is over. Any other may still end with a blow, so it keeps its Valider.
    """
    seats, endings = dict(card.seats), dict(card.endings)
    for number in {card.seats[seat].engagement for seat in card.unsettled}:
        present = exchanges.without_the_gone(ctx, card.engagements[number].seats)
        sides = {each.team for each in present.values() if not is_gone(ctx, each.who)}
        if len(sides) < 2 and all(each.settled for each in present.values()):
            seats |= present
            endings[number] = Ending()
        else:
            seats |= {seat: replace(each, settled=card.seats[seat].settled) for seat, each in present.items()}
    over = not card.fight and endings != card.endings
    return replace(card, seats=seats, endings=endings, continued=card.continued or over) if card.unsettled else card


@attempts.is_decided.register
def is_decided_against_npcs(card: NpcExchangeCard, ctx: Context, attempt: Attempt) -> bool:
    seat = next(seat for seat, each in card.seats.items() if each.who == attempt.who)
    fighter = replace(card.seats[seat], check=attempt.check)
    engagement = Engagement(card.engagements[fighter.engagement].seats | {seat: fighter})
    return not _could_turn(ctx, card, engagement, seat, fighter)


def headline(card: NpcExchangeCard, engagement: Engagement) -> Phrase:
    if not card.fight:
        return exchanges.headline(card)
    return term(
        "entry-engagement", attackers=engagement.names(ATTACK), defenders=engagement.names(DEFENCE), tour=card.round
    )


def _could_turn(ctx: Context, card: NpcExchangeCard, engagement: Engagement, seat: int, fighter: Attempt) -> bool:
    left = attempts.choices(ctx, card, fighter)
    return bool(left) and exchange.could_turn(
        engagement.contenders, seat, obscur=left.obscur, speciality=bool(left.specialities)
    )


def _end(ctx: Context, card: NpcExchangeCard, engagement: Engagement) -> Ending | None:
    """None while the winner has no weapon to strike with."""
    if engagement.striker is not None and not engagement.seats[engagement.striker].usual_weapon:
        return None
    exchanges.tell(ctx, headline(card, engagement), engagement, brief=len(card.engagements) > 1)
    _carry_over(ctx, card, engagement)
    return Ending() if engagement.striker is None else _strike(ctx, card, engagement, engagement.striker)


def _carry_over(ctx: Context, card: NpcExchangeCard, engagement: Engagement) -> None:
    """The fight learns who got away, and which Spécialité each Magister used with the weapon that they hold."""
    if (fight := open_fight(ctx, card.fight)) is None:
        return
    for seat, fighter in engagement.rolling.items():
        kept, used = fight.seats.get(seat), fighter.check.speciality
        if kept and used and kept.weapon == fighter.weapon and not fighter.flight:
            fight = fight.with_fighter(seat, check=replace(kept.check, speciality=used))
    for seat in fight.seats.keys() & engagement.escaped:
        fight = fight.with_presence(seat, Presence.FLED)
    ctx.work.put(fight)


def _strike(ctx: Context, card: NpcExchangeCard, engagement: Engagement, seat: int) -> Ending:
    striker, struck = engagement.seats[seat], exchange.target(engagement.contenders, seat)
    if is_gone(ctx, engagement.seats[struck].who):
        return Ending()
    blow = blows.of_winner(ctx, striker, hits.seated(ctx, engagement.seats[struck], card.fight, struck))
    (hit,) = blows.strike(ctx, blow, hits.Landing.UNLESS_FATAL)
    return Ending(hit=hit, target=struck, weapon=striker.usual_weapon, full_force=blow.full_force)
