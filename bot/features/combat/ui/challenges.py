"""A confrontation before its reveal: the challenge, each side's private dice, and the Orator's NPCs."""

from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from discord import ui

from bot.core import pending
from bot.core.context import Context
from bot.core.reading.notation import MAX_TYPED, weapon_text
from bot.core.table import stories
from bot.features.cast.ui.portraits import portrait
from bot.features.combat.exchanges import challenges, confrontations, continuing, exchanges, npc_sides, tactics
from bot.features.combat.exchanges.confrontations import Reminder
from bot.features.combat.exchanges.npc_sides import NpcForm
from bot.features.combat.exchanges.tactics import Tactic
from bot.features.combat.records.exchanges import ChallengeCard, MagisterExchangeCard
from bot.features.combat.records.fighters import ATTACK, Fighter, Stance
from bot.model.loge_view import is_gone, is_out
from bot.model.phrases import term
from bot.ui.drawing.forms import form, menu_field, text_field
from bot.ui.drawing.markup import big, small, spaced, title, verdict
from bot.ui.drawing.posts import Control, Post, Tone
from bot.ui.drawing.renderer import MAIN, Renderer, draw, draw_card
from bot.ui.pieces import gauges
from bot.ui.pieces.labels import APTITUDE_LABELS
from bot.ui.pieces.parts import cancel_button, difficulty_button, large_dice, roll_controls, waiting
from ordo_rules import confrontation, obscur
from ordo_rules.aptitudes import Aptitude
from ordo_rules.character import MAX_NAME
from ordo_rules.npcs import MAX_NPCS, NpcLevel
from ordo_rules.vitals import STARTING_OBSCUR

from . import exchange_lines, intents


class _Words(NamedTuple):
    question: str
    stance: str
    accept: str
    decline: str


def _words(card: ChallengeCard) -> _Words:
    """Nobody ripostes in a contest, or to NPCs who are taken by surprise."""
    if card.is_contest:
        return _Words("contest-challenge", "stance-invited", "button-accept", "button-abstain")
    if all(each.stance is Stance.PASSIVE for each in card.team(ATTACK).values()):
        return _Words("ambush-challenge", "stance-ambushing", "button-strike", "button-hold")
    return _Words("fight-challenge", "stance-waiting", "button-riposte", "button-decline")


@draw_card.register
def draw_challenge_card(card: ChallengeCard, renderer: Renderer, seat: int | None) -> Post:
    say = renderer.say
    heading = title(say.word(exchanges.headline(card)))
    if card.shows_result and seat is None:
        return Post(exchange_lines.result(renderer, card))
    if card.revealed or card.cancelled:
        return Post([heading, small(say("fight-revealed")) if card.revealed else ""])
    if seat is not None:
        return _own_dice(renderer, card, seat)
    asked = "fight-thrown" if card.thrown else _words(card).question
    fallen = card.is_closed(renderer.ctx)
    lines = [heading, big(say("challenge-fallen" if fallen else asked)), exchange_lines.score(renderer, card)]
    for stance, alike in groupby(
        card.engagement.seats.values(), key=lambda each: say.inline(_stance(renderer, card, each))
    ):
        lines.append(f"{title(', '.join(say.word(each.who) for each in alike))} · {stance}")
    post = Post(lines, [_my_dice(renderer)], thumbnail=portrait(renderer, card, card.lead(ATTACK).who))
    if fallen:
        return Post(lines)
    post.orator = [difficulty_button(renderer), cancel_button(renderer)]
    if not card.thrown and card.is_deserted(renderer.ctx):
        post.controls = [renderer.button(renderer.label("button-without"), confrontations.go_on(), style=MAIN)]
    elif not card.thrown:
        post.controls, post.more = _answers(renderer, card), _choices(renderer, card)
        if card.npc_team is not None:
            post.orator = [renderer.button(renderer.label("button-npcs"), npc_sides.ask_npcs()), *post.orator]
    return waiting(renderer, card, post)


