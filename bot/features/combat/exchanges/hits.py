"""A blow: its damage dice, and the wounds that they leave on a Magister or an NPC."""

from dataclasses import replace

from bot.core.context import Context
from bot.core.table import roster, stories
from bot.features.cast import npcs
from bot.features.combat.records.fighters import Fighter
from bot.features.combat.records.fights import open_fight
from bot.features.combat.records.hits import Hit, NpcTarget
from bot.features.vitals import gauges
from bot.model.cast import Npc
from bot.model.people import Who
from bot.model.phrases import Phrase, term
from ordo_rules import damage
from ordo_rules.weapons import Weapon

from . import fighters


def roll(ctx: Context, weapon: Weapon, target: Who | None, npc: NpcTarget | None = None) -> Hit:
    return Hit(damage=damage.roll(weapon.dice, weapon.rerolls, ctx.dice, ctx.loge.rules), target=target, npc=npc)


def npc_target(ctx: Context, fighter: Fighter, fight: int = 0, seat: int = 0) -> NpcTarget | None:
    if fighter.who.id:
        return None
    if not fight and (seated := fighters.seat_in_fight(ctx, fighter)):
        fight, seat = seated[0].id, seated[1]
    return NpcTarget(cast=fighter.cast, fight=fight, seat=seat, wounds=fighter.wounds, most=fighter.endurance)


def aim_at(ctx: Context, npc: Npc) -> NpcTarget:
    """An NPC who is hit has appeared."""
    npcs.appear(ctx, npc)
    fight, seat = next(((fight.id, seat) for fight, seat in npcs.seats(ctx, npc)), (0, 0))
    return NpcTarget(cast=npc.id, fight=fight, seat=seat, wounds=npc.wounds, most=npc.endurance)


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


def weapon_phrase(name: str, full_force: bool) -> Phrase:
    weapon = stories.plain(name) if name else term("weapon-unlisted")
    return term("weapon-full-force", weapon=weapon) if full_force else weapon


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
