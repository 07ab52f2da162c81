"""Opposed rolls: who needs how many successes, who wins, and who may then deal damage."""

from collections.abc import Sequence
from enum import StrEnum

from .aptitudes import Aptitude
from .checks import HARDEST, Check
from .errors import require
from .weapons import FIST, Weapon

VIOLENT = (Aptitude.SE_BATTRE, Aptitude.VISER)


class TieBreak(StrEnum):
    """What set the winner apart, in the order tried."""

    MARGIN = "margin"
    SPECIALITY = "speciality"
    APTITUDE = "aptitude"
    ANNOUNCEMENT = "announcement"


def require_sides(attackers: int, defenders: int) -> None:
    """The book knows one against one and one against several."""
    require(min(attackers, defenders) <= 1, "several-against-several")


def surroundings(named: int | None) -> int:
    """The difficulty that both sides face. Were it easy or impossible for both, there would be nothing to oppose."""
    require(named is None or 1 <= named <= HARDEST, "confrontation-difficulty")
    return named or 1


def difficulty(foes: int, conditions: int = 1) -> int:
    """2, 3 or 4 against two, three or more foes. Ruling: of numbers and cover, the higher counts."""
    return max(min(foes, HARDEST), conditions, 1)


def leaders(checks: Sequence[Check]) -> list[int]:
    """Who has the best margin among those who did not fail: one wins, several are ex aequo, none means all missed."""
    standing = {index: (check.certain, check.margin) for index, check in enumerate(checks) if check.succeeded}
    best = max(standing.values(), default=None)
    return [index for index, score in standing.items() if score == best]


def break_tie(checks: Sequence[Check]) -> tuple[int, TieBreak]:
    """The winner when one is required, and why. Give two checks or more, in the order they were announced."""
    scores = [((check.certain, check.margin), check.rerolls, check.dice, -index) for index, check in enumerate(checks)]
    best, second = sorted(scores, reverse=True)[:2]
    reason = next(rule for rule, ours, theirs in zip(TieBreak, best, second, strict=True) if ours != theirs)
    return scores.index(best), reason


def winner(checks: Sequence[Check], sides: Sequence[int], *, required: bool = False) -> tuple[int, TieBreak] | None:
    """Who wins, and why. Ruling: there is one winner, so allies who tie for the lead are set apart unasked."""
    best = leaders(checks)
    if len(best) == 1:
        return best[0], TieBreak.MARGIN
    if len(checks) > 1 and (required or len({sides[index] for index in best}) == 1):
        return break_tie(checks)
    return None


def hits(winner: Check, aptitude: Aptitude) -> bool:
    """Ruling: only a winner who succeeded with Se battre or Viser deals damage."""
    return winner.succeeded and aptitude in VIOLENT


def attack_aptitude(weapon: Weapon | None) -> Aptitude:
    """What an attacker rolls unless told otherwise."""
    return Aptitude.VISER if weapon and not weapon.contact else Aptitude.SE_BATTRE


def riposte_aptitude(attack: Aptitude, weapon: Weapon | None) -> Aptitude:
    """Ruling: someone armed answers a blow with their own weapon's Aptitude. Anyone else answers in kind."""
    return attack_aptitude(weapon) if weapon and attack in VIOLENT else attack


def require_suited(aptitude: Aptitude, weapon: Weapon | None, *, full_force: bool = False) -> None:
    """Ruling: Se battre takes a contact weapon. Viser takes any, since a knife can be thrown."""
    if weapon and aptitude is Aptitude.SE_BATTRE:
        require(weapon.contact, "weapon-needs-viser", name=weapon.name)
    if full_force:
        require_full_force(aptitude)


def usual_weapon(aptitude: Aptitude | None, announced: Weapon | None) -> Weapon | None:
    """The one announced, if it suits the Aptitude rolled; otherwise fists, which are no use for Viser."""
    if aptitude is Aptitude.VISER:
        return announced
    return announced if announced and announced.contact else FIST


def allows_full_force(aptitude: Aptitude | None) -> bool:
    """Ruling: a thrown knife takes no strength from Forcer. Only a blow won with Se battre does."""
    return aptitude is Aptitude.SE_BATTRE


def require_full_force(aptitude: Aptitude | None) -> None:
    require(allows_full_force(aptitude), "full-force-needs-se-battre")
