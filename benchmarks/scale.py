"""The same commands on an empty database and on 10,000 servers with a million entries."""

import asyncio
import json
import time
from collections import defaultdict
from pathlib import Path

import psutil

from tests.standin import FakeDiscord, Guild, User

from . import history
from .harness import launch, percentile, show, sqlite_url
from .load import SHEET
from .recorder import is_refusal

SERVERS = 10_000
LONG = 100_000
REPEATS = 200


async def run(folder: Path) -> None:
    async with FakeDiscord() as empty, FakeDiscord() as full:
        guilds = {dc: [dc.home, *(dc.guild() for _ in range(SERVERS - 1))] for dc in (empty, full)}
        await history.build(folder / "full.db", [int(each.id) for each in guilds[full]], LONG)
        for name, dc in (("empty", empty), ("full", full)):
            await launch(dc, folder, url=sqlite_url(folder / f"{name}.db"))
        await asyncio.sleep(5)  # discord.py reads the servers that it was sent
        began = time.monotonic()
        if not await full.until(lambda: any(folder.glob("full.db.*.bak")), 600):
            raise RuntimeError(f"no backup was taken:\n{full.log[-2000:]}")
        print(f"\nThe day's backup, checks included, ended {time.monotonic() - began:.0f} s later.")
        times: dict[FakeDiscord, defaultdict[str, list[float]]] = {dc: defaultdict(list) for dc in guilds}
        people: dict[FakeDiscord, list[User]] = {dc: [] for dc in guilds}
        for turn in range(REPEATS):
            for dc, places in guilds.items():
                await _measure(dc, places, turn, people[dc], times[dc])
        rows = [
            [name, *(both := [percentile(times[dc][name]) for dc in (empty, full)]), both[1] / both[0]]
            for name in times[full]
        ]
        show("A long past: median ms", ["command", "empty", "a million entries", "ratio"], rows)
        print(f"\nRSS with {SERVERS} servers: {psutil.Process(full.pid()).memory_info().rss / 2**20:.0f} MiB")


async def _seated(dc: FakeDiscord, guild: Guild, name: str) -> User:
    user = dc.user(name, place=guild, admin=True)
    await dc.slash(user, "character import", file=("sheet.json", json.dumps(SHEET | {"name": name}).encode()))
    return user


async def _measure(
    dc: FakeDiscord, places: list[Guild], turn: int, people: list[User], times: defaultdict[str, list[float]]
) -> None:
    async def timed(name: str, user: User, path: str, **options: object) -> None:
        reply = await dc.slash(user, path, **options)
        if reply.duration is None or is_refusal(reply):
            raise RuntimeError(f"{name}: {reply.text}")
        times[name].append(reply.duration)

    await timed("first command on a server since start", dc.user("new", place=places[-turn - 1]), "roll", aptitude="5D")
    if turn % 10 == 0:  # a new person now and then, since pictures are rationed
        people[:] = [await _seated(dc, places[n], f"Livia {turn}") for n in (0, turn + 1)]
        for _ in range(0 if turn else 12):  # a full page of the journal
            await dc.slash(people[0], "roll", aptitude="percevoir", difficulty=2)
        await timed("/stats, long journal", people[0], "stats")
    veteran, ordinary = people
    await timed("/roll", ordinary, "roll", aptitude="percevoir", difficulty=2)
    await timed("/character show", ordinary, "character show")
    await timed("/roll, long journal", veteran, "roll", aptitude="percevoir", difficulty=2)
    await timed("/obscur spend, long journal", veteran, "obscur spend", amount=1)
    await timed("/undo, long journal", veteran, "undo")
    await timed("/journal show, long journal", veteran, "journal show")
    await timed("/journal show character, long journal", veteran, "journal show", character=veteran.name)
    await timed("/loge show, long journal", veteran, "loge show")