@draw.register
def draw_reminder(view: Reminder, renderer: Renderer) -> Post:
    renderer.card = view.card.id
    if isinstance(view.card, MagisterExchangeCard):
        told = renderer.say("damage-nudge", verdict=exchanges.verdict(view.card.engagement))
        return waiting(renderer, view.card, Post([told]))
    return waiting(renderer, view.card, Post([renderer.say("fight-nudge")], [_my_dice(renderer)]))


@draw.register
def draw_npc_form(view: NpcForm, renderer: Renderer) -> ui.Modal:
    """It opens on those already there."""
    card, label = view.card, renderer.label
    renderer.card, team = card.id, card.npc_team or ATTACK
    now = npc_sides.side_fields(card)
    levels = {each: label.word(each) for each in NpcLevel}
    counts = range(1, MAX_NPCS + 1 if len(card.team(1 - team)) == 1 else 2)
    fields = [
        text_field("name", label("field-name"), now["name"], most=MAX_NAME, hint=label("hint-npc-name")),
        menu_field("level", label("field-level"), levels, [now["level"]], required=False, hint=label("hint-npc-level")),
        menu_field("count", label("field-count"), {each: str(each) for each in counts}, [now["count"]]),
        text_field("weapon", label("field-weapon"), now["weapon"], most=MAX_TYPED, hint=label("hint-typed-weapon")),
        menu_field(
            "aptitude", label("field-aptitude"), APTITUDE_LABELS, required=False, hint=label("hint-npc-aptitude")
        ),
    ]
    return form(renderer, label("form-npcs"), fields, npc_sides.answer_as_npcs)


def _my_dice(renderer: Renderer) -> Control:
    return renderer.button(renderer.label("button-my-dice"), pending.peek(), style=MAIN)


def _unable(renderer: Renderer, fighter: Fighter) -> str:
    """Why someone on a challenge can no longer fight."""
    if not fighter.who.id:
        return "stance-out" if is_out(renderer.ctx, fighter.cast) else ""
    if (magister := renderer.ctx.magisters.get(fighter.who.id)) is None:
        return "stance-gone"
    return "" if magister.sheet.vitals.conscious else "stance-dead" if magister.sheet.vitals.dead else "stance-down"


def _stance(renderer: Renderer, card: ChallengeCard, fighter: Fighter) -> list[object]:
    """What everyone may know of a fighter before the reveal: no dice, Spécialité or pledge."""
    if (not card.thrown or is_gone(renderer.ctx, fighter.who)) and (why := _unable(renderer, fighter)):
        return [term(why)]
    known: list[object] = [fighter.npc] if fighter.npc else []
    known += [term("wounds", wounds=fighter.wounds)] if fighter.npc and fighter.wounds else []
    known += [term("covered", cover=fighter.cover)] if fighter.cover > 1 else []
    if fighter.stance is Stance.PASSIVE:
        return [*known, term("stance-abstains" if card.is_contest else "stance-passive")]
    if not (fighter.npc or fighter.who.id):
        return [term("stance-unchosen")]
    return [*known, *_intent(card, fighter)]


def _intent(card: ChallengeCard, fighter: Fighter) -> list[object]:
    """The Aptitude and the weapon of someone who throws, or may yet."""
    known: list[object] = []
    aptitude = challenges.usual_aptitude(card, fighter)
    if fighter.stance is Stance.WAITING:
        known.append(term(_words(card).stance, aptitude=aptitude))
    else:
        announced = fighter.conditions if fighter.conditions > 1 or not fighter.numbers else None
        known.append(stories.at_difficulty(aptitude, fighter.check.difficulty if card.thrown else announced))
    weapon = confrontation.usual_weapon(aptitude, fighter.weapon) if aptitude in confrontation.VIOLENT else None
    if weapon and weapon == fighter.weapon and not card.thrown:  # it may then be changed in private
        known.append(weapon_text(weapon))
    if fighter.settled and not fighter.npc:
        known.append(term("stance-settled"))
    return known


