"""A hazard: the save, then the damage."""

from bot.core.table import stories
from bot.features.cast.ui.portraits import portrait
from bot.features.combat.ui.damage import hit_controls, hit_lines
from bot.features.combat.ui.exchange_lines import falls
from bot.features.hazards import hazards
from bot.features.hazards.records import HazardCard
from bot.model.cards import Attempt
from bot.ui.drawing.markup import RULE, small, title, verdict
from bot.ui.drawing.posts import Post, Tone
from bot.ui.drawing.renderer import Renderer, draw_card
from bot.ui.pieces.parts import cancel_button, difficulty_button, obscur_first, roll_controls, roll_lines, waiting


@draw_card.register
def draw_hazard_card(card: HazardCard, renderer: Renderer, seat: int | None) -> Post:
    say, exposure, save = renderer.say, card.exposure, card.seats.get(0)
    lines = [*falls(renderer, card.hits), title(say.word(hazards.headline(card)))]
    post = Post(lines, tone=Tone.BAD if card.hit else Tone.GOOD, thumbnail=portrait(renderer, card, card.who))
    if save and not save.settled:
        subject = stories.at_difficulty(save.aptitude, save.check.difficulty)
        risk = say("hazard-risk", subject=subject, damage=stories.pool(exposure.dice, exposure.rerolls))
        lines += [*roll_lines(renderer, save), RULE, risk]
        if not card.is_closed(renderer.ctx):
            post.controls = roll_controls(renderer, card, 0)
            post.orator = [difficulty_button(renderer), cancel_button(renderer)]
    elif card.hit:
        lines += [*hit_lines(renderer, card.hit), RULE, *_save_lines(renderer, save)]
        post.controls = hit_controls(renderer, card)
    else:
        lines += [verdict(say("hazard-avoided")), RULE, *_save_lines(renderer, save)]
    if hazards.can_continue(renderer.ctx, card):
        longer = renderer.button(renderer.label("button-longer"), hazards.ten_seconds_more())
        paying = obscur_first(renderer, hazards.ten_seconds_more, "menu-longer-obscur") if exposure.save else []
        post.controls = [*post.controls, longer, *paying]
    return waiting(renderer, card, post)


def _save_lines(renderer: Renderer, save: Attempt | None) -> list[str]:
    say = renderer.say
    if save is None:
        return [small(say("hazard-no-save"))]
    subject = stories.at_difficulty(save.aptitude, save.check.difficulty)
    return [small(say.inline([subject, stories.result(save.check)])), small(say.inline(stories.working(save.check)))]
