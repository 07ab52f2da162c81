"""Once an exchange's dice are seen: Valider, Départager, Dégâts, and another difficulty."""

from dataclasses import replace
from functools import singledispatch

from bot.core import edits, pending
from bot.core.actions import Form, change, query
from bot.core.context import Context, Stale, expect
from bot.core.reading import notation
from bot.core.table import attempts, roster
from bot.features.combat.records.against_npcs import NpcExchangeCard
from bot.features.combat.records.exchanges import ExchangeCard, MagisterExchangeCard, RevealedCard
from bot.features.combat.records.fighters import ATTACK, DEFENCE, Fighter
from bot.model.cards import Attempt
from bot.model.loge_view import is_gone
from bot.model.phrases import term
from ordo_rules import checks, exchange
from ordo_rules.errors import require

from . import against_npcs, confrontations, damage, exchanges, fighters, intents


@change("tiebreak", button=True)
def break_tie(ctx: Context) -> None:
    card = ctx.clicked(RevealedCard)
    fighters.require_part(ctx, card)
    expect(card.can_break_tie(ctx))
    card = replace(card, winner_required=True)
    ctx.journal.record(term("entry-tiebreak", verdict=exchanges.verdict(card.engagement)))
    _judged_again(card, ctx)


@attempts.conclude.register
def conclude_against_npcs(card: NpcExchangeCard, ctx: Context, attempt: Attempt) -> None:
    against_npcs.resolve(ctx, card)


@change("stand", button=True)
def stand(ctx: Context) -> None:
    """Valider, on a card that waits for several Magisters: for whoever presses it, or for all by an Orator."""
    card = ctx.clicked(NpcExchangeCard)
    waiting = {seat: card.seats[seat] for seat in card.unsettled}
    expect(waiting)
    gone = [seat for seat, each in waiting.items() if is_gone(ctx, each.who)]
    if len(gone) == len(waiting):
        fighters.require_part(ctx, card)
    own = list(fighters.own(ctx, waiting))
    seats = own or (list(waiting) if ctx.is_orator or len(gone) == len(waiting) else [])
    require(seats, "nothing-to-settle", who=card.awaited(ctx))
    ctx.journal.record(*(term("entry-settled", who=waiting[seat].who) for seat in seats))
    against_npcs.resolve(
        ctx, replace(card, seats=card.seats | {seat: replace(waiting[seat], settled=True) for seat in seats})
    )


@pending.show_dice.register
def show_open_dice(card: NpcExchangeCard, ctx: Context) -> None:
    seats = [seat for seat in card.unsettled if fighters.is_own(ctx, card.seats[seat])]
    seats = seats or (card.unsettled[:1] if ctx.is_orator else [])
    require(seats, "no-dice-here")
    ctx.out.show_seats(card, seats)


@query("weapon-form", button=True)
def ask_weapon(ctx: Context) -> None:
    ctx.out.show_private(intents.WeaponForm(*_striker(ctx)))


@change("strike", button=True)
def strike(ctx: Context, full_force: bool = False, form: Form | None = None) -> None:
    """Dégâts: for a winner who had no weapon, and in an exchange that an earlier release began."""
    card, seat = _striker(ctx)
    form, foes = form or {}, damage.within_reach(ctx, card, seat)
    armed = intents.armed(card.seats[seat], form, full_force=full_force)
    lost = damage.lost_target(ctx, card, armed)
    struck = next((key for key in foes if str(key) == form.get("target")), next(iter(foes)) if lost is None else lost)
    seated = replace(card.seats[seat], weapon=armed.weapon)
    if isinstance(card, NpcExchangeCard):
        against_npcs.resolve(ctx, replace(card, seats=card.seats | {seat: replace(seated, target=struck)}))
    elif isinstance(card, MagisterExchangeCard):
        damage.deal(ctx, replace(card, seats=card.seats | {seat: seated}), armed, struck)


@pending.drop.register
def spare(card: MagisterExchangeCard, ctx: Context) -> None:
    if card.striker is None:
        raise Stale
    fighters.require_control(ctx, striker := card.seats[card.striker])
    damage.spare(ctx, card, striker)


