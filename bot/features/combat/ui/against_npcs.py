"""An exchange against NPCs, in one message: the dice, the winner, the damage, and the buttons to go on."""

from dataclasses import replace

from bot.core import pending
from bot.core.table import stories
from bot.features.cast.ui.portraits import portrait
from bot.features.combat.exchanges import against_npcs, blows, exchanges, verdicts
from bot.features.combat.records.against_npcs import Ending, NpcExchangeCard
from bot.features.combat.records.fighters import Engagement
from bot.features.combat.records.fights import MAGISTERS, led_by
from bot.ui.drawing.markup import RULE, big, small, spaced, title, unbroken, verdict
from bot.ui.drawing.posts import Control, Post, Tone
from bot.ui.drawing.renderer import MAIN, Renderer, draw_card
from bot.ui.pieces.parts import cancel_button, difficulty_button, roll_buttons, roll_controls, waiting

from . import exchange_lines, fight_controls
from .between_magisters import next_controls

_MOST_DRAWN = 16  # fighters whose dice can fit a message as emojis


@draw_card.register
def draw_npc_exchange_card(card: NpcExchangeCard, renderer: Renderer, seat: int | None) -> Post:
    card = against_npcs.as_it_stands(renderer.ctx, card)
    if seat in card.seats and seat is not None:
        return _own_side(renderer, card, seat)
    if len(card.seats) > _MOST_DRAWN:
        renderer.say.emojis = {}
    return exchange_lines.fitted(renderer, card, lambda each: _public(renderer, each))


def _public(renderer: Renderer, card: NpcExchangeCard) -> Post:
    ctx, lines = renderer.ctx, exchange_lines.falls(renderer, card.hits)
    for number, engagement in card.engagements.items():
        lines += (
            _whole(renderer, card, number) if len(card.engagements) == 1 else _brief(renderer, card, number, engagement)
        )
    post = Post(lines, tone=_tone(card), tells_gauges=True)
    if len(card.engagements) == 1 and card.engagement.victory and not card.undecided:
        post.thumbnail = portrait(renderer, card, card.seats[card.engagement.victory[0]].who)
    if card.cancelled:
        return post
    post.controls = _awaited_controls(renderer, card, post)
    if not card.fight:
        post.lines.append(exchange_lines.departures(renderer, card))
        post.controls = post.controls or next_controls(renderer, card, post)
    waiting(renderer, card, post)
    if fight := led_by(ctx, card):
        fight_controls.add_next(renderer, fight, post)
        fight_controls.add_controls(renderer, fight, post)
    return post


def _own_side(renderer: Renderer, card: NpcExchangeCard, seat: int) -> Post:
    """For someone whose exchange has gone up the channel, or shares its message with others."""
    number = card.seats[seat].engagement
    post = Post(_whole(renderer, card, number), tone=_tone(card))
    if not card.seats[seat].settled:
        post.controls = roll_controls(renderer, card, seat, beside=0)
    elif (hit := card.hits.get(number)) and hit.pending and not card.cancelled:
        post.controls = [exchange_lines.apply_button(renderer, card.hits)]
    return post


def _whole(renderer: Renderer, card: NpcExchangeCard, number: int) -> list[str]:
    say, engagement, ending = renderer.say, card.engagements[number], card.endings.get(number)
    lines = [title(say.word(against_npcs.headline(card, engagement)))]
    if any(not (each.settled or each.gone) for each in engagement.seats.values()):
        lines += [big(say("clash-so-far", verdict=exchanges.verdict(engagement))), small(say("clash-open"))]
    else:
        lines += [verdict(say.word(exchanges.verdict(engagement))), _escapes(renderer, engagement)]
    contest = not card.fight and card.is_contest
    lines += [
        exchange_lines.score(renderer, card) if contest else "",
        *exchange_lines.rolls(renderer, engagement, contest=contest),
    ]
    return [*lines, RULE, *_blow(renderer, engagement, ending)] if ending and ending.hit else lines


def _brief(renderer: Renderer, card: NpcExchangeCard, number: int, engagement: Engagement) -> list[str]:
    """One of several engagements that were thrown at once."""
    say, ending = renderer.say, card.endings.get(number)
    told = (
        say.word(exchanges.verdict(engagement))
        if ending
        else say("clash-so-far", verdict=exchanges.verdict(engagement))
    )
    lines = [RULE if number else small(say("entry-tour", tour=card.round)), title(told)]
    lines.append(_escapes(renderer, engagement) if ending else "")
    for fighter in engagement.seats.values():
        check = fighter.check
        rolled = exchange_lines.no_dice(renderer, engagement, fighter) or stories.dice_line(check)
        figures = f"{check.successes}/{check.needed}" if check.thrown is not None else ""
        lines.append(spaced(say.word(fighter.who), say.word(rolled), figures))
    if ending and ending.hit:
        hit = replace(ending.hit, target=engagement.seats[ending.target].who)
        wounds, _, dice = map(say.word, stories.damage_story(hit.damage))
        lines += [spaced(title(wounds), dice), exchange_lines.aftermath(renderer, hit)]
    return lines


def _escapes(renderer: Renderer, engagement: Engagement) -> str:
    """Where the verdict is about those who stayed."""
    told = exchanges.flight(engagement)
    return renderer.say.word(told) if told and told != exchanges.verdict(engagement) else ""


def _blow(renderer: Renderer, engagement: Engagement, ending: Ending) -> list[str]:
    if not (ending.hit and ending.weapon) or engagement.striker is None:
        return []
    say, target = renderer.say, engagement.seats[ending.target].who
    hit = replace(ending.hit, target=target)
    weapon = blows.weapon_phrase(ending.weapon.name, ending.full_force)
    wounds, pool, dice = map(say.word, stories.damage_story(hit.damage))
    struck = say.word(blows.headline(engagement.seats[engagement.striker].who, [target], weapon))
    return [struck, spaced(title(wounds), dice, unbroken(pool)), exchange_lines.aftermath(renderer, hit)]


def _tone(card: NpcExchangeCard) -> Tone:
    hurt = [hit for hit in card.hits.values() if hit.damage.wounds]
    if any(not hit.npc for hit in hurt):
        return Tone.BAD
    foes = [card.seats[ending.target].team for ending in card.endings.values() if ending.hit in hurt]
    return Tone.GOOD if foes and not (card.fight and MAGISTERS in foes) else Tone.NEUTRAL


def _awaited_controls(renderer: Renderer, card: NpcExchangeCard, post: Post) -> list[Control]:
    """What the exchange itself waits for. Spécialités past the first go in the menu."""
    label, unsettled = renderer.label, card.unsettled
    if card.undecided and not card.is_final and card.engagement.has_dice:
        post.orator = [difficulty_button(renderer)]
    if len(unsettled) == 1 and card.awaited(renderer.ctx):
        specialities, others = roll_buttons(renderer, card, unsettled[0])
        post.more = specialities[1:]
        return [*specialities[:1], *others]
    if unsettled:
        stand = renderer.button(label("button-settle"), verdicts.stand(), style=MAIN)
        mine = renderer.button(label("button-my-dice"), pending.peek())
        return [stand] if all(card.seats[seat].gone for seat in unsettled) else [stand, mine]
    if card.striker is not None and card.awaited(renderer.ctx):
        return [renderer.button(label("button-damage"), verdicts.ask_weapon(), style=MAIN)]
    if card.awaited(renderer.ctx):
        post.orator = [cancel_button(renderer, "button-spare")]
        return [exchange_lines.apply_button(renderer, card.hits)]
    return []
