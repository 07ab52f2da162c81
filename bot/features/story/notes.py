"""Notes: for the table, for some of its Magisters, or for later. A summary is corrected and withdrawn likewise."""

from dataclasses import dataclass, replace
from typing import TypeVar

from bot.core import edits
from bot.core.actions import Form, change, query
from bot.core.context import Context, expect
from bot.core.output import Revealed
from bot.core.reading.texts import clean_passage
from bot.core.secrets import visibility
from bot.core.table import roster
from bot.core.views import CardView
from bot.model.journal import UndoBy
from bot.model.people import Text, Who
from bot.model.phrases import Phrase, term
from bot.model.story import NOTE
from ordo_rules.errors import require

from .records import NoteCard, WrittenCard

W = TypeVar("W", bound=WrittenCard)

TABLE = "table"  # among the choices of whom to reveal it to


@dataclass(frozen=True, slots=True)
class CorrectionForm:
    card: WrittenCard


@dataclass(frozen=True, slots=True)
class ReadersForm:
    card: NoteCard


@change("note")
def write(ctx: Context, text: str, to: str | None = None, secret: bool = False) -> None:
    readers = tuple(each.who for each in roster.several(ctx, to)) if to is not None else ()
    card = NoteCard(id=ctx.work.number, author=ctx.user, text=_words(ctx, text), to=readers, secret=secret)
    _record(ctx, card, term(NOTE, number=str(card.id), prepared=True) if secret else _told(card, readers))
    ctx.open(card, private=not card.is_public)
    if readers and not secret:
        ctx.out.show(CardView(card.id))


@query("note-see", button=True)
def see(ctx: Context) -> None:
    card = ctx.clicked(NoteCard)
    seats = seats_of(ctx, card)
    require(seats, "note-not-for-you")
    ctx.out.show_seats(card, seats[:1])


@change("note-reveal", button=True)
def reveal(ctx: Context) -> None:
    """To those it was prepared for, or else to the table."""
    card = _in_hand(ctx, NoteCard)
    expect(card.secret)
    _reveal(ctx, card, card.to)


@query("note-readers-form", button=True)
def ask_readers(ctx: Context) -> None:
    card = _in_hand(ctx, NoteCard)
    expect(not card.is_public)
    ctx.out.show_private(ReadersForm(card))


@change("note-readers", button=True)
def reveal_to(ctx: Context, form: Form) -> None:
    card = _in_hand(ctx, NoteCard)
    expect(not card.is_public)
    picked = form.get("readers", "").splitlines()
    if TABLE in picked:
        _reveal(ctx, card, ())
        return
    readers = tuple(each for each in unaware(ctx, card) if str(each.id) in picked)
    require(readers, "note-no-readers")
    _reveal(ctx, card, readers)


def unaware(ctx: Context, card: NoteCard) -> list[Who]:
    """The living Magisters who have yet to read it."""
    return [each.who for each in roster.living(ctx) if not card.holder(each.id)]


@query("note-correction-form", button=True)
def ask_correction(ctx: Context) -> None:
    ctx.out.show_private(CorrectionForm(_own(ctx)))


@change("note-correct", button=True)
def correct(ctx: Context, form: Form) -> None:
    card = _own(ctx)
    expect("text" in edits.changed(form))
    text = _words(ctx, form["text"])
    expect(text != card.text)
    _rewrite(ctx, card, replace(card, text=text), "corrected")


@change("note-withdraw", button=True)
def withdraw(ctx: Context) -> None:
    """An Orator may withdraw anyone's note, but puts no words in their mouth."""
    card = _in_hand(ctx, WrittenCard)
    _rewrite(ctx, card, card.withdrawn(), "withdrawn")


def _words(ctx: Context, typed: str) -> Text:
    words = clean_passage(typed)
    require(words, "note-empty")
    return Text(words, by=ctx.user)


def _in_hand(ctx: Context, kind: type[W]) -> W:
    card = ctx.clicked(kind)
    require(card.author == ctx.user or ctx.is_orator, "note-not-yours")
    expect(card.text)
    return card


def _own(ctx: Context) -> WrittenCard:
    card = _in_hand(ctx, WrittenCard)
    require(card.author == ctx.user, "note-author-only")
    return card


def _reveal(ctx: Context, card: NoteCard, readers: tuple[Who, ...]) -> None:
    """It enters the story now, whenever it was written."""
    earlier = card.to if readers and not card.secret else ()
    if card.secret:
        ctx.out.revealed = Revealed(card.id)
    given = card.given | {each.id: ctx.work.number for each in readers}
    card = replace(card, secret=False, to=earlier + readers, given=given)
    ctx.work.put(card)
    _record(ctx, card, _told(card, readers))
    ctx.out.show(CardView(card.id))


def _rewrite(ctx: Context, card: WrittenCard, rewritten: WrittenCard, how: str) -> None:
    ctx.work.put(rewritten)
    _record(ctx, card, term(f"entry-{card.KIND}-{how}", number=str(card.id)))


def _told(card: NoteCard, readers: tuple[Who, ...]) -> Phrase:
    return term(NOTE, number=str(card.id), readers=readers) if readers else term(NOTE, number=str(card.id))


def _record(ctx: Context, card: WrittenCard, phrase: Phrase) -> None:
    ctx.journal.record(phrase, secret_of=None if card.is_public else card.author, undo_by=UndoBy.AUTHOR)


def seats_of(ctx: Context, card: NoteCard) -> list[int]:
    """Those from which the actor may read a note: its author's, then each of its readers'."""
    return [seat for seat in (0, *(each.id for each in card.to)) if visibility.sees_seat(ctx, card, seat)]
