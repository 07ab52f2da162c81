"""Garder dans l’histoire: a person's message becomes their note, in the place where they wrote it."""

from dataclasses import dataclass, replace

from bot.core.actions import change
from bot.core.context import Context
from bot.core.reading.texts import clean_prose
from bot.core.views import CardView, Note
from bot.model.journal import UndoBy
from bot.model.people import Member, Text
from bot.model.phrases import term
from bot.model.pictures import Picture, digest
from bot.model.story import NOTE
from ordo_rules.errors import require

from .records import NoteCard


@dataclass(frozen=True, slots=True)
class Message:
    id: int
    author: Member
    text: str
    left_out: int = 0  # its files that are no picture, or that a spoiler covers


def require_allowed(ctx: Context, message: Message) -> None:
    require(message.author.id == ctx.user or ctx.is_orator, "keep-not-yours")


@change("note-keep")
async def keep(ctx: Context, message: Message, pictures: tuple[Picture, ...]) -> None:
    require_allowed(ctx, message)
    author, words = message.author, clean_prose(message.text)
    require(words or pictures, "keep-empty")
    mark = await _free_mark(ctx, message)
    shown = tuple(replace(each, by=author.id) for each in pictures)
    card = NoteCard(id=ctx.work.number, author=author.id, text=Text(words, by=author.id), pictures=shown, kept=mark)
    ctx.work.put(card)
    for_another = {} if author.id == ctx.user else {"by": author}
    ctx.journal.record(term(NOTE, number=str(card.id), **for_another), undo_by=UndoBy.AUTHOR)
    ctx.out.show(CardView(card.id))
    if message.left_out:
        ctx.out.show_private(Note(term("keep-left-out", count=message.left_out)))


async def _free_mark(ctx: Context, message: Message) -> str:
    """A message is one note at most. Once it is withdrawn, erased or undone by its author, only they keep it again."""
    mark = first = digest(str(message.id).encode())
    while holder := await ctx.work.archive.holder_of_key("card", mark):
        earlier = await ctx.work.archive.record("card", holder)
        require(not (earlier and earlier.filing), "keep-twice", number=str(holder))
        mark = digest(mark.encode())
    if (author := message.author.id) != ctx.user:
        require(mark == first and not await ctx.work.archive.has_undone(author, keep.verb, mark), "keep-withdrawn")
    return mark
