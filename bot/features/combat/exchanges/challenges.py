"""A confrontation until its dice are thrown: the challenge, the riposte, and allies."""

from dataclasses import replace

from bot.core.actions import change
from bot.core.context import Context, expect, is_orator
from bot.core.reading import notation
from bot.core.reading.notation import Named
from bot.core.table import attempts, roster
from bot.core.views import Option, Pick
from bot.features.combat.records.exchanges import ChallengeCard
from bot.features.combat.records.fighters import ATTACK, DEFENCE, Fighter, Seats, Stance
from bot.i18n import text
from bot.model.people import Member, Who
from bot.model.phrases import term
from ordo_rules import confrontation
from ordo_rules.aptitudes import Aptitude
from ordo_rules.checks import Check
from ordo_rules.errors import RuleError, require
from ordo_rules.npcs import MAX_NPCS

from . import confrontations, fighters, npc_sides


@change("confront")
def confront(
    ctx: Context,
    opponent: Member,
    typed: str,
    speciality: str | None = None,
    weapon: str | None = None,
    difficulty: int | None = None,
    cover: int | None = None,
    obscur: int = 0,
    character: str | None = None,
    opponent_manages_server: bool = False,
) -> None:
    """``difficulty`` is the surroundings, for both sides. ``cover`` protects the opponent."""
    magister = roster.acting(ctx, character)
    asked = notation.read_roll(typed, magister.sheet, difficulty=difficulty, speciality=speciality)
    difficulty = confrontation.surroundings(asked.difficulty)
    named = notation.named(asked.subject, magister.sheet, asked.speciality, ctx=ctx)
    wielded = notation.weapon(weapon, ctx=ctx) if weapon else None
    confrontation.require_suited(named.aptitude, wielded)
    attacker = fighters.ready(ctx, magister, ATTACK, named)
    attacker = replace(
        attacker,
        weapon=wielded or attacker.weapon,
        conditions=max(difficulty, cover or 1),
        check=attempts.pledged(ctx, magister, attacker.check, obscur),
    )
    orator = opponent.id if is_orator(ctx.loge, opponent.id, opponent_manages_server) else 0
    if orator:  # who will say who answers
        defender = Fighter(who=Who(0, text(ctx.language, "npc")), team=DEFENCE, check=Check(0), stance=Stance.WAITING)
    elif (target := roster.active(ctx, opponent.id)) and target.id != magister.id:
        defender = fighters.challenged(target, DEFENCE)
    else:
        raise RuleError("confront-self" if target else "member-has-no-character")
    seats = [attacker, replace(defender, conditions=difficulty)]
    confrontations.begin(ctx, seats, npc_team=DEFENCE if orator else None, orator=orator)


def usual_aptitude(card: ChallengeCard, fighter: Fighter) -> Aptitude:
    """What Riposter rolls: the fighter's last Aptitude, then against NPCs their weapon's, then their side's."""
    led = npc_sides.lead_aptitude(card, fighter.team)
    return fighter.aptitude or (confrontation.riposte_aptitude(led, fighter.weapon) if card.has_npcs else led)


@change("riposte", button=True)
def riposte(ctx: Context, aptitude: Aptitude | None = None) -> None:
    """Answer the challenge. Someone already in the fight who picks an Aptitude changes their own."""
    card = npc_sides.unthrown(ctx)
    own = fighters.own(ctx, card.seats)
    amending = aptitude and own and all(each.stance is Stance.FIGHTS for each in own.values())
    told = "entry-aptitude" if amending or card.is_contest else "entry-riposte"
    answering, answered = own if amending else _to_answer(ctx, card), {}
    if not all(each.npc or each.who.id for each in answering.values()):
        npc_sides.ask_who_answers(ctx, card)
        return
    for seat, fighter in answering.items():
        chosen = aptitude or usual_aptitude(card, fighter)
        answered[seat] = _armed(ctx, fighter, chosen)
        ctx.journal.record(term(told, who=fighter.who, aptitude=chosen))
    confrontations.advance(ctx, replace(card, seats=card.seats | answered))


@change("yield", button=True)
def decline(ctx: Context) -> None:
    card = npc_sides.unthrown(ctx)
    waiting = _to_answer(ctx, card)
    who = [each.who for each in waiting.values()]
    ctx.journal.record(term("entry-no-contest" if card.is_contest else "entry-no-riposte", who=who))
    passive = {seat: replace(each, stance=Stance.PASSIVE) for seat, each in waiting.items()}
    confrontations.advance(ctx, replace(card, seats=card.seats | passive))


def absent_allies(card: ChallengeCard) -> Seats:
    """Those who keep an ally waiting."""
    answered = {each.team for each in card.standing(Stance.FIGHTS).values()} if card.has_npcs else set()
    return {seat: each for seat, each in card.standing(Stance.WAITING).items() if each.team in answered}


@change("without", button=True)
def go_without(ctx: Context) -> None:
    """Whoever has answered goes on without the allies who have not, and who leave the confrontation."""
    card = npc_sides.unthrown(ctx)
    absent = absent_allies(card)
    expect(absent)
    answered = fighters.own(ctx, card.standing(Stance.FIGHTS))
    require(answered or ctx.is_orator, "answer-first")
    ctx.journal.record(term("entry-without", who=[each.who for each in absent.values()]))
    confrontations.advance(
        ctx, replace(card, seats={seat: each for seat, each in card.seats.items() if seat not in absent})
    )


@change("join", button=True)
def join(ctx: Context, team: int | None = None) -> None:
    card = npc_sides.unthrown(ctx)
    magister, teams = roster.acting(ctx), card.open_teams
    expect(all(each.who.id != magister.id for each in card.seats.values()))
    if team is None and len(teams) > 1:
        options = [Option(term("join-side", who=card.lead(each).who), "join", (each,)) for each in teams]
        ctx.out.show_private(Pick(card.id, term("pick-side"), options))
        return
    if not teams or team not in (None, *teams):
        raise RuleError("several-against-several")
    team = teams[0] if team is None else team
    lead = card.lead(team)
    require(len(card.team(team)) < MAX_NPCS, "npc-count", most=MAX_NPCS)
    ally = fighters.challenged(magister, team)
    ally = replace(fighters.ready(ctx, magister, team, Named(usual_aptitude(card, ally))), conditions=lead.conditions)
    ctx.journal.record(term("entry-join", who=magister.who, ally=lead.who))
    confrontations.advance(ctx, replace(card, seats=card.seats | {max(card.seats) + 1: ally}))


def _to_answer(ctx: Context, card: ChallengeCard) -> Seats:
    """The actor's own fighters who have yet to answer. An Orator with none answers for everyone."""
    waiting = card.standing(Stance.WAITING)
    answering = fighters.own(ctx, waiting) or waiting
    for fighter in answering.values():
        fighters.require_control(ctx, fighter)
    return answering


def _armed(ctx: Context, fighter: Fighter, aptitude: Aptitude) -> Fighter:
    """In the fight with this Aptitude. A pledge is kept, and so is a Spécialité that still applies."""
    check = fighter.check
    if not fighter.npc:
        magister = roster.present(ctx, fighter.who.id)
        fresh = attempts.prepare(ctx, magister, fighters.last_used(magister, aptitude, check), None).check
        check = replace(fresh, bought=check.bought)
    return replace(fighter, stance=Stance.FIGHTS, aptitude=aptitude, check=check)
