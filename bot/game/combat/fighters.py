"""Who takes part in a confrontation, and who answers for them."""

from bot.game.notation import Named
from bot.game.rolling import attempts
from bot.game.table import Table
from bot.game.texts import clean_line
from bot.i18n import text
from bot.model.fights import Fighter, Stance
from bot.model.magister import Magister
from bot.model.people import Who
from ordo_rules import confrontation, npcs
from ordo_rules.aptitudes import Aptitude
from ordo_rules.character import require_name
from ordo_rules.checks import Check
from ordo_rules.errors import require
from ordo_rules.npcs import MAX_NPCS, NpcLevel
from ordo_rules.weapons import Weapon


def ready(table: Table, magister: Magister, team: int, named: Named) -> Fighter:
    check = attempts.prepare(table, magister, named, None).check
    return Fighter(who=magister.who, team=team, aptitude=named.aptitude, check=check)


def challenged(magister: Magister, team: int) -> Fighter:
    """Someone who has yet to answer, or who is in no state to."""
    vitals = magister.sheet.vitals
    vitals.require_alive()
    stance = Stance.WAITING if vitals.conscious else Stance.PASSIVE
    return Fighter(who=magister.who, team=team, check=Check(0), stance=stance)


def npc_names(table: Table, name: str | None, count: int) -> list[Who]:
    require(1 <= count <= MAX_NPCS, "npc-count", most=MAX_NPCS)
    name = clean_line(name or "") or text(table.language, "npc")
    require_name(name)
    return [Who(0, name if count == 1 else f"{name} {number + 1}") for number in range(count)]


def npc_team(names: list[Who], team: int, level: NpcLevel, aptitude: Aptitude, weapon: Weapon | None) -> list[Fighter]:
    confrontation.require_suited(aptitude, weapon)
    check = npcs.check(level)
    return [Fighter(who=who, team=team, npc=level, aptitude=aptitude, weapon=weapon, check=check) for who in names]


def is_gone(table: Table, who: Who) -> bool:
    """Dead or deleted. An NPC never is."""
    magister = table.magisters.get(who.id)
    return bool(who.id) and (magister is None or magister.sheet.vitals.dead)


def is_own(table: Table, fighter: Fighter) -> bool:
    """The actor plays it as a player, not by an Orator's right."""
    magister = table.magisters.get(fighter.who.id)
    return magister is not None and table.user in (magister.owner, magister.borrower(table.loge))


def require_voice(table: Table, fighter: Fighter) -> None:
    require(table.is_orator or is_own(table, fighter), "not-your-character", who=fighter.who)
