"""What every card with dice shares: throwing, Spécialités, Obscur, Valider, and a change of difficulty."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import singledispatch
from typing import TypeVar

from bot.game import notation, roster, telling, visibility
from bot.game.actions import Form, change, query
from bot.game.names import tag
from bot.game.notation import Named
from bot.game.table import Stale, Table, expect
from bot.model.cards import Attempt, DiceCard, RollCard
from bot.model.fights import FightCard
from bot.model.magister import Magister
from bot.model.phrases import Phrase, term
from ordo_rules import checks, obscur
from ordo_rules.character import Speciality
from ordo_rules.checks import Check
from ordo_rules.dice import faces
from ordo_rules.errors import require
from ordo_rules.vitals import Vitals

C = TypeVar("C", bound=DiceCard)


@dataclass(frozen=True, slots=True)
class Choices:
    """What a player can still add to a roll."""

    specialities: tuple[Speciality, ...] = ()
    obscur: int = 0

    def __bool__(self) -> bool:
        return bool(self.specialities or self.obscur)


@dataclass(frozen=True, slots=True)
class DifficultyForm:
    card: DiceCard


def paid(table: Table, magister: Magister, after: Vitals) -> Vitals:
    """Ruling: the last point of Obscur asks for confirmation."""
    if not after.obscur:
        table.confirm(term("confirm-last-obscur", who=magister.who))
    return after


def prepare(table: Table, magister: Magister, named: Named, difficulty: int | None) -> Attempt:
    """An Aptitude roll that is not yet thrown."""
    check = checks.for_character(magister.sheet, named.aptitude, difficulty, table.loge.rules)
    if named.speciality:
        check = checks.add_speciality(check, named.aptitude, named.speciality, table.dice)
    return Attempt(who=magister.who, aptitude=named.aptitude, check=check)


def throw(table: Table, magister: Magister, named: Named, difficulty: int | None, points: int = 0) -> Attempt:
    attempt = prepare(table, magister, named, difficulty)
    return replace(attempt, check=checks.roll(bought(table, magister, attempt.check, points), table.dice))


def bought(table: Table, magister: Magister, check: Check, points: int, *, pledge: bool = False) -> Check:
    """Buy successes. A pledge must be within the character's means, but is paid only at the reveal."""
    improved = checks.buy(check, points, table.loge.rules)
    if improved.bought > check.bought:
        vitals = paid(table, magister, obscur.spend(magister.sheet.vitals, improved.bought if pledge else points))
        if not pledge:
            table.set_vitals(magister, vitals)
    return improved


def refund(table: Table, attempt: Attempt, check: Check) -> None:
    """Give back the Obscur that a roll, once judged again, no longer uses."""
    if (points := attempt.check.bought - check.bought) and (magister := table.magisters.get(attempt.who.id)):
        table.set_vitals(magister, obscur.refund(magister.sheet.vitals, points))


def choices(table: Table, card: DiceCard, attempt: Attempt) -> Choices:
    magister, check = table.magisters.get(attempt.who.id), attempt.check
    if not magister or not attempt.aptitude or attempt.settled or table.is_closed(card) or magister.sheet.vitals.dead:
        return Choices()
    vitals, opposed = magister.sheet.vitals, isinstance(card, FightCard)
    # In a confrontation a Spécialité also breaks ties, so it is offered with no die to reroll.
    helps = check.can_reroll or (opposed and not check.rerolls and not check.foregone)
    spare = obscur.payable(vitals, vitals.obscur) - (check.bought if opposed else 0)
    return Choices(
        tuple(magister.sheet.specialities_of(attempt.aptitude)) if helps else (),
        max(spare, 0) if check.can_buy(table.loge.rules) else 0,
    )


def is_decided(table: Table, card: DiceCard, attempt: Attempt) -> bool:
    """No choice that remains could turn a failure into a success."""
    left, check = choices(table, card, attempt), attempt.check
    return check.succeeded or not ((left.specialities and check.can_reroll) or left.obscur >= -check.margin)


