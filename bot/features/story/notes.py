"""Notes: for the table, for some of its Magisters, or for later. A summary is corrected and withdrawn likewise."""

from dataclasses import dataclass, replace
from typing import TypeVar

from bot.core import edits, pictures
from bot.core.actions import Form, change, query
from bot.core.context import Context, expect
from bot.core.output import Revealed
from bot.core.reading.texts import clean_prose, clean_title
from bot.core.views import CardView
from bot.features.cast import npcs
from bot.features.presence import scenes
from bot.model.journal import UndoBy
from bot.model.people import Text
from bot.model.phrases import Phrase, term
from bot.model.pictures import Picture
from bot.model.story import NOTE
from ordo_rules.errors import require

from . import readers
from .readers import Readers
from .records import TABLE_SEAT, NoteCard, WrittenCard

W = TypeVar("W", bound=WrittenCard)
_CORRECTED = ("text", "title", "pictures")


@dataclass(frozen=True, slots=True)
class CorrectionForm:
    card: WrittenCard


@dataclass(frozen=True, slots=True)
class ReadersForm:
    card: NoteCard


@dataclass(frozen=True, slots=True)
class NotePage:
    card: NoteCard
    page: int


@change("note")
def write(
    ctx: Context,
    text: str,
    to: str | None = None,
    secret: bool = False,
    title: str | None = None,
    image: Picture | None = None,
) -> None:
    chosen = Readers() if to is None else readers.typed(ctx, to)
    post(ctx, addressed(drafted(ctx, text, title or "", (image,) if image else ()), chosen), secret=secret)


def drafted(ctx: Context, text: str, title: str = "", shown: tuple[Picture, ...] = ()) -> NoteCard:
    """The actor's new note. With a picture, it needs no words."""
    words, heading = _words(ctx, text, may_be_empty=bool(shown)), ctx.written(clean_title(title))
    return NoteCard(id=ctx.work.number, author=ctx.user, text=words, title=heading, pictures=shown)


def addressed(card: NoteCard, chosen: Readers) -> NoteCard:
    return replace(card, to=chosen.magisters, to_orators=chosen.orators)


def post(ctx: Context, card: NoteCard, *, secret: bool = False) -> None:
    """A new note. Its author is shown the side that the table is not."""
    if secret or not card.is_public:
        ctx.out.show_private(CardView(card.id, 0))
    if secret:
        ctx.work.put(card := replace(card, secret=True, of_a_player=not ctx.is_orator))
        _record(ctx, card, term(NOTE, number=str(card.id), prepared=True))
    else:
        tell(ctx, card)


def tell(ctx: Context, card: NoteCard, told: Readers | None = None) -> None:
    """It enters the story now, and in this channel, for its readers or for the new ones among them."""
    ctx.work.put(card)
    if card.source and card.is_public:
        _introduce(ctx, card)
    named = (told or Readers.of(card)).named
    _record(ctx, card, term(NOTE, number=str(card.id), **({"readers": named} if named else {})))
    ctx.out.show(CardView(card.id))
    called = (told or Readers.of(card)).magisters
    scenes.warn_of_shut_out(ctx, [ctx.magisters[each.id] for each in called if each.id in ctx.magisters])


@query("note-see", button=True)
def see(ctx: Context) -> None:
    card = ctx.clicked(NoteCard)
    seats = readers.seats_of(ctx, card)
    borrowed = (ctx.magisters[who.id].borrower(ctx.loge) for who in card.to if who.id in ctx.magisters)
    require(seats, "note-before-loan" if ctx.user in borrowed and not card.secret else "note-not-for-you")
    ctx.out.show_seats(card, seats[:1])


@query("note-page", button=True)
async def turn_page(ctx: Context, page: int) -> None:
    """A long note's further pages are read in private."""
    card = ctx.clicked(NoteCard)
    expect(card.text)
    require(await readers.known(ctx, [card]), "note-not-for-you")
    view = NotePage(card, page) if 0 < page <= len(card.more) else CardView(card.id, readers.seats_of(ctx, card)[0])
    if ctx.clicked_message:
        ctx.out.show_private(view)
    else:
        ctx.display(view)


@change("note-reveal", button=True)
async def reveal(ctx: Context, stamp: str = "") -> None:
    """To those it was prepared for, or else to the table."""
    card = _in_hand(ctx, NoteCard)
    expect(card.secret)
    await expect_as_seen(ctx, card, stamp)
    _reveal(ctx, card, Readers.of(card))


@query("note-readers-form", button=True)
async def ask_readers(ctx: Context, stamp: str = "") -> None:
    card = _in_hand(ctx, NoteCard)
    expect(not card.is_public)
    await expect_as_seen(ctx, card, stamp)
    ctx.out.show_private(ReadersForm(card))


@change("note-readers", button=True)
async def reveal_to(ctx: Context, stamp: str = "", *, form: Form) -> None:
    card = _in_hand(ctx, NoteCard)
    expect(not card.is_public)
    await expect_as_seen(ctx, card, stamp)
    _reveal(ctx, card, readers.picked(ctx, form, readers.unaware(ctx, card)))


