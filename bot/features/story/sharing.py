"""Partager: post here a note that one was given, or one's own from an aside."""

from dataclasses import replace

from bot.core.actions import change
from bot.core.context import Context, expect
from bot.core.display import clicked_view
from bot.core.secrets import visibility
from bot.core.views import Note
from bot.db.play.shelves import Shelves
from bot.model.phrases import term
from ordo_rules.errors import require

from . import notes, readers
from .records import NoteCard


@change("note-share", button=True)
async def share(ctx: Context, stamp: str = "") -> None:
    """It makes a copy, so the first keeps its readers. The copy follows when the first is undone or rewritten."""
    card = ctx.clicked(NoteCard)
    expect(card.text)
    require(_is_theirs(ctx, card), "note-not-to-share")
    expect(not await _is_here(ctx, card))
    if stamp != notes.stamp_of(card):
        ctx.out.redrawn = clicked_view(ctx)
        ctx.out.show_private(Note(term("note-not-shared")))
        return
    copy = replace(card, id=ctx.work.number, author=ctx.user, to=(), to_orators=False, given={}, copies={}, kept="")
    ctx.work.put(notes.handled(ctx, replace(card, copies=card.copies | {copy.id: True})))
    notes.tell(ctx, replace(copy, original=card.original or card.id))


async def is_offered(ctx: Context, card: NoteCard) -> bool:
    return _is_theirs(ctx, card) and not await _is_here(ctx, card)


def _is_theirs(ctx: Context, card: NoteCard) -> bool:
    if card.is_public:
        return card.author == ctx.user
    seats = readers.seats_of(ctx, card)
    return any(seats) and 0 not in seats  # its author and the Orators have Révéler à…


async def _is_here(ctx: Context, card: NoteCard) -> bool:
    """All who read this channel can already read it, a copy of it, or the same as it was given to another."""
    given = await Shelves(ctx.work.archive).linked_records("card", [card.source]) if card.source else []
    alike = [each for each in given if isinstance(each, NoteCard) and each.gives_the_same(card)]
    alike += [card, *await readers.fetched(ctx, list(card.copies))]
    public = [each for each in alike if each.is_public and each.text]
    told = (entry for _, entry in await readers.tellings(ctx, public) if visibility.is_open(entry))
    return any(visibility.fits_here(ctx, each.venue, each.number) for each in told)
