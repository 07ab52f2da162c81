"""``ordo_rules`` beside d20 for rolls and icepool for odds."""

import random
import timeit
from collections.abc import Callable
from functools import cache
from pathlib import Path

import d20
import icepool

from ordo_rules import checks, odds
from ordo_rules.checks import Check

from .harness import show

_DEPTH = 9  # icepool stops explosions somewhere, where ordo_rules is exact


def _best(work: Callable[[], object], number: int) -> float:
    """In milliseconds."""
    return min(timeit.repeat(work, number=number, repeat=5)) / number * 1000


def _d20_roll(dice: int) -> int:
    return sum(die.number >= 4 for die in d20.roll(f"{dice}d6e6").expr.roll.values)


def _icepool_successes(dice: int, rerolls: int) -> icepool.Die:
    """Each die ends on a 4 or 5, or on a failure that a reroll may reopen. Built anew, so that nothing is cached."""
    sixes = icepool.Die({0: 5, 1: 1}).explode([1], depth=_DEPTH)
    ends_well = icepool.Die({0: 3, 1: 2})

    @cache
    def rerolled(failures: int, left: int) -> icepool.Die:
        """The successes won, and the rerolls used."""
        if not (failures and left):
            return icepool.Die([icepool.Vector([0, 0])])
        return ends_well.map(lambda well: rerolled(failures - well, left - 1) + icepool.Vector([well, 1]))

    ends = (dice @ ends_well).map(lambda won: rerolled(dice - won, rerolls) + icepool.Vector([won, dice]))
    bonus = cache(lambda throws: throws @ sixes)
    return ends.map(lambda won, throws: won + bonus(throws), star=True)


async def run(_folder: Path) -> None:
    def die() -> int:
        return random.randrange(6) + 1  # d20's own source

    rows = []
    for dice in (3, 5, 20):
        ours = _best(lambda n=dice: checks.roll(Check(n, 2), die).verdict, 2000)
        theirs = _best(lambda n=dice: _d20_roll(n), 2000)
        rows.append([f"roll {dice}D", ours * 1000, "d20", theirs * 1000, theirs / ours])
    for dice, rerolls in ((4, 2), (20, 10)):
        check = Check(dice, 4, rerolls=rerolls)
        expected = _icepool_successes(dice, rerolls).probability(">=", 4)
        if abs(odds.success(check) - expected) > 1e-6:
            raise RuntimeError("the two models disagree")
        ours = _best(lambda c=check: odds.success(c), 20)
        theirs = _best(lambda c=check: _icepool_successes(c.dice, c.rerolls).probability(">=", 4), 1)
        rows.append([f"odds {dice}D {rerolls}R", ours * 1000, "icepool", theirs * 1000, theirs / ours])

    def icepool_opposed() -> object:
        side = _icepool_successes(20, 10)
        lead = side - side
        return [lead.probability(">", -bought) for bought in range(7)]

    largest = Check(20, 1, rerolls=10)
    ours = _best(lambda: [odds.opposed(checks.buy(largest, bought), largest) for bought in range(7)], 3)
    theirs = _best(icepool_opposed, 1)
    rows.append(["opposed 20D 10R, 0 to 6 Obscur", ours * 1000, "icepool", theirs * 1000, theirs / ours])
    show("The rules: best µs", ["what", "ordo_rules", "beside", "theirs", "times faster"], rows)
