"""What a player does in a fight. An Orator can do any of it for anyone."""

from dataclasses import dataclass, replace
from enum import StrEnum

from bot.core import pending
from bot.core.actions import Form, change, query
from bot.core.context import Context, expect
from bot.core.reading import notation
from bot.core.reading.texts import clean_note
from bot.core.table import attempts, fights, roster
from bot.core.views import CardView, Note
from bot.features.combat.exchanges import fighters, seating
from bot.features.combat.records.against_npcs import NpcExchangeCard
from bot.features.combat.records.exchanges import ChallengeCard
from bot.features.combat.records.fights import FightCard
from bot.features.vitals import agony, aid
from bot.model.awaiting import Due
from bot.model.magister import Magister
from bot.model.people import Who
from bot.model.phrases import term
from ordo_rules import confrontation, engagements, exchange, health, obscur, tours
from ordo_rules.errors import RuleError, require
from ordo_rules.tours import Move, Presence

from . import current, dying, engaging, flow


class Choice(StrEnum):
    HELP = "help"
    JOIN = "join"
    FLEE = "flee"
    AID = "aid"
    SPELL = "spell"


@dataclass(frozen=True, slots=True)
class MoveForm:
    choice: Choice
    fight: FightCard
    seat: int
    among: list[int]  # the fighters that it offers


@change("fight-strike", button=True)
def strike(ctx: Context, tour: int, full_force: bool = False) -> None:
    """Frapper. For someone in agony it is the tour's attempt, and for someone awaited it brings back their dice."""
    fight = current.clicked(ctx, tour)
    if (seat := seating.in_fight(ctx, fight, strike(tour, full_force), fight.to_act(ctx))) is None:
        return
    if seat in fight.dying(ctx):
        flow.go_on(ctx, dying.attempt(ctx, fight, seat))
        return
    if seat not in fight.to_act(ctx) and _show_waiting(ctx, fight, [seat]):
        return
    fighter = _to_play(ctx, fight, seat)
    require(not (fight.move(seat) and fight.foes_of(ctx, seat)), "waiting-for-ally")
    if full_force:
        confrontation.require_full_force(fight.seats[seat].aptitude)
        fight = fight.with_fighter(seat, full_force=True)
    fight = engaging.engage(ctx, fight.with_presence(seat, Presence.IN), [seat])
    if not fight.foes_of(ctx, seat):
        ctx.journal.record(term("entry-no-foe", who=fighter.who))
        flow.go_on(ctx, fight.with_move(Move.SKIPPED, seat))
        return
    _commit(ctx, fight.with_fighter(seat, flight=None), seat, "entry-ready")


@change("fight-endure", button=True)
def endure(ctx: Context, tour: int) -> None:
    fight = current.clicked(ctx, tour)
    expect(waiting := fight.dying(ctx))
    if (seat := seating.in_fight(ctx, fight, endure(tour), waiting)) is not None:
        require(seat in waiting, "not-your-character", who=fight.seats[waiting[0]].who)
        flow.go_on(ctx, dying.attempt(ctx, fight, seat))


@query("fight-dice", button=True)
def my_dice(ctx: Context) -> None:
    """Mes dés: a card that awaits the actor, and has gone up the channel."""
    fight = current.clicked(ctx)
    own = list(fighters.own(ctx, fight.magisters))
    if not _show_waiting(ctx, fight, own):
        dues = [each for each in fight.dues(ctx) if any(_answers_for(ctx, who) for who in each.who)]
        require(dues, "nothing-awaits-you")
        _show_due(ctx, dues[0], dues[0].who[0])


@change("fight-next", button=True)
def next_tour(ctx: Context, tour: int) -> None:
    """For a tour that waits for nobody, because those who were to act are out."""
    fight = current.clicked(ctx, tour)
    require(ctx.is_orator or fighters.own(ctx, fight.magisters), "not-in-the-fight")
    expect(waits_for_nobody(ctx, fight))
    flow.go_on(ctx, fight)


def waits_for_nobody(ctx: Context, fight: FightCard) -> bool:
    return not (fight.to_act(ctx) or fight.dues(ctx))


def kept_waiting(ctx: Context, fight: FightCard) -> list[int]:
    """Those who are ready, and wait for an ally."""
    return [seat for seat in fight.magisters if fight.awaited_allies(ctx, seat)]


