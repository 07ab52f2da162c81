"""Six-sided dice that explode and can be rerolled."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from .errors import require

Dice = Callable[[], int]
"""Throws one die."""

Throw = tuple[tuple[int, ...], ...]
"""One chain of faces for each die. A face that follows a 6 is a bonus die; one that follows a failure is a reroll."""

SUCCESS = 4
EXPLOSION = 6
MAX_DICE = 20
MAX_REROLLS = 10


@dataclass(frozen=True, slots=True)
class Pool:
    """So many D and so many R, named by a player rather than read from a sheet."""

    dice: int
    rerolls: int = 0

    def __post_init__(self) -> None:
        fits = 0 <= self.dice <= MAX_DICE and 0 <= self.rerolls <= MAX_REROLLS
        require(fits, "pool-too-large", dice=MAX_DICE, rerolls=MAX_REROLLS)


def scripted(faces: Iterable[int]) -> Dice:
    """Dice that show the given faces in order."""
    return iter(faces).__next__


def throw(count: int, dice: Dice, *, explode: bool = True) -> Throw:
    """Throw the dice together, then a bonus die for each 6, until no 6 is left."""
    sixes = chains = [[dice()] for _ in range(count)]
    while explode and (sixes := [chain for chain in sixes if chain[-1] == EXPLOSION]):
        for chain in sixes:
            chain.append(dice())
    return tuple(map(tuple, chains))


def reroll(thrown: Throw, rerolls: int, dice: Dice, *, explode: bool = True) -> Throw:
    """Ruling: failures are rerolled one at a time until they or the R run out, which is never worse than choosing."""
    if not rerolls:
        return thrown
    chains = list(thrown)
    for index in range(len(chains)):
        while rerolls and chains[index][-1] < SUCCESS:
            chains[index] += throw(1, dice, explode=explode)[0]
            rerolls -= 1
    return tuple(chains)


def faces(thrown: Throw) -> list[int]:
    return [face for chain in thrown for face in chain]


def successes(thrown: Throw) -> int:
    return len([face for chain in thrown for face in chain if face >= SUCCESS])


def has_failure(thrown: Throw) -> bool:
    return any(chain[-1] < SUCCESS for chain in thrown)
