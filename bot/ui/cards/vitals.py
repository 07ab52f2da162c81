"""First aid and agony."""

from bot.game.shared import stories
from bot.game.vitals import agony
from bot.model.cards import AgonyCard, AidCard
from bot.model.phrases import term
from bot.ui.markup import big, small, title
from bot.ui.posts import Post, Tone
from bot.ui.renderer import MAIN, Renderer, draw_card
from ordo_rules.health import AGONY_ATTEMPT_SECONDS
from ordo_rules.vitals import State

from .parts import difficulty_button, roll_controls, roll_lines, tone, waiting


@draw_card.register
def draw_aid_card(card: AidCard, renderer: Renderer, seat: int | None) -> Post:
    say, attempt = renderer.say, card.seats[0]
    subject = stories.at_difficulty(attempt.aptitude, attempt.check.difficulty)
    lines = [
        title(say.inline([term("entry-aid", who=attempt.who, patient=card.patient), subject])),
        *roll_lines(renderer, attempt),
    ]
    if attempt.settled or card.is_closed(renderer.ctx):
        lines.append(say("aid-worked" if card.healed else "aid-failed", who=card.patient))
        return Post(lines, tone=tone(attempt.check))
    return waiting(renderer, card, Post(lines, [*roll_controls(renderer, card, 0), difficulty_button(renderer)]))


@draw_card.register
def draw_agony_card(card: AgonyCard, renderer: Renderer, seat: int | None) -> Post:
    say, going = renderer.say, card.goes_on(renderer.ctx) and not card.cancelled
    if going:
        left = renderer.ctx.magisters[card.who.id].sheet.vitals.agony
        news = say("agony-left", left=left)
    else:
        news = say(_agony_ending(renderer, card), who=card.who)
    lines = [title(say("entry-agony", who=card.who)), big(news), small(say("agony-rule", attempts=card.attempts))]
    for number, attempt in sorted(card.seats.items()):
        check = attempt.check
        moment = term("seconds", seconds=AGONY_ATTEMPT_SECONDS * (number + 1))
        lines.append(say.inline([moment, stories.result(check), *stories.working(check)]))
    last = max(card.seats, default=None)
    if not going:
        return Post(lines, tone=Tone.BAD if card.outcome is State.DEAD else Tone.NEUTRAL)
    if last is not None and not card.seats[last].settled:
        return waiting(renderer, card, Post(lines, roll_controls(renderer, card, last)))
    endure = renderer.button(renderer.label("button-endure"), agony.endure(len(card.seats)), style=MAIN)
    return waiting(renderer, card, Post(lines, [endure]))


def _agony_ending(renderer: Renderer, card: AgonyCard) -> str:
    if card.outcome:
        return "now-dead" if card.outcome is State.DEAD else "now-stable"
    if (magister := renderer.ctx.magisters.get(card.who.id)) is None:
        return "agony-over"
    return {State.DEAD: "now-dead", State.AGONY: "agony-elsewhere"}.get(magister.sheet.vitals.state, "agony-over")
