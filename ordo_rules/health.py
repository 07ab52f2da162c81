"""Losing and recovering Sang: wounds, rituals, first aid, rest, agony and death."""

from dataclasses import replace
from typing import Any

from .checks import HARDEST, Check
from .dice import Dice
from .errors import require
from .vitals import FULL_SANG, Vitals

HOURS_TO_HEAL = {5: 24, 4: 36, 3: 48, 2: 72, 1: 7 * 24}
"""The health table: the rest that gives one point back, by current Sang."""

AGONY_DIFFICULTY = 4
AGONY_ATTEMPT_SECONDS = 10
MAX_AGONY_ATTEMPTS = 6  # one plain die
MAX_REST_DAYS = 365
NIGHT_HOURS = 8


def is_fatal(vitals: Vitals, wounds: int) -> bool:
    """Ruling: any wound at Sang 0 kills, in agony or stable."""
    return wounds > 0 and vitals.sang == 0


def leaves_no_sang(vitals: Vitals, wounds: int) -> bool:
    """These wounds would start an agony, or kill."""
    return wounds > 0 and wounds >= vitals.sang


def wound(vitals: Vitals, wounds: int, dice: Dice) -> Vitals:
    """Lose Sang. At 0 the agony begins, and one plain die gives its number of attempts."""
    require(wounds >= 1, "amount-not-positive")
    vitals.require_alive()
    if is_fatal(vitals, wounds):
        return replace(vitals, agony=None, dead=True)
    lost = min(wounds, vitals.sang)
    agony = dice() if lost == vitals.sang else None
    return vitals.with_sang(vitals.sang - lost, untreated=vitals.untreated + lost, agony=agony)


def ritual(vitals: Vitals, cost: int) -> Vitals:
    """Ruling: a ritual never takes the last point, and is no wound."""
    require(cost >= 1, "amount-not-positive")
    vitals.require_conscious()
    require(cost < vitals.sang, "last-sang")
    return vitals.with_sang(vitals.sang - cost)


def heal(vitals: Vitals, amount: int, *, by_orator: bool = False) -> Vitals:
    """Give Sang back. Only an Orator heals from Sang 0 or restores sacrificed points, which come last."""
    require(amount >= 1, "amount-not-positive")
    vitals.require_alive()
    require(vitals.sang < FULL_SANG, "sang-full")
    require(by_orator or (vitals.sang and vitals.restorable), "heal-needs-orator")
    sang = min(vitals.sang + amount, FULL_SANG if by_orator else FULL_SANG - vitals.sacrificed)
    return vitals.recovered(sang, min(vitals.sacrificed, FULL_SANG - sang))


def can_be_treated(patient: Vitals) -> bool:
    return bool(patient.untreated and patient.restorable and not patient.dead)


def urgency(patient: Vitals) -> tuple[int, int]:
    """Least for whoever most needs first aid: the dying, by their attempts left, then the others, by their Sang."""
    return (0, patient.agony) if patient.agony is not None else (1, patient.sang)


def aid_difficulty(patient: Vitals) -> int:
    """The Sang lost to wounds since the last attempt or rest, held to 1-4."""
    patient.require_alive()
    require(can_be_treated(patient), "nothing-to-treat", state=patient.state.value)
    return min(patient.untreated, HARDEST)


def attempt_aid(patient: Vitals, *, impossible: bool = False) -> Vitals:
    """Ruling: the attempt uses up the wounds it treats, whatever its result, unless the healer had no chance."""
    return patient if impossible else replace(patient, untreated=0)


def receive_aid(patient: Vitals) -> Vitals:
    """Successful first aid restores 1 Sang at once, which ends an agony."""
    if patient.dead or not patient.restorable:
        return patient
    return patient.recovered(patient.sang + 1, patient.sacrificed)


def can_rest(vitals: Vitals) -> bool:
    """An agony is a matter of seconds: it is played out before time passes."""
    return not vitals.dead and vitals.agony is None


def rest(vitals: Vitals, *, days: int = 0, hours: int = 0, nights: int = 0) -> Vitals:
    """Each night gives 1 Obscur, and hours walk the health table. A day is 24 hours and a night.

    Ruling: a night is 8 hours of rest, counted within any days or hours given. Leftover hours are kept and
    sacrificed points return first. Nothing heals by itself at Sang 0, but first aid can be tried there again.
    """
    require(min(days, hours, nights) >= 0, "amount-not-positive")
    hours, nights = max(hours + 24 * days, NIGHT_HOURS * nights), nights + days
    require(hours <= 24 * MAX_REST_DAYS and nights <= MAX_REST_DAYS, "rest-too-long", most=MAX_REST_DAYS)
    vitals.require_alive()
    require(can_rest(vitals), "in-agony")
    sang, hours = vitals.sang, hours + vitals.rested
    while sang in HOURS_TO_HEAL and hours >= HOURS_TO_HEAL[sang]:
        hours -= HOURS_TO_HEAL[sang]
        sang += 1
    return replace(
        vitals,
        obscur=min(vitals.obscur_max, vitals.obscur + nights),
        sang=sang,
        sacrificed=max(0, vitals.sacrificed - (sang - vitals.sang)),
        untreated=int(sang == 0),
        rested=hours if sang in HOURS_TO_HEAL else 0,
    )


def hours_to_next_point(vitals: Vitals) -> int | None:
    """The rest still needed for one point of Sang. None at full health, and at Sang 0."""
    return HOURS_TO_HEAL[vitals.sang] - vitals.rested if vitals.sang in HOURS_TO_HEAL else None


def agony_check(endurer: int) -> Check:
    """Ruling: wounds do not raise it, and Obscur cannot help."""
    return Check(endurer, AGONY_DIFFICULTY)


def attempt_agony(vitals: Vitals) -> Vitals:
    """Ten seconds pass: one Endurer/4 attempt is used."""
    require(vitals.agony, "no-agony-attempt")
    return replace(vitals, agony=(vitals.agony or 0) - 1)


def conclude_agony(vitals: Vitals, *, succeeded: bool) -> Vitals:
    """A success leaves the character unconscious and stable. Failing the last attempt is death."""
    if vitals.agony is None or (vitals.agony and not succeeded):
        return vitals
    return replace(vitals, agony=None, dead=not succeeded)


def corrected(vitals: Vitals, **gauges: Any) -> Vitals:
    """Gauges as the Orator sets them. Any Sang above 0 ends an agony, or takes back a death."""
    if gauges.get("sang"):
        vitals = replace(vitals, agony=None, dead=False)
    vitals = vitals.with_sang(**{"sang": vitals.sang} | gauges)
    return vitals.recovered(vitals.sang, vitals.sacrificed) if gauges.get("sang") else vitals
