"""Damage is rolled by whoever deals it, then applied by whoever plays the target."""

from dataclasses import replace

from bot.game.shared import notation, roster, stories
from bot.game.shared.actions import change
from bot.game.shared.context import Context, Stale, expect
from bot.game.vitals import gauges
from bot.model.cards import Card, DamageCard, HazardCard, Hit
from bot.model.people import Who
from bot.model.phrases import Phrase, term
from ordo_rules import damage
from ordo_rules.aptitudes import Aptitude
from ordo_rules.errors import require
from ordo_rules.weapons import Weapon


@change("damage")
def roll_damage(
    ctx: Context, weapon: str, target: str | None = None, full_force: bool = False, character: str | None = None
) -> None:
    """Only full force needs the attacker's sheet."""
    needs_sheet = full_force or character
    attacker = roster.acting(ctx, character) if needs_sheet else roster.active(ctx, ctx.user)
    if attacker and attacker.sheet.vitals.dead:
        require(ctx.is_orator and not needs_sheet, "dead")
        attacker = None  # an Orator who has lost a Magister still strikes for NPCs
    wielded = notation.weapon(weapon)
    if attacker and full_force:
        wielded = damage.at_full_force(wielded, attacker.sheet.aptitudes[Aptitude.FORCER])
    victim = roster.named(ctx, target).who if target else None
    strike(ctx, attacker.who if attacker else ctx.sheetless, wielded, victim, full_force)


def strike(ctx: Context, attacker: Who, weapon: Weapon, target: Who | None, full_force: bool, fight: int = 0) -> None:
    if target and target.id:
        roster.present(ctx, target.id).sheet.vitals.require_alive()
    hit = Hit(damage=damage.roll(weapon.dice, weapon.rerolls, ctx.dice, ctx.loge.rules), target=target)
    card = DamageCard(
        id=ctx.work.number,
        author=ctx.user,
        attacker=attacker,
        weapon=weapon.name,
        hit=hit,
        full_force=full_force,
        fight=fight,
    )
    ctx.journal.record(headline(card), *stories.hit_story(hit))
    ctx.open(card)


def headline(card: DamageCard) -> Phrase:
    weapon = stories.plain(card.weapon) if card.weapon else term("weapon-unlisted")
    weapon = term("weapon-full-force", weapon=weapon) if card.full_force else weapon
    if card.hit.target:
        return term("entry-damage-on", who=card.attacker, target=card.hit.target, weapon=weapon)
    return term("entry-damage", who=card.attacker, weapon=weapon)


@change("apply", button=True)
def apply(ctx: Context, warned: bool) -> None:
    """A button that does not say it kills never kills: it is drawn again, with the warning."""
    card = ctx.clicked(Card)
    if not isinstance(card, DamageCard | HazardCard) or not card.hit or not card.hit.target:
        raise Stale
    target = roster.played(ctx, card.hit.target.id)
    expect(card.hit.pending and warned == card.hit.would_kill(ctx))
    ctx.work.put(replace(card, hit=replace(card.hit, applied=True)))
    gauges.inflict(ctx, target, card.hit.damage.wounds)
