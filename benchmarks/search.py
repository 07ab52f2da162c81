"""Searches and suggestions beside a roll, in a Loge of 2,000 items and 10,000 spoken lines."""

import asyncio
import json
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

import psutil
from discord.utils import as_chunks

from tests.standin import FakeDiscord, Reply, User

from .harness import launch, percentile, resident, show
from .investigation import CELLAR, COMMON, RARE, Writer
from .load import SHEET
from .recorder import is_refusal

ITEMS, LINES = 2000, 10_000
ROUNDS, REPEATS = 4, 25
SEARCHES = {
    "a common word": COMMON,
    "a rare word": RARE,
    "a question": "que sait-on de la cave ?",
    "three words": "qui a pris la clé du libraire",
    "a title": CELLAR,
    "a typo in a title": "cave du librarie",
    "nothing, so the help": "zeppelin",
}
SUGGESTIONS = {"nothing typed": "", "two letters": "ca", "most of a title": CELLAR[:-3], "a typo": "librarie"}
_HEADINGS = ["reader", "what", "median ms", "x /roll", "CPU ms", "x /roll"]

Act = Callable[[], Awaitable[object]]


async def run(folder: Path) -> None:
    async with FakeDiscord() as dc:
        dc.patience = 120
        await launch(dc, folder)
        readers = await fill(dc, ITEMS, LINES)
        before, began = resident(dc), time.monotonic()
        await dc.slash(readers["player"], "dossier", search=COMMON)
        first = time.monotonic() - began
        acts: dict[tuple[str, str], Act] = {
            ("player", "/roll"): partial(_done, dc, readers["player"], "roll", aptitude="percevoir")
        }
        for name, user in readers.items():
            acts |= {
                (name, f"search: {what}"): partial(_done, dc, user, "dossier", search=typed)
                for what, typed in SEARCHES.items()
            }
            acts |= {
                (name, f"suggestion: {what}"): partial(dc.autocomplete, user, "dossier", "search", typed)
                for what, typed in SUGGESTIONS.items()
            }
        figures = await _measure(dc, acts)
        roll_ms, roll_cpu = figures["player", "/roll"]
        rows = [[*name, ms, ms / roll_ms, cpu, cpu / roll_cpu] for name, (ms, cpu) in figures.items()]
        show(f"Among {ITEMS} items and {LINES} lines", _HEADINGS, rows)
        print(f"\nA first search took {first * 1000:.0f} ms. RSS went from {before:.0f} to {resident(dc):.0f} MiB.")


async def fill(dc: FakeDiscord, items: int, lines: int) -> dict[str, User]:
    """The table has been given half of the clues and places, and heard every line."""
    orator, player, writer = dc.user("orator", admin=True), dc.user("player"), Writer()
    await _done(dc, orator, "loge orator", member=orator)
    await _done(dc, player, "character import", file=("sheet.json", json.dumps(SHEET).encode()))
    scenario, titles = writer.scenario(items)
    preview = await _done(dc, orator, "scenario import", file=("enquete.md", scenario.encode()))
    await dc.click(orator, preview.message, "Confirmer")

    async def reveal(title: str) -> None:
        await dc.click(orator, (await _done(dc, orator, "dossier", search=title)).message, "Révéler")

    for title in titles[::2]:
        await reveal(title)
    for spoken in as_chunks(iter(writer.lines(lines)), 50):
        await asyncio.gather(*(_done(dc, player, "say", text=each) for each in spoken))
    return {"player": player, "Orator": orator}


async def _done(dc: FakeDiscord, user: User, path: str, /, **options: object) -> Reply:
    reply = await dc.slash(user, path, **options)
    if reply.duration is None or is_refusal(reply):
        raise RuntimeError(f"/{path}: {reply.text}\n{dc.log[-2000:]}")
    return reply


async def _measure(dc: FakeDiscord, acts: dict[tuple[str, str], Act]) -> dict[tuple[str, str], tuple[float, float]]:
    """Each one's median time and mean CPU, in ms. They take turns, so that a busy moment weighs on all."""
    bot = psutil.Process(dc.pid())
    times: defaultdict[tuple[str, str], list[float]] = defaultdict(list)
    cpu: defaultdict[tuple[str, str], float] = defaultdict(float)
    for _ in range(ROUNDS):
        for name, act in acts.items():
            await act()
            cpu[name] -= sum(bot.cpu_times()[:2])
            for _ in range(REPEATS):
                began = time.monotonic()
                await act()
                times[name].append(time.monotonic() - began)
            cpu[name] += sum(bot.cpu_times()[:2])
    return {name: (percentile(times[name]), 1000 * cpu[name] / len(times[name])) for name in acts}