@change("fight-without", button=True)
def go_without(ctx: Context, tour: int) -> None:
    """The absent ally sits the tour out."""
    fight = current.clicked(ctx, tour)
    expect(ready := kept_waiting(ctx, fight))
    if (seat := seating.in_fight(ctx, fight, go_without(tour), ready)) is None:
        return
    require(seat in ready, "strike-first")
    absent = fight.awaited_allies(ctx, seat)
    ctx.journal.record(term("entry-without", who=[fight.seats[each].who for each in absent]))
    flow.go_on(ctx, fight.with_move(Move.SKIPPED, *absent))


@change("fight-back", button=True)
def stand_back(ctx: Context, tour: int) -> None:
    fight = current.clicked(ctx, tour)
    if (seat := seating.in_fight(ctx, fight, stand_back(tour))) is None:
        return
    magister = _standing(ctx, fight, seat)
    expect(fight.turns[seat].presence is Presence.IN)
    turn = tours.stand_back(fight.turns[seat], engaged=bool(fight.foes_of(ctx, seat)))
    ctx.journal.record(term("entry-stood-back", who=magister.who))
    flow.go_on(ctx, replace(fight, turns=fight.turns | {seat: turn}, pairings=fight.engagements(ctx)))


@change("fight-enter", button=True)
def enter(ctx: Context) -> None:
    """Rejoindre. A latecomer enters with no foe. Someone who is in the fight, and has none, picks one."""
    fight = current.clicked(ctx)
    magister = None if ctx.is_orator or ctx.clicked_seat else roster.acting(ctx)
    seat = fight.seat_of(magister.id) if magister else None
    if magister is None or (seat and fight.turns[seat].present):
        ask.run(ctx, Choice.JOIN)
        return
    magister.sheet.vitals.require_conscious()
    require(not seat or fight.turns[seat].presence is Presence.FLED, "put-out", who=magister.who)
    fight = replace(fight, pairings=fight.engagements(ctx))
    ctx.journal.record(term("entry-entered", who=magister.who))
    flow.advance(fight.with_presence(seat, Presence.IN) if seat else engaging.with_magisters(fight, [magister]), ctx)


@query("fight-form", button=True)
def ask(ctx: Context, choice: Choice) -> None:
    fight = current.clicked(ctx)
    if (seat := seating.in_fight(ctx, fight, ask(choice))) is not None:
        ctx.out.show_private(MoveForm(choice, fight, seat, _offered(ctx, fight, seat, choice)))


@change("fight-take", button=True)
def take_on(ctx: Context, tour: int, seat: int, helping: bool, form: Form) -> None:
    """Draw a foe off a friend, or join an engagement. The blow itself is still to be struck."""
    fight = current.clicked(ctx, tour)
    foe = _picked(form, _offered(ctx, fight, seat, Choice.HELP if helping else Choice.JOIN))
    fight = replace(fight, pairings=fight.engagements(ctx)).with_presence(seat, Presence.IN)
    taking = engagements.draw_off if helping else engagements.join
    pairings = taking(fight.pairings, fight.sides(ctx), seat, foe)
    ctx.journal.record(
        term("entry-drew-off" if helping else "entry-took-on", who=fight.seats[seat].who, foe=fight.seats[foe].who)
    )
    flow.advance(replace(fight, pairings=pairings), ctx)


@change("fight-flee", button=True)
def flee(ctx: Context, tour: int, seat: int, form: Form) -> None:
    """With no foe able to stop them, they simply leave."""
    fight = current.clicked(ctx, tour)
    _offered(ctx, fight, seat, Choice.FLEE)
    if any(map(fight.can_throw, fight.foes_of(ctx, seat))):
        aptitude = notation.aptitude(form["aptitude"]) if form.get("aptitude") else exchange.FLIGHT
        expect(fight.seats[seat].flight is not aptitude)
        _commit(ctx, fight.with_fighter(seat, flight=aptitude), seat, "entry-fleeing")
    else:
        ctx.journal.record(term("fight-escaped", who=fight.seats[seat].who, count=1))
        flow.go_on(ctx, fight.with_presence(seat, Presence.FLED))


@change("fight-aid", button=True)
def give_aid(ctx: Context, tour: int, seat: int, form: Form) -> None:
    fight = current.clicked(ctx, tour)
    patient = _picked(form, _offered(ctx, fight, seat, Choice.AID))
    healer, hurt = (ctx.magisters[fight.seats[each].who.id].sheet.name for each in (seat, patient))
    aid.give_aid(hurt, character=healer).run_now(ctx)


