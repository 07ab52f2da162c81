"""One server does the worst that the limits allow, while another keeps rolling."""

import asyncio
import gc
import json
import time
from collections.abc import Awaitable
from pathlib import Path
from typing import Any

from bot.core.table.roster import MAX_IN_LOGE
from bot.features.scenarios.limits import MAX_ITEMS
from tests.standin import FakeDiscord, Guild, Reply, User

from . import crowds
from .harness import launch, percentile, resident, show
from .investigation import Writer
from .load import SHEET
from .recorder import is_refusal

LONG = 100_000
_BETWEEN_ROLLS = 0.01  # seconds
_SMALL_FILES = {
    "chart": ("odds", {"aptitude": "percevoir"}),
    "PDF sheet": ("character export", {"format": "pdf"}),
    "Loge file": ("loge export", {}),
}


class Trial:
    neighbour: User  # on a server of their own

    def __init__(self, dc: FakeDiscord, folder: Path) -> None:
        self.dc, self.folder = dc, folder
        self.rows: list[list[object]] = []
        self.quiet = 0.0  # ms, a roll's median

    async def seat(self, guild: Guild, name: str) -> User:
        user = self.dc.user(name, place=guild, admin=True)
        await self.do(user, "loge orator", member=user)
        await self.do(user, "character import", file=("sheet.json", json.dumps(SHEET | {"name": name}).encode()))
        return user

    async def do(self, user: User, path: str, /, **options: Any) -> Reply:
        reply = await self.dc.slash(user, path, **options)
        if reply.duration is None or is_refusal(reply):
            raise RuntimeError(f"/{path}: {reply.text}\n{self.dc.log[-2000:]}")
        return reply

    async def confirm(self, user: User, path: str, done: str) -> None:
        await self.agree(user, await self.do(user, path), done)

    async def agree(self, user: User, question: Reply, done: str) -> None:
        reply = await self.dc.click(user, question.message, "Confirmer")
        if not await self.dc.until(lambda: done in reply.text, self.dc.patience):
            raise RuntimeError(f"not {done!r}: {reply.text}")

    async def restart(self) -> None:
        await launch(self.dc, self.folder)
        await self.do(self.neighbour, "roll", aptitude="agir")

    async def meanwhile(self, name: str, *jobs: Awaitable[object]) -> None:
        gc.collect()
        gc.freeze()
        began, working = time.monotonic(), asyncio.gather(*jobs)
        waits, missed, peak = [], 0, 0.0
        while not (working.done() and waits):
            reply = await self.dc.slash(self.neighbour, "roll", aptitude="percevoir", difficulty=2)
            waits.append(reply.duration or self.dc.patience)
            missed += reply.duration is None
            peak = max(peak, resident(self.dc)) if len(waits) % 10 == 1 else peak
            await asyncio.sleep(_BETWEEN_ROLLS)
        await working
        self.quiet = self.quiet or percentile(waits)
        p99 = percentile(waits, 99)
        self.rows.append([name, time.monotonic() - began, len(waits), p99, p99 / self.quiet, missed, peak])


async def run(folder: Path) -> None:
    async with FakeDiscord() as dc:
        dc.patience = 300
        await launch(dc, folder)
        trial = Trial(dc, folder)
        trial.neighbour = await trial.seat(dc.guild(), "Voisine")
        lines = await crowds.played(dc)
        await trial.meanwhile("nothing", asyncio.sleep(3))
        cold = await _many_sheets(trial, crowds.many_sheets(lines, MAX_IN_LOGE))
        await _long_scenario(trial)
        veteran = dc.user("veteran", place=dc.guild(), admin=True)
        await _long_journal(trial, veteran, crowds.many_rolls(lines, LONG, int(veteran.id)))
        queued = [await _behind_sixty(trial, name) for name in _SMALL_FILES]
    headings = ["one server", "s", "rolls", "p99 ms", "x quiet median", "missed", "peak MiB"]
    show(f"Another server's /roll meanwhile (quiet median {trial.quiet:.2f} ms)", headings, trial.rows)
    show("First command in a small Loge, beside three full ones", ["ms", "rolls", "added MiB"], [cold])
    show("Behind 60 of another server's: median ms", ["file", "alone", "behind", "ratio"], queued)


