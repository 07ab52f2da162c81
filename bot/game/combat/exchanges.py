"""The course of one exchange: dice thrown in private once both sides are set, then revealed together."""

from dataclasses import dataclass, replace

from bot.game import telling
from bot.game.rolling import attempts
from bot.game.table import Table
from bot.model.cards import Attempt
from bot.model.fights import ATTACK, DEFENCE, Exchange, FightCard, Fighter, OutcomeCard, Stance
from bot.model.phrases import Phrase, term
from ordo_rules import checks, confrontation, obscur
from ordo_rules.checks import Check

from . import fighters


@dataclass(frozen=True, slots=True)
class Nudge:
    """A new message, since only a new message notifies those whom an older card now awaits."""

    card: Exchange


def begin(table: Table, seats: list[Fighter], *, npc_team: int | None, orator: int, round: int = 1) -> None:
    numbered = dict(enumerate(seats))
    card = FightCard(id=table.number, author=table.user, seats=numbered, npc_team=npc_team, orator=orator, round=round)
    table.record(headline(card))
    table.open(card)
    advance(table, card)


def advance(table: Table, card: FightCard) -> None:
    """Store the card, after taking it as far as it goes without another answer."""
    throwing = not card.thrown and not card.standing(Stance.WAITING)
    if throwing:
        card = _throw(table, card)
    if card.thrown:
        card = _without_the_gone(table, card)
    table.put(card)
    unsettled = {seat: each for seat, each in card.standing(Stance.FIGHTS).items() if not each.settled}
    if card.thrown and not unsettled:
        _reveal(table, card)
    elif throwing:
        own = [seat for seat, each in unsettled.items() if fighters.is_own(table, each)]
        table.whisper_seats(card, own)
        if card.id != table.number and len(own) < len(unsettled):
            table.show(Nudge(card))


@attempts.conclude.register
def _(card: FightCard, table: Table, attempt: Attempt) -> None:
    advance(table, card)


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


def _throw(table: Table, card: FightCard) -> FightCard:
    """Sheets may have changed since the challenge, so wounds and consciousness are read now."""
    unable = {
        seat: replace(each, stance=Stance.PASSIVE)
        for seat, each in card.standing(Stance.FIGHTS).items()
        if not (each.npc or _is_conscious(table, each))
    }
    card = replace(card, seats=card.seats | unable, thrown=True)
    seats = {seat: replace(each, settled=True) for seat, each in card.seats.items()}
    for seat, fighter in card.standing(Stance.FIGHTS).items():
        check, foes = _check(table, card, fighter), card.foes(fighter)
        if has_dice(card):
            check = checks.buy(check, fighter.check.bought, table.loge.rules)
            check = checks.roll(check, table.hidden_dice, opposed=foes > 0)
        fighter = replace(fighter, check=check)
        waits = has_dice(card) and not fighter.npc and not check.foregone
        seats[seat] = replace(fighter, settled=not waits or (not foes and attempts.is_decided(table, card, fighter)))
    return replace(card, seats=seats)


def _is_conscious(table: Table, fighter: Fighter) -> bool:
    magister = table.magisters.get(fighter.who.id)
    return magister is not None and magister.sheet.vitals.conscious


def _without_the_gone(table: Table, card: FightCard) -> FightCard:
    """Ruling: dice once thrown stand for someone who faints, but not for someone who dies."""
    gone = {
        seat: replace(each, stance=Stance.PASSIVE, settled=True, check=Check(0))
        for seat, each in card.standing(Stance.FIGHTS).items()
        if fighters.is_gone(table, each.who)
    }
    return replace(card, seats=card.seats | gone)


def _check(table: Table, card: FightCard, fighter: Fighter) -> Check:
    difficulty = confrontation.difficulty(card.foes(fighter), fighter.conditions)
    if fighter.npc or not fighter.aptitude:
        return replace(fighter.check, difficulty=difficulty)
    check = checks.for_character(table.magisters[fighter.who.id].sheet, fighter.aptitude, difficulty, table.loge.rules)
    return replace(check, rerolls=fighter.check.rerolls, speciality=fighter.check.speciality)


def _reveal(table: Table, card: FightCard) -> None:
    rolled = {seat: _paid(table, each) for seat, each in card.standing(Stance.FIGHTS).items()}
    table.put(replace(attempts.disclose(table, card, rolled.values()), revealed=True))
    outcome = OutcomeCard(
        id=table.number,
        author=table.user,
        seats=card.seats | rolled,
        round=card.round,
        npc_team=card.npc_team,
        orator=card.orator,
    )
    table.story.clear()  # the last answer, which set this off, is told by the result
    table.record(headline(outcome), verdict(outcome))
    if has_dice(card):
        for fighter in rolled.values():
            table.record(*telling.roll_story(fighter, fighter.aptitude))
    table.verb = "exchange"
    table.open(outcome)


def _paid(table: Table, fighter: Fighter) -> Fighter:
    """An unpaid pledge buys nothing. If it had spared the dice, they are thrown after all."""
    if not fighter.check.bought:
        return fighter
    magister = table.magisters.get(fighter.who.id)
    points = obscur.payable(magister.sheet.vitals, fighter.check.bought) if magister else 0
    if magister and points:
        table.set_vitals(magister, obscur.spend(magister.sheet.vitals, points))
    return replace(fighter, check=checks.roll(replace(fighter.check, bought=points), table.hidden_dice))
