"""Damage, from a weapon or from a hazard."""

from bot.game.combat import damage, hazards, outcomes
from bot.game.shared import stories
from bot.model.cards import Attempt, Card, DamageCard, HazardCard, Hit
from bot.model.phrases import term
from bot.ui.markup import small, title, verdict
from bot.ui.posts import Control, Post, Tone
from bot.ui.renderer import DANGER, MAIN, Renderer, draw_card

from .parts import cancel_button, difficulty_button, obscur_first, roll_controls, roll_lines, waiting


@draw_card.register
def draw_damage_card(card: DamageCard, renderer: Renderer, seat: int | None) -> Post:
    lines = [title(renderer.say.word(damage.headline(card))), *_hit_lines(renderer, card.hit)]
    controls = _hit_controls(renderer, card, card.hit)
    if card.fight and not card.awaited(renderer.ctx):
        controls.append(renderer.button(renderer.label("button-again"), outcomes.next_exchange()))
    return waiting(renderer, card, Post(lines, controls, Tone.BAD if card.hit.damage.wounds else Tone.NEUTRAL))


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
        lines += [*_hit_lines(renderer, card.hit), _save_line(renderer, save)]
        controls += _hit_controls(renderer, card, card.hit)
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


def _hit_lines(renderer: Renderer, hit: Hit) -> list[str]:
    wounds, *working = stories.hit_story(hit)
    lines = [verdict(renderer.say.word(wounds)), renderer.say.inline(working)]
    if not hit.damage.wounds:
        lines.append(small(renderer.say("scratch")))
    elif hit.target and not hit.target.id:
        lines.append(small(renderer.say("npc-wounds")))
    elif hit.applied and hit.target and (target := renderer.ctx.magisters.get(hit.target.id)):
        vitals = target.sheet.vitals
        penalty = stories.wound_penalty(vitals)
        lines.append(small(renderer.say.inline([term("applied"), target.who, *stories.condition(vitals), *penalty])))
    return lines


def _hit_controls(renderer: Renderer, card: Card, hit: Hit) -> list[Control]:
    if card.cancelled or not hit.pending:
        return []
    kills = hit.would_kill(renderer.ctx)
    label = renderer.label("button-apply-fatal" if kills else "button-apply")
    return [renderer.button(label, damage.apply(kills), style=DANGER if kills else MAIN), cancel_button(renderer)]
