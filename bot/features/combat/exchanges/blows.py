"""A blow: who strikes whom, and with what. An exchange's winner and ``/damage`` both strike here."""

from dataclasses import dataclass

from bot.core.context import Context
from bot.core.table import stories
from bot.features.combat.records.fighters import Fighter
from bot.features.combat.records.hits import Hit
from bot.model.people import Who
from bot.model.phrases import Phrase, term
from ordo_rules import confrontation, damage
from ordo_rules.aptitudes import Aptitude
from ordo_rules.errors import RuleError
from ordo_rules.weapons import Weapon

from . import fighters, hits
from .hits import Landing, Target


@dataclass(frozen=True, slots=True)
class Blow:
    attacker: Who
    weapon: Weapon  # with the rerolls that full force adds
    full_force: bool
    targets: list[Target]
    anonymous: bool = False  # the attacker is only the person who rolled


def of_winner(ctx: Context, striker: Fighter, target: Target) -> Blow:
    return Blow(striker.who, *wielded(ctx, striker), [target])


def wielded(ctx: Context, striker: Fighter) -> tuple[Weapon, bool]:
    """The weapon that the fighter has chosen, and whether at full force, as far as their Aptitude allows."""
    if (weapon := striker.usual_weapon) is None:
        raise RuleError("weapon-needed")
    aptitude = striker.aptitude or Aptitude.SE_BATTRE
    full_force = striker.full_force and confrontation.allows_full_force(aptitude)
    return damage.wielded(weapon, aptitude, fighters.forcer(ctx, striker), full_force=full_force), full_force


def strike(ctx: Context, blow: Blow, landing: Landing) -> list[Hit]:
    struck, weapon = [each.who for each in blow.targets], weapon_phrase(blow.weapon.name, blow.full_force)
    ctx.journal.record(headline(blow.attacker, struck, weapon, anonymous=blow.anonymous))
    return hits.deal(ctx, blow.weapon.dice, blow.weapon.rerolls, blow.targets, landing)


def headline(attacker: Who, struck: list[Who], weapon: Phrase, *, anonymous: bool = False) -> Phrase:
    if not struck:
        return term("entry-damage", who=attacker, weapon=weapon)
    if anonymous:
        return term("entry-damage-to", target=struck, weapon=weapon)
    return term("entry-damage-on", who=attacker, target=struck, weapon=weapon)


def weapon_phrase(name: str, full_force: bool) -> Phrase:
    weapon = stories.plain(name) if name else term("weapon-unlisted")
    return term("weapon-full-force", weapon=weapon) if full_force else weapon
