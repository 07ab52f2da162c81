"""First aid and agony."""

from bot.core.table import stories
from bot.features.cast.ui.portraits import portrait
from bot.features.vitals import agony
from bot.features.vitals.records import AgonyCard, AidCard, aid_to
from bot.model.phrases import term
from bot.ui.drawing.components import is_menu
from bot.ui.drawing.markup import RULE, big, small, title
from bot.ui.drawing.posts import Post, Tone
from bot.ui.drawing.renderer import MAIN, PLAIN, Renderer, draw_card
from bot.ui.pieces import gauges
from bot.ui.pieces.my_sheet import my_sheet_button
from bot.ui.pieces.parts import difficulty_button, faint, roll_controls, roll_lines, tone, waiting
from ordo_rules.health import AGONY_ATTEMPT_SECONDS
from ordo_rules.vitals import State


@draw_card.register
def draw_aid_card(card: AidCard, renderer: Renderer, seat: int | None) -> Post:
    say, attempt = renderer.say, card.seats[0]
    subject = stories.at_difficulty(card.subject_of(attempt), attempt.check.difficulty)
    lines = [
        faint(renderer, attempt),
        title(say.inline([term("entry-aid", who=attempt.who, patient=card.patient), subject])),
        *roll_lines(renderer, attempt),
    ]
    my_sheet = my_sheet_button(renderer, PLAIN)
    post = Post(lines, [my_sheet], tone(attempt.check), thumbnail=portrait(renderer, card, attempt.who))
    if attempt.settled or card.is_closed(renderer.ctx):
        lines += [RULE, say("aid-worked" if card.healed else "aid-failed", who=card.patient)]
        return post
    post.controls = sorted([*roll_controls(renderer, card, 0, beside=1), my_sheet], key=is_menu)
    post.orator = [difficulty_button(renderer)]
    return waiting(renderer, card, post)


@draw_card.register
def draw_agony_card(card: AgonyCard, renderer: Renderer, seat: int | None) -> Post:
    say, going = renderer.say, card.goes_on(renderer.ctx) and not card.cancelled
    if going:
        left = renderer.ctx.magisters[card.who.id].sheet.vitals.agony
        lines = [gauges.fall(say, card.who, State.AGONY), big(say("agony-left", left=left))]
    elif (ending := _agony_ending(renderer, card)) == "now-dead":
        lines = [gauges.fall(say, card.who, State.DEAD)]
    else:
        lines = [title(say("entry-agony", who=card.who)), big(say(ending, who=card.who))]
    lines += [small(say("agony-rule", attempts=card.attempts)) if going else "", RULE]
    for number, attempt in sorted(card.seats.items()):
        moment = term("seconds", seconds=AGONY_ATTEMPT_SECONDS * (number + 1))
        lines += [say.inline([moment, stories.result(attempt.check)]), say.inline(stories.working(attempt.check))]
    post = Post(lines, thumbnail=portrait(renderer, card, card.who))
    if not going:
        post.tone = Tone.BAD if card.outcome is State.DEAD else Tone.NEUTRAL
        return post
    if aid_to(renderer.ctx, card.who.id):  # which may be an aside, so its healer is not named
        post.footer, post.tone = [say("agony-awaits-aid")], Tone.WAITING
        post.controls = [my_sheet_button(renderer, PLAIN)]
        return post
    if card.awaits_tour(renderer.ctx):
        post.footer, post.tone = [say("agony-awaits-tour")], Tone.WAITING
        return post
    if card.open_roll is not None:
        post.controls = roll_controls(renderer, card, card.open_roll, beside=1)
    else:
        post.controls = [renderer.button(renderer.label("button-endure"), agony.endure(len(card.seats)), style=MAIN)]
    post.controls = sorted([*post.controls, my_sheet_button(renderer, PLAIN)], key=is_menu)
    return waiting(renderer, card, post)


def _agony_ending(renderer: Renderer, card: AgonyCard) -> str:
    if card.outcome:
        return {State.DEAD: "now-dead", State.UNCONSCIOUS: "now-stable"}.get(card.outcome, "agony-over")
    if (magister := renderer.ctx.magisters.get(card.who.id)) is None:
        return "agony-over"
    return {State.DEAD: "now-dead", State.AGONY: "agony-elsewhere"}.get(magister.sheet.vitals.state, "agony-over")