@pending.drop.register
def waive(card: NpcExchangeCard, ctx: Context) -> None:
    """The Orator calls off a blow that would kill."""
    ctx.require_orator()
    waiting = {key: hit for key, hit in card.hits.items() if hit.pending}
    expect(waiting)
    for key, hit in waiting.items():
        card = card.with_hit(key, replace(hit, waived=True))
        ctx.journal.record(term("entry-blow-waived", who=hit.target))
    ctx.work.put(card)


def side_difficulty(card: ExchangeCard, team: int) -> int:
    """Before wounds, as things stand."""
    return exchange.difficulty(card.engagement.contenders, next(iter(card.team(team))))


@change("conditions", button=True)
def set_conditions(ctx: Context, form: Form) -> None:
    """Each side's difficulty, before or after the throw. What the Orator sets stands, whatever the numbers or cover."""
    ctx.require_orator()
    card = ctx.clicked(ExchangeCard)
    expect(card.takes_conditions(ctx))
    now = [side_difficulty(card, team) for team in (ATTACK, DEFENCE)]
    wanted = [
        notation.number(edits.changed(form).get(f"team-{team}") or str(now[team]), term("field-difficulty"))
        for team in (ATTACK, DEFENCE)
    ]
    require(min(wanted) >= 1 and max(wanted) <= checks.IMPOSSIBLE, "difficulty-range")
    expect(wanted != now)
    seats = dict(card.seats)
    for seat, fighter in card.seats.items():
        if wanted[1 - fighter.team] != now[1 - fighter.team]:
            seats[seat] = fighter = replace(fighter, cover=1)
        if wanted[fighter.team] != now[fighter.team]:
            seats[seat] = _conditioned(ctx, card, seat, fighter, wanted[fighter.team])
    before, card = card, replace(card, seats=seats)
    ctx.journal.record(term("entry-conditions", attack=wanted[ATTACK], defence=wanted[DEFENCE]))
    if isinstance(card, NpcExchangeCard):  # another result may be worth a Spécialité or Obscur again
        reopened = {
            seat: replace(each, settled=False) for seat, each in card.engagement.rolling.items() if not each.npc
        }
        _judged_again(replace(card, seats=seats | reopened), ctx)
    elif isinstance(card, RevealedCard):
        ctx.journal.record(exchanges.verdict(card.engagement))
        _judged_again(card, ctx)
    else:
        ctx.work.put(card)
        if any(each.settled and not seats[seat].settled for seat, each in before.seats.items()):
            ctx.out.show(confrontations.Reminder(card))


@singledispatch
def _judged_again(card: RevealedCard, ctx: Context) -> None:
    """A new winner strikes. One who must press Dégâts is pinged, if someone else's click has named them."""
    ctx.work.put(card)
    if isinstance(card, MagisterExchangeCard) and damage.after_reveal(ctx, card):
        return
    striker = None if card.striker is None else card.seats[card.striker]
    if striker and not (ctx.is_orator if striker.npc else fighters.is_own(ctx, striker)):
        ctx.out.show(confrontations.Reminder(card))


@_judged_again.register
def _judged_again_against_npcs(card: NpcExchangeCard, ctx: Context) -> None:
    against_npcs.resolve(ctx, replace(card, endings={}))


def _striker(ctx: Context) -> tuple[RevealedCard, int]:
    card = ctx.clicked(RevealedCard)
    if card.striker is None:
        raise Stale
    fighters.require_control(ctx, striker := card.seats[card.striker])
    if not striker.npc:
        roster.present(ctx, striker.who.id).sheet.vitals.require_alive()
    return card, card.striker


def _conditioned(ctx: Context, card: ExchangeCard, seat: int, fighter: Fighter, difficulty: int) -> Fighter:
    check, is_open = fighter.check, isinstance(card, RevealedCard)
    if check.difficulty is not None and card.engagement.has_dice:
        dice = ctx.dice if is_open else ctx.hidden_dice
        check = checks.rejudge(check, difficulty, dice, opposed=card.engagement.foes(seat) > 0)
    if is_open:
        attempts.refund(ctx, fighter, check)
    elif fighter.check.foregone and not (check.foregone or fighter.npc):  # they have yet to see these dice
        fighter = replace(fighter, settled=False)
    return replace(fighter, conditions=difficulty, numbers=False, check=check)
