"""First aid and agony."""

from bot.game import telling
from bot.game.vitals import agony
from bot.model.cards import AgonyCard, AidCard
from bot.model.phrases import term
from bot.ui.markup import big, small, title
from bot.ui.posts import Post, Tone
from bot.ui.scene import MAIN, Scene, draw_card
from ordo_rules.health import AGONY_ATTEMPT_SECONDS
from ordo_rules.vitals import State

from .parts import difficulty_button, roll_controls, roll_lines, tone, waiting


@draw_card.register
def _(card: AidCard, scene: Scene, seat: int | None) -> Post:
    say, attempt = scene.say, card.seats[0]
    subject = telling.at_difficulty(attempt.aptitude, attempt.check.difficulty)
    lines = [
        title(say.inline([term("entry-aid", who=attempt.who, patient=card.patient), subject])),
        *roll_lines(scene, attempt),
    ]
    if attempt.settled or scene.table.is_closed(card):
        lines.append(say("aid-worked" if card.healed else "aid-failed", who=card.patient))
        return Post(lines, tone=tone(attempt.check))
    return waiting(scene, card, Post(lines, [*roll_controls(scene, card, 0), difficulty_button(scene)]))


@draw_card.register
def _(card: AgonyCard, scene: Scene, seat: int | None) -> Post:
    say, going = scene.say, agony.goes_on(scene.table, card) and not card.cancelled
    if going:
        left = scene.table.magisters[card.who.id].sheet.vitals.agony
        news = say("agony-left", left=left)
    else:
        news = say(_agony_ending(scene, card), who=card.who)
    lines = [title(say("entry-agony", who=card.who)), big(news), small(say("agony-rule", attempts=card.attempts))]
    for number, attempt in sorted(card.seats.items()):
        check = attempt.check
        moment = term("seconds", seconds=AGONY_ATTEMPT_SECONDS * (number + 1))
        lines.append(say.inline([moment, telling.result(check), *telling.working(check)]))
    last = max(card.seats, default=None)
    if not going:
        return Post(lines, tone=Tone.BAD if card.outcome is State.DEAD else Tone.NEUTRAL)
    if last is not None and not card.seats[last].settled:
        return waiting(scene, card, Post(lines, roll_controls(scene, card, last)))
    endure = scene.button(scene.label("button-endure"), agony.endure(len(card.seats)), style=MAIN)
    return waiting(scene, card, Post(lines, [endure]))


def _agony_ending(scene: Scene, card: AgonyCard) -> str:
    if card.outcome:
        return "now-dead" if card.outcome is State.DEAD else "now-stable"
    if (magister := scene.table.magisters.get(card.who.id)) is None:
        return "agony-over"
    return {State.DEAD: "now-dead", State.AGONY: "agony-elsewhere"}.get(magister.sheet.vitals.state, "agony-over")
