"""Atouts: calling on them, losing them and replacing them."""

from dataclasses import replace

from .character import MAX_LEVEL, Atout, Character
from .checks import Check
from .errors import require
from .npcs import DICE, NpcLevel

ATOUT_DICE = DICE[NpcLevel.FORT]


def check(character: Character, atout: Atout, difficulty: int | None = None, *, used: bool = False) -> Check:
    """4D and the Atout's R, once per séance. Ruling: the character's wounds and Obscur play no part."""
    character.vitals.require_conscious()
    require(not atout.dormant, "atout-dormant", name=atout.name)
    require(not used, "atout-used", name=atout.name)
    return Check(ATOUT_DICE, difficulty, rerolls=atout.level, speciality=atout.speciality)


def lose(character: Character, atout: Atout, levels: int | None = None) -> Character:
    """Lower an Atout, or lose it whole. Its points are freed for another."""
    character.vitals.require_alive()
    levels = atout.level if levels is None else levels
    require(1 <= levels <= atout.level, "atout-levels", name=atout.name, most=atout.level)
    lowered = (replace(atout, level=atout.level - levels),) if levels < atout.level else ()
    index = character.atouts.index(atout)
    kept = (*character.atouts[:index], *lowered, *character.atouts[index + 1 :])
    return free(replace(character, atouts=kept), levels)


def free(character: Character, levels: int) -> Character:
    """Each level that was lost is a point for a new Atout."""
    return replace(character, atout_points=character.atout_points + levels)


def total(character: Character) -> int:
    return sum(atout.level for atout in character.atouts)


def affordable_level(character: Character) -> int:
    """The best Atout that the freed points buy, or 1R if they buy none."""
    return max(1, min(character.atout_points, MAX_LEVEL))


def add(character: Character, atout: Atout) -> Character:
    """Freed points, and only those, buy a new Atout, dormant until the next scenario."""
    character.vitals.require_alive()
    left = character.atout_points - atout.level
    require(left >= 0, "not-enough-atout-points", cost=atout.level, held=character.atout_points)
    return replace(character, atouts=(*character.atouts, replace(atout, dormant=True)), atout_points=left)


def wake(character: Character) -> Character:
    if not any(atout.dormant for atout in character.atouts):
        return character
    return replace(character, atouts=tuple(replace(atout, dormant=False) for atout in character.atouts))


def at_seance_start(character: Character, *, scenario_ended: bool) -> Character:
    """Ruling: the first séance after a scenario's end starts the next one, and wakes an Atout added in between."""
    return wake(character) if scenario_ended else character
