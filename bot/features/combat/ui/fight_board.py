"""Who faces whom in a fight, with each Magister's Sang and each NPC's wounds."""

from bot.core.reading.notation import weapon_text
from bot.features.combat.records.fighters import Fighter
from bot.features.combat.records.fights import FOES, MAGISTERS, FightCard
from bot.ui.drawing.markup import RULE, small, spaced, title, unbroken
from bot.ui.drawing.renderer import Renderer
from bot.ui.pieces import gauges
from ordo_rules.confrontation import VIOLENT
from ordo_rules.engagements import Engagement
from ordo_rules.tours import Move, Presence

_TO_ACT, _THROWN, _VERSUS = "⏳", "✓", "↳"
_MOVES = {Move.READY: "move-set", Move.BUSY: "move-busy", Move.SKIPPED: "move-skipped"}


def everyone(renderer: Renderer, fight: FightCard) -> list[str]:
    """Each engagement, then those with no foe, then those who are out."""
    ctx, say, lines = renderer.ctx, renderer.say, []
    engagements, able, to_act = fight.engagements(ctx), fight.able(ctx), fight.to_act(ctx)
    for each in engagements:
        lines.append(RULE)
        for seat in sorted(each, key=lambda seat: (able[seat], seat)):
            lines.append(f"{_VERSUS} " * (able[seat] == FOES) + _line(renderer, fight, seat, to_act))
        lines.append(small(_arms(renderer, fight, each)))
    engaged = fight.engaged(ctx)
    if free := [_line(renderer, fight, seat, to_act) for seat in able if seat not in engaged]:
        lines += [RULE, small(say("fight-free")), *free]
    fallen = [_line(renderer, fight, seat, to_act) for seat in fight.magisters if seat not in able]
    fled = [seat for seat in fight.npcs if fight.turns[seat].presence is Presence.FLED]
    felled = [_brief(renderer, each) for seat, each in fight.npcs.items() if seat not in able and seat not in fled]
    if fallen or felled:
        lines += [RULE, small(say("state-out")), *fallen, small(", ".join(felled))]
    if fled:
        lines += [
            RULE,
            small(say("fight-gone")),
            small(", ".join(_brief(renderer, fight.seats[seat]) for seat in fled)),
        ]
    return lines


def in_a_line(renderer: Renderer, fight: FightCard, engagement: Engagement) -> str:
    ours, theirs = (
        ", ".join(_brief(renderer, fight.seats[seat]) for seat in sorted(engagement) if fight.seats[seat].team == side)
        for side in (MAGISTERS, FOES)
    )
    return f"{ours} {renderer.say('versus')} {theirs}"


def _brief(renderer: Renderer, fighter: Fighter) -> str:
    """With an NPC's wounds, if it has any."""
    name = renderer.say.word(fighter.who)
    figures = f"{fighter.wounds}/{fighter.endurance}" if fighter.endurance else fighter.wounds
    return unbroken(f"{name} ({figures})" if fighter.npc and fighter.wounds else name)


def _line(renderer: Renderer, fight: FightCard, seat: int, to_act: list[int]) -> str:
    say, fighter, turn = renderer.say, fight.seats[seat], fight.turns[seat]
    name, vitals = say.word(fighter.who), fight.vitals(renderer.ctx, seat)
    notes = [] if turn.presence is Presence.IN else [say.word(turn.presence)]
    if fighter.npc:
        notes += [say("npc-ally")] if fighter.team == MAGISTERS else []
        return spaced(
            f"{name} {gauges.npc_wounds(renderer.say, fighter.wounds, fighter.endurance)}", *map(unbroken, notes)
        )
    if vitals is None:
        return spaced(title(name), say("fighter-gone"))
    if vitals.dead:
        return spaced(title(name), gauges.state(say, vitals))
    move = fight.move(seat) if vitals.conscious and turn.presence is Presence.IN and seat not in to_act else None
    if move and move in _MOVES:
        notes.append(say("move-ready" if fight.awaited_allies(renderer.ctx, seat) else _MOVES[move]))
    sign = f"{_TO_ACT} " if seat in to_act else f"{_THROWN} " if move is Move.THROWN else ""
    sang = gauges.sang(vitals) if vitals.sang else unbroken("Sang 0")
    return spaced(sign + title(name), sang, gauges.state(say, vitals), *map(unbroken, notes))


def _arms(renderer: Renderer, fight: FightCard, seats: Engagement) -> str:
    """What each side fights with, and what hinders it."""
    say = renderer.say
    sides: tuple[dict[str, None], dict[str, None]] = ({}, {})
    for seat in sorted(seats):
        each = fight.seats[seat]
        weapon = each.usual_weapon if each.aptitude in VIOLENT else None
        facts = [say.word(weapon_text(weapon) if weapon else each.aptitude)]
        if each.npc:
            facts.append(say(f"level-{each.npc.value}"))
        facts += [say("at-full-force")] if each.full_force else []
        facts += [say("aiming-at", who=fight.seats[each.target].who)] if each.target in seats and each.target else []
        facts += [say("pledge-of", points=each.check.bought)] if each.check.bought else []
        facts += [say("fleeing")] if each.flight else []
        facts += [say("covered", cover=each.cover)] if each.cover > 1 else []
        facts += [] if each.numbers else [say("hindered", difficulty=each.conditions)]
        sides[each.team][facts[0] + (f" ({', '.join(facts[1:])})" if facts[1:] else "")] = None
    ours, theirs = (", ".join(each) for each in sides)
    return f"{ours} {say('versus')} {theirs}"
