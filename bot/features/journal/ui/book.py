"""The story as a book to print, which says what it had no room for."""

from collections.abc import AsyncIterator
from dataclasses import replace

from babel.dates import format_interval

from bot.core import pictures
from bot.core.context import Context
from bot.core.table import roster
from bot.db.removal.bulk import FILES
from bot.db.time_slice import TimeSlice
from bot.features.campaign import loges, time_zones
from bot.features.journal.journal import PrintedChronicle
from bot.model.magister import Magister
from bot.pictures.decoding import for_print
from bot.printing.book import Book, Profile, book_pdf
from bot.ui.drawing.posts import Post, Upload, file_name
from bot.ui.drawing.renderer import Renderer, draw
from bot.ui.drawing.wording import Wording
from ordo_rules.character import PUBLIC_TEXTS
from ordo_rules.errors import require

from .book_chapters import PER_PASSAGE, Chapters

# typst takes 200 to 350 MiB for a book of this many characters, which fills some 1,000 pages.
MOST_CHARACTERS = 1_500_000
MOST_PICTURE_BYTES = 16 << 20  # which are in memory meanwhile, whatever Discord allows


@draw.register
def draw_book(view: PrintedChronicle, renderer: Renderer) -> Post:
    printing = _Printing(renderer, view)
    return Post([renderer.say("book-ready")], upload=Upload(printing.make, sequel=printing.omissions))


class _Printing:
    def __init__(self, renderer: Renderer, view: PrintedChronicle) -> None:
        self._ctx, self._view, self._in_message = renderer.ctx, view, renderer.say
        self._say = renderer.label.unabridged()
        self._say.zone = time_zones.zone_of(renderer.ctx.loge)
        self._left_out = {"lines": 0, "pictures": 0}

    async def make(self, limit: int) -> tuple[str, bytes]:
        """Only a printing tells what its text weighs. If that is too much, the last pictures make way."""
        book = await self._book()
        wanted = book.pictures
        shown = await _pictures(self._ctx, wanted, min(limit, MOST_PICTURE_BYTES))
        while True:
            self._left_out["pictures"] = len(wanted) - len(shown)
            told = replace(book, omissions=self._omitted(self._say))
            content = await book_pdf(told, self._say, self._ctx.work.server.id, shown)
            if (excess := len(content) - limit) <= 0:
                return file_name(book.title, "pdf"), content
            require(shown, "book-too-large")
            while shown and excess > 0:
                excess -= len(shown.popitem()[1])

    async def omissions(self, limit: int) -> AsyncIterator[tuple[str, None]]:
        if omitted := self._omitted(self._in_message):
            yield f"{omitted} {self._in_message('book-left-out-hint')}", None

    def _omitted(self, say: Wording) -> str:
        return " ".join(say(f"book-left-out-{what}", count=count) for what, count in self._left_out.items() if count)

    async def _book(self) -> Book:
        ctx, say, scope = self._ctx, self._say, self._view.scope
        profiles = [_profile(ctx, say, each) for each in roster.ever_present(ctx) if scope.character in (0, each.id)]
        taken = sum(len(words) + PER_PASSAGE for each in profiles for _, words in each.facts)
        require(taken <= MOST_CHARACTERS, "book-too-large")
        chapters, time_slice = Chapters(ctx, say, scope.only, MOST_CHARACTERS - taken), TimeSlice()
        async for entry in self._view.entries:
            chapters.add(entry)
            await time_slice.pause()
        self._left_out["lines"], days = chapters.lines_left_out, chapters.days
        dates = format_interval(min(days), max(days), "yMMMM", locale=ctx.language) if days else ""
        bond = say("plain", text=ctx.loge.bond) if ctx.loge.bond else ""
        return Book(loges.name_of(ctx, ctx.loge), dates, bond, profiles, chapters.written)


async def _pictures(ctx: Context, files: list[str], room: int) -> dict[str, bytes]:
    """The first ones that fit, by file."""
    found = {}
    for file in files:
        async with FILES.turn(ctx.work.server.id):
            kept = await pictures.kept(ctx).read(file)
            smaller = kept and await for_print(kept)
        if smaller:
            if (room := room - len(smaller)) < 0:
                break
            found[file] = smaller
    return found


def _profile(ctx: Context, say: Wording, magister: Magister) -> Profile:
    """The public side of its sheet, whoever asks: the book is for the table."""
    sheet = magister.sheet
    facts = [(say(f"print-{field}"), words) for field in PUBLIC_TEXTS if (words := getattr(sheet, field))]
    if sheet.atouts:
        facts.append((say("print-atouts"), ", ".join(f"{each.name} ({each.speciality})" for each in sheet.atouts)))
    player = ctx.member(magister.owner)
    fate = [say("book-player", member=player) if player.name else "", say("book-dead") if sheet.vitals.dead else ""]
    return Profile(sheet.name, " · ".join(filter(None, fate)), facts, magister.image.file if magister.image else "")
