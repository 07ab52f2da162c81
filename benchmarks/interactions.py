"""The time of every command, button, form and autocomplete, beside that of a roll."""

from pathlib import Path
from statistics import median_high

from tests.standin import FakeDiscord

from . import tour
from .harness import launch, percentile, show
from .recorder import Recorder

TOURS = 7
_HEADINGS = ["interaction", "small", "x /roll", "large", "x /roll", "with redraws", "calls to result", "calls"]


async def run(folder: Path) -> None:
    async with FakeDiscord() as dc:
        await launch(dc, folder)
        await tour.take(Recorder(dc), large=False)  # warm-up
        small, large = Recorder(dc), Recorder(dc)
        for _ in range(TOURS):
            await tour.take(small, large=False)
            await tour.take(large, large=True, weighted=True)
    rolls = [percentile(each.times["/roll"]) for each in (small, large)]
    rows = {}
    for name in large.times:
        times = [percentile(each.times[name]) if name in each.times else None for each in (small, large)]
        ratios = [time and time / roll for time, roll in zip(times, rolls, strict=True)]
        redrawn = percentile(large.with_redraws[name]) if name in large.with_redraws else times[1]
        calls = map(median_high, zip(*large.calls[name], strict=True)) if name in large.calls else (1, 1)
        rows[name] = [name, times[0], ratios[0], times[1], ratios[1], redrawn, *calls]
    ordered = sorted(rows, key=lambda name: -max(rows[name][2] or 0, rows[name][4]))
    for title, with_file in (("with no file", False), ("with a file or a removal", True)):
        listed = [rows[name] for name in ordered if (name in large.with_files) == with_file]
        show(f"{len(listed)} interactions {title}: median ms", _HEADINGS, listed)
