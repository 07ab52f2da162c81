"""After the reveal: Départager, Dégâts, another difficulty, and the next exchange."""

from dataclasses import dataclass, replace

from bot.game.shared import attempts, notation, pending, roster
from bot.game.shared.actions import Form, change, query
from bot.game.shared.context import Context, Stale, expect
from bot.game.shared.notation import Named
from bot.model.cards import Card, DamageCard
from bot.model.fights import ATTACK, DEFENCE, Exchange, Fighter, OutcomeCard, Stance
from bot.model.loge_view import is_gone
from bot.model.phrases import term
from ordo_rules import checks, confrontation, npcs
from ordo_rules.aptitudes import Aptitude
from ordo_rules.damage import at_full_force
from ordo_rules.errors import RuleError, require

from . import damage, exchanges, fighters


@dataclass(frozen=True, slots=True)
class WeaponForm:
    card: OutcomeCard
    striker: Fighter


def can_break_tie(card: OutcomeCard) -> bool:
    return not (card.victory or card.continued) and len(card.standing(Stance.FIGHTS)) > 1


@change("tiebreak", button=True)
def break_tie(ctx: Context) -> None:
    card = ctx.clicked(OutcomeCard)
    _team_of_actor(ctx, card)
    expect(can_break_tie(card))
    card = replace(card, winner_required=True)
    ctx.work.put(card)
    ctx.journal.record(term("entry-tiebreak", verdict=exchanges.verdict(card)))
    _call_striker(ctx, card)


def forcer(ctx: Context, fighter: Fighter) -> int:
    if fighter.npc:
        return npcs.forcer(fighter.npc)
    return roster.present(ctx, fighter.who.id).sheet.aptitudes[Aptitude.FORCER]


def targets(card: OutcomeCard, striker: Fighter) -> dict[int, Fighter]:
    """The worst margin first."""
    return dict(sorted(card.team(1 - striker.team).items(), key=lambda item: item[1].check.margin))


@query("weapon-form", button=True)
def ask_weapon(ctx: Context) -> None:
    ctx.out.show_private(WeaponForm(*_striker(ctx)))


@change("strike", button=True)
def strike(ctx: Context, full_force: bool = False, form: Form | None = None) -> None:
    """Dégâts, with the usual weapon or with what the form says."""
    card, striker = _striker(ctx)
    form = form or {}
    usual = striker.usual_weapon
    named = [notation.weapon(typed) for field in ("unlisted", "weapon") if (typed := form.get(field, "").strip())]
    changed = next((each for each in named if each != usual), None)  # the form opens with the usual one filled in
    weapon = changed or usual
    if weapon is None:
        raise RuleError("weapon-needed")
    foes = {str(seat): each for seat, each in targets(card, striker).items()}
    target = foes.get(form.get("target", "")) or next(iter(foes.values()))
    armed = {seat: replace(each, weapon=weapon) for seat, each in card.seats.items() if each is striker and changed}
    ctx.work.put(replace(card, seats=card.seats | armed, damaged=True))
    full_force = full_force or bool(form.get("full-force"))
    require(not full_force or confrontation.allows_full_force(striker.aptitude), "full-force-needs-se-battre")
    wielded = at_full_force(weapon, forcer(ctx, striker)) if full_force else weapon
    damage.strike(ctx, striker.who, wielded, target.who, full_force, card.id)


@change("conditions", button=True)
def set_conditions(ctx: Context, form: Form) -> None:
    """Each side's difficulty, before or after the throw. The same dice are judged again."""
    ctx.require_orator()
    card = ctx.clicked(Exchange)
    if isinstance(card, OutcomeCard):
        expect(not (card.damaged or card.continued))
    else:
        expect(card.pending)
    wanted = [notation.number(form.get(f"team-{team}", "1"), term("field-difficulty")) for team in (ATTACK, DEFENCE)]
    require(max(wanted) <= checks.IMPOSSIBLE, "difficulty-range")
    seats = {seat: _conditioned(ctx, card, each, wanted[each.team]) for seat, each in card.seats.items()}
    expect(seats != card.seats)
    before, card = card, replace(card, seats=seats)
    ctx.work.put(card)
    ctx.journal.record(term("entry-conditions", attack=wanted[ATTACK], defence=wanted[DEFENCE]))
    if isinstance(card, OutcomeCard):
        ctx.journal.record(exchanges.verdict(card))
        _call_striker(ctx, card)
    elif any(each.settled and not seats[seat].settled for seat, each in before.seats.items()):
        ctx.out.show(exchanges.Reminder(card))


