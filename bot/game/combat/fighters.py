"""Who takes part in a confrontation, and who answers for them."""

from bot.game.shared import attempts
from bot.game.shared.context import Context
from bot.game.shared.notation import Named
from bot.model.fights import Fighter, Stance
from bot.model.magister import Magister
from bot.model.people import Who
from ordo_rules import confrontation, npcs
from ordo_rules.aptitudes import Aptitude
from ordo_rules.checks import Check
from ordo_rules.errors import require
from ordo_rules.npcs import NpcLevel
from ordo_rules.weapons import Weapon


def ready(ctx: Context, magister: Magister, team: int, named: Named) -> Fighter:
    check = attempts.prepare(ctx, magister, named, None).check
    return Fighter(who=magister.who, team=team, aptitude=named.aptitude, check=check)


def challenged(magister: Magister, team: int) -> Fighter:
    """Someone who has yet to answer, or who is in no state to."""
    vitals = magister.sheet.vitals
    vitals.require_alive()
    stance = Stance.WAITING if vitals.conscious else Stance.PASSIVE
    return Fighter(who=magister.who, team=team, check=Check(0), stance=stance)


def npc_team(names: list[Who], team: int, level: NpcLevel, aptitude: Aptitude, weapon: Weapon | None) -> list[Fighter]:
    confrontation.require_suited(aptitude, weapon)
    check = npcs.check(level)
    return [Fighter(who=who, team=team, npc=level, aptitude=aptitude, weapon=weapon, check=check) for who in names]


def is_own(ctx: Context, fighter: Fighter) -> bool:
    """The actor plays it as a player, not by an Orator's right."""
    magister = ctx.magisters.get(fighter.who.id)
    return magister is not None and ctx.user in (magister.owner, magister.borrower(ctx.loge))


def require_control(ctx: Context, fighter: Fighter) -> None:
    require(ctx.is_orator or is_own(ctx, fighter), "not-your-character", who=fighter.who)
