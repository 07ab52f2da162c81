"""A confrontation before its reveal: the challenge, each side's private dice, and the Orator's NPCs."""

from itertools import groupby

from discord import ui

from bot.game.combat import exchanges, fights
from bot.game.combat.exchanges import Reminder
from bot.game.combat.fights import NpcForm
from bot.game.shared import pending, stories
from bot.game.shared.notation import MAX_TYPED, weapon_text
from bot.model.fights import ATTACK, FightCard, Fighter, OutcomeCard, Stance
from bot.model.phrases import Phrase, term
from bot.ui.forms import form, menu_field, text_field
from bot.ui.labels import APTITUDE_LABELS
from bot.ui.markup import big, small, title, verdict
from bot.ui.posts import Control, Post, Tone
from bot.ui.renderer import MAIN, Renderer, draw, draw_card
from ordo_rules.character import MAX_NAME
from ordo_rules.npcs import MAX_NPCS, NpcLevel

from .parts import cancel_button, difficulty_button, obscur_first, roll_controls, waiting


def margin(fighter: Fighter) -> Phrase:
    check = fighter.check
    if check.foregone:
        return stories.result(check)
    key = "margin" if check.succeeded else "margin-failed"
    return term(key, successes=check.successes, needed=check.needed, margin=check.margin)


@draw_card.register
def draw_fight_card(card: FightCard, renderer: Renderer, seat: int | None) -> Post:
    heading = title(renderer.say.word(exchanges.headline(card)))
    if card.revealed or card.cancelled:
        return Post([heading, small(renderer.say("fight-revealed")) if card.revealed else ""])
    if seat is not None:
        return _own_dice(renderer, card, seat)
    lines = [heading, big(renderer.say("fight-thrown" if card.thrown else "fight-challenge"))]
    fighters = (each for _, each in sorted(card.seats.items()))
    for stance, alike in groupby(fighters, key=lambda each: renderer.say.inline(_stance(card, each))):
        lines.append(f"{title(', '.join(renderer.say.word(each.who) for each in alike))} · {stance}")
    controls = [_my_dice(renderer)] if card.thrown else _challenge_controls(renderer, card)
    return waiting(renderer, card, Post(lines, [*controls, difficulty_button(renderer), cancel_button(renderer)]))


@draw.register
def draw_reminder(view: Reminder, renderer: Renderer) -> Post:
    renderer.card = view.card.id
    if isinstance(view.card, OutcomeCard):
        return waiting(renderer, view.card, Post([renderer.say("damage-nudge", verdict=exchanges.verdict(view.card))]))
    return waiting(renderer, view.card, Post([renderer.say("fight-nudge")], [_my_dice(renderer)]))


@draw.register
def draw_npc_form(view: NpcForm, renderer: Renderer) -> ui.Modal:
    card, label = view.card, renderer.label
    renderer.card, team = card.id, card.npc_team or ATTACK
    npcs = [each for each in card.team(team).values() if each.npc]
    level, name, weapon = NpcLevel.MOYEN, "", ""
    if npcs:  # the form opens on those already there
        first = npcs[0]
        level = first.npc or level
        name = first.who.name.removesuffix(" 1") if len(npcs) > 1 else first.who.name
        weapon = weapon_text(first.weapon) if first.weapon else ""
    counts = range(1, MAX_NPCS + 1 if len(card.team(1 - team)) == 1 else 2)
    fields = [
        menu_field("level", label("field-level"), {each: label.word(each) for each in NpcLevel}, [level]),
        menu_field("count", label("field-count"), {each: str(each) for each in counts}, [len(npcs) or 1]),
        menu_field("aptitude", label("field-aptitude"), APTITUDE_LABELS, [fights.lead_aptitude(card, team)]),
        text_field("name", label("field-name"), name, most=MAX_NAME),
        text_field("weapon", label("field-weapon"), weapon, most=MAX_TYPED, hint=label("hint-typed-weapon")),
    ]
    return form(renderer, label("form-npcs"), fields, fights.answer_as_npcs)


def _my_dice(renderer: Renderer) -> Control:
    return renderer.button(renderer.label("button-my-dice"), pending.peek(), style=MAIN)


def _stance(card: FightCard, fighter: Fighter) -> list[object]:
    """What everyone may know of a fighter before the reveal: no dice, Spécialité or pledge."""
    known: list[object] = [fighter.npc] if fighter.npc else []
    if fighter.stance is Stance.PASSIVE:
        return [*known, term("stance-passive")]
    if fighter.stance is Stance.WAITING:
        return [*known, term("stance-waiting", aptitude=fights.usual_aptitude(card, fighter))]
    announced = fighter.conditions if fighter.conditions > 1 else None
    known.append(stories.at_difficulty(fighter.aptitude, fighter.check.difficulty if card.thrown else announced))
    if fighter.weapon:
        known.append(weapon_text(fighter.weapon))
    if fighter.settled and not fighter.npc:
        known.append(term("stance-settled"))
    return known


def _challenge_controls(renderer: Renderer, card: FightCard) -> list[Control]:
    label = renderer.label
    controls = [
        renderer.button(label("button-riposte"), fights.riposte(), style=MAIN),
        renderer.button(label("button-decline"), fights.decline()),
        *([renderer.button(label("button-join"), fights.join())] if fights.open_teams(card) else []),
        *renderer.menus(label("menu-aptitude"), fights.riposte, APTITUDE_LABELS),
        *obscur_first(renderer, fights.pledge_before, "menu-pledge"),
    ]
    return controls if card.npc_team is None else [*controls, renderer.button(label("button-npcs"), fights.ask_npcs())]


def _own_dice(renderer: Renderer, card: FightCard, seat: int) -> Post:
    say, fighter = renderer.say, card.seats[seat]
    if not card.thrown or fighter.stance is not Stance.FIGHTS:
        return Post([say("fight-not-thrown", who=fighter.who)])
    magister, check = renderer.ctx.magisters.get(fighter.who.id), fighter.check
    lines = [
        title(say.inline([fighter.who, stories.at_difficulty(fighter.aptitude, check.difficulty)])),
        verdict(say.word(margin(fighter))),
        say.word(stories.dice_line(check)),
        small(say.inline([*stories.modifiers(check), *(stories.condition(magister.sheet.vitals) if magister else [])])),
    ]
    if fighter.settled:
        return Post([*lines, say("waiting-for", who=card.awaited(renderer.ctx))])
    return Post([*lines, small(say("fight-private"))], roll_controls(renderer, card, seat), Tone.WAITING)
