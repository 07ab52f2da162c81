"""Damage, from a weapon or from a hazard."""

from bot.game import telling
from bot.game.campaign import pending
from bot.game.combat import damage, hazards, outcomes
from bot.model.cards import Attempt, Card, DamageCard, HazardCard, Hit
from bot.model.phrases import term
from bot.ui.markup import small, title, verdict
from bot.ui.posts import Control, Post, Tone
from bot.ui.scene import DANGER, MAIN, Scene, draw_card

from .parts import cancel_button, difficulty_button, obscur_first, roll_controls, roll_lines, waiting


@draw_card.register
def _(card: DamageCard, scene: Scene, seat: int | None) -> Post:
    lines = [title(scene.say.word(damage.headline(card))), *_hit_lines(scene, card.hit)]
    controls = _hit_controls(scene, card, card.hit)
    if card.fight and not pending.awaited(scene.table, card):
        controls.append(scene.button(scene.label("button-again"), outcomes.next_exchange()))
    return waiting(scene, card, Post(lines, controls, Tone.BAD if card.hit.damage.wounds else Tone.NEUTRAL))


@draw_card.register
def _(card: HazardCard, scene: Scene, seat: int | None) -> Post:
    say, exposure, save = scene.say, card.exposure, card.seats.get(0)
    lines = [title(say.word(hazards.headline(card)))]
    controls: list[Control] = []
    if save and not save.settled:
        subject = telling.at_difficulty(save.aptitude, save.check.difficulty)
        risk = say("hazard-risk", subject=subject, damage=telling.pool(exposure.dice, exposure.rerolls))
        lines += [*roll_lines(scene, save), risk]
        if not card.cancelled:
            controls += [*roll_controls(scene, card, 0), difficulty_button(scene), cancel_button(scene)]
    elif card.hit:
        lines += [*_hit_lines(scene, card.hit), _save_line(scene, save)]
        controls += _hit_controls(scene, card, card.hit)
    else:
        lines += [verdict(say("hazard-avoided")), _save_line(scene, save)]
    if hazards.can_continue(scene.table, card):
        controls.append(scene.button(scene.label("button-longer"), hazards.ten_seconds_more()))
        if exposure.save:
            controls += obscur_first(scene, hazards.ten_seconds_more, "menu-longer-obscur")
    return waiting(scene, card, Post(lines, controls, Tone.BAD if card.hit else Tone.GOOD))


def _save_line(scene: Scene, save: Attempt | None) -> str:
    if save is None:
        return small(scene.say("hazard-no-save"))
    check, subject = save.check, telling.at_difficulty(save.aptitude, save.check.difficulty)
    return small(scene.say.inline([subject, telling.result(check), *telling.working(check)]))


def _hit_lines(scene: Scene, hit: Hit) -> list[str]:
    wounds, *working = telling.hit_story(hit)
    lines = [verdict(scene.say.word(wounds)), scene.say.inline(working)]
    if not hit.damage.wounds:
        lines.append(small(scene.say("scratch")))
    elif hit.target and not hit.target.id:
        lines.append(small(scene.say("npc-wounds")))
    elif hit.applied and hit.target and (target := scene.table.magisters.get(hit.target.id)):
        vitals = target.sheet.vitals
        penalty = telling.wound_penalty(vitals)
        lines.append(small(scene.say.inline([term("applied"), target.who, *telling.condition(vitals), *penalty])))
    return lines


def _hit_controls(scene: Scene, card: Card, hit: Hit) -> list[Control]:
    if card.cancelled or not hit.pending:
        return []
    kills = damage.would_kill(scene.table, hit)
    label = scene.label("button-apply-fatal" if kills else "button-apply")
    return [scene.button(label, damage.apply(kills), style=DANGER if kills else MAIN), cancel_button(scene)]
