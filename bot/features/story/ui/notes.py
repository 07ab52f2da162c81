"""A note, and the forms that correct it and choose its readers."""

from collections.abc import Collection, Iterable

from discord import ui

from bot.core.context import Context
from bot.core.reading import prose
from bot.features.rolls.ui.written import roll_controls
from bot.features.story import notes, readers, secret_notes, sharing
from bot.features.story.notes import CorrectionForm, NotePage, ReadersForm
from bot.features.story.readers import Readers
from bot.features.story.records import NoteCard
from bot.features.story.secret_notes import NotePassageForm
from bot.model.items import MAX_TITLE
from bot.model.people import Who
from bot.model.pictures import MAX_SHOWN
from bot.model.values import MAX_PROSE
from bot.ui.drawing.components import NEW_ROW
from bot.ui.drawing.forms import Field, form, menu_field, picture_field, text_field
from bot.ui.drawing.markup import small, title
from bot.ui.drawing.posts import Control, Post, Tone
from bot.ui.drawing.reading_ahead import read_card
from bot.ui.drawing.renderer import MAIN, Renderer, draw, draw_card
from bot.ui.pieces.parts import mentions

_SIGN = "📜"


@read_card.register
async def read_note_card(card: NoteCard, ctx: Context, seat: int | None) -> bool:
    """Whether its reader can share it here."""
    return seat is not None and await sharing.is_offered(ctx, card)


@draw_card.register
def draw_note_card(card: NoteCard, renderer: Renderer, seat: int | None) -> Post:
    say = renderer.say
    if card.text is None:
        return Post([say("note-withdrawn")])
    if card.is_emptied:
        return Post([say("note-erased")])
    if seat is None and card.secret:  # it was revealed, and that was undone
        return Post([f"{_SIGN} {title(say('note-secret'))}"])
    if seat is None and not card.is_public:
        return _stub(card, renderer)
    post = _page(card, renderer, 0)
    post.pictures, post.thumbnail = card.pictures, card.portrait
    post.lines.append(small(_signature(card, renderer)))
    if renderer.read:
        post.lines.append(small(say("note-share-hint")))
        sharing_it = sharing.share(notes.stamp_of(card))
        share = renderer.button(renderer.label("button-share"), sharing_it, seat=seat or 0, style=MAIN)
        post.controls = [share, *post.controls]
    if seat is None or (not seat and (card.author == renderer.ctx.user or renderer.ctx.is_orator)):
        post.controls = [*post.controls, *_controls(card, renderer)]
    if card.secret:
        post.lines.append(small(say("note-give-hint" if Readers.of(card).named else "note-reveal-hint")))
        post.tone = Tone.WAITING
    return post


@draw.register
def draw_note_page(view: NotePage, renderer: Renderer) -> Post:
    renderer.card = view.card.id
    return _page(view.card, renderer, view.page)


@draw.register
def draw_correction_form(view: CorrectionForm, renderer: Renderer) -> ui.Modal:
    card, label = view.card, renderer.label
    renderer.card, words = card.id, card.text.words if card.text else ""
    shared = label("hint-note-shared") if isinstance(card, NoteCard) and (card.to or card.copies) else ""
    named = label("field-note-text")
    fields = [text_field("text", named, words, most=MAX_PROSE, hint=shared, required=bool(words), lines=True)]
    if isinstance(card, NoteCard):
        hint = label("hint-note-pictures") if card.pictures else ""
        fields.append(title_field(renderer, card.title.words if card.title else ""))
        fields.append(picture_field("pictures", label("field-pictures"), most=MAX_SHOWN, hint=hint))
    return form(renderer, label(f"form-{card.KIND}-correction"), fields, notes.correct)


@draw.register
def draw_readers_form(view: ReadersForm, renderer: Renderer) -> ui.Modal:
    renderer.card = view.card.id
    field = readers_field(renderer, readers.unaware(renderer.ctx, view.card), [who.id for who in view.card.to])
    return form(renderer, renderer.label("form-note-readers"), [field], notes.reveal_to, notes.stamp_of(view.card))


