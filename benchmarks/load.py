"""Closed-loop load on the bot, beside a conventional one and one with constant replies. They take turns in one run."""

import asyncio
import contextlib
import gc
import json
import random
import sys
import time
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path

import psutil

from tests.standin import EPHEMERAL, FakeDiscord, Json, Reply, User, text

from .harness import BOT, launch, percentile, show, sqlite_url

HERE = Path(__file__).resolve().parent
SHEET: Json = json.loads((HERE / "sheet.json").read_text(encoding="utf-8"))
APTITUDES = list(SHEET["aptitudes"])
MIX = ["roll"] * 6 + ["obscur"] * 2 + ["show", "autocomplete"]
COLUMNS = {
    "bot": "bot",
    "in_flight": "in flight",
    "per_second": "done/s",
    "per_second_vs_stock": "rate/stock",
    "p50_ms": "p50 ms",
    "p99_ms": "p99 ms",
    "errors": "errors",
    "missed": "missed",
    "cpu_ms": "CPU ms",
    "rss_mib": "RSS MiB",
}


class Outcome(Enum):
    DONE = "the final reply was delivered"
    ERROR = "the reply was empty, or private when it should be public"
    MISSED = "there was no answer in time"


@dataclass
class Player:
    user: User
    spent: bool = False


@dataclass
class Tally:
    """One bot at one level of concurrency, over all rounds."""

    latencies: list[float] = field(default_factory=list)  # of the completed commands
    errors: int = 0
    missed: int = 0
    seconds: float = 0
    cpu: float = 0


def judge(dc: FakeDiscord, reply: Reply, *, public: bool) -> Outcome:
    if reply.duration is None:
        return Outcome.MISSED
    shown = [m for m in (reply.message, *reply.followups) if m.get("id") in dc.messages and text(m).strip()]
    return Outcome.DONE if any(not (public and m["flags"] & EPHEMERAL) for m in shown) else Outcome.ERROR


class Contender:
    """One bot process, with its own stand-in, database and players."""

    def __init__(self, name: str, dc: FakeDiscord, guilds: int, players: int) -> None:
        self.name, self.dc = name, dc
        places = [dc.home, *(dc.guild() for _ in range(guilds - 1))]
        self.idle = deque(Player(dc.user(f"player{n}", place=guild)) for n in range(players) for guild in places)
        self.tallies: dict[int, Tally] = {}
        self._random = random.Random(0)  # every bot gets the same sequence of commands
        self._deck: list[str] = []
        self.names = ["a"]  # of its processes

    async def start(self, argv: Sequence[str], folder: Path) -> None:
        await launch(self.dc, folder, argv=argv, url=sqlite_url(folder / f"{self.name}.db"))
        await self.add()

    async def add(self) -> None:
        for player in self.idle:
            sheet = json.dumps(SHEET | {"name": f"Livia {player.user.name}"}).encode()
            reply = await self.dc.slash(player.user, "character import", file=("sheet.json", sheet))
            if judge(self.dc, reply, public=False) is not Outcome.DONE:
                raise RuntimeError(f"{self.name} did not answer /character import:\n{self.dc.log[-4000:]}")

    async def play(self, player: Player) -> Outcome:
        self._deck = self._deck or self._random.sample(MIX, len(MIX))
        dc, user, action = self.dc, player.user, self._deck.pop()
        if action == "autocomplete":
            try:
                return Outcome.DONE if await dc.autocomplete(user, "roll", "aptitude", "per") else Outcome.ERROR
            except TimeoutError:
                return Outcome.MISSED
        if action == "show":
            return judge(dc, await dc.slash(user, "character show"), public=False)
        if action == "roll":
            aptitude, difficulty = self._random.choice(APTITUDES), self._random.randint(1, 4)
            return judge(dc, await dc.slash(user, "roll", aptitude=aptitude, difficulty=difficulty), public=True)
        player.spent = not player.spent
        return judge(dc, await dc.slash(user, "obscur spend" if player.spent else "obscur gain", amount=1), public=True)

    async def turn(self, tally: Tally, in_flight: int, count: int, seconds: float) -> None:
        """Start at most ``count`` commands within ``seconds``; the clock runs until the last one ends."""
        tickets, cpu, began = iter(range(count)), self.cpu(), time.monotonic()

        async def work() -> None:
            while (sent := time.monotonic()) < began + seconds and next(tickets, None) is not None:
                player = self.idle.popleft()  # a player never has two commands in flight
                outcome = await self.play(player)
                self.idle.append(player)
                if outcome is Outcome.DONE:
                    tally.latencies.append(time.monotonic() - sent)
                tally.errors += outcome is Outcome.ERROR
                tally.missed += outcome is Outcome.MISSED

        await asyncio.gather(*(work() for _ in range(in_flight)))
        elapsed = time.monotonic() - began
        await self._settle()
        tally.seconds += elapsed
        tally.cpu += self.cpu() - cpu

    async def _settle(self) -> None:
        """Work left for after the reply is charged to this bot and kept out of the next one's turn."""
        for _ in range(20):
            used = self.cpu()
            await asyncio.sleep(0.05)
            if self.cpu() == used:
                return

    def processes(self) -> list[psutil.Process]:
        return [psutil.Process(self.dc.pid(name)) for name in self.names]

    def cpu(self) -> float:
        return sum(times.user + times.system for times in (process.cpu_times() for process in self.processes()))

    def row(self, in_flight: int) -> Json:
        tally = self.tallies[in_flight]
        ordered = sorted(tally.latencies)
        done = len(ordered)
        return {
            "bot": self.name,
            "in_flight": in_flight,
            "completed": done,
            "per_second": done / tally.seconds,
            **{f"p{p}_ms": percentile(ordered, p) if done else None for p in (50, 99)},
            "errors": tally.errors,
            "missed": tally.missed,
            "cpu_ms": tally.cpu * 1000 / done if done else None,
            "rss_mib": sum(process.memory_info().rss for process in self.processes()) / 2**20,
        }


async def compare(
    contenders: list[Contender], levels: list[int], rounds: int, count: int, seconds: float
) -> list[Json]:
    for contender in contenders:
        await contender.turn(Tally(), 1, 50, seconds)  # warm-up
    for index in range(rounds):
        first = index % len(contenders)
        for level in levels:
            for contender in contenders[first:] + contenders[:first]:
                gc.collect()
                gc.freeze()  # the recorded traffic only grows: keep its collection out of the latencies
                await contender.turn(contender.tallies.setdefault(level, Tally()), level, count, seconds)
    rows = [contender.row(level) for level in levels for contender in contenders]
    for row in rows:
        for base in rows:
            if base["in_flight"] == row["in_flight"] and base["bot"] == "stock":
                row["per_second_vs_stock"] = row["per_second"] / base["per_second"]
    return rows


def show_rows(title: str, rows: list[Json]) -> None:
    show(title, list(COLUMNS.values()), [[row.get(key) for key in COLUMNS] for row in rows])


async def run(folder: Path) -> None:
    commands = {"bot": BOT} | {
        name: [sys.executable, str(HERE / f"reference/{name}_bot.py")] for name in ("stock", "echo")
    }
    async with contextlib.AsyncExitStack() as stack:
        contenders = []
        for name, argv in commands.items():
            contenders.append(Contender(name, await stack.enter_async_context(FakeDiscord()), guilds=50, players=4))
            await contenders[-1].start(argv, folder)
        show_rows("Against a conventional bot", await compare(contenders, [1, 50], rounds=5, count=2000, seconds=1.2))