def stamp_of(card: NoteCard) -> str:
    """A control that gives a note carries it, since a private message cannot always be drawn again."""
    files = [each.file for each in card.pictures]
    return edits.fingerprint(repr((card.title and card.title.words, card.body.text, files, card.portrait)))


async def expect_as_seen(ctx: Context, card: NoteCard, stamp: str) -> None:
    """A button from before 0.3.0 has no stamp, and gives only a note that was never corrected."""
    if stamp:
        expect(stamp == stamp_of(card))
        return
    for number in await ctx.work.archive.touching("card", card.id):
        entry = await ctx.work.archive.entry(number)
        expect(not entry or entry.action != correct.verb)


@query("note-correction-form", button=True)
def ask_correction(ctx: Context) -> None:
    ctx.out.show_private(CorrectionForm(_own(ctx)))


@change("note-correct", button=True)
async def correct(ctx: Context, form: Form) -> None:
    """Its copies follow, in each part that was not itself corrected."""
    card = corrected = _own(ctx)
    typed = edits.changed(form)
    if isinstance(card, NoteCard):
        title = ctx.written(clean_title(typed["title"])) if "title" in typed else card.title
        corrected = replace(card, title=title, pictures=pictures.uploaded(ctx, form, "pictures") or card.pictures)
    if "text" in typed:
        pictured = isinstance(corrected, NoteCard) and bool(corrected.pictures)
        corrected = replace(corrected, text=_words(ctx, typed["text"], may_be_empty=pictured))
    expect(corrected != card)
    _rewrite(ctx, card, corrected, "corrected")
    for copy in await _copies(ctx, card):
        followed = {name: getattr(corrected, name) for name in _CORRECTED if getattr(copy, name) == getattr(card, name)}
        if (rewritten := replace(copy, **followed)) != copy:
            ctx.work.put(handled(ctx, rewritten))


@change("note-withdraw", button=True)
async def withdraw(ctx: Context) -> None:
    """An Orator may withdraw anyone's note, but puts no words in their mouth."""
    card = _in_hand(ctx, WrittenCard)
    _rewrite(ctx, card, card.withdrawn(), "withdrawn")
    for copy in await _copies(ctx, card):
        ctx.work.put(handled(ctx, copy.withdrawn()))


def handled(ctx: Context, card: W) -> W:
    """Words and readers change together as undo sees it, or one could be put back under the other."""
    return replace(card, handled=ctx.work.number) if isinstance(card, NoteCard) else card


async def _copies(ctx: Context, card: WrittenCard) -> list[NoteCard]:
    """Those that Partager made of it and of them, and that stand."""
    found, ids = [], list(card.copies) if isinstance(card, NoteCard) else []
    while ids:
        if isinstance(copy := await ctx.work.fetch("card", ids.pop()), NoteCard) and copy.text:
            found.append(copy)
            ids += copy.copies
    return found


def _introduce(ctx: Context, card: NoteCard) -> None:
    """To be known is to be known by name and portrait, and a passage leaves out the portrait."""
    npc = npcs.called(ctx, card.title.words) if card.title else None
    if npc and npc.item == card.source and (card.version or not npc.picture):
        npcs.appear(ctx, npc)


def _words(ctx: Context, typed: str, *, may_be_empty: bool) -> Text:
    words = clean_prose(typed)
    require(words or may_be_empty, "note-empty")
    return Text(words, by=ctx.user)


def _in_hand(ctx: Context, kind: type[W]) -> W:
    card = ctx.clicked(kind)
    require(card.author == ctx.user or ctx.is_orator, "note-not-yours")
    expect(card.text)
    return card


def _own(ctx: Context) -> WrittenCard:
    card = _in_hand(ctx, WrittenCard)
    require(card.author == ctx.user and (not isinstance(card, NoteCard) or card.is_correctable), "note-author-only")
    return card


def _reveal(ctx: Context, card: NoteCard, chosen: Readers) -> None:
    """Its messages in other channels go, or they would show it to whoever reads those."""
    if card.secret or not chosen.named:
        ctx.out.revealed = Revealed(card.id, stays_in=0 if card.secret else ctx.actor.place)
    earlier = Readers.of(card) if chosen.named and not card.secret else Readers()
    everyone = Readers(earlier.magisters + chosen.magisters, earlier.orators or chosen.orators)
    seats = [each.id for each in chosen.magisters] if chosen.named else [TABLE_SEAT]
    given = card.given | dict.fromkeys(seats, ctx.work.number)
    tell(ctx, handled(ctx, replace(addressed(card, everyone), secret=False, given=given)), chosen)


def _rewrite(ctx: Context, card: WrittenCard, rewritten: WrittenCard, how: str) -> None:
    ctx.work.put(handled(ctx, rewritten))
    _record(ctx, card, term(f"entry-{card.KIND}-{how}", number=str(card.id)))


def _record(ctx: Context, card: WrittenCard, phrase: Phrase) -> None:
    ctx.journal.record(phrase, secret_of=None if card.is_public else card.author, undo_by=UndoBy.AUTHOR)
