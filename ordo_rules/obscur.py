"""Spending and gaining Obscur."""

from dataclasses import replace

from .errors import require
from .vitals import Vitals

SACRIFICE_YIELD = 2


def spend(vitals: Vitals, amount: int) -> Vitals:
    """Any number of points can go at once. With none left the character falls unconscious."""
    require(amount >= 1, "amount-not-positive")
    vitals.require_conscious()
    require(amount <= vitals.obscur, "not-enough-obscur", amount=amount, held=vitals.obscur)
    return replace(vitals, obscur=vitals.obscur - amount)


def free_routine(vitals: Vitals) -> Vitals:
    """A plausible routine costs nothing, but takes someone who is conscious."""
    vitals.require_conscious()
    return vitals


def gain(vitals: Vitals, amount: int) -> Vitals:
    """The gain stops at the character's maximum."""
    require(amount >= 1, "amount-not-positive")
    vitals.require_alive()
    require(vitals.obscur < vitals.obscur_max, "obscur-full", most=vitals.obscur_max)
    return replace(vitals, obscur=min(vitals.obscur_max, vitals.obscur + amount))


def refund(vitals: Vitals, amount: int) -> Vitals:
    """Points that bought nothing after all come back, as far as the gauge holds them."""
    return vitals if vitals.dead else replace(vitals, obscur=min(vitals.obscur_max, vitals.obscur + amount))


def regain(vitals: Vitals, amount: int) -> Vitals:
    """Each point of Obscur restores one of Sang, but never a sacrificed one."""
    paid = spend(vitals, amount)
    require(amount <= vitals.restorable, "regain-too-much", most=vitals.restorable, sacrificed=vitals.sacrificed)
    return paid.recovered(vitals.sang + amount, vitals.sacrificed)


def sacrifice(vitals: Vitals) -> Vitals:
    """1 Sang, never the last, for 2 Obscur. Ruling: it is no wound, and is refused with a full gauge."""
    vitals.require_conscious()
    require(vitals.sang > 1, "last-sang")
    return gain(vitals, SACRIFICE_YIELD).with_sang(vitals.sang - 1, sacrificed=vitals.sacrificed + 1)


def payable(vitals: Vitals, pledged: int) -> int:
    """Ruling: a pledge is paid up to what the character can still spend."""
    return min(pledged, vitals.obscur) if vitals.conscious else 0