def disclose(table: Table, card: C, rolled: Iterable[Attempt]) -> C:
    """Hidden dice enter the statistics when the table first sees them. Put the card that this returns."""
    if not card.counted:
        table.faces += [face for attempt in rolled for face in faces(attempt.check.thrown or ())]
    return replace(card, counted=True)


def seat(table: Table, card: DiceCard, number: int, attempt: Attempt) -> None:
    """Put a roll on its card. One with consequences waits for Valider only while it is undecided."""
    if card.STAKES and is_decided(table, card, attempt):
        attempt = replace(attempt, settled=True)
    card = replace(card, seats=card.seats | {number: attempt})
    table.put(card)
    if attempt.settled:
        conclude(card, table, attempt)


@singledispatch
def conclude(card: DiceCard, table: Table, attempt: Attempt) -> None:
    """What follows from a settled roll. Each kind of card with consequences registers its own."""


@change("speciality", button=True)
def use_speciality(table: Table, name: int) -> None:
    card, number, attempt, _ = _claim(table)
    speciality = next((each for each in choices(table, card, attempt).specialities if tag(each.name) == name), None)
    if speciality is None:
        raise Stale
    check = checks.add_speciality(attempt.check, speciality.aptitude, speciality, table.dice)
    _amend(table, card, number, replace(attempt, check=check), term("amended-speciality"))


@change("obscur", button=True)
def buy_success(table: Table, already: int) -> None:
    """The button knows how many were bought when it was drawn, so a second click on it is stale."""
    card, number, attempt, magister = _claim(table)
    expect(attempt.check.bought == already and attempt.aptitude and not attempt.check.foregone)
    check = bought(table, magister, attempt.check, 1, pledge=isinstance(card, FightCard))
    _amend(table, card, number, replace(attempt, check=check), term("amended-obscur"))


@change("settle", button=True)
def settle(table: Table) -> None:
    card, number, attempt, _ = _claim(table)
    expect(card.thrown if isinstance(card, FightCard) else card.STAKES)
    table.record(term("entry-settled", who=attempt.who))
    seat(table, card, number, replace(attempt, settled=True))


@query("difficulty-form", button=True)
def ask_difficulty(table: Table) -> None:
    table.require_orator()
    table.whisper(DifficultyForm(table.clicked(DiceCard)))


@change("difficulty", button=True)
def rejudge(table: Table, form: Form) -> None:
    """The same dice, judged again."""
    table.require_orator()
    card = table.clicked(DiceCard)
    difficulty = notation.number(form.get("difficulty", ""), term("field-difficulty"))
    require(difficulty <= checks.IMPOSSIBLE, "difficulty-range")
    rejudged(card, table, difficulty)


def rejudge_seats(card: DiceCard, table: Table, difficulty: int) -> None:
    unsettled = {number: attempt for number, attempt in card.seats.items() if not attempt.settled}
    require(unsettled or not card.seats, "roll-settled")
    for number, attempt in unsettled.items():
        if attempt.check.difficulty != difficulty:
            check = checks.rejudge(attempt.check, difficulty, table.dice)
            refund(table, attempt, check)
            _amend(table, table.clicked(DiceCard), number, replace(attempt, check=check), term("amended-difficulty"))


rejudged = singledispatch(rejudge_seats)


def _claim(table: Table) -> tuple[DiceCard, int, Attempt, Magister]:
    """The clicked roll, which must be the actor's to play and still open."""
    card = table.clicked(DiceCard)
    number = table.clicked_seat
    expect(number in card.seats)
    attempt = card.seats[number]
    magister = roster.played(table, attempt.who.id)
    require(not card.secret or visibility.sees_seat(table, card, number), "secret-roll")
    expect(not attempt.settled)
    return card, number, attempt, magister


def _amend(table: Table, card: DiceCard, number: int, attempt: Attempt, how: Phrase) -> None:
    if isinstance(card, FightCard):  # even an Orator's journal must not give a pledge away
        table.record(term("entry-preparing", who=attempt.who), secret_of=table.user)
    else:
        subject = card.subject if isinstance(card, RollCard) else attempt.aptitude
        roller = card.author if isinstance(card, RollCard) else table.user
        table.record(*telling.roll_story(attempt, subject), how, secret_of=roller if card.secret else None)
    seat(table, card, number, attempt)
