"""A confrontation's reveal, and the form that picks a weapon and a target."""

from discord import ui

from bot.game import telling
from bot.game.combat import exchanges, fighters, outcomes
from bot.game.combat.outcomes import WeaponForm
from bot.game.notation import MAX_TYPED
from bot.model.fights import Fighter, OutcomeCard, Stance
from bot.model.phrases import term
from bot.ui.forms import form, menu_field, text_field, tick_field
from bot.ui.labels import WEAPON_LABELS, weapon_text
from bot.ui.markup import small, title, verdict
from bot.ui.posts import Control, Post
from bot.ui.scene import MAIN, Scene, draw, draw_card
from ordo_rules.aptitudes import Aptitude
from ordo_rules.confrontation import TieBreak
from ordo_rules.damage import at_full_force
from ordo_rules.weapons import WEAPONS

from .fights import margin
from .parts import brief_roll, cancel_button, difficulty_button, mentions, waiting


@draw_card.register
def _(card: OutcomeCard, scene: Scene, seat: int | None) -> Post:
    say, label, victory = scene.say, scene.label, card.victory
    lines = [title(say.word(exchanges.headline(card))), verdict(say.word(exchanges.verdict(card)))]
    if victory and (victory[1] is not TieBreak.MARGIN or card.winner_required):
        lines.append(small(say("tie-broken", reason=victory[1])))
    for fighter in sorted(card.seats.values(), key=lambda each: (not victory or each is not victory[0], each.team)):
        lines += _fighter_lines(scene, card, fighter)
    controls: list[Control] = []
    if (striker := card.striker) and not fighters.is_gone(scene.table, striker.who):
        weapon = striker.usual_weapon
        if weapon:
            lines.append(
                small(say("weapon-in-hand", name=weapon_text(weapon), dice=weapon.dice, rerolls=weapon.rerolls))
            )
        controls += _damage_controls(scene, card, striker)
    if outcomes.can_break_tie(card):
        controls.append(scene.button(label("button-tiebreak"), outcomes.break_tie()))
    if not card.continued:
        controls.append(scene.button(label("button-again"), outcomes.next_exchange()))
    if not (card.continued or card.damaged) and exchanges.has_dice(card):
        controls.append(difficulty_button(scene))
    if striker:
        controls.append(cancel_button(scene, "button-no-damage"))
    post = Post(lines, controls)
    # With no damage to roll, anyone in the fight may act next.
    if not (striker or card.damaged or card.continued) and (players := _players(scene, card)):
        post.footer.append(small(mentions(scene, post, players)))
    return waiting(scene, card, post)


@draw.register
def _(view: WeaponForm, scene: Scene) -> ui.Modal:
    label, striker = scene.label, view.striker
    scene.card = view.card.id
    contact, usual = striker.aptitude is Aptitude.SE_BATTRE, striker.usual_weapon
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
    return form(scene, label("button-damage"), fields, outcomes.strike, False)


def _players(scene: Scene, card: OutcomeCard) -> list[int]:
    magisters = filter(None, (scene.table.magisters.get(each.who.id) for each in card.seats.values()))
    return list(dict.fromkeys(each.player(scene.table.loge) for each in magisters))


def _fighter_lines(scene: Scene, card: OutcomeCard, fighter: Fighter) -> list[str]:
    if fighter.stance is not Stance.FIGHTS or not (exchanges.has_dice(card) or fighter.check.certain):
        why = "stance-overwhelmed" if fighter.stance is Stance.FIGHTS else "stance-passive"
        return [f"{title(scene.say.word(fighter.who))} · {scene.say(why)}"]
    check, foes = fighter.check, card.foes(fighter)
    subject = telling.at_difficulty(fighter.aptitude, None if check.certain else check.difficulty)
    outnumbered = [term("outnumbered", foes=foes)] if foes > 1 else []
    return brief_roll(scene, fighter, margin(fighter) if foes else None, subject, *outnumbered)


def _damage_controls(scene: Scene, card: OutcomeCard, striker: Fighter) -> list[Control]:
    """Dégâts rolls at once, unless a weapon or one Magister among several must be picked first."""
    label, weapon = scene.label, striker.usual_weapon
    if weapon is None or sum(bool(each.who.id) for each in outcomes.targets(card, striker).values()) > 1:
        return [scene.button(label("button-damage"), outcomes.ask_weapon(), style=MAIN)]
    controls = [scene.button(label("button-damage"), outcomes.strike(), style=MAIN)]
    in_contact = striker.aptitude is Aptitude.SE_BATTRE
    if in_contact and at_full_force(weapon, outcomes.forcer(scene.table, striker)) != weapon:
        controls.append(scene.button(label("button-full-force"), outcomes.strike(True)))
    return [*controls, scene.button(label("button-weapon"), outcomes.ask_weapon())]
