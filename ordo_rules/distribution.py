"""How many successes a pool shows, exactly: no explosion is cut short.

Call a *run* the throws of one die up to its first face that is not a 6. A run ends on a failure (3 times in 5) or on
a 4 or 5, which is kept. Each R starts one more run after a failure. With x marking a success and y = x/6, a failed
run has the generating function 1 / 2(1 - y) and a kept one 4y / 2(1 - y). So the chance of k successes is
``weight(k) / (scale * 6**k)``, where the weights are integers and, from k = 1 on, a polynomial in k whose degree
is below the greatest number of runs. That is what lets ``outscores`` close an infinite sum.
"""

from fractions import Fraction
from itertools import accumulate
from math import comb
from operator import mul, sub
from typing import NamedTuple


class _Weights(NamedTuple):
    """Entry k of either list, over ``scale * 6**k``, is a chance."""

    scale: int
    exactly: list[int]
    at_least: list[int]


def exactly(dice: int, rerolls: int, successes: int) -> Fraction:
    """The chance of just that many successes."""
    if successes < 0:
        return Fraction(0)
    weights = _weights(dice, rerolls, successes)
    return Fraction(weights.exactly[successes], weights.scale * 6**successes)


def at_least(dice: int, rerolls: int, successes: int) -> Fraction:
    """The chance of that many successes or more."""
    successes = max(successes, 0)
    weights = _weights(dice, rerolls, successes)
    return Fraction(weights.at_least[successes], weights.scale * 6**successes)


def mean(dice: int, rerolls: int) -> Fraction:
    """The expected successes: 3/5 for each run."""
    expected_runs = sum(
        Fraction(runs * ways * 2**kept * 3 ** (runs - kept), 5**runs)
        for runs, endings in enumerate(_endings(dice, rerolls))
        for kept, ways in endings.items()
    )
    return expected_runs * Fraction(3, 5)


def outscores(ours: tuple[int, int], theirs: tuple[int, int], *, lead: int = 0, least: int = 0) -> Fraction:
    """The chance that our (dice, rerolls) show ``least`` successes or more and, with ``lead`` added, beat theirs."""
    first = max(0, least, 1 - lead)  # the fewest successes that can do it
    match = first + lead  # what they need to catch up with that
    count = sum(ours) + sum(theirs)  # enough terms to pin down the product of the two polynomials
    our, their = _weights(*ours, first + count), _weights(*theirs, match + count)
    caught_up = _series(list(map(mul, our.exactly[first:], their.at_least[match:])))
    return Fraction(our.at_least[first] - Fraction(caught_up, their.scale * 6**match), our.scale * 6**first)


def _endings(dice: int, rerolls: int) -> list[dict[int, int]]:
    """For each number of runs, in how many orders a roll can stop there with so many runs kept."""
    if min(dice, rerolls) < 0:
        raise ValueError("a pool cannot be negative")
    if not dice:
        return [{0: 1}]
    endings: list[dict[int, int]] = [{} for _ in range(dice)]
    # Either every die is kept in the end, the last run among them, or the R run out first.
    endings += [{dice: comb(dice - 1 + used, used)} for used in range(rerolls + 1)]
    endings[-1] |= {kept: comb(dice + rerolls, kept) for kept in range(dice)}
    return endings


def _weights(dice: int, rerolls: int, most: int) -> _Weights:
    """The weights from 0 to ``most`` successes, by Horner's rule: dividing by 1 - y is a running sum."""
    weights = [0] * (most + 1)
    longest_first = _endings(dice, rerolls)[::-1]
    for spared, endings in enumerate(longest_first):
        weights = list(accumulate(weights))
        for kept, ways in endings.items():
            if kept <= most:
                weights[kept] += ways * 4**kept * 2**spared
    scale = 1 << (len(longest_first) - 1)
    tails = accumulate(weights[:-1], lambda tail, weight: 6 * (tail - weight), initial=scale)
    return _Weights(scale, weights, list(tails))


def _series(terms: list[int]) -> Fraction:
    """The endless sum of ``terms[k] / 36**k``, where the terms after the first go on as the polynomial they fit.

    By Newton's forward differences, the n-th difference of those terms counts for 1 / 35**(n + 1).
    """
    total, *differences = terms
    while differences:
        total = 35 * total + differences[0]
        differences = list(map(sub, differences[1:], differences))
    return Fraction(total, 35 ** (len(terms) - 1))
