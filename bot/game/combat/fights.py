"""A confrontation until its dice are thrown: the challenge, the riposte, allies and NPCs."""

from dataclasses import dataclass, replace

from bot.game.shared import attempts, notation, pending, roster, visibility
from bot.game.shared.actions import Form, change, query
from bot.game.shared.context import Context, expect, is_orator
from bot.game.shared.names import match
from bot.game.shared.notation import Named
from bot.game.shared.npc_names import npc_names
from bot.game.shared.views import Note, Option, Pick
from bot.model.fights import ATTACK, DEFENCE, FightCard, Fighter, Stance
from bot.model.people import Member
from bot.model.phrases import term
from ordo_rules import confrontation
from ordo_rules.aptitudes import Aptitude
from ordo_rules.checks import Check
from ordo_rules.errors import RuleError, require
from ordo_rules.npcs import MAX_NPCS, NpcLevel

from . import exchanges, fighters


@dataclass(frozen=True, slots=True)
class NpcForm:
    card: FightCard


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
    typed, difficulty = notation.split_difficulty(typed, difficulty)
    difficulty = confrontation.surroundings(difficulty)
    named, wielded = notation.named(typed, magister.sheet, speciality), notation.weapon(weapon) if weapon else None
    confrontation.require_suited(named.aptitude, wielded)
    attacker = fighters.ready(ctx, magister, ATTACK, named)
    attacker = replace(
        attacker,
        weapon=wielded,
        conditions=max(difficulty, cover or 1),
        check=attempts.bought(ctx, magister, attacker.check, obscur, pledge=True),
    )
    target = roster.active(ctx, opponent.id)
    orator = opponent.id if is_orator(ctx.loge, opponent.id, opponent_manages_server) else 0
    if target and target.id != magister.id:
        defender = fighters.challenged(target, DEFENCE)
    else:
        require(orator, "confront-self" if target else "member-has-no-character")
        (unnamed,) = npc_names(ctx, None, 1)
        defender = Fighter(who=unnamed, team=DEFENCE, check=Check(0), stance=Stance.WAITING)
    seats = [attacker, replace(defender, conditions=difficulty)]
    exchanges.begin(ctx, seats, npc_team=DEFENCE if orator else None, orator=orator)


@change("npc-attack")
def npc_attack(
    ctx: Context,
    level: NpcLevel,
    against: str,
    difficulty: int | None = None,
    name: str | None = None,
    aptitude: str | None = None,
    count: int = 1,
    weapon: str | None = None,
    secret: bool = False,
) -> None:
    ctx.require_orator()
    require(not secret, "confrontation-not-secret")
    wielded = notation.weapon(weapon) if weapon else None
    usual = confrontation.attack_aptitude(wielded)
    typed, difficulty = notation.split_difficulty(aptitude or usual, difficulty)
    names = npc_names(ctx, name, count)
    seats = fighters.npc_team(names, ATTACK, level, notation.named(typed).aptitude, wielded)
    seats.append(fighters.challenged(roster.named(ctx, against), DEFENCE))
    seats = [replace(each, conditions=confrontation.surroundings(difficulty)) for each in seats]
    exchanges.begin(ctx, seats, npc_team=ATTACK, orator=ctx.user)


def lead_aptitude(card: FightCard, team: int) -> Aptitude:
    """What a side rolls unless it picks otherwise: the same as its first member, or as the attacker."""
    return card.lead(team).aptitude or card.lead(ATTACK).aptitude or Aptitude.SE_BATTRE


def usual_aptitude(card: FightCard, fighter: Fighter) -> Aptitude:
    """What Riposter rolls: the fighter's Aptitude of the last exchange, or else their side's."""
    return fighter.aptitude or lead_aptitude(card, fighter.team)


@change("riposte", button=True)
def riposte(ctx: Context, aptitude: Aptitude | None = None) -> None:
    """Answer the challenge. Someone already in the fight who picks an Aptitude changes their own."""
    card = _unthrown(ctx)
    own = {seat: each for seat, each in card.seats.items() if fighters.is_own(ctx, each)}
    amending = aptitude and own and all(each.stance is Stance.FIGHTS for each in own.values())
    answered = {}
    for seat, fighter in (own if amending else card.standing(Stance.WAITING)).items():
        fighters.require_control(ctx, fighter)
        if not (fighter.npc or fighter.who.id):
            ctx.out.show_private(NpcForm(card))
            return
        chosen = aptitude or usual_aptitude(card, fighter)
        answered[seat] = _armed(ctx, fighter, chosen)
        ctx.journal.record(term("entry-aptitude" if amending else "entry-riposte", who=fighter.who, aptitude=chosen))
    exchanges.advance(ctx, replace(card, seats=card.seats | answered))


@change("yield", button=True)
def decline(ctx: Context) -> None:
    card = _unthrown(ctx)
    waiting = card.standing(Stance.WAITING)
    for fighter in waiting.values():
        fighters.require_control(ctx, fighter)
    ctx.journal.record(term("entry-no-riposte", who=[each.who for each in waiting.values()]))
    passive = {seat: replace(each, stance=Stance.PASSIVE) for seat, each in waiting.items()}
    exchanges.advance(ctx, replace(card, seats=card.seats | passive))


