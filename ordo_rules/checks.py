"""A roll against a difficulty: wounds, rerolls, bought successes, margins and the verdict."""

from dataclasses import dataclass, replace
from enum import StrEnum

from . import dice as d6
from .aptitudes import Aptitude
from .character import Character, Speciality
from .dice import Dice, Pool, Throw
from .errors import require
from .house_rules import STANDARD, HouseRules

EASY = 0  # succeeds with no roll
HARDEST = 4
IMPOSSIBLE = 5  # fails with no roll


class Verdict(StrEnum):
    TOTAL_SUCCESS = "total-success"
    SUCCESS = "success"
    FAILURE = "failure"
    TOTAL_FAILURE = "total-failure"


@dataclass(frozen=True, slots=True)
class Check:
    """A roll, from before its dice are thrown to its verdict."""

    dice: int
    difficulty: int | None = None  # as the Orator named it, before wounds
    penalty: int = 0
    hold: bool = False  # wounds cannot push the difficulty above 4
    rerolls: int = 0
    speciality: str = ""  # where the rerolls come from
    bought: int = 0
    thrown: Throw | None = None
    certain: bool = False  # made by an NPC who is beaucoup trop puissant

    def __post_init__(self) -> None:
        require(self.difficulty is None or EASY <= self.difficulty <= IMPOSSIBLE, "difficulty-range")

    @property
    def needed(self) -> int | None:
        """The difficulty after wounds. An easy action needs no roll, so wounds leave it easy."""
        if not self.penalty or self.difficulty in (None, EASY, IMPOSSIBLE):
            return self.difficulty
        raised = (self.difficulty or 0) + self.penalty
        return min(raised, HARDEST) if self.hold else raised

    @property
    def impossible(self) -> bool:
        """Ruling: above 4 the action fails, with no dice and nothing spent."""
        return not self.certain and (self.needed or 0) > HARDEST

    @property
    def foregone(self) -> bool:
        """Neither dice nor Obscur can change the result."""
        return self.certain or self.impossible or self.needed == EASY

    @property
    def successes(self) -> int:
        """Ruling: a bought success counts as a die showing 4."""
        return d6.successes(self.thrown or ()) + self.bought

    @property
    def margin(self) -> int:
        return (0 if self.impossible else self.successes) - (self.needed or 0)

    @property
    def succeeded(self) -> bool:
        return self.certain or self.margin >= 0

    @property
    def verdict(self) -> Verdict | None:
        """Margins do not apply at difficulty 1. Ruling: they are judged on the difficulty after wounds."""
        if (needed := self.needed) is None and not self.certain:
            return None
        if needed is None or needed == 1 or self.foregone:
            return Verdict.SUCCESS if self.succeeded else Verdict.FAILURE
        if (successes := self.successes) >= needed:
            return Verdict.TOTAL_SUCCESS if successes > needed else Verdict.SUCCESS
        return Verdict.FAILURE if successes else Verdict.TOTAL_FAILURE

    @property
    def can_reroll(self) -> bool:
        return not (self.rerolls or self.foregone) and d6.has_failure(self.thrown or ())

    def can_buy(self, rules: HouseRules) -> bool:
        return not self.foregone and (rules.obscur_after_throw or self.thrown is None)


def for_character(
    character: Character, aptitude: Aptitude, difficulty: int | None = None, rules: HouseRules = STANDARD
) -> Check:
    """An Aptitude roll, yet to be thrown: one die a level, harder for the wounded."""
    character.vitals.require_conscious()
    return Check(character.aptitudes[aptitude], difficulty, character.vitals.penalty, rules.hold_difficulty)


def for_pool(pool: Pool, difficulty: int | None = None) -> Check:
    return Check(pool.dice, difficulty, rerolls=pool.rerolls)


def needs_dice(check: Check, *, opposed: bool = False) -> bool:
    """Whether dice are still to be thrown. Obscur that covers the difficulty spares them, unless opposed."""
    covered = not opposed and check.needed is not None and check.bought >= check.needed
    return check.thrown is None and not (check.foregone or covered)


def roll(check: Check, dice: Dice, *, opposed: bool = False) -> Check:
    """Throw the dice if they are still needed, and use the rerolls."""
    if not needs_dice(check, opposed=opposed):
        return check
    return replace(check, thrown=d6.reroll(d6.throw(check.dice, dice), check.rerolls, dice))


def add_speciality(check: Check, aptitude: Aptitude, speciality: Speciality, dice: Dice) -> Check:
    """Ruling: one Spécialité of the rolled Aptitude per roll, named before or after the throw."""
    require(speciality.aptitude is aptitude, "speciality-mismatch", name=speciality.name, aptitude=aptitude)
    require(not check.rerolls, "one-speciality")
    thrown = check.thrown and d6.reroll(check.thrown, speciality.level, dice)
    return replace(check, rerolls=speciality.level, speciality=speciality.name, thrown=thrown)


def buy(check: Check, points: int, rules: HouseRules = STANDARD) -> Check:
    """Each point of Obscur is one success. The caller pays for as many as ``bought`` went up by."""
    if not points or check.foregone:
        return check
    require(points >= 1, "amount-not-positive")
    require(check.can_buy(rules), "obscur-before-only")
    return replace(check, bought=check.bought + points)


def rejudge(check: Check, difficulty: int, dice: Dice, *, opposed: bool = False) -> Check:
    """The same dice against another difficulty. Dice that were spared are thrown if they now matter.

    Ruling: an easy or impossible action costs nothing. The caller gives back as many as ``bought`` went down by.
    """
    check = replace(check, difficulty=difficulty)
    return replace(check, bought=0) if check.foregone else roll(check, dice, opposed=opposed)
