"""A confrontation's reveal, and the form that picks a weapon and a target."""

from discord import ui

from bot.game.combat import exchanges, outcomes
from bot.game.combat.outcomes import WeaponForm
from bot.game.shared import stories
from bot.game.shared.notation import MAX_TYPED, weapon_text
from bot.model.fights import Fighter, OutcomeCard, Stance
from bot.model.loge_view import is_gone
from bot.model.phrases import term
from bot.ui.forms import form, menu_field, text_field, tick_field
from bot.ui.labels import WEAPON_LABELS
from bot.ui.markup import small, title, verdict
from bot.ui.posts import Control, Post
from bot.ui.renderer import MAIN, Renderer, draw, draw_card
from ordo_rules.confrontation import TieBreak, allows_full_force
from ordo_rules.damage import at_full_force
from ordo_rules.weapons import WEAPONS

from .fights import margin
from .parts import brief_roll, cancel_button, difficulty_button, mentions, waiting


@draw_card.register
def draw_outcome_card(card: OutcomeCard, renderer: Renderer, seat: int | None) -> Post:
    say, label, victory = renderer.say, renderer.label, card.victory
    lines = [title(say.word(exchanges.headline(card))), verdict(say.word(exchanges.verdict(card)))]
    if victory and (victory[1] is not TieBreak.MARGIN or card.winner_required):
        lines.append(small(say("tie-broken", reason=victory[1])))
    for fighter in sorted(card.seats.values(), key=lambda each: (not victory or each is not victory[0], each.team)):
        lines += _fighter_lines(renderer, card, fighter)
    controls: list[Control] = []
    if (striker := card.striker) and not is_gone(renderer.ctx, striker.who):
        weapon = striker.usual_weapon
        if weapon:
            lines.append(
                small(say("weapon-in-hand", name=weapon_text(weapon), dice=weapon.dice, rerolls=weapon.rerolls))
            )
        controls += _damage_controls(renderer, card, striker)
    if outcomes.can_break_tie(card):
        controls.append(renderer.button(label("button-tiebreak"), outcomes.break_tie()))
    if not card.continued:
        controls.append(renderer.button(label("button-again"), outcomes.next_exchange()))
    if not (card.continued or card.damaged) and exchanges.has_dice(card):
        controls.append(difficulty_button(renderer))
    if striker:
        controls.append(cancel_button(renderer, "button-no-damage"))
    post = Post(lines, controls)
    # With no damage to roll, anyone in the fight may act next.
    if not (striker or card.damaged or card.continued) and (players := _players(renderer, card)):
        post.footer.append(small(mentions(renderer, post, players)))
    return waiting(renderer, card, post)


@draw.register
def draw_weapon_form(view: WeaponForm, renderer: Renderer) -> ui.Modal:
    label, striker = renderer.label, view.striker
    renderer.card = view.card.id
    contact, usual = allows_full_force(striker.aptitude), striker.usual_weapon
    weapons = {name: WEAPON_LABELS[name] for name, each in WEAPONS.items() if each.contact == contact}
    other = weapon_text(usual) if usual and usual.name not in weapons else ""
    fields = [
        menu_field("weapon", label("field-weapon"), weapons, [usual.name] if usual else [], required=False),
        text_field("unlisted", label("field-other-weapon"), other, most=MAX_TYPED, hint=label("hint-typed-weapon")),
    ]
    foes = {seat: each.who.name for seat, each in outcomes.targets(view.card, striker).items()}
    if len(foes) > 1:
        fields.append(menu_field("target", label("field-target"), foes, list(foes)[:1]))
    if contact:
        fields.append(tick_field("full-force", label("button-full-force"), label("hint-full-force")))
    return form(renderer, label("button-damage"), fields, outcomes.strike, False)


def _players(renderer: Renderer, card: OutcomeCard) -> list[int]:
    magisters = filter(None, (renderer.ctx.magisters.get(each.who.id) for each in card.seats.values()))
    return list(dict.fromkeys(each.player(renderer.ctx.loge) for each in magisters))


def _fighter_lines(renderer: Renderer, card: OutcomeCard, fighter: Fighter) -> list[str]:
    if fighter.stance is not Stance.FIGHTS or not (exchanges.has_dice(card) or fighter.check.certain):
        why = "stance-overwhelmed" if fighter.stance is Stance.FIGHTS else "stance-passive"
        return [f"{title(renderer.say.word(fighter.who))} · {renderer.say(why)}"]
    check, foes = fighter.check, card.foes(fighter)
    subject = stories.at_difficulty(fighter.aptitude, None if check.certain else check.difficulty)
    outnumbered = [term("outnumbered", foes=foes)] if foes > 1 else []
    return brief_roll(renderer, fighter, margin(fighter) if foes else None, subject, *outnumbered)


def _damage_controls(renderer: Renderer, card: OutcomeCard, striker: Fighter) -> list[Control]:
    """Dégâts rolls at once, unless a weapon or one Magister among several must be picked first."""
    label, weapon = renderer.label, striker.usual_weapon
    if weapon is None or sum(bool(each.who.id) for each in outcomes.targets(card, striker).values()) > 1:
        return [renderer.button(label("button-damage"), outcomes.ask_weapon(), style=MAIN)]
    controls = [renderer.button(label("button-damage"), outcomes.strike(), style=MAIN)]
    in_contact = allows_full_force(striker.aptitude)
    if in_contact and at_full_force(weapon, outcomes.forcer(renderer.ctx, striker)) != weapon:
        controls.append(renderer.button(label("button-full-force"), outcomes.strike(True)))
    return [*controls, renderer.button(label("button-weapon"), outcomes.ask_weapon())]
