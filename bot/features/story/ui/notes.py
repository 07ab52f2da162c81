"""A note, and the forms that correct it and choose its readers."""

from discord import ui

from bot.core.reading.texts import MAX_PASSAGE
from bot.features.story import notes
from bot.features.story.notes import CorrectionForm, ReadersForm
from bot.features.story.records import NoteCard
from bot.ui.drawing.forms import form, menu_field, text_field
from bot.ui.drawing.markup import small, title
from bot.ui.drawing.posts import Control, Post, Tone
from bot.ui.drawing.renderer import MAIN, Renderer, draw, draw_card
from bot.ui.pieces.parts import mentions

_SIGN = "📜"


@draw_card.register
def draw_note_card(card: NoteCard, renderer: Renderer, seat: int | None) -> Post:
    say = renderer.say
    if card.text is None:
        return Post([say("note-withdrawn")])
    if seat is None and card.secret:  # it was revealed, and that was undone
        return Post([f"{_SIGN} {title(say('note-secret'))}"])
    heading = f"{_SIGN} {title(_heading(card, renderer))}"
    if seat is None and card.to:
        return _stub(card, renderer, heading)
    controls = [] if seat else _controls(card, renderer)
    lines = [heading, say("plain", text=card.text), small(say("note-by", member=renderer.ctx.member(card.author)))]
    if card.secret:
        return Post([*lines, small(say("note-reveal-hint"))], controls, Tone.WAITING)
    return Post(lines, controls)


@draw.register
def draw_correction_form(view: CorrectionForm, renderer: Renderer) -> ui.Modal:
    renderer.card, label, text = view.card.id, renderer.label, view.card.text
    words = text.words if text else ""
    field = text_field("text", label("field-note-text"), words, most=MAX_PASSAGE, required=True, lines=True)
    return form(renderer, label(f"form-{view.card.KIND}-correction"), [field], notes.correct)


@draw.register
def draw_readers_form(view: ReadersForm, renderer: Renderer) -> ui.Modal:
    renderer.card, label = view.card.id, renderer.label
    unaware = {str(who.id): label.word(who) for who in notes.unaware(renderer.ctx, view.card)}
    options = {notes.TABLE: label("whole-table")} | unaware
    field = menu_field("readers", label("field-readers"), options, [who.id for who in view.card.to], several=True)
    return form(renderer, label("form-note-readers"), [field], notes.reveal_to)


def _heading(card: NoteCard, renderer: Renderer) -> str:
    if card.to:
        return renderer.say("note-prepared-for" if card.secret else "note-heading-for", who=card.to)
    return renderer.say("note-secret" if card.secret else "card-note")


def _stub(card: NoteCard, renderer: Renderer, heading: str) -> Post:
    """The table knows whom it is for, and they are told that it is there."""
    ctx = renderer.ctx
    post = Post([heading], [renderer.button(renderer.label("button-see"), notes.see(), style=MAIN)])
    players = (ctx.magisters[who.id].player(ctx.loge) for who in card.to if who.id in ctx.magisters)
    post.lines.append(mentions(renderer, post, list(dict.fromkeys(players))))
    return post


def _controls(card: NoteCard, renderer: Renderer) -> list[Control]:
    label = renderer.label
    controls = [renderer.button(label("button-reveal"), notes.reveal(), style=MAIN)] if card.secret else []
    if not card.is_public:
        controls.append(renderer.button(label("button-reveal-to"), notes.ask_readers()))
    return [*controls, *rewriting_buttons(renderer)]


def rewriting_buttons(renderer: Renderer) -> list[Control]:
    return [
        renderer.button(renderer.label("button-correct-note"), notes.ask_correction()),
        renderer.button(renderer.label("button-withdraw-note"), notes.withdraw()),
    ]
