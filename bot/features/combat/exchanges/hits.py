"""The damage dice of a blow or a hazard, and the wounds that they leave on a Magister or an NPC."""

from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from bot.core.context import Context
from bot.core.table import roster, stories
from bot.features.cast import npcs
from bot.features.combat.records.fighters import Fighter
from bot.features.combat.records.fights import open_fight
from bot.features.combat.records.hits import Hit, NpcTarget
from bot.features.vitals import gauges
from bot.model.cast import Npc
from bot.model.magister import Magister
from bot.model.people import Who
from bot.model.phrases import term
from ordo_rules import damage, health

from . import fighters

_NOBODY = ((None, None),)


class Target(NamedTuple):
    who: Who
    npc: NpcTarget | None = None


class Landing(Enum):
    """Which hits are applied at once. The others wait for Appliquer."""

    NEVER = auto()
    ON_NPCS = auto()
    UNLESS_FATAL = auto()
    UNLESS_LAST_SANG = auto()


def deal(ctx: Context, dice: int, rerolls: int, targets: list[Target], landing: Landing) -> list[Hit]:
    """All damage is rolled here, anew for each target. With none, it is rolled once and hurts nobody."""
    dealt = []
    for who, npc in targets or _NOBODY:
        dealt.append(hit := Hit(damage=damage.roll(dice, rerolls, ctx.dice, ctx.loge.rules), target=who, npc=npc))
        told = stories.damage_story(hit.damage)
        ctx.journal.record(*([term("about", who=who, facts=told)] if len(targets) > 1 else told))
    return [land(ctx, hit) if _lands_at_once(ctx, hit, landing) else hit for hit in dealt]


def seated(ctx: Context, fighter: Fighter, fight: int = 0, seat: int = 0) -> Target:
    """Someone on an exchange's card. ``fight`` and ``seat`` are given if it is a fight's own."""
    if fighter.who.id:
        return Target(fighter.who)
    if not fight and (found := fighters.seat_in_fight(ctx, fighter)):
        fight, seat = found[0].id, found[1]
    return Target(
        fighter.who, NpcTarget(cast=fighter.cast, fight=fight, seat=seat, wounds=fighter.wounds, most=fighter.endurance)
    )


def named(ctx: Context, target: Magister | Npc) -> Target:
    """Someone whom a command names. An NPC who is hit has appeared."""
    if isinstance(target, Magister):
        return Target(target.who)
    npcs.appear(ctx, target)
    fight, seat = next(((fight.id, seat) for fight, seat in npcs.seats(ctx, target)), (0, 0))
    return Target(
        target.who, NpcTarget(cast=target.id, fight=fight, seat=seat, wounds=target.wounds, most=target.endurance)
    )


def land(ctx: Context, hit: Hit) -> Hit:
    """Apply it. It then keeps what it left of its target, whatever comes later."""
    wounds = hit.damage.wounds
    if not (hit.target and wounds):
        return hit
    if hit.npc:
        return replace(hit, applied=True, npc=_wound_npc(ctx, hit.target, hit.npc, wounds))
    magister = roster.present(ctx, hit.target.id)
    gauges.inflict(ctx, magister, wounds)
    return replace(hit, applied=True, sang=magister.sheet.vitals.sang, vitals=ctx.magisters[magister.id].sheet.vitals)


def _lands_at_once(ctx: Context, hit: Hit, landing: Landing) -> bool:
    if landing is Landing.UNLESS_FATAL:
        return not hit.would_kill(ctx)
    if landing is Landing.UNLESS_LAST_SANG:
        struck = ctx.magisters.get(hit.target.id) if hit.target else None
        return not (struck and health.leaves_no_sang(struck.sheet.vitals, hit.damage.wounds))
    return landing is Landing.ON_NPCS and hit.npc is not None


def _wound_npc(ctx: Context, who: Who, target: NpcTarget, wounds: int) -> NpcTarget:
    fight, npc = open_fight(ctx, target.fight), ctx.cast.get(target.cast)
    if fight and (fighter := fight.npcs.get(target.seat)):
        after = replace(target, wounds=fighter.wounds + wounds, most=fighter.endurance)
        ctx.work.put(fight.with_fighter(target.seat, wounds=after.wounds))
    else:
        after = replace(target, wounds=(npc or target).wounds + wounds)
    if npc:
        npcs.set_wounds(ctx, npc, after.wounds)
    ctx.journal.record(term("entry-wounded", who=who, wounds=wounds))
    if after.is_out:
        ctx.journal.record(term("now-out", who=who))
    return after
