"""From a challenge to its dice. Between Magisters they are thrown in private, then revealed together."""

from dataclasses import dataclass, replace
from typing import Any

from bot.core import pending
from bot.core.actions import change
from bot.core.context import Context, expect
from bot.core.panels import CardReminder
from bot.core.secrets import visibility
from bot.core.table import attempts
from bot.core.views import Option, Pick
from bot.features.combat.records.exchanges import ChallengeCard, ExchangeCard, MagisterExchangeCard
from bot.features.combat.records.fighters import Fighter, Seats, Stance
from bot.model.cards import Attempt
from bot.model.loge_view import is_gone
from bot.model.phrases import term
from ordo_rules import confrontation
from ordo_rules.errors import require

from . import against_npcs, damage, exchanges, fighters


@dataclass(frozen=True, slots=True)
class Reminder(CardReminder):
    """A new message, since only a new message notifies those whom an older card now awaits."""

    card: ExchangeCard


def begin(ctx: Context, seats: list[Fighter], **fields: Any) -> None:
    """Against NPCs, an exchange that awaits no answer needs no challenge."""
    card = ChallengeCard(id=ctx.work.number, author=ctx.user, seats=dict(enumerate(seats)), blow_follows=True, **fields)
    if card.has_npcs and not card.standing(Stance.WAITING):
        against_npcs.throw(ctx, [card.seats], **_carried(card))
        return
    ctx.journal.record(exchanges.headline(card))
    ctx.open(card)
    advance(ctx, card)


def advance(ctx: Context, card: ChallengeCard) -> None:
    """Store the card, after taking it as far as it goes without another answer."""
    gone = {
        seat: replace(each, stance=Stance.PASSIVE)
        for seat, each in card.standing(Stance.WAITING).items()
        if is_gone(ctx, each.who)
    }
    card = replace(card, seats=card.seats | gone)
    throwing = not card.thrown and not card.standing(Stance.WAITING)
    if throwing and card.has_npcs:
        ctx.work.put(replace(card, thrown=True, revealed=True))
        against_npcs.throw(ctx, [card.seats], **_carried(card))
        return
    if throwing:
        card = _throw(ctx, card)
    if card.thrown:
        card = replace(card, seats=exchanges.without_the_gone(ctx, card.seats))
    ctx.work.put(card)
    unsettled = {seat: each for seat, each in card.standing(Stance.FIGHTS).items() if not each.settled}
    if card.thrown and not unsettled:
        _reveal(ctx, card)
    elif throwing:
        own = _own_dice(ctx, card, unsettled)
        ctx.out.show_seats(card, own)
        if card.id != ctx.work.number and len(own) < len(unsettled):
            ctx.out.show(Reminder(card))


@attempts.conclude.register
def conclude_challenge(card: ChallengeCard, ctx: Context, attempt: Attempt) -> None:
    advance(ctx, card)


@pending.show_dice.register
def show_own_dice(card: ChallengeCard, ctx: Context) -> None:
    """An Orator who takes no part in it gets the dice that are awaited."""
    if card.is_deserted(ctx):
        ctx.out.show_private(Pick(card.id, term("fight-deserted"), [Option(term("button-settle"), go_on.verb)]))
        return
    rolling = card.standing(Stance.FIGHTS)
    own = _own_dice(ctx, card, rolling)
    unsettled = [seat for seat, each in rolling.items() if not each.settled and visibility.sees_seat(ctx, card, seat)]
    seats = [seat for seat in own if seat in unsettled] or unsettled or own
    require(seats, "no-dice-here")
    ctx.out.show_seats(card, seats)


@change("go-on", button=True)
def go_on(ctx: Context) -> None:
    """Go on with an exchange that waits only for the dead or the deleted."""
    card = ctx.clicked(ChallengeCard)
    fighters.require_part(ctx, card)
    expect(card.is_deserted(ctx))
    advance(ctx, card)


def _own_dice(ctx: Context, card: ChallengeCard, among: Seats) -> list[int]:
    """Not those of a Magister that the actor has lent to their opponent."""
    return [seat for seat in fighters.own(ctx, among) if not visibility.is_a_rivals(ctx, card, among[seat].who.id)]


def _throw(ctx: Context, card: ChallengeCard) -> ChallengeCard:
    """Someone who faces no riposte makes a plain check, which waits if it could be saved, or if it hits."""
    card = replace(card, seats=exchanges.throw(ctx, card.seats, ctx.hidden_dice), thrown=True)
    decided = {
        seat: replace(each, settled=True)
        for seat, each in card.engagement.rolling.items()
        if not card.engagement.foes(seat) and attempts.is_decided(card, ctx, each) and not _chooses_a_blow(card, each)
    }
    return replace(card, seats=card.seats | decided)


def _chooses_a_blow(card: ChallengeCard, fighter: Fighter) -> bool:
    return card.blow_follows and fighter.aptitude is not None and confrontation.hits(fighter.check, fighter.aptitude)


def _reveal(ctx: Context, card: ChallengeCard) -> None:
    rolled = {seat: exchanges.paid(ctx, each, ctx.hidden_dice) for seat, each in card.engagement.rolling.items()}
    closed = replace(attempts.disclose(ctx, card, rolled.values()), revealed=True)
    ctx.work.put(replace(closed, seats=card.seats | rolled, shows_result=True) if ctx.actor.rights.aside else closed)
    at_once = card.id == ctx.work.number  # it is then one card
    key = card.id if at_once else ctx.work.new_id(MagisterExchangeCard)
    revealed = MagisterExchangeCard(
        id=key, author=ctx.user, seats=card.seats | rolled, blow_follows=card.blow_follows, **_carried(card)
    )
    ctx.journal.story.clear()  # the last answer, which set this off, is told by the result
    exchanges.tell(ctx, exchanges.headline(revealed), revealed.engagement)
    ctx.open(revealed)
    damage.after_reveal(ctx, revealed)


def _carried(card: ChallengeCard) -> dict[str, Any]:
    return {"round": card.round, "npc_team": card.npc_team, "orator": card.orator, "score": card.score}
