"""The time of every command, button, form and autocomplete, beside that of a roll."""

from collections.abc import Sequence
from pathlib import Path
from statistics import median_high
from typing import NamedTuple

from tests.standin import FakeDiscord

from . import tour
from .harness import launch, percentile, show
from .recorder import Recorder

TOURS = 7
COMMONEST = (
    "/roll",
    "/obscur spend",
    "/character show",
    "button fight-strike",
    "/confront",
    "/note",
    "/undo",
    "/loge show",
    "/journal show",
    "autocomplete /roll aptitude",
)
_SLOWEST = 8  # rows of the short table
_ROLLS = 10  # in each tour, whatever its subjects
_TIMES = ["interaction", "small", "x /roll", "large", "x /roll"]
_CALLS = ["calls to the result", "calls in all"]


class Row(NamedTuple):
    name: str
    small: float | None
    small_rolls: float | None
    large: float
    large_rolls: float
    calls_to_result: int
    calls: int
    with_redraws: float


async def run(folder: Path, subjects: Sequence[str] = ()) -> None:
    tours = [*(tour.SUBJECTS[each] for each in subjects or tour.SUBJECTS), _roll]
    async with FakeDiscord() as dc:
        # Tours end séance after séance, and the backups that follow would be charged to whatever is being timed.
        await launch(dc, folder, BACKUPS_KEPT="0")
        await tour.take(Recorder(dc), tours, large=False)  # warm-up
        small, large = Recorder(dc), Recorder(dc)
        for _ in range(TOURS):
            await tour.take(small, tours, large=False)
            await tour.take(large, tours, large=True, weighted=True)
    report(small, large)


def report(small: Recorder, large: Recorder) -> None:
    """Every row, slowest first, then the two tables of the documentation."""
    rows = [_row(name, small, large) for name in large.times]
    rows.sort(key=lambda row: -max(row.small_rolls or 0, row.large_rolls))
    plain = [each for each in rows if each.name not in large.with_files]
    short = [each for rank, each in enumerate(plain) if rank < _SLOWEST or each.name in COMMONEST]
    files = [each[: len(_TIMES)] for each in rows if each.name in large.with_files]
    show(f"All {len(plain)} with no file: median ms", [*_TIMES, *_CALLS, "large, with redraws"], plain)
    show(f"The {_SLOWEST} slowest, and the commonest", [*_TIMES, *_CALLS], [each[:-1] for each in short])
    show("With a file or a removal", _TIMES, files)


async def _roll(t: tour.Tour) -> None:
    for _ in range(_ROLLS):
        await t.play.slash(t.ana, "roll", aptitude="percevoir", difficulty=2)


def _row(name: str, small: Recorder, large: Recorder) -> Row:
    short, long = percentile(small.times[name]) if name in small.times else None, percentile(large.times[name])
    to_result, calls = map(median_high, zip(*large.calls.get(name, [(1, 1)]), strict=True))
    rolls = short and short / percentile(small.times["/roll"]), long / percentile(large.times["/roll"])
    redrawn = percentile(large.with_redraws.get(name, large.times[name]))
    return Row(name, short, rolls[0], long, rolls[1], to_result, calls, redrawn)
