"""The blow that a Magister means to deal another, chosen in private beside their hidden dice."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from bot.core.actions import Form, change, query
from bot.core.context import Context, Stale, expect
from bot.core.table import attempts
from bot.features.combat.records.exchanges import ChallengeCard, ExchangeCard
from bot.features.combat.records.fighters import Fighter
from bot.model.phrases import term
from ordo_rules import confrontation
from ordo_rules.aptitudes import Aptitude
from ordo_rules.errors import require

from . import tactics


class Force(StrEnum):
    USUAL = "usual"
    FULL = "full"
    NONE = "none"


@dataclass(frozen=True, slots=True)
class WeaponForm:
    card: ExchangeCard
    seat: int


def armed(fighter: Fighter, form: Form, *, full_force: bool = False) -> Fighter:
    """With the weapon and the force that a ``WeaponForm`` names."""
    weapon, aptitude = tactics.weapon_picked(form, fighter.usual_weapon), fighter.aptitude or Aptitude.SE_BATTRE
    require(weapon, "weapon-needed")
    full_force = full_force or tactics.full_force_picked(form, fighter, aptitude)
    confrontation.require_suited(aptitude, weapon, full_force=full_force)
    held = fighter.weapon if weapon == fighter.usual_weapon else weapon
    return replace(fighter, weapon=held, full_force=full_force, spares=False)


@change("blow-force", button=True)
def choose_force(ctx: Context, force: Force) -> None:
    card, seat = _own_dice(ctx)
    if force is Force.FULL:
        confrontation.require_full_force(card.seats[seat].aptitude)
    _keep(ctx, card, seat, full_force=force is Force.FULL, spares=force is Force.NONE)


@change("blow-target", button=True)
def choose_target(ctx: Context, target: int) -> None:
    card, seat = _own_dice(ctx)
    expect(target in tactics.foes_of(ctx, card, seat))
    _keep(ctx, card, seat, target=target)


@query("blow-form", button=True)
def ask_weapon(ctx: Context) -> None:
    ctx.out.show_private(WeaponForm(*_own_dice(ctx)))


@change("blow-weapon", button=True)
def choose_weapon(ctx: Context, form: Form) -> None:
    card, seat = _own_dice(ctx)
    chosen = armed(card.seats[seat], form)
    _keep(ctx, card, seat, weapon=chosen.weapon, full_force=chosen.full_force, spares=False)


def _own_dice(ctx: Context) -> tuple[ChallengeCard, int]:
    card, seat, attempt, _ = attempts.claim(ctx)
    if not (isinstance(card, ChallengeCard) and card.thrown and attempt.aptitude in confrontation.VIOLENT):
        raise Stale
    return card, seat


def _keep(ctx: Context, card: ChallengeCard, seat: int, **changes: Any) -> None:
    """As with a pledge, the journal says only that something was prepared."""
    fighter = replace(card.seats[seat], **changes)
    expect(fighter != card.seats[seat])
    ctx.work.put(replace(card, seats=card.seats | {seat: fighter}))
    ctx.journal.record(term("entry-preparing", who=fighter.who), secret_of=ctx.user)
