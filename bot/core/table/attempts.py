"""What every card with dice shares: throwing, Spécialités, Obscur, Valider, and a change of difficulty."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import singledispatch
from typing import TypeVar

from bot.core import edits
from bot.core.actions import Form, change, query
from bot.core.context import Context, Stale, expect
from bot.core.reading import notation
from bot.core.reading.names import tag
from bot.core.reading.notation import Named
from bot.core.secrets import visibility
from bot.model.cards import Attempt, DiceCard
from bot.model.magister import Magister
from bot.model.phrases import Phrase, term
from ordo_rules import checks, obscur
from ordo_rules.character import Speciality
from ordo_rules.checks import Check
from ordo_rules.dice import faces
from ordo_rules.errors import require
from ordo_rules.vitals import Vitals

from . import roster, stories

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


def paid(ctx: Context, magister: Magister, after: Vitals, *, released: int = 0) -> Vitals:
    """Ruling: the last point of Obscur asks for confirmation, and so does leaving it to a pledge.

    ``released`` is the pledge that this payment replaces.
    """
    if not after.obscur:
        ctx.confirm(term("confirm-last-obscur", who=magister.who))
    elif after.obscur <= (points := _promised(ctx, magister) - released):
        ctx.confirm(term("confirm-last-pledged", who=magister.who, points=points, left=after.obscur))
    return after


def _promised(ctx: Context, magister: Magister) -> int:
    own = magister.player(ctx.loge) == ctx.user
    cards = (each for each in ctx.cards.values() if each.pending and not each.is_closed(ctx))
    return sum(each.pledge_of(magister.id, to_its_player=own) for each in cards)


def prepare(ctx: Context, magister: Magister, named: Named, difficulty: int | None) -> Attempt:
    """An Aptitude roll that is not yet thrown."""
    check = checks.for_character(magister.sheet, named.aptitude, difficulty, ctx.loge.rules)
    if named.speciality:
        check = checks.add_speciality(check, named.aptitude, named.speciality, ctx.dice)
    return Attempt(who=magister.who, aptitude=named.aptitude, check=check)


def throw(ctx: Context, magister: Magister, named: Named, difficulty: int | None, points: int = 0) -> Attempt:
    attempt = prepare(ctx, magister, named, difficulty)
    check = checks.roll(bought(ctx, magister, attempt.check, points), ctx.dice)
    return replace(attempt, check=check, vitals=ctx.magisters[magister.id].sheet.vitals)


def bought(ctx: Context, magister: Magister, check: Check, points: int) -> Check:
    improved = checks.buy(check, points, ctx.loge.rules)
    if improved.bought > check.bought:
        roster.set_vitals(ctx, magister, paid(ctx, magister, obscur.spend(magister.sheet.vitals, points)))
    return improved


def pledged(ctx: Context, magister: Magister, check: Check, total: int) -> Check:
    """In place of the check's own pledge. It must be within the character's means, but is paid only at the reveal."""
    improved = checks.buy(replace(check, bought=0), total, ctx.loge.rules)
    if improved.bought:
        paid(ctx, magister, obscur.spend(magister.sheet.vitals, improved.bought), released=check.bought)
    return improved


def refund(ctx: Context, attempt: Attempt, check: Check) -> None:
    """Give back the Obscur that a roll, once judged again, no longer uses."""
    if (points := attempt.check.bought - check.bought) and (magister := ctx.magisters.get(attempt.who.id)):
        roster.set_vitals(ctx, magister, obscur.refund(magister.sheet.vitals, points))


def choices(ctx: Context, card: DiceCard, attempt: Attempt) -> Choices:
    magister, check = ctx.magisters.get(attempt.who.id), attempt.check
    if not magister or not attempt.aptitude or attempt.settled or card.is_closed(ctx) or magister.sheet.vitals.dead:
        return Choices()
    vitals, opposed = magister.sheet.vitals, card.OPPOSED
    # In a confrontation a Spécialité also breaks ties, so it is offered with no die to reroll.
    helps = check.can_reroll or (opposed and not check.rerolls and not check.foregone)
    spare = obscur.payable(vitals, vitals.obscur) - (check.bought if opposed else 0)
    return Choices(
        tuple(magister.sheet.specialities_of(attempt.aptitude)) if helps else (),
        max(spare, 0) if check.can_buy(ctx.loge.rules) else 0,
    )


@singledispatch
def is_decided(card: DiceCard, ctx: Context, attempt: Attempt) -> bool:
    """No choice that remains could turn a failure into a success."""
    left, check = choices(ctx, card, attempt), attempt.check
    return check.succeeded or not ((left.specialities and check.can_reroll) or left.obscur >= -check.margin)


def disclose(ctx: Context, card: C, rolled: Iterable[Attempt]) -> C:
    """Hidden dice enter the statistics when the table first sees them. Put the card that this returns."""
    if not card.counted:
        ctx.journal.faces += [face for attempt in rolled for face in faces(attempt.check.thrown or ())]
    return replace(card, counted=True)


def seat(ctx: Context, card: DiceCard, number: int, attempt: Attempt) -> None:
    """Put a roll on its card. One with consequences waits for Valider only while it is undecided."""
    if card.STAKES and is_decided(card, ctx, attempt):
        attempt = replace(attempt, settled=True)
    card = replace(card, seats=card.seats | {number: attempt})
    ctx.work.put(card)
    if attempt.settled:
        conclude(card, ctx, attempt)


@singledispatch
def conclude(card: DiceCard, ctx: Context, attempt: Attempt) -> None:
    """What follows from a settled roll. Each kind of card with consequences registers its own."""


@singledispatch
def require_turn(card: DiceCard, ctx: Context) -> None:
    """Before a roll is amended or validated. A kind of card that must let another be decided first registers it."""


@change("speciality", button=True)
def use_speciality(ctx: Context, name: int) -> None:
    card, number, attempt, _ = claim(ctx)
    speciality = next((each for each in choices(ctx, card, attempt).specialities if tag(each.name) == name), None)
    if speciality is None:
        raise Stale
    check = checks.add_speciality(attempt.check, speciality.aptitude, speciality, ctx.dice)
    _amend(ctx, card, number, replace(attempt, check=check), term("amended-speciality"))


@change("obscur", button=True)
def buy_success(ctx: Context, already: int) -> None:
    """The button knows how many were bought when it was drawn, so a second click on it is stale."""
    card, number, attempt, magister = claim(ctx)
    expect(attempt.check.bought == already and attempt.aptitude and not attempt.check.foregone)
    if card.OPPOSED:
        check = pledged(ctx, magister, attempt.check, already + 1)
    else:
        check = bought(ctx, magister, attempt.check, 1)
    _amend(ctx, card, number, replace(attempt, check=check), term("amended-obscur"))


@change("settle", button=True)
def settle(ctx: Context) -> None:
    card, number, attempt, _ = claim(ctx)
    expect(card.takes_valider)
    ctx.journal.record(term("entry-settled", who=attempt.who))
    seat(ctx, card, number, replace(attempt, settled=True))


@query("difficulty-form", button=True)
def ask_difficulty(ctx: Context) -> None:
    ctx.require_orator()
    ctx.out.show_private(DifficultyForm(ctx.clicked(DiceCard)))


@change("difficulty", button=True)
def rejudge(ctx: Context, form: Form) -> None:
    """The same dice, judged again."""
    ctx.require_orator()
    card = ctx.clicked(DiceCard)
    expect("difficulty" in edits.changed(form))
    rejudged(card, ctx, notation.difficulty_field(form["difficulty"]))


def rejudge_seats(card: DiceCard, ctx: Context, difficulty: int) -> None:
    unsettled = {number: attempt for number, attempt in card.seats.items() if not attempt.settled}
    require(unsettled or not card.seats, "roll-settled")
    for number, attempt in unsettled.items():
        if attempt.check.difficulty != difficulty:
            check = checks.rejudge(attempt.check, difficulty, ctx.dice)
            refund(ctx, attempt, check)
            _amend(ctx, ctx.clicked(DiceCard), number, replace(attempt, check=check), term("amended-difficulty"))


rejudged = singledispatch(rejudge_seats)


def claim(ctx: Context) -> tuple[DiceCard, int, Attempt, Magister]:
    """The clicked roll, which must be the actor's to play and still open."""
    card = ctx.clicked(DiceCard)
    number = ctx.clicked_seat
    expect(number in card.seats)
    attempt = card.seats[number]
    magister = roster.played(ctx, attempt.who.id)
    require(not card.secret or visibility.sees_seat(ctx, card, number), "secret-roll")
    expect(not attempt.settled)
    require_turn(card, ctx)
    return card, number, attempt, magister


def _amend(ctx: Context, card: DiceCard, number: int, attempt: Attempt, how: Phrase) -> None:
    if card.OPPOSED:  # even an Orator's journal must not give a pledge away
        ctx.journal.record(term("entry-preparing", who=attempt.who), secret_of=ctx.user)
    else:
        subject, roller = card.subject_of(attempt), card.confidant(ctx.user)
        ctx.journal.record(*stories.roll_story(attempt, subject), how, secret_of=roller if card.secret else None)
        if attempt.check.bought != card.seats[number].check.bought and attempt.who.id in ctx.magisters:
            attempt = replace(attempt, vitals=ctx.magisters[attempt.who.id].sheet.vitals)
    seat(ctx, card, number, attempt)
