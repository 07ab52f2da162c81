"""A confrontation before its reveal: the challenge, each side's private dice, and the Orator's NPCs."""

from itertools import groupby

from discord import ui

from bot.game import telling
from bot.game.campaign import pending
from bot.game.combat import exchanges, fights
from bot.game.combat.exchanges import Nudge
from bot.game.combat.fights import NpcForm
from bot.game.notation import MAX_TYPED
from bot.model.fights import ATTACK, FightCard, Fighter, OutcomeCard, Stance
from bot.model.phrases import Phrase, term
from bot.ui.forms import form, menu_field, text_field
from bot.ui.labels import APTITUDE_LABELS, weapon_text
from bot.ui.markup import big, small, title, verdict
from bot.ui.posts import Control, Post, Tone
from bot.ui.scene import MAIN, Scene, draw, draw_card
from ordo_rules.character import MAX_NAME
from ordo_rules.npcs import MAX_NPCS, NpcLevel

from .parts import cancel_button, difficulty_button, obscur_first, roll_controls, waiting


def margin(fighter: Fighter) -> Phrase:
    check = fighter.check
    if check.foregone:
        return telling.result(check)
    key = "margin" if check.succeeded else "margin-failed"
    return term(key, successes=check.successes, needed=check.needed, margin=check.margin)


@draw_card.register
def _(card: FightCard, scene: Scene, seat: int | None) -> Post:
    heading = title(scene.say.word(exchanges.headline(card)))
    if card.revealed or card.cancelled:
        return Post([heading, small(scene.say("fight-revealed")) if card.revealed else ""])
    if seat is not None:
        return _own_dice(scene, card, seat)
    lines = [heading, big(scene.say("fight-thrown" if card.thrown else "fight-challenge"))]
    fighters = (each for _, each in sorted(card.seats.items()))
    for stance, alike in groupby(fighters, key=lambda each: scene.say.inline(_stance(card, each))):
        lines.append(f"{title(', '.join(scene.say.word(each.who) for each in alike))} · {stance}")
    controls = [_my_dice(scene)] if card.thrown else _challenge_controls(scene, card)
    return waiting(scene, card, Post(lines, [*controls, difficulty_button(scene), cancel_button(scene)]))


@draw.register
def _(view: Nudge, scene: Scene) -> Post:
    scene.card = view.card.id
    if isinstance(view.card, OutcomeCard):
        return waiting(scene, view.card, Post([scene.say("damage-nudge", verdict=exchanges.verdict(view.card))]))
    return waiting(scene, view.card, Post([scene.say("fight-nudge")], [_my_dice(scene)]))


@draw.register
def _(view: NpcForm, scene: Scene) -> ui.Modal:
    card, label = view.card, scene.label
    scene.card, team = card.id, card.npc_team or ATTACK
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
    return form(scene, label("form-npcs"), fields, fights.answer_as_npcs)


def _my_dice(scene: Scene) -> Control:
    return scene.button(scene.label("button-my-dice"), pending.peek(), style=MAIN)


def _stance(card: FightCard, fighter: Fighter) -> list[object]:
    """What everyone may know of a fighter before the reveal: no dice, Spécialité or pledge."""
    known: list[object] = [fighter.npc] if fighter.npc else []
    if fighter.stance is Stance.PASSIVE:
        return [*known, term("stance-passive")]
    if fighter.stance is Stance.WAITING:
        return [*known, term("stance-waiting", aptitude=fights.usual_aptitude(card, fighter))]
    announced = fighter.conditions if fighter.conditions > 1 else None
    known.append(telling.at_difficulty(fighter.aptitude, fighter.check.difficulty if card.thrown else announced))
    if fighter.weapon:
        known.append(weapon_text(fighter.weapon))
    if fighter.settled and not fighter.npc:
        known.append(term("stance-settled"))
    return known


def _challenge_controls(scene: Scene, card: FightCard) -> list[Control]:
    label = scene.label
    controls = [
        scene.button(label("button-riposte"), fights.riposte(), style=MAIN),
        scene.button(label("button-decline"), fights.decline()),
        *([scene.button(label("button-join"), fights.join())] if fights.open_teams(card) else []),
        *scene.menus(label("menu-aptitude"), fights.riposte, APTITUDE_LABELS),
        *obscur_first(scene, fights.pledge_before, "menu-pledge"),
    ]
    return controls if card.npc_team is None else [*controls, scene.button(label("button-npcs"), fights.ask_npcs())]


def _own_dice(scene: Scene, card: FightCard, seat: int) -> Post:
    say, fighter = scene.say, card.seats[seat]
    if not card.thrown or fighter.stance is not Stance.FIGHTS:
        return Post([say("fight-not-thrown", who=fighter.who)])
    magister, check = scene.table.magisters.get(fighter.who.id), fighter.check
    lines = [
        title(say.inline([fighter.who, telling.at_difficulty(fighter.aptitude, check.difficulty)])),
        verdict(say.word(margin(fighter))),
        say.word(telling.dice_line(check)),
        small(say.inline([*telling.modifiers(check), *(telling.condition(magister.sheet.vitals) if magister else [])])),
    ]
    if fighter.settled:
        return Post([*lines, say("waiting-for", who=pending.awaited(scene.table, card))])
    return Post([*lines, small(say("fight-private"))], roll_controls(scene, card, seat), Tone.WAITING)
