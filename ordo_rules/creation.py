"""The point-buy of a new Magister."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from .aptitudes import SAMPLE_SPECIALITIES, Aptitude
from .character import MAX_APTITUDE, MAX_ATOUTS, MAX_LEVEL, Atout, Character, Speciality
from .dice import Dice
from .errors import RuleError
from .house_rules import STANDARD, STANDARD_APTITUDE_POINTS, HouseRules
from .progression import SPECIALITY_COSTS
from .vitals import STARTING_OBSCUR

T = TypeVar("T")

LOWEST = 1
AVERAGE = 3  # Moyen
EXCELLENT = 5


@dataclass(frozen=True, slots=True)
class Leftover:
    """The points left in each budget; negative when overspent."""

    aptitudes: int
    specialities: int
    atouts: int


def speciality_cost(level: int) -> int:
    """5, 15 or 30 points in all, for 1R, 2R or 3R."""
    return sum(SPECIALITY_COSTS[step] for step in range(1, level + 1))


def highest_aptitude(rules: HouseRules) -> int:
    """Ruling: above 35 points, 5D and 6D are free of limits."""
    return MAX_APTITUDE if rules.aptitude_points > STANDARD_APTITUDE_POINTS else EXCELLENT


def leftover(
    aptitudes: Mapping[Aptitude, int],
    specialities: Iterable[Speciality],
    atouts: Iterable[Atout],
    rules: HouseRules = STANDARD,
) -> Leftover:
    return Leftover(
        rules.aptitude_points - sum(aptitudes.values()),
        rules.speciality_points - sum(speciality_cost(each.level) for each in specialities),
        rules.atout_points - sum(each.level for each in atouts),
    )


def faults(character: Character, rules: HouseRules = STANDARD) -> list[RuleError]:
    """Each creation rule that the sheet breaks."""
    left = leftover(character.aptitudes, character.specialities, character.atouts, rules)
    overspent = {"aptitudes": -left.aptitudes, "specialities": -left.specialities, "atouts": -left.atouts}
    found = [RuleError(f"overspent-{budget}", excess=excess) for budget, excess in overspent.items() if excess > 0]
    highest = highest_aptitude(rules)
    found += [
        RuleError("creation-range", aptitude=aptitude, most=highest)
        for aptitude, dice in character.aptitudes.items()
        if not LOWEST <= dice <= highest
    ]
    if highest == EXCELLENT and list(character.aptitudes.values()).count(EXCELLENT) > 1:
        found.append(RuleError("single-five"))
    return found


def exceeds_budgets(character: Character, rules: HouseRules = STANDARD) -> bool:
    """Whether the sheet holds more than a new Magister could, counting savings and Dilemmes."""
    left = leftover(character.aptitudes, character.specialities, character.atouts, rules)
    saved = character.evolution > left.specialities or character.atout_points > left.atouts
    return saved or character.vitals.obscur_max > STARTING_OBSCUR or bool(faults(character, rules))


def finish(character: Character, rules: HouseRules = STANDARD) -> Character:
    """A legal sheet, with its unspent Spécialité points as Évolution. Ruling: other leftovers are lost."""
    if broken := faults(character, rules):
        raise broken[0]
    left = leftover(character.aptitudes, character.specialities, character.atouts, rules)
    return replace(character, evolution=left.specialities)


def at_random(name: str, atout_name: str, dice: Dice, rules: HouseRules = STANDARD) -> Character:
    """A legal sheet to adjust. Its Atouts are called ``atout_name`` and a number."""
    aptitudes = _random_aptitudes(dice, rules)
    # The book ties most Atouts to Connaître or Savoir-faire.
    trades = [each for each, of in SAMPLE_SPECIALITIES.items() if of in (Aptitude.CONNAITRE, Aptitude.SAVOIR_FAIRE)]
    atouts: list[Atout] = []
    points = rules.atout_points
    while points and len(atouts) < MAX_ATOUTS:
        level = _pick(range(1, min(points, MAX_LEVEL) + 1), dice)
        atouts.append(Atout(f"{atout_name} {len(atouts) + 1}", _pick(trades, dice), level))
        points -= level
    return Character(name, aptitudes, _random_specialities(aptitudes, dice, rules), tuple(atouts))


def _random_aptitudes(dice: Dice, rules: HouseRules) -> dict[Aptitude, int]:
    aptitudes = dict.fromkeys(Aptitude, LOWEST)
    for _ in range(rules.aptitude_points - sum(aptitudes.values())):
        highest = highest_aptitude(rules)
        ceiling = highest - (highest == EXCELLENT and EXCELLENT in aptitudes.values())
        if room := [aptitude for aptitude, level in aptitudes.items() if level < ceiling]:
            aptitudes[_pick(room, dice)] += 1
    return aptitudes


def _random_specialities(aptitudes: dict[Aptitude, int], dice: Dice, rules: HouseRules) -> tuple[Speciality, ...]:
    levels = dict.fromkeys(SAMPLE_SPECIALITIES, 0)
    points = rules.speciality_points
    while room := [
        name
        for name, level in levels.items()
        if level < min(MAX_LEVEL, aptitudes[SAMPLE_SPECIALITIES[name]]) and SPECIALITY_COSTS[level + 1] <= points
    ]:
        name = _pick(room, dice)
        levels[name] += 1
        points -= SPECIALITY_COSTS[levels[name]]
    return tuple(Speciality(name, SAMPLE_SPECIALITIES[name], level) for name, level in levels.items() if level)


def _pick(options: Sequence[T], dice: Dice) -> T:
    """Three dice read as a number in base 6: even enough for a sheet that will be adjusted."""
    return options[sum((dice() - 1) * 6**place for place in range(3)) % len(options)]
