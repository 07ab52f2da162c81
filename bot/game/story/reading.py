"""The journal as one person may read it, with each note's text as it now stands."""

from collections.abc import AsyncIterator, Mapping
from dataclasses import replace

from bot.db.archive import Selection
from bot.game.shared import taken_back, visibility
from bot.game.shared.context import Context
from bot.model.journal import Entry
from bot.model.phrases import Phrase, term
from bot.model.records import Record
from bot.model.story import NOTE, SUMMARY, NoteCard, tells_story

QUOTED = "note-quoted"
"""The phrase that stands for a note once it is read. It is never stored."""

_CHUNK = 200  # entries read at a time, for a whole journal


async def entries(
    ctx: Context, selection: Selection, chunk: int = _CHUNK, *, newest: bool = False
) -> AsyncIterator[Entry]:
    """Oldest or newest first. Of the story, each keeps only the phrases that tell it."""
    async for found in ctx.work.archive.chunks(selection, chunk, newest=newest):
        quoted = {_number(phrase) for entry in found for phrase in entry.story if phrase.get("term") == NOTE}
        notes = await ctx.work.archive.records("card", quoted) if quoted else {}
        for stored in found:
            if (entry := visibility.as_read(ctx, stored)) is None:
                continue
            entry = taken_back.as_left(entry, selection.reader, ctx.loge)
            if not selection.milestone:
                quotes = quoted and not entry.undone_by
                yield replace(entry, story=_with_texts(ctx, entry.story, notes)) if quotes else entry
            elif story := [each for each in _with_texts(ctx, entry.story, notes) if _stands(each)]:
                yield replace(entry, story=story, changes=[])


def written(entry: Entry) -> int:
    """How many characters of it someone wrote for the story."""
    texts = (phrase.get("text") for phrase in entry.story if phrase.get("term") in (QUOTED, SUMMARY))
    return sum(len(each.get("words", "")) for each in texts if isinstance(each, dict))


def _with_texts(ctx: Context, story: list[Phrase], notes: Mapping[int, Record]) -> list[Phrase]:
    return [_quoted(ctx, each, notes.get(_number(each))) if each.get("term") == NOTE else each for each in story]


def _quoted(ctx: Context, phrase: Phrase, card: Record | None) -> Phrase:
    """One that is withdrawn or undone keeps only its number."""
    if isinstance(card, NoteCard) and card.text and visibility.note_seats(ctx, card):
        return phrase | term(QUOTED, text=card.text, waiting=card.secret)
    return phrase


def _stands(phrase: Phrase) -> bool:
    """A prepared note has its place in the story where it was revealed, and until then where it was written."""
    if phrase.get("term") == QUOTED:
        return bool(phrase.get("waiting") or not phrase.get("prepared"))
    return phrase.get("term") != NOTE and tells_story(phrase)


def _number(phrase: Phrase) -> int:
    """A Loge's file may hold anything there."""
    number = str(phrase.get("number"))
    return int(number) if number.isdecimal() and len(number) < 10 else 0
