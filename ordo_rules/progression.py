"""Évolution: the award at a scenario's end, the Dilemme, and what the points buy."""

from dataclasses import dataclass, replace

from .aptitudes import Aptitude
from .character import MAX_APTITUDE, MAX_LEVEL, MAX_NUMBER, Character, Speciality
from .errors import require
from .names import fold

APTITUDE_COST = 15
SPECIALITY_COSTS = {1: 5, 2: 10, 3: 15}
"""The price of reaching each level from the one below."""


@dataclass(frozen=True, slots=True)
class Step:
    """One purchase: a Spécialité's next level, or with no Spécialité the Aptitude's."""

    aptitude: Aptitude
    level: int
    speciality: str = ""

    @property
    def cost(self) -> int:
        return SPECIALITY_COSTS[self.level] if self.speciality else APTITUDE_COST


def award(character: Character, points: int) -> Character:
    character.vitals.require_alive()
    require(points >= 0, "amount-not-positive")
    return replace(character, evolution=min(character.evolution + points, MAX_NUMBER))


def dilemme(character: Character) -> Character:
    """Instead of the whole award, 1 more Obscur for good. Ruling: the gauge rises too, and savings are kept."""
    vitals = character.vitals
    vitals.require_alive()
    gain = int(vitals.obscur_max < MAX_NUMBER)
    return replace(character, vitals=replace(vitals, obscur=vitals.obscur + gain, obscur_max=vitals.obscur_max + gain))


def affordable(character: Character) -> list[Step]:
    """The raises that the saved points can buy now. A new Spécialité is ``Step(aptitude, 1, name)``."""
    steps = [Step(aptitude, dice + 1) for aptitude, dice in character.aptitudes.items() if dice < MAX_APTITUDE]
    steps += [
        Step(each.aptitude, each.level + 1, each.name)
        for each in character.specialities
        if each.level < min(MAX_LEVEL, character.aptitudes[each.aptitude])
    ]
    return [step for step in steps if step.cost <= character.evolution]


def evolve(character: Character, step: Step) -> Character:
    """Buy one level. Unspent points stay on the sheet."""
    character.vitals.require_alive()
    if step.speciality:
        grown = _with_speciality(character, Speciality(step.speciality, step.aptitude, step.level))
    else:
        require(character.aptitudes[step.aptitude] == step.level - 1, "one-level-at-a-time", name=step.aptitude)
        grown = replace(character, aptitudes=character.aptitudes | {step.aptitude: step.level})
    require(step.cost <= character.evolution, "not-enough-evolution", cost=step.cost, held=character.evolution)
    return replace(grown, evolution=character.evolution - step.cost)


def _with_speciality(character: Character, raised: Speciality) -> Character:
    known = {fold(each.name): each for each in character.specialities}
    held = known.get(fold(raised.name))
    follows = (held.aptitude, held.level + 1) == (raised.aptitude, raised.level) if held else raised.level == 1
    require(follows, "one-level-at-a-time", name=raised.name)
    known[fold(raised.name)] = replace(held or raised, level=raised.level)
    return replace(character, specialities=tuple(known.values()))
