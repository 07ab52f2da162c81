"""A hazard: the save, then the damage."""

from bot.game.combat import hazards
from bot.game.shared import stories
from bot.model.cards import Attempt, HazardCard
from bot.ui.markup import small, title, verdict
from bot.ui.posts import Control, Post, Tone
from bot.ui.renderer import Renderer, draw_card

from .damage import hit_controls, hit_lines
from .parts import cancel_button, difficulty_button, obscur_first, roll_controls, roll_lines, waiting


@draw_card.register
def draw_hazard_card(card: HazardCard, renderer: Renderer, seat: int | None) -> Post:
    say, exposure, save = renderer.say, card.exposure, card.seats.get(0)
    lines = [title(say.word(hazards.headline(card)))]
    controls: list[Control] = []
    orator: list[Control] = []
    if save and not save.settled:
        subject = stories.at_difficulty(save.aptitude, save.check.difficulty)
        risk = say("hazard-risk", subject=subject, damage=stories.pool(exposure.dice, exposure.rerolls))
        lines += [*roll_lines(renderer, save), risk]
        if not card.cancelled:
            controls += roll_controls(renderer, card, 0)
            orator = [difficulty_button(renderer), cancel_button(renderer)]
    elif card.hit:
        lines += [*hit_lines(renderer, card.hit), _save_line(renderer, save)]
        controls += hit_controls(renderer, card)
    else:
        lines += [verdict(say("hazard-avoided")), _save_line(renderer, save)]
    if hazards.can_continue(renderer.ctx, card):
        controls.append(renderer.button(renderer.label("button-longer"), hazards.ten_seconds_more()))
        if exposure.save:
            controls += obscur_first(renderer, hazards.ten_seconds_more, "menu-longer-obscur")
    return waiting(renderer, card, Post(lines, controls, Tone.BAD if card.hit else Tone.GOOD, orator=orator))


def _save_line(renderer: Renderer, save: Attempt | None) -> str:
    if save is None:
        return small(renderer.say("hazard-no-save"))
    check, subject = save.check, stories.at_difficulty(save.aptitude, save.check.difficulty)
    return small(renderer.say.inline([subject, stories.result(check), *stories.working(check)]))