def open_teams(card: FightCard) -> list[int]:
    """The sides that a Magister can join: those that face a single foe and are not NPCs."""
    alone = [team for team in (ATTACK, DEFENCE) if len(card.team(1 - team)) == 1]
    return [team for team in alone if all(each.who.id for each in card.team(team).values())]


@change("join", button=True)
def join(ctx: Context, team: int | None = None) -> None:
    card = _unthrown(ctx)
    magister, teams = roster.acting(ctx), open_teams(card)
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
    ally = replace(fighters.ready(ctx, magister, team, Named(lead_aptitude(card, team))), conditions=lead.conditions)
    ctx.journal.record(term("entry-join", who=magister.who, ally=lead.who))
    exchanges.advance(ctx, replace(card, seats=card.seats | {max(card.seats) + 1: ally}))


@query("npc-form", button=True)
def ask_npcs(ctx: Context) -> None:
    ctx.require_orator()
    ctx.out.show_private(NpcForm(_unthrown(ctx)))


@change("npcs", button=True)
def answer_as_npcs(ctx: Context, form: Form) -> None:
    ctx.require_orator()
    card = _unthrown(ctx)
    expect(card.npc_team is not None)
    team = card.npc_team or ATTACK
    level = match(form.get("level", ""), {each.value: each for each in NpcLevel}, "level")
    names = npc_names(ctx, form.get("name"), notation.number(form.get("count") or "1", term("field-count")))
    weapon = notation.weapon(form["weapon"]) if form.get("weapon", "").strip() else None
    aptitude = notation.named(form.get("aptitude") or lead_aptitude(card, team)).aptitude
    conditions = card.lead(team).conditions
    npcs = [replace(each, conditions=conditions) for each in fighters.npc_team(names, team, level, aptitude, weapon)]
    others = list(card.team(1 - team).values())
    confrontation.require_sides(len(npcs), len(others))
    seats = dict(enumerate(npcs + others if team == ATTACK else others + npcs))
    expect(seats != card.seats)
    ctx.journal.record(term("entry-npcs", who=names, level=level, aptitude=aptitude))
    exchanges.advance(ctx, replace(card, seats=seats))


@change("pledge", button=True)
def pledge_before(ctx: Context, points: int) -> None:
    """Where Obscur is spent before the throw only, this is a fighter's chance to pledge it."""
    card = _unthrown(ctx)
    own = [seat for seat, each in card.seats.items() if fighters.is_own(ctx, each)]
    seat = next(iter(own or card.standing(Stance.WAITING)))
    fighter = card.seats[seat]
    magister = roster.played(ctx, fighter.who.id)
    check = attempts.bought(ctx, magister, replace(fighter.check, bought=0), points, pledge=True)
    ctx.work.put(replace(card, seats=card.seats | {seat: replace(fighter, check=check)}))
    ctx.journal.record(term("entry-preparing", who=fighter.who), secret_of=ctx.user)
    ctx.out.show_private(Note(term("pledged", who=fighter.who, points=points)))


def _unthrown(ctx: Context) -> FightCard:
    card = ctx.clicked(FightCard)
    expect(not card.thrown)
    return card


def _armed(ctx: Context, fighter: Fighter, aptitude: Aptitude) -> Fighter:
    """In the fight with this Aptitude. A pledge is kept, and so is a Spécialité that still applies."""
    check = fighter.check
    if not fighter.npc:
        fresh = attempts.prepare(ctx, roster.present(ctx, fighter.who.id), Named(aptitude), None).check
        check = check if aptitude is fighter.aptitude else replace(fresh, bought=check.bought)
    return replace(fighter, stance=Stance.FIGHTS, aptitude=aptitude, check=check)


@pending.show_dice.register
def show_own_dice(card: FightCard, ctx: Context) -> None:
    """An Orator with no dice of their own to play gets those that are awaited."""
    if card.is_deserted(ctx):
        ctx.out.show_private(Pick(card.id, term("fight-deserted"), [Option(term("button-settle"), go_on.verb)]))
        return
    seats = _seats_to_play(ctx, card)
    require(seats, "no-dice-here")
    ctx.out.show_seats(card, seats)


@change("go-on", button=True)
def go_on(ctx: Context) -> None:
    """Reveal an exchange that waits only for the dead or the deleted."""
    card = ctx.clicked(FightCard)
    require(ctx.is_orator or any(fighters.is_own(ctx, each) for each in card.seats.values()), "not-in-this-fight")
    expect(card.is_deserted(ctx))
    exchanges.advance(ctx, card)


def _seats_to_play(ctx: Context, card: FightCard) -> list[int]:
    rolling = card.standing(Stance.FIGHTS)
    own = [seat for seat, each in rolling.items() if fighters.is_own(ctx, each)]
    unsettled = [seat for seat, each in rolling.items() if not each.settled and visibility.sees_seat(ctx, card, seat)]
    return [seat for seat in own if seat in unsettled] or unsettled or own
