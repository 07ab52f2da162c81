"""Exact chances for checks and confrontations that are yet to be thrown."""

from dataclasses import dataclass, replace
from fractions import Fraction

from .checks import Check, Verdict, needs_dice
from .confrontation import leaders
from .distribution import at_least, exactly, mean, outscores

__all__ = ["Opposed", "at_least", "exactly", "mean", "opposed", "success", "verdicts"]


@dataclass(frozen=True, slots=True)
class Opposed:
    """How a confrontation ends for our side. The four chances add up to 1."""

    win: Fraction
    tie: Fraction
    loss: Fraction
    neither: Fraction  # both sides fail


def success(check: Check) -> Fraction:
    """The chance of a réussite, totale or not."""
    chances = verdicts(check)
    return chances[Verdict.TOTAL_SUCCESS] + chances[Verdict.SUCCESS]


def verdicts(check: Check) -> dict[Verdict, Fraction]:
    """The chance of each of the four verdicts, best first. Obscur that covers the difficulty leaves none to chance."""
    pool = _to_throw(check, opposed=False)
    plenty = (check.needed or 0) + 1  # more successes would change no verdict
    chances = dict.fromkeys(Verdict, Fraction(0))
    for shown in range(plenty + 1):
        # A success on the dice counts just as a bought one does.
        verdict = replace(check, bought=check.bought + shown).verdict
        if verdict is None:
            raise ValueError("a check with no difficulty has no verdict")
        chances[verdict] += (at_least if shown == plenty else exactly)(*pool, shown)
    return chances


def opposed(ours: Check, theirs: Check) -> Opposed:
    """One against one, as ``confrontation.leaders`` judges it, before any tie-break."""
    if ours.certain or theirs.certain:
        ahead = leaders([ours, theirs])
        return Opposed(*(Fraction(ahead == outcome) for outcome in ([0], [0, 1], [1], [])))
    # Before the throw, a margin is what the dice will be added to.
    our_pool, their_pool = _to_throw(ours, opposed=True), _to_throw(theirs, opposed=True)
    win = outscores(our_pool, their_pool, lead=ours.margin - theirs.margin, least=-ours.margin)
    loss = outscores(their_pool, our_pool, lead=theirs.margin - ours.margin, least=-theirs.margin)
    neither = (1 - at_least(*our_pool, -ours.margin)) * (1 - at_least(*their_pool, -theirs.margin))
    return Opposed(win, 1 - win - loss - neither, loss, neither)


def _to_throw(check: Check, *, opposed: bool) -> tuple[int, int]:
    return (check.dice, check.rerolls) if needs_dice(check, opposed=opposed) else (0, 0)