async def _many_sheets(trial: Trial, content: bytes) -> list[float]:
    dc = trial.dc
    member = await trial.seat(guild := dc.guild(), "Petite")
    tables = [member.at(dc.channel(guild)) for _ in range(3)]
    file = ("loge.jsonl.gz", content)
    imports = (trial.do(each, "loge import", file=file, name=f"Foule {n}") for n, each in enumerate(tables))
    await trial.meanwhile(f"imports three Loges of {MAX_IN_LOGE} longest sheets", *imports)
    firsts, added = [], []
    for _ in range(3):
        await trial.restart()
        await _backed_up(trial)
        for _ in range(20):
            await trial.do(trial.neighbour, "roll", aptitude="agir")
        before = resident(dc)
        firsts.append((await trial.do(member, "roll", aptitude="agir")).duration or 0)
        added.append(resident(dc) - before)
    await trial.meanwhile("loads the three at once", *(trial.do(each, "roll", aptitude="4D") for each in tables))
    await trial.meanwhile("exports the three at once", *(trial.do(each, "loge export") for each in tables))
    passer_by = dc.user("passer-by", place=tables[0].place)
    await trial.do(passer_by, "roll", aptitude="4D")
    await trial.meanwhile("erases someone with one roll there", trial.confirm(passer_by, "privacy erase", "effacées"))
    await trial.meanwhile("shows the board of one", trial.do(tables[0], "loge show"), asyncio.sleep(1))
    await trial.meanwhile("rests all three at once", *(trial.do(each, "rest") for each in tables), asyncio.sleep(1))
    for each in trial.folder.glob("*.bak"):
        each.unlink()
    await trial.restart()
    await trial.meanwhile("(the host) takes the day's backup", _backed_up(trial))
    return [percentile(firsts), percentile(firsts) / trial.quiet, max(added)]


async def _backed_up(trial: Trial) -> None:
    if not await trial.dc.until(lambda: any(trial.folder.glob("*.bak")), 120):
        raise RuntimeError(f"no backup was taken:\n{trial.dc.log[-2000:]}")


async def _long_scenario(trial: Trial) -> None:
    orator, (text, _) = await trial.seat(trial.dc.guild(), "Conteuse"), Writer().scenario(MAX_ITEMS)
    preview = await trial.do(orator, "scenario import", file=("enquete.md", text.encode()))
    await trial.meanwhile(f"confirms a scenario of {MAX_ITEMS:,} items", trial.agree(orator, preview, "ajoutés"))


async def _long_journal(trial: Trial, user: User, content: bytes) -> None:
    await trial.meanwhile(f"imports {LONG:,} entries", trial.do(user, "loge import", file=("loge.jsonl.gz", content)))
    await trial.meanwhile("exports them", trial.do(user, "loge export"))
    await trial.meanwhile("exports their chronicle", trial.do(user, "journal export"))
    await trial.meanwhile("exports their author's data", trial.do(user, "privacy export"))
    await trial.meanwhile("erases their author", trial.confirm(user, "privacy erase", "effacées"))
    await trial.meanwhile("deletes that Loge", trial.confirm(user, "loge delete", ""), asyncio.sleep(3))


async def _behind_sixty(trial: Trial, name: str) -> list[object]:
    """Six members ask for ten each, which is as many as they may in a minute."""
    dc, (path, options) = trial.dc, _SMALL_FILES[name]
    alone, behind = [], []
    for attempt in range(3):
        members, other = await _six_members(trial), await trial.seat(dc.guild(), "Seule")
        alone += [(await trial.do(other, path, **options)).duration or 0 for _ in range(4)][1:]
        sixty = [asyncio.create_task(trial.do(each, path, **options)) for each in members for _ in range(10)]
        await asyncio.wait(sixty, return_when=asyncio.FIRST_COMPLETED)
        while len(behind) < 3 * (attempt + 1) and not all(each.done() for each in sixty):
            behind.append((await trial.do(other, path, **options)).duration or 0)
        await asyncio.gather(*sixty)
    sixty = [trial.do(each, path, **options) for each in await _six_members(trial) for _ in range(10)]
    await trial.meanwhile(f"asks for 60 of: {name}", *sixty)
    return [name, percentile(alone), percentile(behind), percentile(behind) / percentile(alone)]


async def _six_members(trial: Trial) -> list[User]:
    guild = trial.dc.guild()
    return [await trial.seat(guild, f"Membre {number}") for number in range(6)]
