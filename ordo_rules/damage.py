"""Damage dice: each success is a wound."""

from dataclasses import dataclass, replace

from . import dice as d6
from .aptitudes import Aptitude
from .confrontation import require_suited
from .dice import Dice, Throw
from .errors import require
from .house_rules import STANDARD, HouseRules
from .vitals import Vitals
from .weapons import Weapon

FULL_FORCE = {4: 1, 5: 2, 6: 3}
"""Extra rerolls by level of Forcer."""

FULL_FORCE_CAP = 3


@dataclass(frozen=True, slots=True)
class Damage:
    dice: int
    rerolls: int
    thrown: Throw

    @property
    def wounds(self) -> int:
        return d6.successes(self.thrown)


def roll(count: int, rerolls: int, dice: Dice, rules: HouseRules = STANDARD) -> Damage:
    """Ruling: damage sixes do not explode, unless the table wants them to."""
    explode = rules.damage_explodes
    return Damage(count, rerolls, d6.reroll(d6.throw(count, dice, explode=explode), rerolls, dice, explode=explode))


def at_full_force(weapon: Weapon, forcer: int) -> Weapon:
    """Forcer adds rerolls to a contact weapon, up to 3R in all."""
    require(weapon.contact, "not-a-contact-weapon", name=weapon.name)
    total = min(weapon.rerolls + FULL_FORCE.get(forcer, 0), FULL_FORCE_CAP)
    return replace(weapon, rerolls=max(weapon.rerolls, total))


def wielded(weapon: Weapon, aptitude: Aptitude, forcer: int, *, full_force: bool = False) -> Weapon:
    """What the winner of an exchange strikes with."""
    require_suited(aptitude, weapon, full_force=full_force)
    return at_full_force(weapon, forcer) if full_force else weapon


def require_attacker(vitals: Vitals) -> None:
    """Ruling: the unconscious strike no new blow. One already won in an exchange still lands."""
    vitals.require_conscious()
