"""Give players an item, a passage of it, or one of its pictures. Each makes a note of what was given, and no more."""

from dataclasses import dataclass, replace

from bot.core.actions import Form, change, query
from bot.core.context import Context
from bot.features.cast import profiles
from bot.features.story import notes, readers
from bot.features.story.readers import Readers
from bot.features.story.records import NoteCard
from bot.model.phrases import Phrase, term
from ordo_rules.errors import require

from . import prepared
from .browsing import ItemScreen
from .documents import Ref
from .prepared import Prepared

FILE_START = 10  # characters, by which a control names a picture
_JUST_BEFORE = 20  # entries


@dataclass(frozen=True, slots=True)
class RevealForm:
    item: Prepared


@dataclass(frozen=True, slots=True)
class PassageForm:
    item: Prepared
    page: int


@dataclass(frozen=True, slots=True)
class PictureScreen:
    ref: Ref
    place: int  # among its pictures
    notice: Phrase | None = None


@change("dossier-reveal", button=True)
async def reveal(ctx: Context, ref: str, stamp: str) -> None:
    if item := await as_seen(ctx, ref, stamp):
        _give_whole(ctx, item, Readers())


@query("dossier-readers-form", button=True)
async def ask_readers(ctx: Context, ref: str, stamp: str) -> None:
    if item := await as_seen(ctx, ref, stamp):
        ctx.out.show_private(RevealForm(item))


@change("dossier-readers", button=True)
async def reveal_to(ctx: Context, ref: str, stamp: str, form: Form) -> None:
    if item := await as_seen(ctx, ref, stamp):
        _give_whole(ctx, item, readers.picked(ctx, form, readers.living(ctx)))


@query("dossier-passage-form", button=True)
async def ask_passage(ctx: Context, ref: str, page: int) -> None:
    ctx.out.show_private(PassageForm(await prepared.in_hand(ctx, ref), page))


@change("dossier-passage", button=True)
async def reveal_passage(ctx: Context, ref: str, page: int, stamp: str, form: Form) -> None:
    item = await prepared.in_hand(ctx, ref)
    require(item.stamp == stamp, "item-moved-on")
    note = notes.drafted(ctx, form.get("text", ""), form.get("title", ""))
    note = replace(note, category=item.as_note(ctx).category)
    _give(ctx, item, notes.addressed(note, readers.picked(ctx, form, readers.living(ctx))))
    ctx.display(ItemScreen(item.document.ref, page))


@query("dossier-picture", button=True)
async def turn_to_picture(ctx: Context, ref: str, place: int) -> None:
    ctx.display(PictureScreen((await prepared.in_hand(ctx, ref)).document.ref, place))


@change("dossier-show", button=True)
async def show_picture(ctx: Context, ref: str, file: str, since: int) -> None:
    """Alone, with no title. ``since`` is the entry that was to come when it was drawn: a second tap is no new one."""
    item = await prepared.in_hand(ctx, ref)
    place = picture_place(item, file)
    note = replace(notes.drafted(ctx, "", shown=(item.pictures[place],)), shown_in=ctx.actor.place)
    latest = await readers.fetched(ctx, range(max(since, ctx.work.number - _JUST_BEFORE), ctx.work.number))
    if not any((each.pictures, each.shown_in) == (note.pictures, note.shown_in) for each in latest):
        notes.tell(ctx, note)
    ctx.display(PictureScreen(item.document.ref, place, term("picture-shown")))


def picture_place(item: Prepared, file: str) -> int:
    places = [place for place, each in enumerate(item.pictures) if each.file[:FILE_START] == file]
    require(places, "picture-gone")
    return places[0]


async def as_seen(ctx: Context, ref: str, stamp: str) -> Prepared | None:
    """None if it has been changed or revealed since that screen was drawn, which is then drawn again."""
    item = await prepared.in_hand(ctx, ref)
    if item.stamp == stamp:
        return item
    ctx.display(ItemScreen(item.document.ref, notice=term("item-changed")))
    return None


def _give_whole(ctx: Context, item: Prepared, chosen: Readers) -> None:
    _give(ctx, item, notes.addressed(replace(item.as_note(ctx), version=ctx.work.number), chosen))
    ctx.display(ItemScreen(item.document.ref))


def _give(ctx: Context, item: Prepared, note: NoteCard) -> None:
    source, npc = item.document.item, item.document.npc
    if npc:
        source = source or profiles.save(ctx, npc.id, profiles.blank(ctx))
    assert source
    notes.tell(ctx, replace(note, source=source.id))
