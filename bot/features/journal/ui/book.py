"""The story as a book to print."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from babel.dates import format_date, format_interval

from bot.core.context import Context
from bot.core.table import roster
from bot.db.time_slice import TimeSlice
from bot.features.campaign import loges, time_zones
from bot.features.journal.journal import Only, PrintedChronicle
from bot.features.story.reading import QUOTED, QUOTED_SUMMARY
from bot.model.journal import Audience, Entry
from bot.model.magister import Magister
from bot.model.story import ARRIVALS, BOUNDS, GRAVE
from bot.printing.book import Book, Chapter, Passage, Profile, book_pdf
from bot.ui.drawing.posts import Post, Upload, file_name
from bot.ui.drawing.renderer import Renderer, draw
from bot.ui.drawing.wording import Wording
from ordo_rules.character import PUBLIC_TEXTS
from ordo_rules.errors import require

from . import entry_lines

# typst takes about 200 MiB for a book of this many characters, which fills some 1,000 pages.
MOST_CHARACTERS = 1_500_000
_PER_PASSAGE = 100  # what one costs beyond its text


@draw.register
def draw_book(view: PrintedChronicle, renderer: Renderer) -> Post:
    ctx, say = renderer.ctx, renderer.label.unabridged()
    name = loges.name_of(ctx, ctx.loge)

    async def make(limit: int) -> tuple[str, bytes]:
        profiles = [
            _profile(ctx, say, each) for each in roster.ever_present(ctx) if view.scope.character in (0, each.id)
        ]
        taken = sum(len(words) + _PER_PASSAGE for each in profiles for _, words in each.facts)
        chapters, days = await _chapters(ctx, say, view, MOST_CHARACTERS - taken)
        dates = format_interval(min(days), max(days), "yMMMM", locale=ctx.language) if days else ""
        bond = say("plain", text=ctx.loge.bond) if ctx.loge.bond else ""
        content = await book_pdf(Book(name, dates, bond, profiles, chapters), say, ctx.work.server.id)
        require(len(content) <= limit, "book-too-large")
        return file_name(name, "pdf"), content

    return Post([renderer.say("book-ready")], upload=Upload(make))


async def _chapters(ctx: Context, say: Wording, view: PrintedChronicle, room: int) -> tuple[list[Chapter], set[date]]:
    chapters: dict[int, Chapter] = {}
    days, time_slice, zone = set(), TimeSlice(), time_zones.zone_of(ctx.loge)
    notes: dict[tuple[int, str], tuple[Entry, Passage]] = {}  # by séance and number
    async for entry in view.entries:
        seance, day = ctx.loge.seance_of(entry.number), time_zones.day_of(entry.at, zone)
        days.add(day)
        if seance not in chapters:
            heading = say("seance", seance=seance) if seance else say("book-prologue")
            chapters[seance] = Chapter(heading, format_date(day, "full", locale=ctx.language))
        note = seance, str(entry.story[0].get("number"))
        if entry.story[0]["term"] == QUOTED and note in notes:  # revealed to more people: a chapter prints it once
            earlier, printed = notes[note]
            chapters[seance].passages.remove(printed)
            entry = _with_readers_of(earlier, entry)
        for passage in _passages(ctx, say, entry, view.scope.only):
            room -= len(passage.text) + _PER_PASSAGE
            if passage.kind == "written":
                notes[note] = entry, passage
            if passage.kind == "summary":
                chapters[seance] = replace(chapters[seance], summary=passage.text)
            else:
                chapters[seance].passages.append(passage)
        if room < 0:
            break
        await time_slice.pause()
    require(room >= 0, "book-too-large")
    return [each for each in chapters.values() if each.passages or each.summary], days


def _with_readers_of(earlier: Entry, entry: Entry) -> Entry:
    before, now = (each.story[0].get("readers") for each in (earlier, entry))
    if not (isinstance(before, list) and isinstance(now, list)):
        return entry
    return replace(entry, story=[entry.story[0] | {"readers": before + now}])


def _passages(ctx: Context, say: Wording, entry: Entry, only: Only | None) -> Iterator[Passage]:
    if only is Only.SECRETS and all(phrase.get("term") != QUOTED for phrase in entry.story):
        yield Passage("event", " · ".join(entry_lines.parts(ctx, say, entry)))
        return
    secret = [] if entry.audience is Audience.EVERYONE else [entry_lines.secrecy(entry)]
    for phrase in entry.story:
        key, text = phrase["term"], phrase.get("text", "")
        if key == QUOTED:
            author = ctx.member(text.get("by", 0))  # someone else may have revealed it
            credit = entry.actor if author.id == entry.actor.id else author
            yield Passage("written", say("plain", text=text), say.inline([credit, *secret]))
        elif key == QUOTED_SUMMARY:
            yield Passage("summary", say("plain", text=text))
        elif key in ARRIVALS:
            if ctx.loge.seance_of(entry.number):  # the first to arrive have the book's first pages
                yield Passage("event", say("arrivals", who=phrase.get("who", ""), count=1))
        elif key not in BOUNDS:
            yield Passage("grave" if key in GRAVE else "event", say.word(phrase).removesuffix("."), say.inline(secret))


def _profile(ctx: Context, say: Wording, magister: Magister) -> Profile:
    """The public side of its sheet, whoever asks: the book is for the table."""
    sheet = magister.sheet
    facts = [(say(f"print-{field}"), words) for field in PUBLIC_TEXTS if (words := getattr(sheet, field))]
    if sheet.atouts:
        facts.append((say("print-atouts"), ", ".join(f"{each.name} ({each.speciality})" for each in sheet.atouts)))
    player = ctx.member(magister.owner)
    fate = [say("book-player", member=player) if player.name else "", say("book-dead") if sheet.vitals.dead else ""]
    return Profile(sheet.name, " · ".join(filter(None, fate)), facts)
