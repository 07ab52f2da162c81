"""The real bot, in this process, on a real database, played through the loopback stand-in with scripted dice."""

import asyncio
import json
import random
import re
from collections import deque
from contextlib import AsyncExitStack
from pathlib import Path

import discord.gateway
import discord.http
import yarl
from sqlalchemy import select

from bot import i18n
from bot.client import Bot
from bot.core.play import Game
from bot.db import tables
from bot.db.play.store import Store
from bot.db.rows import read_record
from bot.ui.dice import faces

from .databases import documents
from .dice_emojis import already_uploaded, as_digits
from .standin import EPHEMERAL, Refused, choices, labels, text

SAMPLES = Path(__file__).parent / "samples"
LIVIA = json.loads((SAMPLES / "livia.json").read_text(encoding="utf-8"))
_ACKNOWLEDGEMENTS = {i18n.text(language, "card-follows") for language in ("fr", "en")}


def sheet_file(name="Livia", aptitudes=None, **fields):
    """Livia's sheet, with changes, as an attachment."""
    sheet = LIVIA | {"name": name, "aptitudes": LIVIA["aptitudes"] | (aptitudes or {})} | fields
    if "state" not in fields:
        del sheet["state"]
    return "sheet.json", json.dumps(sheet).encode()


def plain(words):
    """As a test would type it: no bold, commands as code, dice as digits, and ordinary spaces and apostrophes."""
    words = re.sub(
        r"(?<!\\)</([a-z ]+):\d+>(?: `([^`/][^`]*)`)?", lambda m: f"`/{' '.join(filter(None, m.groups()))}`", words
    )
    return as_digits(words).replace("**", "").replace("\u00a0", " ").replace("\u2003", " ").replace("’", "'")


def reads(message):
    return plain(text(message))


class ScriptedDice:
    """Shows the faces it is given, then seeded ones."""

    def __init__(self):
        self.script = deque()
        self._random = random.Random(0)

    def __call__(self):
        return self.script.popleft() if self.script else self._random.randint(1, 6)


class Result:
    """All that the bot did about one interaction."""

    def __init__(self, reply, live):
        self.reply = reply
        self.files = reply.files
        self.messages = [each for each in (reply.message, *reply.followups) if each.get("id") in live]
        self.message = reply.message
        if reply.followups and text(reply.message) in _ACKNOWLEDGEMENTS:  # the card follows
            self.message = reply.followups[0]
            self.messages = [each for each in self.messages if each is not reply.message]
        self.text = "\n".join(map(reads, self.messages))
        self.public = "\n".join(reads(each) for each in self.messages if not each["flags"] & EPHEMERAL)
        self.labels = [plain(label) for each in self.messages for label in labels(each)]

    @property
    def refusal(self):
        """The text, which must be private and must have left no public message or edit."""
        assert self.text and not self.public, f"not a private refusal: {self.text!r}"
        return self.text

    def roll_of(self, name):
        """The two public lines of one roll among several: its result, then its dice."""
        return "\n".join(self.public.partition(f"\n{name} · ")[2].splitlines()[:2])

    def __contains__(self, words):
        return words in self.text

    def __repr__(self):
        return f"Result({self.text!r}, {self.labels})"