@change("again", button=True)
async def next_exchange(ctx: Context) -> None:
    """The same fighters and weapons. The side that asks announces first, and the other answers."""
    clicked = ctx.clicked(Card, closed_too=True)
    card = await ctx.work.fetch("card", clicked.fight) if isinstance(clicked, DamageCard) else clicked
    if not isinstance(card, OutcomeCard):
        raise Stale
    team = _team_of_actor(ctx, card)
    require(card is clicked or not card.continued, "exchange-begun")
    expect(not card.continued)
    if (striker := card.striker) and not is_gone(ctx, striker.who):
        require(ctx.is_orator or fighters.is_own(ctx, striker), "damage-first", who=striker.who)
    if card.damaged:
        _require_applied(ctx, card)
    seats = _next_seats(ctx, card, team)
    ctx.work.put(replace(card, continued=True))
    if isinstance(clicked, DamageCard):
        ctx.work.put(replace(clicked, fight=0))
    npc_team = card.npc_team
    if npc_team is not None:
        npc_team = ATTACK if npc_team == team else DEFENCE
    exchanges.begin(ctx, seats, npc_team=npc_team, orator=card.orator, round=card.round + 1)


def _require_applied(ctx: Context, card: OutcomeCard) -> None:
    for waiting in pending.waiting_cards(ctx):
        if isinstance(waiting, DamageCard) and waiting.fight == card.id:
            raise RuleError("apply-first", who=waiting.hit.target)


def _striker(ctx: Context) -> tuple[OutcomeCard, Fighter]:
    card = ctx.clicked(OutcomeCard)
    if (striker := card.striker) is None:
        raise Stale
    fighters.require_control(ctx, striker)
    if not striker.npc:
        roster.present(ctx, striker.who.id).sheet.vitals.require_alive()
    return card, striker


def _call_striker(ctx: Context, card: OutcomeCard) -> None:
    """Ping a winner whom someone else's click has just named."""
    striker = card.striker
    if striker and not (ctx.is_orator if striker.npc else fighters.is_own(ctx, striker)):
        ctx.out.show(exchanges.Reminder(card))


def _team_of_actor(ctx: Context, card: OutcomeCard) -> int:
    own = [each.team for each in card.seats.values() if fighters.is_own(ctx, each)]
    require(own or ctx.is_orator, "not-in-this-fight")
    led = [each.team for each in card.seats.values() if each.npc]
    return next(iter(own + led), ATTACK)


def _conditioned(ctx: Context, card: Exchange, fighter: Fighter, conditions: int) -> Fighter:
    check, foes = fighter.check, card.foes(fighter)
    if check.difficulty is not None and exchanges.has_dice(card):
        dice = ctx.dice if isinstance(card, OutcomeCard) else ctx.hidden_dice
        check = checks.rejudge(check, confrontation.difficulty(foes, conditions), dice, opposed=foes > 0)
    if isinstance(card, OutcomeCard):
        attempts.refund(ctx, fighter, check)
    elif fighter.check.foregone and not (check.foregone or fighter.npc):  # they have yet to see these dice
        fighter = replace(fighter, settled=False)
    return replace(fighter, conditions=conditions, check=check)


def _next_seats(ctx: Context, card: OutcomeCard, team: int) -> list[Fighter]:
    """``team`` now attacks, with those who still can. The other side's NPCs answer, or else its first able Magister."""
    usual = next((each.aptitude for each in card.seats.values() if each.aptitude), Aptitude.SE_BATTRE)
    ours, theirs = (_survivors(ctx, card, each) for each in (team, 1 - team))
    attackers = [_again(ctx, each, ATTACK, usual) for each in ours]
    attackers = [each for each in attackers if each.stance is Stance.FIGHTS]
    defenders = [_again(ctx, each, DEFENCE, usual) for each in theirs]
    require(attackers and defenders, "fight-over")
    able = [each for each in defenders if each.stance is not Stance.PASSIVE]
    answering = [each for each in able if not each.who.id] or able[:1]
    return attackers + [replace(each, stance=Stance.WAITING) if each in answering else each for each in defenders]


def _survivors(ctx: Context, card: OutcomeCard, team: int) -> list[Fighter]:
    """The dead and the deleted leave the fight."""
    return [each for each in card.team(team).values() if not is_gone(ctx, each.who)]


def _again(ctx: Context, old: Fighter, team: int, usual: Aptitude) -> Fighter:
    if not old.who.id:
        check = replace(old.check, difficulty=None, thrown=None)
        return replace(old, team=team, check=check, settled=False, stance=Stance.FIGHTS if old.npc else Stance.WAITING)
    magister = ctx.magisters[old.who.id]
    fighter = fighters.challenged(magister, team)
    if magister.sheet.vitals.conscious:
        aptitude = old.aptitude or usual
        kept = (each for each in magister.sheet.specialities_of(aptitude) if each.name == old.check.speciality)
        fighter = fighters.ready(ctx, magister, team, Named(aptitude, next(kept, None)))
    return replace(fighter, weapon=old.weapon, conditions=old.conditions)


@pending.drop.register
def spare(card: OutcomeCard, ctx: Context) -> None:
    """The result stands, and its winner gives up the damage."""
    if (striker := card.striker) is None:
        raise Stale
    fighters.require_control(ctx, striker)
    ctx.work.put(replace(card, damaged=True))
    ctx.journal.record(term("entry-spared", who=striker.who))
