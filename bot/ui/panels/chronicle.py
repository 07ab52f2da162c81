"""The journal as a Markdown chronicle, séance by séance."""

import asyncio
import io
import re
import zipfile
from datetime import UTC, datetime

from babel.dates import format_date

from bot.db.bulk import Pace
from bot.game.campaign import loges, seances
from bot.game.campaign.journal import Chronicle
from bot.game.shared.context import Context
from bot.model.journal import Entry
from bot.ui import entry_lines
from bot.ui.posts import Post, Upload, file_name
from bot.ui.renderer import Renderer, draw
from bot.ui.wording import Medium, Wording
from ordo_rules.errors import require

_HANDLING = ("entry-settled", "entry-preparing", "entry-switched", "entry-board-live", "entry-board-still")
_CHANNEL = re.compile(r"<#[0-9]+>")  # means nothing outside Discord; users' text is escaped, and never matches
_WORKING = ("dice", "speciality", "wound-penalty")
_MILESTONES = ("session-end", "scenario-end", "exchange", "rest")  # worth a line for each detail


@draw.register
def draw_chronicle(view: Chronicle, renderer: Renderer) -> Post:
    ctx = renderer.ctx
    name = loges.name_of(ctx, ctx.loge)

    async def make(limit: int) -> tuple[str, bytes]:
        content = await _chronicle(ctx, name, view)
        if len(content) <= limit:
            return file_name(name, "md"), content
        packed = await asyncio.to_thread(_zipped, file_name(name, "md"), content)
        require(len(packed) <= limit, "chronicle-too-large")
        return file_name(name, "zip"), packed

    return Post([renderer.say("chronicle-ready")], upload=Upload(make))


async def _chronicle(ctx: Context, name: str, view: Chronicle) -> bytes:
    say, out = Wording(ctx.language, Medium.DOCUMENT), io.BytesIO()
    out.write(f"# {say('chronicle-title', loge=name)}\n".encode())
    seance, day, pace = None, None, Pace()
    async for entry in view.entries:
        if len(entry.story) == 1 and entry.story[0].get("term") in _HANDLING:
            continue  # it tells nothing of the story
        its_seance = seances.seance_of(ctx.loge, entry.number)
        its_day = datetime.fromtimestamp(entry.at, UTC).date()
        if its_seance != seance:
            seance = its_seance
            out.write(f"\n## {say('seance', seance=seance)}\n".encode())
            day = None
        if its_day != day:
            day = its_day
            out.write(f"\n*{format_date(day, 'full', locale=ctx.language)}*\n\n".encode())
        out.write(_item(ctx, say, entry).encode())
        await pace.pause()
    return out.getvalue()


def _item(ctx: Context, say: Wording, entry: Entry) -> str:
    headline, *details = (_CHANNEL.sub(say("a-channel"), part) for part in entry_lines.parts(ctx, say, entry))
    credit = f"{say('number', number=str(entry.number))}, {say.word(entry.actor)}"
    if entry.undone_by:
        return f"- {headline} *({credit} · {say('undone-by', number=str(entry.undone_by))})*\n"
    if entry.action not in _MILESTONES:
        return f"- {' · '.join([headline, *details])} *({credit})*\n"
    # A roll's dice and modifiers stay on its line.
    told = entry_lines.story_of(entry)[1:]
    working = {index for index, phrase in enumerate(told) if phrase.get("term", "dice").startswith(_WORKING)}
    rest = "".join(f" · {words}" if index in working else f"\n  - {words}" for index, words in enumerate(details))
    return f"- **{headline}** *({credit})*{rest}\n"


def _zipped(name: str, content: bytes) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return packed.getvalue()
