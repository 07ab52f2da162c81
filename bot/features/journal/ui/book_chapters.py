"""The journal's entries as the chapters of a book, within the room that it has."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from babel.dates import format_date

from bot.core.context import Context
from bot.features.campaign import time_zones
from bot.features.journal.journal import Only
from bot.features.story import reading
from bot.features.story.reading import QUOTED, QUOTED_LINE, QUOTED_SUMMARY
from bot.model.journal import Audience, Entry
from bot.model.phrases import Phrase
from bot.model.story import ARRIVALS, BOUNDS, GRAVE
from bot.printing.book import Chapter, Passage, Prose
from bot.ui.drawing.wording import Wording
from ordo_rules.errors import require

from . import entry_lines
from .book_prose import cost, printed

PER_PASSAGE = 100  # what one costs beyond its text, in characters


class Chapters:
    def __init__(self, ctx: Context, say: Wording, only: Only | None, room: int) -> None:
        self._ctx, self._say, self._only, self._room = ctx, say, only, room
        self._chapters: dict[int, Chapter] = {}
        self._notes: dict[tuple[int, str], tuple[Entry, Passage]] = {}  # by séance and content
        self._spoken: list[tuple[int, Passage]] = []  # each with its séance
        self.days: set[date] = set()
        self.lines_left_out = 0

    @property
    def written(self) -> list[Chapter]:
        return [each for each in self._chapters.values() if each.passages or each.summary]

    def add(self, entry: Entry) -> None:
        if self.lines_left_out and entry.story[0]["term"] == QUOTED_LINE:
            self.lines_left_out += 1
            return
        seance = self._open(entry)
        note = seance, reading.content(entry.story[0])
        if entry.story[0]["term"] == QUOTED and note in self._notes:  # shared, or revealed to more: printed once
            earlier, passage = self._notes[note]
            self._remove(seance, passage)  # where it was last told, as in the recap
            entry = _with_readers_of(earlier, entry)
        for passage in self._passages(entry):
            self._room -= cost(passage.text) + PER_PASSAGE
            if passage.kind == "summary":
                self._chapters[seance] = replace(self._chapters[seance], summary=passage.text)
                continue
            self._chapters[seance].passages.append(passage)
            if passage.kind == "written":
                self._notes[note] = entry, passage
            elif passage.kind == "spoken":
                self._spoken.append((seance, passage))
        self._make_room()

    def _open(self, entry: Entry) -> int:
        """Its séance, which then has a chapter."""
        ctx, say = self._ctx, self._say
        seance, day = ctx.loge.seance_of(entry.number), time_zones.day_of(entry.at, say.zone)
        self.days.add(day)
        if seance not in self._chapters:
            heading = say("seance", seance=seance) if seance else say("book-prologue")
            self._chapters[seance] = Chapter(heading, format_date(day, "full", locale=ctx.language))
        return seance

    def _make_room(self) -> None:
        """The latest spoken lines give way to the story."""
        while self._room < 0 and self._spoken:
            self._remove(*self._spoken.pop())
            self.lines_left_out += 1
        require(self._room >= 0, "book-too-large")

    def _remove(self, seance: int, passage: Passage) -> None:
        self._chapters[seance].passages.remove(passage)
        self._room += cost(passage.text) + PER_PASSAGE

    def _passages(self, entry: Entry) -> Iterator[Passage]:
        ctx, say = self._ctx, self._say
        if self._only is Only.SECRETS and all(phrase.get("term") != QUOTED for phrase in entry.story):
            yield Passage("event", " · ".join(entry_lines.parts(ctx, say, entry)))
            return
        secret = [] if entry.audience is Audience.EVERYONE else [entry_lines.secrecy(entry)]
        for phrase in entry.story:
            key = phrase["term"]
            if key == QUOTED:
                yield self._note(entry, phrase, secret)
            elif key == QUOTED_SUMMARY:
                yield Passage("summary", self._prose(phrase))
            elif key == QUOTED_LINE:
                yield Passage("spoken", self._prose(phrase), title=say.word(phrase.get("lead", "")))
            elif key in ARRIVALS:
                if ctx.loge.seance_of(entry.number):  # the first to arrive have the book's first pages
                    yield Passage("event", say("arrivals", who=phrase.get("who", ""), count=1))
            elif key not in BOUNDS:
                told = say.word(phrase).removesuffix(".")
                yield Passage("grave" if key in GRAVE else "event", told, say.inline(secret))

    def _note(self, entry: Entry, phrase: Phrase, secret: list[Phrase]) -> Passage:
        author = self._ctx.member(phrase.get("text", {}).get("by", 0))  # someone else may have revealed it
        aside = self._say.inline([entry.actor if author.id == entry.actor.id else author, *secret])
        title = self._say.word(phrase.get("title", ""))
        return Passage("written", self._prose(phrase), aside, title, reading.pictures(phrase))

    def _prose(self, phrase: Phrase) -> Prose:
        return printed(self._say, reading.words(phrase)) if phrase.get("prose") else reading.words(phrase)


def _with_readers_of(earlier: Entry, entry: Entry) -> Entry:
    if earlier.audience is Audience.EVERYONE:
        return earlier
    before, now = (each.story[0].get("readers") for each in (earlier, entry))
    if not (isinstance(before, list) and isinstance(now, list)):
        return entry
    return replace(entry, story=[entry.story[0] | {"readers": before + now}])