@change("fight-spell", button=True)
def cast_spell(ctx: Context, tour: int, seat: int, form: Form) -> None:
    """A routine or an Imago, at the price in Obscur that the Orator asks. What it does is the table's to say."""
    fight = current.clicked(ctx, tour)
    magister = _to_play(ctx, fight, seat)
    points, words = notation.number(form.get("points") or "0", term("gauge-obscur")), clean_note(form.get("effect"))
    if points:
        roster.set_vitals(ctx, magister, attempts.paid(ctx, magister, obscur.spend(magister.sheet.vitals, points)))
    told, note = term("entry-spell", who=magister.who), (term("note", text=ctx.written(words)),) if words else ()
    ctx.journal.record(told, *note)
    ctx.out.show(Note(told, note))
    fights.occupy(ctx, fight, magister)


def _commit(ctx: Context, fight: FightCard, seat: int, waiting: str) -> None:
    """An exchange that is thrown at once tells itself."""
    flow.go_on(ctx, fight.with_move(Move.READY, seat))
    if not ctx.journal.story:
        ctx.journal.record(term(waiting, who=fight.seats[seat].who))


def _standing(ctx: Context, fight: FightCard, seat: int) -> Magister:
    expect(seat in fight.magisters)
    magister = roster.played(ctx, fight.seats[seat].who.id)
    require(fight.turns[seat].present, "not-in-the-fight")
    if magister.sheet.vitals.agony is not None:
        agony.require_no_aid(ctx, magister.who)
    require(fight.can_throw(seat) or not magister.sheet.vitals.agony, "agony-next-tour", who=magister.who)
    magister.sheet.vitals.require_conscious()
    return magister


def _to_play(ctx: Context, fight: FightCard, seat: int) -> Magister:
    magister = _standing(ctx, fight, seat)
    require(fight.can_throw(seat), "tour-played")
    return magister


def _offered(ctx: Context, fight: FightCard, seat: int, choice: Choice) -> list[int]:
    """The fighters that a choice can bear on. It is refused if it cannot be made at all."""
    _standing(ctx, fight, seat)
    sides, facing = fight.sides(ctx), fight.foes_of(ctx, seat)
    if facing or choice is not Choice.FLEE:
        _to_play(ctx, fight, seat)
    if choice is Choice.AID:
        return _patients(ctx, fight)
    if choice in (Choice.FLEE, Choice.SPELL):
        return facing
    require(choice is Choice.HELP or not facing, "already-engaged")
    others = [each for each, side in sides.items() if side != fight.seats[seat].team and each not in facing]
    require(fresh := [each for each in others if tours.is_fresh(fight.turns[each], fight.tour)], "no-foe-to-take")
    return fresh


def _patients(ctx: Context, fight: FightCard) -> list[int]:
    """The worst first."""
    here = {seat: fight.vitals(ctx, seat) for seat in fight.magisters if fight.turns[seat].present}
    hurt = {seat: vitals for seat, vitals in here.items() if vitals and health.can_be_treated(vitals)}
    require(hurt, "nobody-to-treat")
    return sorted(hurt, key=lambda seat: health.urgency(hurt[seat]))


def _picked(form: Form, among: list[int]) -> int:
    for seat in among:
        if str(seat) == form.get("fighter"):
            return seat
    raise RuleError("foe-moved-on")


def _show_waiting(ctx: Context, fight: FightCard, seats: list[int]) -> bool:
    """The first card that awaits one of these."""
    for due in fight.dues(ctx):
        for who in (fight.seats[seat].who for seat in seats):
            if due.is_of(who.id):
                _show_due(ctx, due, who)
                return True
    return False


def _answers_for(ctx: Context, who: Who) -> bool:
    return ctx.plays(ctx.magisters[who.id]) if who.id else ctx.is_orator


def _show_due(ctx: Context, due: Due, who: Who) -> None:
    """Of an exchange of the fight, only their own engagement, and of hidden dice, their own."""
    card = due.card
    if isinstance(card, ChallengeCard) and card.thrown:
        pending.show_dice(card, ctx)
        return
    seats = card.seats.items() if isinstance(card, NpcExchangeCard) and card.fight else ()
    ctx.out.show_private(CardView(card.id, next((seat for seat, each in seats if each.who.id == who.id), None)))
