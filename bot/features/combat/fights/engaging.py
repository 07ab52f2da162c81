"""Bring fighters into a fight, and give them foes."""

from collections.abc import Iterable
from dataclasses import replace

from bot.core.context import Context
from bot.features.combat.exchanges import fighters
from bot.features.combat.foes import foes
from bot.features.combat.records.fighters import Fighter
from bot.features.combat.records.fights import MAGISTERS, FightCard
from bot.model.magister import Magister
from ordo_rules import confrontation, engagements, npcs, tours
from ordo_rules.checks import Check
from ordo_rules.errors import require
from ordo_rules.names import fold
from ordo_rules.tours import Presence


def with_magisters(fight: FightCard, magisters: list[Magister], *, surprised: bool = False) -> FightCard:
    """Each starts with the sheet's usual weapon."""
    tours.require_room(len(fight.magisters) + len(magisters), len(fight.npcs))
    for magister in magisters:
        magister.sheet.vitals.require_alive()
        named_so = any(fold(each.who.name) == fold(magister.sheet.name) for each in fight.npcs.values())
        require(not (named_so or fight.seat_of(magister.id)), "already-fighting", who=magister.who)
        weapon = magister.sheet.weapon
        aptitude = confrontation.attack_aptitude(weapon)
        fighter = Fighter(who=magister.who, team=MAGISTERS, check=Check(0), weapon=weapon, aptitude=aptitude)
        fight = _seated(fight, [fighter], surprised)
    return fight


def with_npcs(
    ctx: Context, fight: FightCard, typed: str, side: int, *, surprised: bool = False, cover: int = 1
) -> FightCard:
    groups = foes.read(ctx, typed)
    tours.require_room(len(fight.magisters), len(fight.npcs) + sum(each.count for each in groups))
    summoned = foes.summon(ctx, groups, [each.who.name for each in fight.seats.values()])
    for npc in summoned:
        fighter = replace(fighters.of_npc(npc, side), cover=cover)
        seat = next((seat for seat, each in fight.npcs.items() if each.who == npc.who), None)
        fight = _returned(fight, seat, fighter) if seat else _seated(fight, [fighter], surprised)
    return fight


def spread(ctx: Context, fight: FightCard) -> FightCard:
    """As a tour opens. A Magister who was renamed takes the new name."""
    for seat, each in fight.magisters.items():
        if (magister := ctx.magisters.get(each.who.id)) and magister.who != each.who:
            fight = fight.with_fighter(seat, who=magister.who)
    for seat in tours.cornered(fight.turns, fight.able(ctx)):
        fight = fight.with_presence(seat, Presence.IN)
    return replace(fight, pairings=engagements.spread(fight.pairings, fight.sides(ctx), _strengths(ctx, fight)))


def engage(ctx: Context, fight: FightCard, seats: Iterable[int]) -> FightCard:
    """In the middle of a tour, those of these with no foe take on someone whose dice are yet to be thrown."""
    sides, dice, found = fight.sides(ctx), _strengths(ctx, fight), fight.engagements(ctx)
    fresh = [seat for seat in sides if tours.is_fresh(fight.turns[seat], fight.tour)]
    for seat in seats:
        if seat in sides and not engagements.around(found, seat):
            found = engagements.engage(found, sides, dice, seat, fresh)
    return fight if found == fight.engagements(ctx) else replace(fight, pairings=found)


def _seated(fight: FightCard, newcomers: list[Fighter], surprised: bool) -> FightCard:
    seats = dict(enumerate(newcomers, max([fight.last_seat, *fight.seats]) + 1))
    turns = dict.fromkeys(seats, tours.first_turn(surprised=surprised))
    pairings = tuple(tuple(seat for seat in each if seat in fight.seats) for each in fight.pairings)  # after an undo
    return replace(fight, seats=fight.seats | seats, turns=fight.turns | turns, pairings=pairings, last_seat=max(seats))


def _returned(fight: FightCard, seat: int, fighter: Fighter) -> FightCard:
    """An NPC who was out takes his old seat, with no foe yet."""
    pairings = tuple(tuple(other for other in each if other != seat) for each in fight.pairings)
    return replace(fight.with_presence(seat, Presence.IN), seats=fight.seats | {seat: fighter}, pairings=pairings)


def _strengths(ctx: Context, fight: FightCard) -> dict[int, int]:
    found = {seat: npcs.forcer(each.npc) for seat, each in fight.seats.items() if each.npc}
    for seat, each in fight.magisters.items():
        magister = ctx.magisters.get(each.who.id)
        found[seat] = magister.sheet.aptitudes[each.aptitude] if magister and each.aptitude else 0
    return found