def _answers(renderer: Renderer, card: ChallengeCard) -> list[Control]:
    label, words = renderer.label, _words(card)
    return [
        renderer.button(label(words.accept), challenges.riposte(), style=MAIN),
        renderer.button(label(words.decline), challenges.decline()),
        *([renderer.button(label("button-join"), challenges.join())] if card.open_teams else []),
    ]


def _choices(renderer: Renderer, card: ChallengeCard) -> list[Control]:
    label = renderer.label
    choices = [(label("button-without"), challenges.go_without())] if challenges.absent_allies(card) else []
    if not card.is_contest:
        choices.append((label("choice-weapon"), tactics.ask(Tactic.WEAPON)))
        choices += [(label("choice-target"), tactics.ask(Tactic.TARGET))] if len(card.seats) > 2 else []
    if renderer.ctx.loge.rules.obscur_after_throw:
        choices.append((label("choice-pledge"), tactics.ask(Tactic.PLEDGE)))
    else:  # it is now or never, so each amount takes one tap
        choices += [(label("choice-points", points=n), tactics.pledge(n)) for n in range(1, STARTING_OBSCUR + 1)]
    choices.append((label("choice-leave"), continuing.leave()))
    choices += [(label("choice-aptitude", aptitude=each), challenges.riposte(each)) for each in Aptitude]
    return [renderer.button(*each) for each in choices]


def _own_dice(renderer: Renderer, card: ChallengeCard, seat: int) -> Post:
    say, fighter = renderer.say, card.seats[seat]
    if not card.thrown or fighter.stance is not Stance.FIGHTS:
        return Post([say("fight-not-thrown", who=fighter.who)])
    magister, check = renderer.ctx.magisters.get(fighter.who.id), fighter.check
    payable = obscur.payable(magister.sheet.vitals, check.bought) if magister and card.pending else check.bought
    unpaid = say("pledge-unpaid", pledged=check.bought, payable=payable) if payable < check.bought else ""
    if unpaid and check.thrown:  # dice that the pledge spared are thrown only at the reveal
        fighter = replace(fighter, check=(check := replace(check, bought=payable)))
    lines = [
        title(say.inline([fighter.who, stories.at_difficulty(fighter.aptitude, check.difficulty)])),
        verdict(say.word(exchange_lines.margin(fighter))),
        large_dice(renderer, stories.dice_line(check)),
        small(spaced(*map(say.word, stories.modifiers(check)))),
        small(gauges.both(magister.sheet.vitals)) if magister else "",
        unpaid,
        intents.intended(renderer, card, seat),
    ]
    if card.is_deserted(renderer.ctx):
        go_on = renderer.button(renderer.label("button-settle"), confrontations.go_on(), style=MAIN)
        return Post([*lines, say("fight-deserted")], [go_on])
    if fighter.settled:
        return Post([*lines, say("waiting-for", who=card.awaited(renderer.ctx))])
    controls, choices = roll_controls(renderer, card, seat, beside=0), intents.choices(renderer, card, seat)
    hints = [*([] if _shares_a_player(renderer.ctx, card, seat) else ["fight-private"]), "fight-pledge-due"]
    return Post([*lines, small(" ".join(map(say, hints)))], controls, Tone.WAITING, more=choices)


def _shares_a_player(ctx: Context, card: ChallengeCard, seat: int) -> bool:
    """Whoever owns or has borrowed this fighter's Magister also plays another of the card."""
    seated = {at: found for at, each in card.seats.items() if (found := ctx.magisters.get(each.who.id))}
    own = seated.pop(seat, None)
    return bool(own and {own.owner, own.player(ctx.loge)} & {each.player(ctx.loge) for each in seated.values()})