class Player:
    def __init__(self, stage, user):
        self.stage, self.user, self.id = stage, user, user.id

    def at(self, place, **rights):
        return Player(self.stage, self.user.at(place, **rights))

    async def slash(self, path, /, dice=(), **options):
        """``dice`` are the next faces thrown, and all of them must be."""
        options = {name: value.user if isinstance(value, Player) else value for name, value in options.items()}
        return await self.stage.run(self.stage.dc.slash(self.user, path, **options), dice)

    def write(self, content, *files):
        return self.stage.dc.write(self.user, content, *files)

    async def on_message(self, name, message):
        return await self.stage.run(self.stage.dc.on_message(self.user, name, message))

    async def press(self, label, message=None, *, pick=(), dice=()):
        """A button, a menu or an option, on ``message`` or else on the latest one that this player sees it on."""
        message = message or self.find(label)
        written = next((each for each in choices(message) if plain(each) == label), label)
        return await self.stage.run(self.stage.dc.click(self.user, message, written, pick), dice)

    async def confirm(self, asked):
        """The first answer to a question, in whichever language the table now speaks."""
        return await self.press(next(iter(asked.labels)), asked.messages[-1])

    async def fill(self, label, values, message=None, *, dice=()):
        """Press a button that opens a form, and submit it."""
        return await self.submit(await self.press(label, message), values, dice=dice)

    async def submit(self, shown, values, *, dice=()):
        return await self.stage.run(self.stage.dc.submit(self.user, shown.reply, values), dice)

    async def details(self, **options):
        """The whole sheet as text, which those who play it find behind Détails."""
        shown = await self.slash("character show", **options)
        label = next((each for each in shown.labels if each in ("Détails", "Details")), None)
        return await self.press(label, shown.message) if label else shown

    async def suggestions(self, path, option, typed, /, **options):
        return [each["value"] for each in await self.stage.dc.autocomplete(self.user, path, option, typed, **options)]

    async def press_stale(self, label, **options):
        """A button that a redraw has just taken away, as from a client that still shows it."""
        return await self.press(label, self.find(label, self.stage.dc.formerly_visible_to(self.user)), **options)

    def find(self, label, among=None):
        for message in reversed(self.stage.dc.visible_to(self.user) if among is None else among):
            if label in map(plain, choices(message)):
                return message
        raise Refused(f"{self.user.name} sees no {label!r}")

    def sees(self):
        """The text of every message that this player can read."""
        return "\n".join(map(reads, self.stage.dc.visible_to(self.user)))

    def sees_files(self):
        """The bytes of every attachment that this player can open."""
        return [each for message in self.stage.dc.visible_to(self.user) for each in self.stage.attached(message)]


class Stage:
    def __init__(self, dc, url):
        self.dc, self.url = dc, url
        self.dice = ScriptedDice()
        self._running = AsyncExitStack()

    async def start(self, *, first=False):
        """``first``: as an application that has no emojis yet, whose upload is not waited for."""
        faces.UPLOADED.clear()
        if not (first or self.dc.emojis):
            already_uploaded(self.dc)
        at = f"127.0.0.1:{self.dc.port}/stage"
        discord.http.Route.BASE = f"http://{at}/api/v10"
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{at}/gateway")
        self.store = await self._running.enter_async_context(Store(self.url))
        self.bot = Bot(Game(self.store, self.dice), guild_ready_timeout=0.01)
        await self.bot.login("fake-token")
        self._connection = asyncio.create_task(self.bot.connect())
        await asyncio.wait_for(self.bot.wait_until_ready(), 10)
        while not (first or faces.UPLOADED):
            await asyncio.sleep(0.005)

    async def stop(self):
        await self.bot.close()
        await self._connection
        await self._running.aclose()

    async def restart(self):
        await self.stop()
        await self.start()

    async def run(self, acting, dice=()):
        self.dice.script.extend(dice)
        reply = await acting
        await self.bot.dispatcher.idle()
        await self.store.messages.close()  # or they would be stored half a second into whatever follows
        assert reply.callback, "the bot did not answer"
        assert not self.dice.script, f"dice left unthrown: {list(self.dice.script)}"
        return Result(reply, self.dc.messages)

    def attached(self, message):
        """The bytes of the files that a message holds now."""
        return [self.dc.blobs[each["id"]] for each in message["attachments"]]

    def member(self, name, **options):
        return Player(self, self.dc.user(name, **options))

    async def player(self, name, character, *, place=None, **sheet):
        """A member who has imported a variant of Livia's sheet."""
        player = self.member(name, place=place)
        imported = await player.slash("character import", file=sheet_file(character, **sheet))
        assert imported.public, imported
        return player

    async def sheet(self, name):
        """A character as the database holds it."""
        rows = await self.store.query(documents("character"))
        (found,) = (each.sheet for (data,) in rows if (each := read_record("character", data)).sheet.name == name)
        return found

    async def vitals(self, name):
        return (await self.sheet(name)).vitals

    async def stored(self):
        """Every row of game state and of the journal, to show that something changed nothing."""
        kept = (tables.loges, tables.records, tables.journal)
        return [(await self.store.query(select(table).order_by(*table.primary_key))).all() for table in kept]
