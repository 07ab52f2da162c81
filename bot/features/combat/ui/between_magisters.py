"""The reveal of an exchange between Magisters, and the forms of a weapon and of each side's difficulty."""

from discord import ui

from bot.core.reading.notation import MAX_TYPED, weapon_text
from bot.features.combat.exchanges import blows, continuing, damage, intents, verdicts
from bot.features.combat.exchanges.intents import WeaponForm
from bot.features.combat.records.exchanges import ExchangeCard, MagisterExchangeCard, RevealedCard
from bot.features.combat.records.fighters import ATTACK, DEFENCE
from bot.features.rolls.ui.rolls import difficulty_form
from bot.model.loge_view import is_gone
from bot.ui.drawing.forms import form, menu_field, text_field, tick_field
from bot.ui.drawing.markup import small
from bot.ui.drawing.posts import Control, Post
from bot.ui.drawing.renderer import MAIN, Renderer, draw, draw_card
from bot.ui.pieces.labels import CONTACT_LABELS, RANGED_LABELS
from bot.ui.pieces.parts import cancel_button, difficulty_button, mentions, waiting
from ordo_rules.checks import IMPOSSIBLE
from ordo_rules.confrontation import allows_full_force

from . import exchange_lines
from .intents import gains_by_full_force


@draw_card.register
def draw_magister_exchange_card(card: MagisterExchangeCard, renderer: Renderer, seat: int | None) -> Post:
    say, engagement = renderer.say, card.engagement
    lines = exchange_lines.result(renderer, card, exchange_lines.score(renderer, card))
    if card.spared and engagement.striker is not None:
        lines.append(small(say("entry-spared", who=card.seats[engagement.striker].who)))
    if no_target := card.has_no_target(renderer.ctx):
        lines.append(small(say("blow-no-target")))
    post = Post([*lines, exchange_lines.departures(renderer, card)])
    going_on = next_controls(renderer, card, post)
    if card.striker is None or no_target or is_gone(renderer.ctx, card.seats[card.striker].who):
        post.controls = going_on
    else:
        if card.seats[card.striker].usual_weapon:
            weapon, full_force = blows.wielded(renderer.ctx, card.seats[card.striker])
            name = blows.weapon_phrase(weapon.name, full_force)
            post.lines.append(small(say("weapon-in-hand", name=name, dice=weapon.dice, rerolls=weapon.rerolls)))
        post.controls = _damage_controls(renderer, card, card.striker)
        post.more = [cancel_button(renderer, "button-no-damage"), *going_on, *post.more]
    return waiting(renderer, card, post)


def next_controls(renderer: Renderer, card: RevealedCard, post: Post) -> list[Control]:
    """Départager and Nouvel échange. The post gets the other choices, and pings everyone if anyone may act next."""
    label, controls = renderer.label, []
    if card.can_break_tie(renderer.ctx):
        controls.append(renderer.button(label("button-tiebreak"), verdicts.break_tie()))
    if card.takes_conditions(renderer.ctx) and card.engagement.has_dice:
        post.orator = [difficulty_button(renderer)]
    if not continuing.can_go_on(renderer.ctx, card):
        return controls
    if card.has_npcs:
        post.more = [renderer.button(label("choice-prepare"), continuing.next_exchange(True))]
    post.more = [*post.more, renderer.button(label("choice-leave"), continuing.leave())]
    magisters = filter(None, (renderer.ctx.magisters.get(each.who.id) for each in card.seats.values()))
    players = list(dict.fromkeys(each.player(renderer.ctx.loge) for each in magisters))
    if players and not card.pending:
        post.footer.append(small(mentions(renderer, post, players)))
    return [*controls, renderer.button(label("button-again"), continuing.next_exchange())]


@draw.register
def draw_weapon_form(view: WeaponForm, renderer: Renderer) -> ui.Modal:
    label, striker = renderer.label, view.card.seats[view.seat]
    renderer.card = view.card.id
    contact, usual = allows_full_force(striker.aptitude), striker.usual_weapon
    weapons = CONTACT_LABELS if contact else RANGED_LABELS
    other = weapon_text(usual) if usual and usual.name not in weapons else ""
    fields = [
        menu_field("weapon", label("field-weapon"), weapons, [usual.name] if usual else [], required=False),
        text_field("unlisted", label("field-other-weapon"), other, most=MAX_TYPED, hint=label("hint-typed-weapon")),
    ]
    reached = damage.within_reach(renderer.ctx, view.card, view.seat) if isinstance(view.card, RevealedCard) else {}
    if len(foes := {seat: each.who.name for seat, each in reached.items()}) > 1:
        fields.append(menu_field("target", label("field-target"), foes, list(foes)[:1]))
    if contact:
        fields.append(
            tick_field("full-force", label("button-full-force"), label("hint-full-force"), ticked=striker.full_force)
        )
    if isinstance(view.card, RevealedCard):
        return form(renderer, label("button-damage"), fields, verdicts.strike, False)
    return form(renderer, label("form-weapon", who=striker.who), fields, intents.choose_weapon, seat=view.seat)


@difficulty_form.register
def conditions_form(card: ExchangeCard, renderer: Renderer) -> ui.Modal:
    label, fields = renderer.label, []
    levels = {level: label(f"difficulty-{level}") for level in range(1, IMPOSSIBLE + 1)}
    for team in (ATTACK, DEFENCE):
        lead = card.lead(team)
        caption = label("field-side", who=lead.who) if lead.who.id else label("field-npc-side-difficulty")
        now = verdicts.side_difficulty(card, team)
        fields.append(menu_field(f"team-{team}", caption, levels, [now], hint=label("hint-side")))
    return form(renderer, label("form-difficulty"), fields, verdicts.set_conditions)


def _damage_controls(renderer: Renderer, card: MagisterExchangeCard, seat: int) -> list[Control]:
    """Dégâts rolls at once, unless a weapon or one Magister among several must be picked first."""
    label, striker = renderer.label, card.seats[seat]
    weapon, several = striker.usual_weapon, sum(bool(each.who.id) for each in card.team(1 - striker.team).values()) > 1
    if weapon is None or (several and striker.target != next(iter(damage.within_reach(renderer.ctx, card, seat)))):
        return [renderer.button(label("button-damage"), verdicts.ask_weapon(), style=MAIN)]
    controls = [renderer.button(label("button-damage"), verdicts.strike(), style=MAIN)]
    if gains_by_full_force(renderer, striker):
        controls.append(renderer.button(label("button-full-force"), verdicts.strike(True)))
    return [*controls, renderer.button(label("button-weapon"), verdicts.ask_weapon())]
