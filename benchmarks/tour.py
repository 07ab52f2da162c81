"""A tour of every command, button, form and autocomplete, with real dice: each subject's ``steps.py`` has its part."""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass

from bot.model.cast import MAX_CAST
from ordo_rules.character import MAX_ATOUTS, MAX_NAME, MAX_SPECIALITIES, MAX_TEXT, PUBLIC_TEXTS, SECRET_TEXTS
from tests.standin import Json, User, walk
from tests.steps.found import TOURS

from .load import SHEET
from .recorder import Recorder

_REDRAWING = 0.3  # seconds, for the cards of a removal, which would be charged to the next command


@dataclass
class Tour:
    """A server with a séance under way. Ana plays Livia, Ben plays Marc, and Cleo plays Nour."""

    play: Recorder
    large: bool
    weighted: bool
    orator: User
    ana: User
    ben: User
    cleo: User
    tries = 60  # of a step that needs the dice to fall a certain way

    def sheet(self, name: str, *, short: bool = False) -> tuple[str, bytes]:
        sheet = SHEET | {"name": name, "obscur_max": 200, "evolution": 40, "imago": "Un secret"}
        if self.large and not short:
            count = MAX_SPECIALITIES - len(SHEET["specialities"]) - 1
            more = [{"name": f"{n} ".ljust(MAX_NAME, "é"), "aptitude": "viser", "level": 1} for n in range(count)]
            count = MAX_ATOUTS - len(SHEET["atouts"])
            contacts = [
                {"name": f"{n} ".ljust(MAX_NAME, "é"), "speciality": "x" * MAX_NAME, "level": 1} for n in range(count)
            ]
            sheet |= {"specialities": SHEET["specialities"] + more, "atouts": SHEET["atouts"] + contacts}
            sheet |= dict.fromkeys(PUBLIC_TEXTS + SECRET_TEXTS, "é" * MAX_TEXT)
        return "sheet.json", json.dumps(sheet).encode()

    async def sit(self) -> None:
        play = self.play
        await play.prepare(self.orator, "loge orator", member=self.orator)
        for number in range(40 if self.large else 0):
            extra = play.dc.user(f"extra{number}".ljust(32, "x"), place=self.ana.place)
            sheet = self.sheet(f"Extra {number} ".ljust(MAX_NAME, "é"), short=not self.weighted)
            await play.prepare(extra, "character import", file=sheet)
        for user, name in ((self.cleo, "Nour"), (self.ben, "Marc"), (self.ana, "Livia")):
            await play.prepare(user, "character import", file=self.sheet(name))
        play.forget()
        await play.slash(self.orator, "session start")

    async def hire_extras(self) -> None:
        """Two pages of NPCs, many when it is large, and when it is weighted a cast with room for ten more."""
        for number in range(MAX_CAST - 10 if self.weighted else 199 if self.large else 11):
            await self.play.prepare(self.orator, "cast add", name=f"Figurant {number}", level="moyen", note="é" * 200)

    async def fill_journal(self) -> None:
        for number in range(120 if self.weighted else 12):
            await self.play.prepare((self.ana, self.ben, self.cleo)[number % 3], "roll", aptitude="percevoir/2")

    async def leaf_through(self, path: str) -> None:
        self.play.forget()
        await self.play.slash(self.ana, path)
        if self.play.find(self.ana, "Suivante ›"):
            await self.play.press(self.ana, "Suivante ›")

    async def suggest_everywhere(self) -> None:
        for path, option in autocompleted(self.play.dc.commands[None]):
            await self.play.suggest(self.ana, path, option, "precevoir" if self.large else "p")

    async def confirm_removal(self, user: User, button: str, done: str, case: str = "") -> None:
        """A removal answers that it has begun, rewrites the database, then says that it has ended."""
        play, name = self.play, f"{button} {case}".strip()
        reply = await play.press(user, "Confirmer", case=case)
        if not await play.dc.until(lambda: done in reply.text, 60):
            raise TimeoutError(f"{name}: {reply.text}")
        play.times[name][-1] = reply.duration or 0
        play.times[f"{name}, until all is removed"].append(time.monotonic() - reply.sent_at)
        play.with_files.add(f"{name}, until all is removed")
        await asyncio.sleep(_REDRAWING)
        await play.settle(reply)

    @staticmethod
    def first_option(message: Json) -> str:
        return str(next(each for each in walk(message) if "options" in each)["options"][0]["value"])


Steps = Callable[[Tour], Awaitable[None]]

SUBJECTS: dict[str, Steps] = {
    each.__module__.removeprefix("tests.").removeprefix("features.").removesuffix(".steps"): each for each in TOURS
}


async def take(play: Recorder, tours: Sequence[Steps] = TOURS, *, large: bool, weighted: bool = False) -> None:
    """``large``: over 40 Magisters, players' sheets with every list and text at its longest, and the largest pools.

    ``weighted`` adds what only bears on the times: all the sheets that long, a longer journal, a full cast.
    """
    for steps in tours:
        guild = play.dc.guild()
        people = [play.dc.user(name, place=guild, admin=name == "orator") for name in ("orator", "ana", "ben", "cleo")]
        tour = Tour(play, large, weighted, *people)
        await tour.sit()
        await steps(tour)


def autocompleted(commands: list[Json], path: str = "") -> Iterator[tuple[str, str]]:
    for node in commands:
        if node.get("autocomplete"):
            yield path.strip(), node["name"]
        yield from autocompleted(node.get("options") or [], f"{path} {node['name']}")
