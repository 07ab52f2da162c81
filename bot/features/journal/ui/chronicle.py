"""The journal as a Markdown chronicle, séance by séance."""

import asyncio
import io
import re
import zipfile
from functools import lru_cache

import orjson
from babel.dates import format_date

from bot.core.context import Context
from bot.db.removal.bulk import FILES
from bot.db.time_slice import TimeSlice
from bot.features.campaign import loges, time_zones
from bot.features.journal.journal import Chronicle
from bot.features.story import reading
from bot.model.journal import Entry
from bot.model.people import Member
from bot.model.phrases import Phrase
from bot.ui.drawing.marked import QUOTE
from bot.ui.drawing.posts import Post, Upload, file_name
from bot.ui.drawing.renderer import Renderer, draw
from bot.ui.drawing.wording import Medium, Wording
from ordo_rules.errors import require

from . import entry_lines

_HANDLING = ("entry-settled", "entry-preparing", "entry-switched", "entry-board-live", "entry-board-still")
_CHANNEL = re.compile(r"<#[0-9]+>")  # means nothing outside Discord; users' text is escaped, and never matches
_QUOTED = re.compile(rf"^{QUOTE}.*", re.MULTILINE)
_WORKING = ("dice", "speciality", "wound-penalty")
_MILESTONES = ("session-end", "scenario-end", "exchange", "rest")  # worth a line for each detail
_REMEMBERED = 4096  # phrases


@draw.register
def draw_chronicle(view: Chronicle, renderer: Renderer) -> Post:
    ctx = renderer.ctx
    name = loges.name_of(ctx, ctx.loge)

    async def make(limit: int) -> tuple[str, bytes]:
        async with FILES.turn(ctx.work.server.id):
            content = await _chronicle(ctx, name, view)
        if len(content) <= limit:
            return file_name(name, "md"), content
        packed = await asyncio.to_thread(_zipped, file_name(name, "md"), content)
        require(len(packed) <= limit, "chronicle-too-large")
        return file_name(name, "zip"), packed

    return Post([renderer.say("chronicle-ready")], upload=Upload(make))


class _Words:
    """A long journal says the same things over and over, so each is worded once."""

    def __init__(self, ctx: Context) -> None:
        self.say = Wording(ctx.language, Medium.DOCUMENT, ctx.member).unabridged()
        self.say.zone = time_zones.zone_of(ctx.loge)
        self._worded = lru_cache(_REMEMBERED)(self._word)
        self._credit = lru_cache(_REMEMBERED)(self._credit_around)

    def phrase(self, phrase: Phrase) -> str:
        return self.say.word(phrase) if phrase.get("prose") else self._worded(orjson.dumps(phrase))

    def credit(self, entry: Entry) -> str:
        before, after = self._credit(entry.actor)
        return f"{before}{reading.number(entry)}{after}"

    def _word(self, phrase: bytes) -> str:
        return _CHANNEL.sub(self.say("a-channel"), self.say.word(orjson.loads(phrase)))

    def _credit_around(self, actor: Member) -> tuple[str, str]:
        before, _, after = self.say("number", number="0").rpartition("0")
        return before, f"{after}, {self.say.word(actor)}"


async def _chronicle(ctx: Context, name: str, view: Chronicle) -> bytes:
    words, out = _Words(ctx), io.BytesIO()
    out.write(f"# {words.say('chronicle-title', loge=name)}\n".encode())
    seance, day, time_slice, zone = None, None, TimeSlice(), time_zones.zone_of(ctx.loge)
    async for entry in view.entries:
        if len(entry.story) == 1 and entry.story[0].get("term") in _HANDLING:
            continue  # it tells nothing of the story
        if (its_seance := ctx.loge.seance_of(entry.number)) != seance:
            seance, day = its_seance, None
            out.write(f"\n## {words.say('seance', seance=seance)}\n".encode())
        if (its_day := time_zones.day_of(entry.at, zone)) != day:
            day = its_day
            out.write(f"\n*{format_date(day, 'full', locale=ctx.language)}*\n\n".encode())
        out.write(_item(ctx, words, entry).encode())
        await time_slice.pause()
    return out.getvalue()


def _item(ctx: Context, words: _Words, entry: Entry) -> str:
    """A prose of several lines follows it, as a quotation."""
    told = list(map(words.phrase, entry_lines.phrases(ctx, entry)))
    quoted = "".join(f"  {line}\n" for each in told for line in _QUOTED.findall(each))
    headline, *details = [_QUOTED.sub("", each).strip() for each in told] if quoted else told
    return _line(words, entry, headline or words.say("card-note"), *details) + quoted


def _line(words: _Words, entry: Entry, headline: str, *details: str) -> str:
    credit = words.credit(entry)
    if entry.undone_by:
        return f"- {headline} *({credit} · {words.say('undone-by', number=str(entry.undone_by))})*\n"
    if entry.action not in _MILESTONES:
        return f"- {' · '.join(filter(None, [headline, *details]))} *({credit})*\n"
    # A roll's dice and modifiers stay on its line.
    told = entry_lines.story_of(entry)[1:]
    working = {index for index, phrase in enumerate(told) if phrase.get("term", "dice").startswith(_WORKING)}
    rest = "".join(f" · {each}" if at in working else f"\n  - {each}" for at, each in enumerate(details) if each)
    return f"- **{headline}** *({credit})*{rest}\n"


def _zipped(name: str, content: bytes) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return packed.getvalue()
