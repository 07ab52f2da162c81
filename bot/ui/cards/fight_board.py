"""Who faces whom in a fight, with each Magister's Sang and each NPC's wounds."""

from bot.game.shared.notation import weapon_text
from bot.model.fights import FOES, MAGISTERS, FightCard
from bot.ui import gauges
from bot.ui.markup import RULE, small, spaced, title
from bot.ui.renderer import Renderer
from ordo_rules import npcs
from ordo_rules.confrontation import VIOLENT
from ordo_rules.engagements import Engagement
from ordo_rules.tours import Move, Presence

from .exchange_lines import npc_wounds

_TO_ACT, _VERSUS = "⏳", "↳"
_MOVES = {Move.READY: "move-ready", Move.THROWN: "move-thrown", Move.BUSY: "move-busy", Move.SKIPPED: "move-skipped"}


def everyone(renderer: Renderer, fight: FightCard) -> list[str]:
    """Each engagement, then those with no foe, then those who are out."""
    ctx, lines = renderer.ctx, []
    engagements, able, to_act = fight.engagements(ctx), fight.able(ctx), fight.to_act(ctx)
    for each in engagements:
        lines += [RULE, *engagement(renderer, fight, each, to_act), small(_arms(renderer, fight, each))]
    engaged = {seat for each in engagements for seat in each}
    free = [seat for seat in able if seat not in engaged]
    out = [seat for seat in fight.seats if seat not in able]
    for heading, seats in (("fight-free", free), ("state-out", out)):
        if seats:
            lines += [RULE, small(renderer.say(heading)), *(_line(renderer, fight, seat, to_act) for seat in seats)]
    return lines


def engagement(renderer: Renderer, fight: FightCard, seats: Engagement, to_act: list[int]) -> list[str]:
    """The Magisters' side, then their foes."""
    sided = sorted(seats, key=lambda seat: (fight.seats[seat].team, seat))
    return [f"{_VERSUS} " * (fight.seats[seat].team == FOES) + _line(renderer, fight, seat, to_act) for seat in sided]


def _line(renderer: Renderer, fight: FightCard, seat: int, to_act: list[int]) -> str:
    say, fighter, turn = renderer.say, fight.seats[seat], fight.turns[seat]
    name, vitals = say.word(fighter.who), fight.vitals(renderer.ctx, seat)
    notes = [] if turn.presence is Presence.IN else [say.word(turn.presence)]
    if fighter.npc:
        dice = f"{npcs.DICE[fighter.npc]}D" if fighter.npc in npcs.DICE else say("level-beyond")
        notes += [say("npc-ally")] if fighter.team == MAGISTERS else []
        return spaced(name, dice, npc_wounds(renderer, fighter.wounds, fighter.endurance), *notes)
    if vitals is None:
        return spaced(title(name), say("fighter-gone"))
    if vitals.conscious and turn.presence is Presence.IN and (move := fight.move(seat)) and seat not in to_act:
        notes.append(say(_MOVES[move]))
    name = f"{_TO_ACT} {title(name)}" if seat in to_act else title(name)
    return spaced(name, gauges.sang(vitals), gauges.state(say, vitals), *notes)


def _arms(renderer: Renderer, fight: FightCard, seats: Engagement) -> str:
    """What each side fights with, and what hinders it."""
    say = renderer.say
    sides: tuple[dict[str, None], dict[str, None]] = ({}, {})
    for seat in sorted(seats):
        each = fight.seats[seat]
        weapon = each.usual_weapon if each.aptitude in VIOLENT else None
        facts = [say.word(weapon_text(weapon) if weapon else each.aptitude)]
        facts += [say("at-full-force")] if each.full_force else []
        facts += [say("aiming-at", who=fight.seats[each.target].who)] if each.target in seats and each.target else []
        facts += [say("pledge-of", points=each.check.bought)] if each.check.bought else []
        facts += [say("fleeing")] if each.flight else []
        facts += [say("covered", cover=each.cover)] if each.cover > 1 else []
        facts += [] if each.numbers else [say("hindered", difficulty=each.conditions)]
        sides[each.team][facts[0] + (f" ({', '.join(facts[1:])})" if facts[1:] else "")] = None
    ours, theirs = (", ".join(each) for each in sides)
    return f"{ours} {say('versus')} {theirs}"
