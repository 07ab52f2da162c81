"""One exchange of an engagement: what each needs, who wins, who gets away, and who is hit."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from . import confrontation
from .aptitudes import Aptitude
from .checks import Check
from .confrontation import VIOLENT, TieBreak

FLIGHT = Aptitude.AGIR  # unless the one who flees names another


@dataclass(frozen=True, slots=True)
class Contender:
    side: int
    check: Check
    aptitude: Aptitude | None = None
    fights: bool = True  # otherwise throws nothing, and can only be hit
    fleeing: bool = False
    npc: bool = False
    conscious: bool = True
    wounds: int = 0
    conditions: int = 1  # the surroundings
    numbers: bool = True  # being outnumbered weighs, which the book leaves to the Orator
    cover: int = 1  # the difficulty of hitting this contender
    target: int | None = None  # the foe that they picked


Contenders = Mapping[int, Contender]
"""By seat, in the order of announcement."""


def opponents(contenders: Contenders, seat: int) -> int:
    """How many fight back."""
    side = contenders[seat].side
    return sum(each.fights and each.side != side for each in contenders.values())


def exposed(contenders: Contenders, seat: int) -> list[int]:
    """Whom this contender may hit: the foe they picked, or else those with the least cover.

    Ruling: a foe who does not fight back is spared while another does, and the unconscious come last.
    """
    own = contenders[seat]
    foes = {key: each for key, each in contenders.items() if each.side != own.side}
    if own.target in foes:
        return [own.target]
    shelter = {key: (not each.conscious, not each.fights, each.cover) for key, each in foes.items()}
    least = min(shelter.values(), default=None)
    return [key for key in foes if shelter[key] == least]


def difficulty(contenders: Contenders, seat: int) -> int:
    """Before wounds. Ruling: of numbers, surroundings and the target's cover, the highest counts."""
    own = contenders[seat]
    aims = own.aptitude in VIOLENT and not own.fleeing
    cover = max((contenders[each].cover for each in exposed(contenders, seat)), default=1) if aims else 1
    return confrontation.difficulty(opponents(contenders, seat) if own.numbers else 1, max(own.conditions, cover))


def has_dice(contenders: Contenders) -> bool:
    """Ruling: against an NPC who is beaucoup trop puissant, no die is thrown and no Obscur taken."""
    return not any(each.fights and each.check.certain for each in contenders.values())


def escaped(contenders: Contenders) -> list[int]:
    """Ruling: whoever flees gets away unless a foe succeeds with a better margin. A tie lets them go."""
    return [
        seat
        for seat, own in contenders.items()
        if own.fleeing
        and own.fights
        and not any(each.side != own.side and _standing(each) > _standing(own) for each in contenders.values())
    ]


def remaining(contenders: Contenders) -> dict[int, Contender]:
    """Those who did not get away, or nobody if that leaves a single side."""
    gone = escaped(contenders)
    left = {seat: each for seat, each in contenders.items() if seat not in gone}
    return left if len({each.side for each in left.values()}) > 1 else {}


def leaders(contenders: Contenders) -> list[int]:
    rolled = _rolled(contenders)
    return [rolled[index] for index in confrontation.leaders([contenders[seat].check for seat in rolled])]


def victory(contenders: Contenders, *, required: bool = False) -> tuple[int, TieBreak] | None:
    """The winner's seat, and what set them apart."""
    rolled = _rolled(contenders)
    checks, sides = [contenders[seat].check for seat in rolled], [contenders[seat].side for seat in rolled]
    won = confrontation.winner(checks, sides, required=required)
    return (rolled[won[0]], won[1]) if won else None


def striker(contenders: Contenders, *, required: bool = False) -> int | None:
    """The winner, if theirs is a victory that hurts."""
    if won := victory(contenders, required=required):
        own = contenders[won[0]]
        if own.aptitude and not own.fleeing and confrontation.hits(own.check, own.aptitude):
            return won[0]
    return None


def target(contenders: Contenders, seat: int) -> int:
    """Ruling: a Magister hits the foe they picked, else the most wounded. An NPC hits the lowest margin."""
    left = remaining(contenders)

    def order(key: int) -> tuple[bool, int, int]:
        foe = left[key]
        return not foe.fleeing, 0 if left[seat].npc else -foe.wounds, foe.check.margin

    return min(exposed(left, seat), key=order)


def could_turn(contenders: Contenders, seat: int, *, obscur: int, speciality: bool) -> bool:
    """Whether that much Obscur, or a Spécialité yet to be used, could still better this contender's lot.

    A defeat can be turned into a draw, a draw into a victory, and a flight cut short into an escape.
    """
    own = contenders[seat]
    if not own.fights or own.check.foregone or not has_dice(contenders):
        return False
    if speciality and own.check.can_reroll:  # a rerolled 6 earns another die, so no margin is out of reach
        obscur = 1 + sum(abs(each.check.margin) for each in contenders.values())
    best = replace(own, check=replace(own.check, bought=own.check.bought + obscur))
    return _lot({**contenders, seat: best}, seat) > _lot(contenders, seat)


def is_contest(contenders: Contenders) -> bool:
    """A chase or an argument: nobody rolls an Aptitude that hurts."""
    return not any(each.aptitude in VIOLENT for each in contenders.values())


def scored(score: tuple[int, int], contenders: Contenders, *, required: bool = False) -> tuple[int, int]:
    """The exchanges that each side has won, this one included."""
    won = victory(contenders, required=required)
    side = contenders[won[0]].side if won else None
    return score[0] + (side == 0), score[1] + (side == 1)


def open_sides(contenders: Contenders) -> list[int]:
    """Those that a Magister can join: they face a single foe, and are not NPCs."""
    sides = [[each for each in contenders.values() if each.side == side] for side in (0, 1)]
    return [side for side in (0, 1) if len(sides[1 - side]) == 1 and not any(each.npc for each in sides[side])]


def staying(side: Contenders) -> list[int]:
    """For the next exchange: a Magister who did not fight, or no longer can, leaves while an ally goes on."""
    return [seat for seat, each in side.items() if each.npc or (each.fights and each.conscious)] or list(side)


def _rolled(contenders: Contenders) -> list[int]:
    return [seat for seat, each in remaining(contenders).items() if each.fights]


def _standing(contender: Contender) -> tuple[bool, int]:
    """All failures are equal."""
    check = contender.check
    return (check.certain, check.margin) if contender.fights and check.succeeded else (False, -1)


def _lot(contenders: Contenders, seat: int) -> int:
    if contenders[seat].fleeing:
        return int(seat in escaped(contenders))
    won = victory(contenders)
    return 0 if won is None else 1 if contenders[won[0]].side == contenders[seat].side else -1
