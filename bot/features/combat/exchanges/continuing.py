"""From one exchange of a confrontation to the next: who stays, who leaves, and who announces first."""

from dataclasses import replace

from bot.core import pending
from bot.core.actions import change
from bot.core.context import Context, Stale, expect
from bot.features.combat.records.against_npcs import NpcExchangeCard
from bot.features.combat.records.exchanges import ChallengeCard, ExchangeCard, MagisterExchangeCard, RevealedCard
from bot.features.combat.records.fighters import ATTACK, DEFENCE, Fighter, Stance
from bot.features.combat.records.hits import DamageCard
from bot.model.cards import Card
from bot.model.loge_view import is_gone
from bot.model.phrases import term
from ordo_rules import confrontation, exchange
from ordo_rules.aptitudes import Aptitude
from ordo_rules.errors import RuleError, require

from . import confrontations, fighters


@change("again", button=True)
async def next_exchange(ctx: Context, preparing: bool = False) -> None:
    """The same fighters and weapons. The side that asks announces first.

    Against NPCs, a player's dice are thrown at once, unless they are ``preparing`` to change something.
    """
    clicked = ctx.clicked(Card, closed_too=True)
    card = await ctx.work.fetch("card", clicked.fight) if isinstance(clicked, DamageCard) else clicked
    if not isinstance(card, RevealedCard) or card.of_fight:
        raise Stale
    team = _team_of_actor(ctx, card)
    require(card is clicked or not card.continued, "exchange-begun")
    expect(not card.continued)
    require(can_go_on(ctx, card), "fight-over")
    seats = _next_seats(ctx, card, team, preparing)
    ctx.work.put(replace(_finished(ctx, card), continued=True))
    if isinstance(clicked, DamageCard):
        ctx.work.put(replace(clicked, fight=0))
    npc_team = None if card.npc_team is None else ATTACK if card.npc_team == team else DEFENCE
    score = card.new_score[team], card.new_score[1 - team]
    confrontations.begin(ctx, seats, npc_team=npc_team, orator=card.orator, round=card.round + 1, score=score)


def can_go_on(ctx: Context, card: RevealedCard) -> bool:
    """Each side still has someone on their feet."""
    sides = (_staying(ctx, card, team) for team in (ATTACK, DEFENCE))
    return not card.continued and all(any(not each.down for each in side) for side in sides)


@change("leave", button=True)
def leave(ctx: Context) -> None:
    """Anyone can leave, but nobody escapes a blow that way: someone challenged alone answers first."""
    card = ctx.clicked(ExchangeCard)
    own = fighters.own(ctx, card.seats)
    require(own, "not-in-this-fight")
    who = [each.who for each in own.values()]
    if isinstance(card, RevealedCard):
        expect(not (card.continued or card.of_fight or own.keys() <= set(card.left)))
        ctx.work.put(replace(card, left=tuple(sorted({*card.left, *own}))))
        ctx.journal.record(term("entry-left", who=who))
        return
    if not isinstance(card, ChallengeCard) or card.thrown:
        raise Stale
    others = {seat: each for seat, each in card.seats.items() if seat not in own}
    teams = {each.team for each in others.values()}
    require(DEFENCE in teams, "leave-after-answering")
    ctx.journal.record(term("entry-left", who=who))
    if ATTACK in teams:
        confrontations.advance(ctx, replace(card, seats=others))
    else:
        ctx.work.put(replace(card, cancelled=True))


def _team_of_actor(ctx: Context, card: RevealedCard) -> int:
    fighters.require_part(ctx, card)
    own = [each.team for seat, each in card.seats.items() if fighters.is_own(ctx, each) and seat not in card.left]
    require(own or ctx.is_orator, "not-in-this-fight")
    return next(iter(own + [each.team for each in card.seats.values() if each.npc]), ATTACK)


def _finished(ctx: Context, card: RevealedCard) -> RevealedCard:
    """Nothing of the last exchange is lost in silence."""
    for waiting in pending.waiting_cards(ctx):
        if isinstance(waiting, DamageCard) and waiting.fight == card.id:
            raise RuleError("apply-first", who=waiting.hit.target)
    if isinstance(card, NpcExchangeCard):
        expect(not card.awaited(ctx))
    elif isinstance(card, MagisterExchangeCard) and card.striker is not None:
        striker = card.seats[card.striker]
        if not is_gone(ctx, striker.who):
            require(ctx.is_orator or fighters.is_own(ctx, striker), "damage-first", who=striker.who)
            ctx.confirm(term("confirm-no-damage", who=striker.who))
            ctx.journal.record(term("entry-spared", who=striker.who))
            return replace(card, damaged=True, spared=True)
    return card


def _staying(ctx: Context, card: RevealedCard, team: int) -> list[Fighter]:
    """As they are now, less the felled NPCs."""
    seats = card.staying(ctx, team)
    for ending in card.endings.values() if isinstance(card, NpcExchangeCard) else ():
        if ending.hit and ending.hit.npc and ending.target in seats:
            seats[ending.target] = replace(seats[ending.target], wounds=ending.hit.npc.wounds)
    side = {seat: now for seat, each in seats.items() if not (now := fighters.as_now(ctx, each)).is_felled}
    return [side[seat] for seat in exchange.staying({seat: each.contender for seat, each in side.items()})]


def _next_seats(ctx: Context, card: RevealedCard, team: int, preparing: bool) -> list[Fighter]:
    """``team`` now attacks. Between Magisters, the first of the other side answers. Against NPCs, each says so."""
    usual = next((each.aptitude for each in card.seats.values() if each.aptitude), Aptitude.SE_BATTRE)
    attackers = [_again(ctx, each, ATTACK, usual) for each in _staying(ctx, card, team) if not each.down]
    defenders = [_again(ctx, each, DEFENCE, usual) for each in _staying(ctx, card, 1 - team)]
    able = [each for each in attackers + defenders if each.who.id and each.stance is Stance.FIGHTS]
    if card.has_npcs:
        asked = [each for each in able if preparing or not fighters.is_own(ctx, each)]
    else:
        asked = [each for each in able if each.team == DEFENCE][:1]
    return [replace(each, stance=Stance.WAITING) if each in asked else each for each in attackers + defenders]


def _again(ctx: Context, old: Fighter, team: int, usual: Aptitude) -> Fighter:
    if not old.who.id:
        check = replace(old.check, difficulty=None, thrown=None)
        return replace(old, team=team, check=check, settled=False, stance=Stance.FIGHTS if old.npc else Stance.WAITING)
    magister = ctx.magisters[old.who.id]
    fighter = fighters.challenged(magister, team)
    if not old.down:
        aptitude = old.aptitude or confrontation.riposte_aptitude(usual, old.weapon)
        fighter = fighters.ready(ctx, magister, team, fighters.last_used(magister, aptitude, old.check))
    return replace(
        fighter,
        weapon=old.weapon,
        conditions=old.conditions,
        numbers=old.numbers,
        full_force=old.full_force,
        spares=old.spares,
    )
