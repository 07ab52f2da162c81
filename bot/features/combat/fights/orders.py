"""What only the Orator does in a fight."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.core.actions import Form, change, query
from bot.core.context import Context, expect
from bot.core.reading import notation
from bot.core.table import roster
from bot.features.combat.records.fighters import Stance
from bot.features.combat.records.fights import FOES, MAGISTERS, FightCard, open_fight
from bot.features.presence import scenes
from bot.model.magister import Magister
from bot.model.people import Who
from bot.model.phrases import term
from ordo_rules import confrontation, engagements, npcs
from ordo_rules.errors import require
from ordo_rules.tours import Move, Presence

from . import current, dying, engaging, flow, renaming


class Order(StrEnum):
    ADD = "add"
    PAIR = "pair"
    NPCS = "npcs"
    NAME = "name"
    COVER = "cover"
    PRESENCE = "presence"
    FINISH = "finish"


@dataclass(frozen=True, slots=True)
class OrderForm:
    order: Order
    fight: FightCard


@query("fight-order", button=True)
def ask(ctx: Context, order: Order) -> None:
    fight = _fight(ctx)
    expect(order not in (Order.PAIR, Order.FINISH) or not fight.beaten(ctx))
    require(order is not Order.FINISH or (fight.fallen(ctx) and executioners(ctx, fight)), "nobody-to-finish")
    ctx.out.show_private(OrderForm(order, fight))


def outsiders(ctx: Context, fight: FightCard) -> list[Magister]:
    return [each for each in roster.living(ctx) if each.sheet.vitals.conscious and not fight.seat_of(each.id)]


def executioners(ctx: Context, fight: FightCard) -> list[int]:
    return [seat for seat, side in fight.able(ctx).items() if side == FOES and fight.can_throw(seat)]


def returnable(ctx: Context, fight: FightCard) -> list[int]:
    """Those who are out, and whom a word can bring back. No word wakes a Magister."""
    able = fight.able(ctx)
    out = (seat for seat in fight.seats if seat not in able)
    return [seat for seat in out if fight.seats[seat].npc or ((vitals := fight.vitals(ctx, seat)) and vitals.conscious)]


@change("fight-add", button=True)
def add(ctx: Context, seated: int, form: Form) -> None:
    """The form knows how many were in the fight, so that sending it twice adds nobody twice."""
    before = _fight(ctx)
    expect(len(before.seats) == seated)
    side, picked = MAGISTERS if form.get("side") == str(MAGISTERS) else FOES, form.get("magisters", "").split()
    cover = max(notation.difficulty_field(form.get("cover") or "1"), 1)
    magisters = [each for each in outsiders(ctx, before) if str(each.id) in picked]
    fight = engaging.with_magisters(before, magisters)
    fight = engaging.with_npcs(ctx, fight, form.get("foes", ""), side, cover=cover)
    require(newcomers := sorted(fight.able(ctx).keys() - before.able(ctx).keys()), "nothing-picked")
    scenes.bring(ctx, magisters)
    ctx.journal.record(term("entry-reinforced", who=_names(fight, newcomers)))
    ctx.work.put(fight := engaging.engage(ctx, fight, newcomers))
    flow.show(ctx, fight)


@change("fight-add-magister", button=True)
def add_left_out(ctx: Context, character: int) -> None:
    fight = _fight(ctx)
    expect(any(each.id == character for each in fight.missing(ctx)))
    add.run(ctx, len(fight.seats), {"magisters": str(character)})


@change("fight-pair", button=True)
def pair(ctx: Context, form: Form) -> None:
    """These make one engagement. Those whom they leave with no foe get one in the next tour, or by striking."""
    before = fight = _fight(ctx)
    able = fight.able(ctx)
    seats = [*_picked(fight, form, "ours", able), *_picked(fight, form, "theirs", able)]
    fight = replace(fight, pairings=fight.engagements(ctx))
    for seat in seats:
        fight = fight.with_presence(seat, Presence.IN)
    fight = replace(fight, pairings=engagements.pair(fight.pairings, fight.sides(ctx), seats))
    expect(fight != before)
    ours, theirs = ([seat for seat in seats if able[seat] == side] for side in (MAGISTERS, FOES))
    ctx.journal.record(term("entry-paired", ours=_names(fight, ours), theirs=_names(fight, theirs)))
    flow.advance(fight, ctx)


@change("fight-npcs", button=True)
def change_npcs(ctx: Context, form: Form) -> None:
    """A field left empty changes nothing."""
    before = fight = _fight(ctx)
    seats, changes = _picked(fight, form, "fighters", fight.npcs), dict[str, object]()
    if form.get("level"):
        changes["npc"] = notation.level(form["level"], ctx=ctx)
    if form.get("weapon", "").strip():
        changes["weapon"] = weapon = notation.weapon(form["weapon"], ctx=ctx)
        changes["aptitude"] = confrontation.attack_aptitude(weapon)
    if form.get("sang", "").strip():
        changes["sang"] = sang = notation.number(form["sang"], term("gauge-sang"))
        npcs.require_sang(sang)
    if form.get("force"):
        changes["full_force"] = form["force"] == "full"
    require(seats and (changes or form.get("name")), "nothing-picked")
    if form.get("name"):
        fight = renaming.renamed(ctx, fight, seats, form["name"])
    for seat in seats:
        fight = fight.with_fighter(seat, **changes)
    expect(fight != before)
    ctx.journal.record(term("entry-npcs-changed" if changes else "entry-npcs-renamed", who=_names(fight, seats)))
    flow.advance(fight, ctx)


@change("fight-cover", button=True)
def set_difficulties(ctx: Context, form: Form) -> None:
    """Cover is the difficulty of hitting them. Their own stands whatever the numbers, and 0 takes it back."""
    before = fight = _fight(ctx)
    seats, changes = _picked(fight, form, "fighters", fight.seats), dict[str, object]()
    if form.get("cover"):
        changes["cover"] = max(notation.difficulty_field(form["cover"]), 1)
    if form.get("difficulty"):
        difficulty = notation.difficulty_field(form["difficulty"])
        changes |= {"conditions": max(difficulty, 1), "numbers": not difficulty}
    require(seats and changes, "nothing-picked")
    for seat in seats:
        fight = fight.with_fighter(seat, **changes)
    expect(fight != before)
    ctx.work.put(fight)
    ctx.journal.record(term("entry-difficulties", who=_names(fight, seats)))


@change("fight-numbers", button=True)
def weigh_numbers(ctx: Context, wanted: bool) -> None:
    fight = _fight(ctx)
    expect(fight.numbers != wanted)
    ctx.work.put(replace(fight, numbers=wanted))
    ctx.journal.record(term("entry-numbers-on" if wanted else "entry-numbers-off"))


@change("fight-presence", button=True)
def set_presence(ctx: Context, form: Form) -> None:
    fight = _fight(ctx)
    out, back = _picked(fight, form, "out", fight.able(ctx)), _picked(fight, form, "back", returnable(ctx, fight))
    fled = [seat for seat in _picked(fight, form, "fled", fight.able(ctx)) if seat in fight.npcs and seat not in out]
    require(form.get("out") or form.get("back") or form.get("fled"), "nothing-picked")
    expect(out or back or fled)
    fight = replace(fight, pairings=fight.engagements(ctx))
    for seat in out:
        fight = fight.with_presence(seat, Presence.OUT)
    for seat in fled:
        fight = fight.with_presence(seat, Presence.FLED)
    for seat in back:
        fight, fighter = fight.with_presence(seat, Presence.IN), fight.seats[seat]
        if fighter.npc:
            fight = fight.with_fighter(seat, sang=npcs.rallied(fighter.npc, fighter.wounds, fighter.sang))
    told = {"fight-escaped": fled, "entry-put-out": out, "entry-put-back": back}
    ctx.journal.record(*(term(key, who=_names(fight, seats), count=len(seats)) for key, seats in told.items() if seats))
    flow.advance(engaging.engage(ctx, fight, back), ctx)


@change("fight-finish", button=True)
def strike_the_fallen(ctx: Context, tour: int, form: Form) -> None:
    """The unconscious are struck only on this order. It is the NPC's throw of the tour."""
    fight = _fight(ctx, tour)
    attacker, victim = (
        _picked(fight, form, "attacker", executioners(ctx, fight)),
        _picked(fight, form, "victim", fight.fallen(ctx)),
    )
    require(attacker and victim, "foe-moved-on")
    seats = {attacker[0]: fight.seats[attacker[0]], victim[0]: replace(fight.seats[victim[0]], stance=Stance.PASSIVE)}
    flow.advance(flow.throw(ctx, fight, [seats]), ctx)


