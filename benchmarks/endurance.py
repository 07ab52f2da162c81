"""Bursts of 1,000 commands, memory over 100,000, and start-up."""

import asyncio
import time
from itertools import cycle, islice
from pathlib import Path

from bot.core.table.roster import MAX_IN_LOGE
from tests.standin import DEADLINE, FakeDiscord

from .harness import BOT, launch, percentile, resident, show, sqlite_url
from .load import Contender, Outcome, Tally

BURST = 1000


async def burst(folder: Path) -> None:
    rows = []
    for name, guilds in (("250 servers", 250), ("one server", 1)):
        async with FakeDiscord() as dc:
            bot = Contender(f"burst{guilds}", dc, guilds, min(BURST // guilds, MAX_IN_LOGE))
            await bot.start(BOT, folder)
            began = time.monotonic()
            outcomes = await asyncio.gather(*map(bot.play, islice(cycle(bot.idle), BURST)))
            late = [each for each in dc.calls if each.status >= 400]
            rows.append([name, outcomes.count(Outcome.DONE), len(late), (time.monotonic() - began) * 1000])
    show(
        f"A burst of {BURST} commands, each due in {DEADLINE:.0f} s",
        ["on", "answered", "late", "last answer, ms"],
        rows,
    )


async def memory(folder: Path) -> None:
    async with FakeDiscord() as dc:
        bot = Contender("memory", dc, guilds=50, players=4)
        await bot.start(BOT, folder)
        rows: list[list[object]] = [["200 sheets imported", resident(dc)]]
        tally, user = bot.tallies.setdefault(50, Tally()), bot.idle[0].user
        for _ in range(3):
            await bot.turn(tally, 50, 20_000, seconds=600)
            rows.append([f"{len(tally.latencies)} commands, {tally.errors + tally.missed} failed", resident(dc)])
        await dc.slash(user, "odds", aptitude="percevoir")
        await dc.slash(user, "roll", aptitude="precevoir")
        await dc.slash(user.at(user.place, admin=True), "fight start", foes="6 Russe faible batte, Viktor fort")
        rows.append(["a chart, a typo and a fight", resident(dc)])
        await dc.slash(user, "character export", format="pdf")
        rows.append(["a PDF sheet, at once", resident(dc)])
        await asyncio.sleep(10)
        rows.append(["a PDF sheet, 10 s later", resident(dc)])
    show("Memory, child processes included", ["after", "RSS MiB"], rows)


async def start_up(folder: Path) -> None:
    times: dict[str, list[float]] = {"new database": [], "existing database": []}
    async with FakeDiscord() as dc:
        for number in range(5):
            for taken in times.values():
                began = time.monotonic()
                await launch(dc, folder, url=sqlite_url(folder / f"start{number}.db"))
                taken.append(time.monotonic() - began)
                await dc.stop()
    show(
        "Start-up, to the gateway: median ms",
        ["with", "ms"],
        [[name, percentile(each)] for name, each in times.items()],
    )
