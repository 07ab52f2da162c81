"""The course of one exchange: dice thrown in private once both sides are set, then revealed together."""

from dataclasses import dataclass, replace

from bot.game.shared import attempts, roster, stories
from bot.game.shared.context import Context
from bot.model.cards import Attempt
from bot.model.fights import ATTACK, DEFENCE, Exchange, FightCard, Fighter, OutcomeCard, Stance
from bot.model.loge_view import is_gone
from bot.model.phrases import Phrase, term
from ordo_rules import checks, confrontation, obscur
from ordo_rules.checks import Check

from . import fighters


@dataclass(frozen=True, slots=True)
class Reminder:
    """A new message, since only a new message notifies those whom an older card now awaits."""

    card: Exchange


def begin(ctx: Context, seats: list[Fighter], *, npc_team: int | None, orator: int, round: int = 1) -> None:
    numbered = dict(enumerate(seats))
    card = FightCard(id=ctx.work.number, author=ctx.user, seats=numbered, npc_team=npc_team, orator=orator, round=round)
    ctx.journal.record(headline(card))
    ctx.open(card)
    advance(ctx, card)


def advance(ctx: Context, card: FightCard) -> None:
    """Store the card, after taking it as far as it goes without another answer."""
    throwing = not card.thrown and not card.standing(Stance.WAITING)
    if throwing:
        card = _throw(ctx, card)
    if card.thrown:
        card = _without_the_gone(ctx, card)
    ctx.work.put(card)
    unsettled = {seat: each for seat, each in card.standing(Stance.FIGHTS).items() if not each.settled}
    if card.thrown and not unsettled:
        _reveal(ctx, card)
    elif throwing:
        own = [seat for seat, each in unsettled.items() if fighters.is_own(ctx, each)]
        ctx.out.show_seats(card, own)
        if card.id != ctx.work.number and len(own) < len(unsettled):
            ctx.out.show(Reminder(card))


@attempts.conclude.register
def conclude_fight_card(card: FightCard, ctx: Context, attempt: Attempt) -> None:
    advance(ctx, card)


def headline(card: Exchange) -> Phrase:
    attackers, defenders = ([each.who for each in card.team(team).values()] for team in (ATTACK, DEFENCE))
    return term("entry-confrontation", attackers=attackers, defenders=defenders, round=card.round)


def verdict(card: OutcomeCard) -> Phrase:
    if victory := card.victory:
        return term("fight-won", who=victory[0].who)
    return term("fight-tied", who=[each.who for each in card.leaders]) if card.leaders else term("fight-missed")


def has_dice(card: Exchange) -> bool:
    """Ruling: against an NPC who is beaucoup trop puissant, no die is thrown and no Obscur taken."""
    return not any(each.check.certain for each in card.standing(Stance.FIGHTS).values())


def _throw(ctx: Context, card: FightCard) -> FightCard:
    """Sheets may have changed since the challenge, so wounds and consciousness are read now."""
    unable = {
        seat: replace(each, stance=Stance.PASSIVE)
        for seat, each in card.standing(Stance.FIGHTS).items()
        if not (each.npc or _is_conscious(ctx, each))
    }
    card = replace(card, seats=card.seats | unable, thrown=True)
    seats = {seat: replace(each, settled=True) for seat, each in card.seats.items()}
    for seat, fighter in card.standing(Stance.FIGHTS).items():
        check, foes = _check(ctx, card, fighter), card.foes(fighter)
        if has_dice(card):
            check = checks.buy(check, fighter.check.bought, ctx.loge.rules)
            check = checks.roll(check, ctx.hidden_dice, opposed=foes > 0)
        fighter = replace(fighter, check=check)
        waits = has_dice(card) and not fighter.npc and not check.foregone
        seats[seat] = replace(fighter, settled=not waits or (not foes and attempts.is_decided(ctx, card, fighter)))
    return replace(card, seats=seats)


def _is_conscious(ctx: Context, fighter: Fighter) -> bool:
    magister = ctx.magisters.get(fighter.who.id)
    return magister is not None and magister.sheet.vitals.conscious


def _without_the_gone(ctx: Context, card: FightCard) -> FightCard:
    """Ruling: dice once thrown stand for someone who faints, but not for someone who dies."""
    gone = {
        seat: replace(each, stance=Stance.PASSIVE, settled=True, check=Check(0))
        for seat, each in card.standing(Stance.FIGHTS).items()
        if is_gone(ctx, each.who)
    }
    return replace(card, seats=card.seats | gone)


def _check(ctx: Context, card: FightCard, fighter: Fighter) -> Check:
    difficulty = confrontation.difficulty(card.foes(fighter), fighter.conditions)
    if fighter.npc or not fighter.aptitude:
        return replace(fighter.check, difficulty=difficulty)
    check = checks.for_character(ctx.magisters[fighter.who.id].sheet, fighter.aptitude, difficulty, ctx.loge.rules)
    return replace(check, rerolls=fighter.check.rerolls, speciality=fighter.check.speciality)


def _reveal(ctx: Context, card: FightCard) -> None:
    rolled = {seat: _paid(ctx, each) for seat, each in card.standing(Stance.FIGHTS).items()}
    ctx.work.put(replace(attempts.disclose(ctx, card, rolled.values()), revealed=True))
    outcome = OutcomeCard(
        id=ctx.work.number,
        author=ctx.user,
        seats=card.seats | rolled,
        round=card.round,
        npc_team=card.npc_team,
        orator=card.orator,
    )
    ctx.journal.story.clear()  # the last answer, which set this off, is told by the result
    ctx.journal.record(headline(outcome), verdict(outcome))
    if has_dice(card):
        for fighter in rolled.values():
            ctx.journal.record(*stories.roll_story(fighter, fighter.aptitude))
    ctx.journal.verb = "exchange"
    ctx.open(outcome)


def _paid(ctx: Context, fighter: Fighter) -> Fighter:
    """An unpaid pledge buys nothing. If it had spared the dice, they are thrown after all."""
    if not fighter.check.bought:
        return fighter
    magister = ctx.magisters.get(fighter.who.id)
    points = obscur.payable(magister.sheet.vitals, fighter.check.bought) if magister else 0
    if magister and points:
        roster.set_vitals(ctx, magister, obscur.spend(magister.sheet.vitals, points))
    return replace(fighter, check=checks.roll(replace(fighter.check, bought=points), ctx.hidden_dice))
