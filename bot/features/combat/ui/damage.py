"""Damage: a weapon's card, and the hit that a hazard's card shows too."""

from bot.core.table import stories
from bot.features.combat.exchanges import continuing, damage
from bot.features.combat.records.hits import DamageCard, Hit, HitCard
from bot.ui.drawing.markup import RULE, spaced, title, verdict
from bot.ui.drawing.posts import Control, Post, Tone
from bot.ui.drawing.renderer import Renderer, draw_card
from bot.ui.pieces.parts import cancel_button, waiting

from .exchange_lines import aftermath, apply_button, falls


@draw_card.register
def draw_damage_card(card: DamageCard, renderer: Renderer, seat: int | None) -> Post:
    say = renderer.say
    lines = [*falls(renderer, card.hits), title(say.word(damage.headline(card)))]
    for hit in card.hits.values() if card.others else ():
        wounds, pool, dice = map(say.word, stories.damage_story(hit.damage))
        lines += [RULE, title(f"{say.word(hit.target)} · {wounds}"), spaced(pool, dice), aftermath(renderer, hit)]
    controls = hit_controls(renderer, card)
    if card.may_go_on(renderer.ctx):
        controls.append(renderer.button(renderer.label("button-again"), continuing.next_exchange()))
    tone = Tone.BAD if any(hit.damage.wounds for hit in card.hits.values()) else Tone.NEUTRAL
    lines += [] if card.others else hit_lines(renderer, card.hit)
    return waiting(renderer, card, Post(lines, controls, tone, tells_sang=True))


def hit_lines(renderer: Renderer, hit: Hit) -> list[str]:
    wounds, pool, dice = stories.damage_story(hit.damage)
    return [verdict(renderer.say.word(wounds)), renderer.say.inline([pool, dice]), aftermath(renderer, hit)]


def hit_controls(renderer: Renderer, card: HitCard) -> list[Control]:
    return [apply_button(renderer, card.hits), cancel_button(renderer)] if card.awaited(renderer.ctx) else []