@draw.register
def draw_note_passage_form(view: NotePassageForm, renderer: Renderer) -> ui.Modal:
    card, since = view.card, renderer.ctx.work.state.entries
    renderer.card, named = card.id, card.title.words if card.title else ""
    chosen: list[object] = [who.id for who in card.to] if card.to or card.to_orators else [readers.TABLE]
    fields = passage_fields(renderer, named, card.body.text, chosen)
    return form(renderer, renderer.label("form-passage"), fields, secret_notes.reveal_passage, since)


def passage_fields(renderer: Renderer, named: str, words: str, chosen: Collection[object]) -> list[Field]:
    label, hint = renderer.label("field-note-text"), renderer.label("hint-passage")
    return [
        title_field(renderer, named),
        text_field("text", label, words, most=MAX_PROSE, hint=hint, required=True, lines=True),
        readers_field(renderer, readers.living(renderer.ctx), chosen),
    ]


def title_field(renderer: Renderer, words: str = "", *, required: bool = False) -> Field:
    return text_field("title", renderer.label("field-title"), words, most=MAX_TITLE, required=required)


def readers_field(renderer: Renderer, offered: Iterable[Who], chosen: Collection[object] = ()) -> Field:
    """For ``readers.picked``."""
    label = renderer.label
    options = {readers.TABLE: label("whole-table")} | {str(who.id): label.word(who) for who in offered}
    return menu_field("readers", label("field-readers"), options, chosen, several=True)


def rewriting_buttons(renderer: Renderer) -> list[Control]:
    return [
        renderer.button(renderer.label("button-correct-note"), notes.ask_correction()),
        renderer.button(renderer.label("button-withdraw-note"), notes.withdraw()),
    ]


def _page(card: NoteCard, renderer: Renderer, page: int) -> Post:
    say, pieces = renderer.say, card.body.pieces
    named = title(say.word(card.title.words)) if card.title else ""
    text = say.prose(prose.piece(pieces, page))
    if named and card.is_public:
        return renderer.page(f"{_SIGN} {named}", text, page, len(pieces), notes.turn_page)
    return renderer.page(_heading(card, renderer), [named, *text], page, len(pieces), notes.turn_page)


def _heading(card: NoteCard, renderer: Renderer) -> str:
    if named := Readers.of(card).named:
        words = renderer.say("note-prepared-for" if card.secret else "note-heading-for", who=named)
    else:
        words = renderer.say("note-secret" if card.secret else "card-note")
    return f"{_SIGN} {title(words)}"


def _signature(card: NoteCard, renderer: Renderer) -> str:
    key = "note-by" if card.is_correctable else "note-posted-by"
    return renderer.say(key, member=renderer.ctx.member(card.author))


def _stub(card: NoteCard, renderer: Renderer) -> Post:
    """The table knows whom it is for, and they are told that it is there. Its title is part of the secret."""
    post = Post([_heading(card, renderer)], [renderer.button(renderer.label("button-see"), notes.see(), style=MAIN)])
    post.lines.append(mentions(renderer, post, card.players_told(renderer.ctx)))
    return post


def _controls(card: NoteCard, renderer: Renderer) -> list[Control]:
    label, stamp = renderer.label, notes.stamp_of(card)
    controls = [renderer.button(label("button-reveal"), notes.reveal(stamp), style=MAIN)] if card.secret else []
    if not card.is_public:
        controls.append(renderer.button(label("button-reveal-to"), notes.ask_readers(stamp)))
    correcting, withdrawing = rewriting_buttons(renderer)
    rewriting = [correcting, withdrawing] if card.is_correctable else [withdrawing]
    if not secret_notes.is_prepared(renderer.ctx, card):
        return [*controls, *rewriting]
    passage = renderer.button(label("button-reveal-passage"), secret_notes.ask_passage())
    return [*controls, NEW_ROW, passage, *rewriting, *roll_controls(renderer, card.body.text, secret_notes.ask_roll)]
