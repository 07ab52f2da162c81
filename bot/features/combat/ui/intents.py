"""Beside a Magister's hidden dice: the blow that they would deal, and the ways to change it."""

from bot.core.table import stories
from bot.features.combat.exchanges import blows, fighters, intents
from bot.features.combat.exchanges.intents import Force
from bot.features.combat.records.exchanges import ChallengeCard
from bot.features.combat.records.fighters import Fighter
from bot.model.loge_view import is_gone
from bot.model.phrases import Phrase, term
from bot.ui.drawing.posts import Control
from bot.ui.drawing.renderer import Renderer
from ordo_rules.confrontation import VIOLENT, allows_full_force
from ordo_rules.damage import at_full_force


def intended(renderer: Renderer, card: ChallengeCard, seat: int) -> str:
    """Empty for an Aptitude that hurts nobody."""
    fighter = card.seats[seat]
    if not _may_hurt(renderer, card, fighter):
        return ""
    facts = _blow(renderer, fighter)
    if fighter.target in card.seats and fighter.target is not None and not fighter.spares:
        aimed = card.seats[fighter.target].who
        facts.append(term("blow-target-gone") if is_gone(renderer.ctx, aimed) else term("aiming-at", who=aimed))
    return renderer.say("blow-intended", facts=facts)


def choices(renderer: Renderer, card: ChallengeCard, seat: int) -> list[Control]:
    label, fighter = renderer.label, card.seats[seat]
    if not _may_hurt(renderer, card, fighter):
        return []
    offered = [
        (fighter.spares or fighter.full_force, label("choice-usual-blow"), intents.choose_force(Force.USUAL)),
        (gains_by_full_force(renderer, fighter), label("button-full-force"), intents.choose_force(Force.FULL)),
        (True, label("button-weapon"), intents.ask_weapon()),
        (not fighter.spares, label("button-no-damage"), intents.choose_force(Force.NONE)),
    ]
    if len(foes := card.team(1 - fighter.team)) > 1:
        offered += [
            (key != fighter.target, label("choice-strike", who=each.who), intents.choose_target(key))
            for key, each in foes.items()
            if not is_gone(renderer.ctx, each.who)
        ]
    return [renderer.button(words, call, seat=seat) for shown, words, call in offered if shown]


def gains_by_full_force(renderer: Renderer, fighter: Fighter) -> bool:
    weapon = fighter.usual_weapon
    if weapon is None or fighter.full_force or not allows_full_force(fighter.aptitude):
        return False
    return at_full_force(weapon, fighters.forcer(renderer.ctx, fighter)) != weapon


def _may_hurt(renderer: Renderer, card: ChallengeCard, fighter: Fighter) -> bool:
    return card.blow_follows and fighter.aptitude in VIOLENT and not is_gone(renderer.ctx, fighter.who)


def _blow(renderer: Renderer, fighter: Fighter) -> list[Phrase]:
    if fighter.spares:
        return [term("blow-spared")]
    if fighter.usual_weapon is None:
        return [term("blow-unarmed")]
    weapon, full_force = blows.wielded(renderer.ctx, fighter)
    return [blows.weapon_phrase(weapon.name, full_force), stories.pool(weapon.dice, weapon.rerolls)]
