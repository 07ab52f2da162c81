"""A blow that has a card of its own, from ``/damage`` or between Magisters, and Appliquer on any card."""

from dataclasses import replace

from bot.core.actions import change
from bot.core.context import Context, expect
from bot.core.reading import notation
from bot.core.table import roster
from bot.features.cast import npcs, summoning, targets
from bot.features.combat.records.exchanges import MagisterExchangeCard, RevealedCard
from bot.features.combat.records.fighters import Engagement, Fighter, Seats
from bot.features.combat.records.hits import DamageCard, Hit, HitCard
from bot.model.cast import Npc
from bot.model.loge_view import is_gone
from bot.model.people import Who
from bot.model.phrases import Phrase, term
from ordo_rules import damage, exchange
from ordo_rules import npcs as npc_rules
from ordo_rules.aptitudes import Aptitude
from ordo_rules.errors import RuleError, require
from ordo_rules.npcs import NpcLevel

from . import blows, fighters, hits
from .blows import Blow
from .hits import Landing


@change("damage")
def roll_damage(
    ctx: Context,
    weapon: str,
    target: roster.Several | None = None,
    full_force: bool = False,
    character: str | None = None,
    attacker: str | None = None,
) -> None:
    """The dice are thrown again for each target. An Orator's blow is nobody's, unless they say whose."""
    require(not (attacker and character), "two-attackers")
    require(ctx.is_orator or not attacker, "orator-only")
    model = npcs.level_or_npc(ctx, attacker) if attacker else None
    own = (None, 0) if model else _own_attacker(ctx, character, full_force)
    listed = notation.weapon(weapon, ctx=ctx)
    named = targets.several(ctx, target) if target else []
    targets.allow_naming(ctx, [model, *named] if isinstance(model, Npc) and model not in named else named)
    who, forcer = _npc_attacker(ctx, model) if model else own
    wielded = damage.at_full_force(listed, forcer) if full_force else listed
    struck = [hits.named(ctx, each) for each in named]
    landing = Landing.ON_NPCS if ctx.is_orator else Landing.NEVER  # an Orator need not apply their own roll
    _open(ctx, Blow(who or ctx.sheetless, wielded, full_force, struck, anonymous=who is None), landing)


def within_reach(ctx: Context, card: RevealedCard, seat: int) -> Seats:
    """The foes whom a winner can hit, the default one first. The dead come last: a pick of one is refused."""
    foes = {key: fighters.as_now(ctx, each) for key, each in card.team(1 - card.seats[seat].team).items()}
    first = exchange.target(Engagement(card.seats | foes).contenders, seat)
    return {key: foes[key] for key in sorted(foes, key=lambda key: (is_gone(ctx, foes[key].who), key != first))}


def lost_target(ctx: Context, card: RevealedCard, striker: Fighter) -> int | None:
    """The seat that they picked, if its holder is dead or deleted. Their blow then falls on no other unasked."""
    foes, picked = card.team(1 - striker.team), striker.target
    return picked if picked in foes and is_gone(ctx, foes[picked].who) else None


def after_reveal(ctx: Context, card: MagisterExchangeCard) -> bool:
    """The blow that the winner chose beside their dice. False if there is none, or if it waits for Dégâts.

    It waits for a weapon, and for another target if the one who was picked has died since.
    """
    if not card.blow_follows or card.striker is None or is_gone(ctx, (striker := card.seats[card.striker]).who):
        return False
    struck = next(iter(within_reach(ctx, card, card.striker)))
    if striker.spares:
        spare(ctx, card, striker)
    elif is_gone(ctx, card.seats[struck].who):
        ctx.work.put(replace(card, damaged=True))
    elif striker.usual_weapon and lost_target(ctx, card, striker) is None:
        deal(ctx, card, striker, struck)
    else:
        return False
    return True


def spare(ctx: Context, card: MagisterExchangeCard, striker: Fighter) -> None:
    """The result stands, and its winner gives up the damage."""
    ctx.work.put(replace(card, damaged=True, spared=True))
    ctx.journal.record(term("entry-spared", who=striker.who))


def deal(ctx: Context, card: MagisterExchangeCard, striker: Fighter, struck: int) -> None:
    """Only a card of an earlier release has an NPC to hit."""
    landing = Landing.UNLESS_LAST_SANG if card.blow_follows else Landing.ON_NPCS
    target = hits.seated(ctx, fighters.as_now(ctx, card.seats[struck]))
    hit = _open(ctx, blows.of_winner(ctx, striker, target), landing, follows=card.id).hit
    hurt = {struck: replace(card.seats[struck], wounds=hit.npc.wounds)} if hit.npc else {}
    ctx.work.put(replace(card, seats=card.seats | hurt, damaged=True))


def headline(card: DamageCard) -> Phrase:
    struck = [hit.target for hit in card.hits.values() if hit.target]
    weapon = blows.weapon_phrase(card.weapon, card.full_force)
    return blows.headline(card.attacker, struck, weapon, anonymous=card.anonymous)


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
    for key, hit in theirs.items():
        card = card.with_hit(key, hits.land(ctx, hit))
    ctx.work.put(card)


def _may_apply(ctx: Context, hit: Hit) -> bool:
    if hit.npc or not hit.target:
        return ctx.is_orator
    return not is_gone(ctx, hit.target) and ctx.plays(ctx.magisters[hit.target.id])


def _open(ctx: Context, blow: Blow, landing: Landing, follows: int = 0) -> DamageCard:
    for who, _ in blow.targets:
        if who.id:
            roster.present(ctx, who.id).sheet.vitals.require_alive()
    first, *others = blows.strike(ctx, blow, landing)
    card = DamageCard(
        id=ctx.work.new_id(DamageCard),
        author=ctx.user,
        attacker=blow.attacker,
        anonymous=blow.anonymous,
        weapon=blow.weapon.name,
        hit=first,
        others=dict(enumerate(others, 1)),
        full_force=blow.full_force,
        fight=follows,
    )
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


def _npc_attacker(ctx: Context, model: NpcLevel | Npc) -> tuple[Who, int]:
    """One of the fight here, one of the cast, or a level."""
    (npc,) = summoning.call_on(ctx, model, seen=True)
    if npc.is_out:
        ctx.confirm(term("confirm-npc-out", who=npc.who))
    return npc.who, npc_rules.forcer(npc.sure_level)
