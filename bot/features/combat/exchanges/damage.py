"""Damage is rolled by whoever deals it, then applied by whoever plays the target."""

from bot.core.actions import change
from bot.core.context import Context, expect
from bot.core.reading import notation
from bot.core.table import roster, stories
from bot.features.cast import npcs, summoning, targets
from bot.features.combat.records.fighters import Fighter
from bot.features.combat.records.hits import DamageCard, Hit, HitCard, NpcTarget
from bot.model.cast import Npc
from bot.model.loge_view import is_gone
from bot.model.people import Who
from bot.model.phrases import Phrase, term
from ordo_rules import damage
from ordo_rules import npcs as npc_rules
from ordo_rules.aptitudes import Aptitude
from ordo_rules.errors import RuleError, require
from ordo_rules.weapons import Weapon

from . import hits

Target = tuple[Who, NpcTarget | None]


@change("damage")
def roll_damage(
    ctx: Context,
    weapon: str,
    target: str | None = None,
    full_force: bool = False,
    character: str | None = None,
    attacker: str | None = None,
) -> None:
    """The dice are thrown again for each target. An Orator's blow is nobody's, unless they say whose."""
    require(not (attacker and character), "two-attackers")
    who, forcer = _npc_attacker(ctx, attacker) if attacker else _own_attacker(ctx, character, full_force)
    listed = notation.weapon(weapon, ctx=ctx)
    wielded = damage.at_full_force(listed, forcer) if full_force else listed
    card = _open(ctx, who, wielded, _targets(ctx, target) if target else [], full_force)
    if ctx.is_orator:  # who would otherwise have to apply their own roll to their own NPCs
        _land(ctx, card, {key: hit for key, hit in card.hits.items() if hit.npc and hit.pending})


def strike(ctx: Context, attacker: Who, weapon: Weapon, target: Fighter, full_force: bool, outcome: int) -> Hit:
    """The blow of an exchange's winner."""
    card = _open(ctx, attacker, weapon, [(target.who, hits.npc_target(ctx, target))], full_force, outcome)
    return _land(ctx, card, card.hits).hits[0] if card.hit.npc else card.hit


def headline(card: DamageCard) -> Phrase:
    weapon, targets = hits.weapon_phrase(card.weapon, card.full_force), [hit.target for hit in card.hits.values()]
    if not card.hit.target:
        return term("entry-damage", who=card.attacker, weapon=weapon)
    if card.anonymous:
        return term("entry-damage-to", target=targets, weapon=weapon)
    return term("entry-damage-on", who=card.attacker, target=targets, weapon=weapon)


@change("apply", button=True)
def apply(ctx: Context, warned: bool) -> None:
    """Each applies what falls on those they play. A button that does not say it kills never kills."""
    card = ctx.clicked(HitCard)
    waiting = {key: hit for key, hit in card.hits.items() if hit.pending}
    expect(waiting)
    theirs = {key: hit for key, hit in waiting.items() if _may_apply(ctx, hit)}
    if not theirs:
        target = next(iter(waiting.values())).target
        if target and target.id:
            roster.played(ctx, target.id).sheet.vitals.require_alive()
        raise RuleError("orator-only")
    expect(warned == any(hit.would_kill(ctx) for hit in waiting.values()))
    _land(ctx, card, theirs)


def _may_apply(ctx: Context, hit: Hit) -> bool:
    if hit.npc or not hit.target:
        return ctx.is_orator
    return not is_gone(ctx, hit.target) and ctx.plays(ctx.magisters[hit.target.id])


def _land(ctx: Context, card: HitCard, landing: dict[int, Hit]) -> HitCard:
    for key, hit in landing.items():
        card = card.with_hit(key, hits.land(ctx, hit))
    ctx.work.put(card)
    return card


def _open(
    ctx: Context, attacker: Who | None, weapon: Weapon, targets: list[Target], full_force: bool, outcome: int = 0
) -> DamageCard:
    for who, _ in targets:
        if who.id:
            roster.present(ctx, who.id).sheet.vitals.require_alive()
    first, *others = [hits.roll(ctx, weapon, *each) for each in targets] or [hits.roll(ctx, weapon, None)]
    card = DamageCard(
        id=ctx.work.number,
        author=ctx.user,
        attacker=attacker or ctx.sheetless,
        anonymous=attacker is None,
        weapon=weapon.name,
        hit=first,
        others=dict(enumerate(others, 1)),
        full_force=full_force,
        fight=outcome,
    )
    ctx.journal.record(headline(card))
    for hit in card.hits.values():
        told = stories.damage_story(hit.damage)
        ctx.journal.record(*([term("about", who=hit.target, facts=told)] if others else told))
    ctx.open(card)
    return card


def _own_attacker(ctx: Context, character: str | None, full_force: bool) -> tuple[Who | None, int]:
    """With its Forcer."""
    if full_force or character:
        magister = roster.acting(ctx, character)
    elif ctx.is_orator or (active := roster.active(ctx, ctx.user)) is None:
        return None, 0
    else:
        magister = active
    damage.require_attacker(magister.sheet.vitals)
    return magister.who, magister.sheet.aptitudes[Aptitude.FORCER]


def _npc_attacker(ctx: Context, typed: str) -> tuple[Who, int]:
    """One of the fight here, one of the cast, or a level."""
    ctx.require_orator()
    (npc,) = summoning.call_on(ctx, npcs.level_or_npc(ctx, typed), seen=True)
    if npc.is_out:
        ctx.confirm(term("confirm-npc-out", who=npc.who))
    return npc.who, npc_rules.forcer(npc.level)


def _targets(ctx: Context, typed: str) -> list[Target]:
    return [
        (each.who, hits.aim_at(ctx, each) if isinstance(each, Npc) else None) for each in targets.several(ctx, typed)
    ]