@change("fight-all", button=True)
def throw_all(ctx: Context, tour: int) -> None:
    """Every engagement at once, as if each Magister had pressed Frapper."""
    fight = _fight(ctx, tour)
    expect(waiting := fight.to_strike(ctx))
    ctx.journal.record(term("entry-throw-all", tour=tour))
    fight = engaging.engage(ctx, fight, waiting)
    engaged = fight.engaged(ctx)
    for seat in waiting:
        fight = fight.with_move(Move.READY if seat in engaged else Move.SKIPPED, seat)
    flow.go_on(ctx, fight, everyone=True)


@change("fight-close", button=True)
def close_tour(ctx: Context, tour: int) -> None:
    """Dice already thrown stand, the dying make their attempt, and whoever has yet to act sits the tour out.

    Only an exchange that this sets off still holds the tour up.
    """
    fight = _fight(ctx, tour)
    ctx.journal.record(term("entry-tour-closed", tour=tour))
    fight = flow.settle_all(ctx, fight)
    for seat in fight.dying(ctx):
        fight = dying.attempt(ctx, fight, seat)
    flow.go_on(ctx, fight.with_move(Move.SKIPPED, *fight.to_act(ctx)), closing=False)
    left = open_fight(ctx, fight.id)
    if left and not any(card.number == ctx.work.number and card.of_fight for card, _ in left.dues(ctx)):
        flow.close_tour(ctx, left)


def _fight(ctx: Context, tour: int | None = None) -> FightCard:
    ctx.require_orator()
    return current.clicked(ctx, tour)


def _picked(fight: FightCard, form: Form, field: str, among: Iterable[int]) -> list[int]:
    picked = form.get(field, "").split()
    require({*picked} <= {*map(str, fight.seats)}, "foe-moved-on")
    return [seat for seat in among if str(seat) in picked]


def _names(fight: FightCard, seats: list[int]) -> list[Who]:
    return [fight.seats[seat].who for seat in seats]
