"""A roll that the Orator asks for."""

from bot.core import pending
from bot.core.table import stories
from bot.features.presence.ui import pieces as presence
from bot.features.rolls import asks
from bot.features.rolls.records import AskCard
from bot.ui.drawing.markup import big, title
from bot.ui.drawing.posts import Post
from bot.ui.drawing.renderer import MAIN, PLAIN, Renderer, draw_card
from bot.ui.pieces.my_sheet import my_sheet_button
from bot.ui.pieces.parts import (
    allowance,
    brief_roll,
    difficulty_button,
    obscur_first,
    roll_controls,
    roll_lines,
    tone,
    waiting,
)


@draw_card.register
def draw_ask_card(card: AskCard, renderer: Renderer, seat: int | None) -> Post:
    say, label, subject = renderer.say, renderer.label, stories.at_difficulty(card.subject, card.difficulty)
    if seat and (own := card.seats.get(seat)):
        lines = [title(say.inline([own.who, subject])), *roll_lines(renderer, own)]
        return Post(lines, roll_controls(renderer, card, seat), tone(own.check))
    lines = [big(say("ask-secret" if card.secret else "ask", subject=subject))]
    if card.note:
        lines.append(say("note", text=card.note))
    for attempt in card.seats.values():
        if card.secret and seat is None:
            lines.append(say("ask-rolled", who=attempt.who))
        else:
            lines += [*brief_roll(renderer, attempt), allowance(renderer, attempt.check)]
    reveal = [renderer.button(label("button-reveal"), asks.reveal())] if card.secret else []
    if seat is not None:
        return Post(lines, reveal if seat == 0 else [])
    see = [renderer.button(label("button-see" if card.secret else "button-my-dice"), pending.peek())]
    controls = [*(see if card.seats else []), my_sheet_button(renderer, PLAIN)]
    if card.is_closed(renderer.ctx):
        if silent := card.silent(renderer.ctx):
            lines.append(say.unabridged()("ask-unanswered", who=silent))
        return Post(lines, controls, orator=reveal)
    throw = renderer.button(label("button-throw"), asks.answer(), style=MAIN)
    paying = obscur_first(renderer, asks.answer, "menu-throw-obscur") if card.aptitude else []
    orator = [difficulty_button(renderer), renderer.button(label("button-close"), asks.close()), *reveal]
    lines += presence.without(renderer, missing := card.missing(renderer.ctx))
    orator += presence.adding(renderer, missing, asks.add)
    deserted = card.named and card.pending and not card.awaited(renderer.ctx)
    return waiting(renderer, card, Post(lines, controls if deserted else [throw, *controls, *paying], orator=orator))
