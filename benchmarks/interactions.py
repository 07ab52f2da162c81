"""The time of every command, button, form and autocomplete, beside that of a roll."""

from pathlib import Path
from statistics import median_high

from tests.standin import FakeDiscord

from . import tour
from .harness import launch, percentile, show
from .recorder import Recorder

TOURS = 9


async def run(folder: Path) -> None:
    async with FakeDiscord() as dc:
        await launch(dc, folder)
        await tour.take(Recorder(dc), large=False)  # warm-up
        small, large = Recorder(dc), Recorder(dc)
        for _ in range(TOURS):
            await tour.take(small, large=False)
            await tour.take(large, large=True)
    rolls = [percentile(each.times["/roll"]) for each in (small, large)]
    rows = []
    for name in large.times:
        times = [percentile(each.times[name]) if name in each.times else None for each in (small, large)]
        ratios = [time and time / roll for time, roll in zip(times, rolls, strict=True)]
        calls = map(median_high, zip(*large.calls[name], strict=True)) if name in large.calls else (1, 1)
        rows.append(
            [name, times[0], ratios[0], times[1], ratios[1], "file" if name in large.with_files else "", *calls]
        )
    rows.sort(key=lambda row: (bool(row[5]), -max(row[2] or 0, row[4])))
    show(
        "Every interaction: median ms",
        ["interaction", "small", "x /roll", "large", "x /roll", "", "calls to its result", "calls in all"],
        rows,
    )
