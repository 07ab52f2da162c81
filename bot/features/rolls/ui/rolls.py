"""A plain roll, and the form that changes a difficulty."""

from functools import singledispatch

from discord import ui

from bot.core import pending
from bot.core.table import attempts, stories
from bot.core.table.attempts import DifficultyForm
from bot.features.cast.ui.portraits import portrait
from bot.features.rolls import rolls
from bot.features.rolls.records import AskCard, RollCard
from bot.model.cards import DiceCard
from bot.model.phrases import term
from bot.ui.drawing.components import is_menu
from bot.ui.drawing.forms import form, menu_field
from bot.ui.drawing.markup import RULE, title
from bot.ui.drawing.posts import Post
from bot.ui.drawing.renderer import PLAIN, Renderer, draw, draw_card
from bot.ui.pieces.my_sheet import my_sheet_button
from bot.ui.pieces.parts import brief_roll, difficulty_button, faint, roll_controls, roll_lines, tone
from ordo_rules.checks import EASY, IMPOSSIBLE


@draw_card.register
def draw_roll_card(card: RollCard, renderer: Renderer, seat: int | None) -> Post:
    say, label, first = renderer.say, renderer.label, card.seats[0]
    reveal = [renderer.button(label("button-reveal"), rolls.reveal())] if card.secret else []
    if seat is None and card.is_unannounced(renderer.ctx.loge):  # it was revealed, and that was undone
        return Post([title(say("secret-roll-hidden"))])
    if card.secret and seat is None:
        see = renderer.button(label("button-see"), pending.peek())
        return Post([say("secret-stub", who=first.who)], [see, *reveal, my_sheet_button(renderer, PLAIN)])
    subject = stories.at_difficulty(card.subject, first.check.difficulty)
    marks = [term("secret")] if card.secret else []
    note = say("note", text=card.note) if card.note else ""
    if len(card.seats) == 1:
        lines = [faint(renderer, first), title(say.inline([first.who, subject, *marks])), note]
        lines += roll_lines(renderer, first)
    else:
        lines = [title(say.inline([subject, *marks])), note, RULE]
        for attempt in card.seats.values():
            lines += brief_roll(renderer, attempt)
    post = Post(lines, reveal, tone(first.check), thumbnail=portrait(renderer, card, first.who))
    if not renderer.ctx.work.server.id:
        return post
    if not (first.check.certain or card.is_closed(renderer.ctx)):
        post.controls = [*roll_controls(renderer, card, 0, beside=1 + len(reveal)), *reveal]
        post.orator = [difficulty_button(renderer)]
    if not card.secret:
        post.controls = sorted([*post.controls, my_sheet_button(renderer, PLAIN)], key=is_menu)
    return post


@draw.register
def draw_difficulty_form(view: DifficultyForm, renderer: Renderer) -> ui.Modal:
    renderer.card = view.card.id
    return difficulty_form(view.card, renderer)


@singledispatch
def difficulty_form(card: DiceCard, renderer: Renderer) -> ui.Modal:
    """A card with more than one difficulty registers its own."""
    label = renderer.label
    levels = {level: label(f"difficulty-{level}") for level in range(EASY, IMPOSSIBLE + 1)}
    if isinstance(card, AskCard):
        current = [card.difficulty]
    else:
        current = [each.check.difficulty for each in sorted(card.seats.values(), key=lambda each: not each.settled)]
    field = menu_field("difficulty", label("field-difficulty"), levels, current[-1:], hint=label("hint-difficulty"))
    return form(renderer, label("form-difficulty"), [field], attempts.rejudge)
