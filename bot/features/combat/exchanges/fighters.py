"""Who takes part in an exchange, and who answers for them."""

from dataclasses import replace

from bot.core.context import Context
from bot.core.reading.notation import Named
from bot.core.table import attempts, roster
from bot.features.combat.fights import current
from bot.features.combat.records.exchanges import ExchangeCard
from bot.features.combat.records.fighters import Fighter, Seats, Stance
from bot.features.combat.records.fights import FightCard, open_fight
from bot.model.cast import Npc
from bot.model.magister import Magister
from ordo_rules import confrontation, npcs
from ordo_rules.aptitudes import Aptitude
from ordo_rules.checks import Check
from ordo_rules.errors import require
from ordo_rules.vitals import FULL_SANG


def ready(ctx: Context, magister: Magister, team: int, named: Named) -> Fighter:
    check = attempts.prepare(ctx, magister, named, None).check
    return Fighter(who=magister.who, team=team, aptitude=named.aptitude, check=check, weapon=magister.sheet.weapon)


def challenged(magister: Magister, team: int) -> Fighter:
    """Someone who has yet to answer, or who is in no state to."""
    vitals = magister.sheet.vitals
    vitals.require_alive()
    stance = Stance.WAITING if vitals.conscious else Stance.PASSIVE
    return Fighter(who=magister.who, team=team, check=Check(0), stance=stance, weapon=magister.sheet.weapon)


def of_npc(npc: Npc, team: int, aptitude: Aptitude | None = None) -> Fighter:
    """With no Aptitude given, it rolls its weapon's."""
    return Fighter(
        who=npc.who,
        team=team,
        npc=npc.level,
        aptitude=aptitude or confrontation.attack_aptitude(npc.weapon),
        weapon=npc.weapon,
        check=npcs.check(npc.sure_level),
        wounds=npc.wounds,
        sang=npc.sang,
        cast=npc.id,
    )


def seat_in_fight(ctx: Context, npc: Fighter) -> tuple[FightCard, int] | None:
    """Of an NPC on another card, such as a confrontation's: in the fight that he came from, or else the one here."""
    fight = open_fight(ctx, npc.fight) or current.here(ctx)
    if fight and fight.id == npc.fight and npc.seat in fight.npcs:
        return fight, npc.seat
    return next(((fight, seat) for seat, each in fight.npcs.items() if each.who == npc.who), None) if fight else None


def as_now(ctx: Context, fighter: Fighter) -> Fighter:
    """Sheets and the cast may have changed since it took its seat, so its name and state are read again."""
    if not fighter.who.id:
        seated = seat_in_fight(ctx, fighter)
        npc = ctx.cast.get(fighter.cast) or (seated[0].seats[seated[1]] if seated else None)
        if isinstance(npc, Npc) and not npc.appearances:  # renamed in secret
            return replace(fighter, wounds=npc.wounds)
        return replace(fighter, who=npc.who, wounds=npc.wounds) if npc else fighter
    if (magister := ctx.magisters.get(fighter.who.id)) is None:
        return replace(fighter, down=True)
    vitals = magister.sheet.vitals
    return replace(fighter, who=magister.who, wounds=FULL_SANG - vitals.sang, down=not vitals.conscious)


def last_used(magister: Magister, aptitude: Aptitude, check: Check) -> Named:
    """The Aptitude, with the Spécialité of that earlier check if it still applies."""
    kept = (each for each in magister.sheet.specialities_of(aptitude) if each.name == check.speciality)
    return Named(aptitude, next(kept, None))


def forcer(ctx: Context, fighter: Fighter) -> int:
    if fighter.npc:
        return npcs.forcer(fighter.npc)
    return roster.present(ctx, fighter.who.id).sheet.aptitudes[Aptitude.FORCER]


def is_own(ctx: Context, fighter: Fighter) -> bool:
    """The actor plays it as a player, not by an Orator's right."""
    magister = ctx.magisters.get(fighter.who.id)
    return magister is not None and ctx.user in (magister.owner, magister.borrower(ctx.loge))


def own(ctx: Context, seats: Seats) -> Seats:
    return {seat: each for seat, each in seats.items() if is_own(ctx, each)}


def require_part(ctx: Context, card: ExchangeCard) -> None:
    require(ctx.is_orator or own(ctx, card.seats), "not-in-this-fight")


def require_control(ctx: Context, fighter: Fighter) -> None:
    require(ctx.is_orator or is_own(ctx, fighter), "not-your-character", who=fighter.who)
