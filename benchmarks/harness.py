"""What every benchmark needs: the real process on a throwaway database, and a table of figures."""

import math
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import psutil

from tests.standin import FakeDiscord

BOT = (sys.executable, "-m", "bot", "run")


def sqlite_url(file: Path) -> str:
    return f"sqlite+aiosqlite:///{file}"


async def launch(dc: FakeDiscord, folder: Path, *, argv: Sequence[str] = BOT, url: str = "", **settings: str) -> None:
    """In a scratch folder, where there is no ``.env`` to read."""
    await dc.launch(argv, {"DATABASE_URL": url or sqlite_url(folder / "ordo.db"), **settings}, folder, timeout=120)
    await dc.until(lambda: dc.commands, 10)


def percentile(seconds: Sequence[float], rank: int = 50) -> float:
    """In milliseconds."""
    return sorted(seconds)[math.ceil(len(seconds) * rank / 100) - 1] * 1000


def show(title: str, headings: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    """As Markdown, ready for the documentation."""

    def cell(value: object) -> str:
        return (
            f"{value:.{0 if value >= 100 else 2}f}" if isinstance(value, float) else "" if value is None else str(value)
        )

    lines = [headings, ["---"] * len(headings), *([cell(value) for value in row] for row in rows)]
    print(f"\n## {title}\n", *(f"| {' | '.join(line)} |" for line in lines), sep="\n", flush=True)


def resident(dc: FakeDiscord) -> float:
    """The bot's memory in MiB, child processes included."""
    bot, total = psutil.Process(dc.pid()), 0
    for each in (bot, *bot.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += each.memory_info().rss
    return total / 2**20
