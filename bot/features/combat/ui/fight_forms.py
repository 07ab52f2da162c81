"""The forms of a fight: the one that opens it, a player's choices, and the Orator's orders."""

from collections.abc import Iterable

from discord import ui

from bot.core.reading.notation import MAX_TYPED, weapon_text
from bot.core.reading.texts import MAX_NOTE
from bot.features.combat.exchanges import tactics
from bot.features.combat.exchanges.tactics import Tactic, TacticForm
from bot.features.combat.fights import moves, opening, orders
from bot.features.combat.fights.moves import Choice, MoveForm
from bot.features.combat.fights.opening import MAX_WHO, StartForm
from bot.features.combat.fights.orders import Order, OrderForm
from bot.features.combat.foes.foes import MAX_FOES_TEXT
from bot.features.combat.records.fighters import Fighter
from bot.features.combat.records.fights import FOES, MAGISTERS, FightCard
from bot.ui.drawing.forms import Field, form, menu_field, text_field, tick_field
from bot.ui.drawing.renderer import MOST_OPTIONS, Renderer, draw
from bot.ui.pieces.labels import APTITUDE_LABELS, CONTACT_LABELS, RANGED_LABELS
from ordo_rules import health
from ordo_rules.character import MAX_NAME
from ordo_rules.checks import IMPOSSIBLE
from ordo_rules.exchange import FLIGHT
from ordo_rules.npcs import NpcLevel
from ordo_rules.tours import Surprise


@draw.register
def draw_start_form(view: StartForm, renderer: Renderer) -> ui.Modal:
    label = renderer.label
    surprises = {each.value: label.word(each) for each in Surprise}
    fields = [
        _foes_field(renderer, required=True),
        text_field("who", label("field-who"), view.who, most=MAX_WHO, hint=label("hint-who")),
        menu_field("surprise", label("field-surprise"), surprises, [view.surprise], required=False),
        menu_field("cover", label("field-foes-cover"), _covers(renderer), [view.cover], required=False),
    ]
    return form(renderer, label("form-fight"), fields, opening.start_from_form, view.source)


@draw.register
def draw_tactic_form(view: TacticForm, renderer: Renderer) -> ui.Modal:
    label, fighter = renderer.label, view.host.seats[view.seat]
    _answer_to_click(renderer)
    heading = label(f"form-{view.tactic.value}", who=fighter.who)
    if view.tactic is Tactic.WEAPON:
        return form(renderer, heading, _weapon_fields(renderer, fighter), tactics.arm, view.seat)
    if view.tactic is Tactic.PLEDGE:
        field = _obscur_field(renderer, fighter, fighter.check.bought, label("hint-pledge"))
        return form(renderer, heading, [field], tactics.stake, view.seat)
    foes = {
        str(seat): _described(renderer, each)
        for seat, each in tactics.foes_of(renderer.ctx, view.host, view.seat).items()
    }
    picked = str(fighter.target) if str(fighter.target) in foes else "none"
    field = menu_field("target", label("field-target"), {"none": label("target-most-wounded")} | foes, [picked])
    return form(renderer, heading, [field], tactics.aim, view.seat)


@draw.register
def draw_move_form(view: MoveForm, renderer: Renderer) -> ui.Modal:
    label, fight, fighter = renderer.label, view.fight, view.fight.seats[view.seat]
    _answer_to_click(renderer)
    heading, args = label(f"form-{view.choice.value}", who=fighter.who), (fight.tour, view.seat)
    if view.choice is Choice.FLEE:
        field = menu_field("aptitude", label("field-aptitude"), APTITUDE_LABELS, [FLIGHT], hint=label("hint-flee"))
        return form(renderer, heading, [field], moves.flee, *args)
    if view.choice is Choice.SPELL:
        effect = text_field("effect", label("field-effect"), most=MAX_NOTE, hint=label("hint-no-riposte"))
        return form(
            renderer,
            heading,
            [effect, _obscur_field(renderer, fighter, 0, label("hint-spell"))],
            moves.cast_spell,
            *args,
        )
    if view.choice is Choice.AID:
        patients = {seat: _patient(renderer, fight, seat) for seat in view.among}
        field = menu_field("fighter", label("field-patient"), patients, view.among[:1], hint=label("hint-no-riposte"))
        return form(renderer, heading, [field], moves.give_aid, *args)
    foes = {seat: _facing(renderer, fight, seat) for seat in view.among}
    field = menu_field("fighter", label("field-foe"), foes, hint=label(f"hint-{view.choice.value}"))
    return form(renderer, heading, [field], moves.take_on, *args, view.choice is Choice.HELP)


@draw.register
def draw_order_form(view: OrderForm, renderer: Renderer) -> ui.Modal:
    label, ctx, fight = renderer.label, renderer.ctx, view.fight
    _answer_to_click(renderer)
    heading, able = label(f"order-{view.order.value}").removesuffix("…"), fight.able(ctx)

    def fighters(name: str, key: str, seats: Iterable[int], *, required: bool = True, several: bool = True) -> Field:
        return menu_field(name, label(key), _names(renderer, fight, seats), required=required, several=several)

    match view.order:
        case Order.ADD:
            sides = {FOES: label("side-foes"), MAGISTERS: label("side-magisters")}
            others = {each.id: each.sheet.name for each in orders.outsiders(ctx, fight)}
            fields = [
                _foes_field(renderer, required=False),
                menu_field("side", label("field-npc-side"), sides, [FOES]),
                menu_field("cover", label("field-cover"), _covers(renderer), required=False, hint=label("hint-cover")),
                menu_field("magisters", label("field-who"), others, required=False, several=True),
            ]
            return form(renderer, heading, fields, orders.add, len(fight.seats))
        case Order.PAIR:
            ours, theirs = ([seat for seat in able if able[seat] == side] for side in (MAGISTERS, FOES))
            fields = [fighters("ours", "side-magisters", ours), fighters("theirs", "side-foes", theirs)]
            return form(renderer, heading, fields, orders.pair)
        case Order.NPCS:
            return form(
                renderer, heading, [fighters("fighters", "npc", fight.npcs), *_npc_fields(renderer)], orders.change_npcs
            )
        case Order.NAME:
            name = text_field("name", label("field-name"), most=MAX_NAME, hint=label("hint-new-name"), required=True)
            return form(renderer, heading, [fighters("fighters", "npc", fight.npcs), name], orders.change_npcs)
        case Order.COVER:
            difficulties = {0: label("difficulty-usual")} | {
                n: label(f"difficulty-{n}") for n in range(1, IMPOSSIBLE + 1)
            }
            fields = [
                fighters("fighters", "field-fighters", fight.seats),
                menu_field("cover", label("field-cover"), _covers(renderer), required=False, hint=label("hint-cover")),
                menu_field(
                    "difficulty", label("field-difficulty"), difficulties, required=False, hint=label("hint-side")
                ),
            ]
            return form(renderer, heading, fields, orders.set_difficulties)
        case Order.PRESENCE:
            back = fighters("back", "field-back", orders.returnable(ctx, fight), required=False)
            fled = fighters("fled", "field-fled", [seat for seat in fight.npcs if seat in able], required=False)
            out = fighters("out", "field-out", able, required=False)
            return form(renderer, heading, [fled, out, back], orders.set_presence)
    attacker = fighters("attacker", "npc", orders.executioners(ctx, fight), several=False)
    victim = fighters("victim", "field-target", fight.fallen(ctx), several=False)
    return form(renderer, heading, [attacker, victim], orders.strike_the_fallen, fight.tour)


def _answer_to_click(renderer: Renderer) -> None:
    """A form names the card whose message it was opened from, which is then the one drawn again."""
    renderer.card = renderer.ctx.click.card if renderer.ctx.click else 0


def _foes_field(renderer: Renderer, *, required: bool) -> Field:
    label = renderer.label
    return text_field("foes", label("npc"), most=MAX_FOES_TEXT, hint=label("hint-foes"), required=required, lines=True)


def _covers(renderer: Renderer) -> dict[int, str]:
    return {1: renderer.label("cover-none")} | {n: renderer.label(f"difficulty-{n}") for n in range(2, IMPOSSIBLE + 1)}


def _weapon_fields(renderer: Renderer, fighter: Fighter) -> list[Field]:
    label, held = renderer.label, fighter.weapon
    picked = [held.name] if held else []
    ways = {
        key: f"{way.aptitude.label} · {way.speciality.name} {way.speciality.level}R"
        if way.speciality
        else way.aptitude.label
        for key, way in list(tactics.ways(renderer.ctx, fighter).items())[:MOST_OPTIONS]
    }
    unlisted = weapon_text(held) if held and not held.name else ""
    return [
        menu_field("weapon", label("field-contact-weapon"), CONTACT_LABELS, picked, required=False),
        menu_field("ranged", label("field-ranged-weapon"), RANGED_LABELS, picked, required=False),
        text_field("unlisted", label("field-other-weapon"), unlisted, most=MAX_TYPED, hint=label("hint-typed-weapon")),
        menu_field("way", label("field-way"), ways, required=False, hint=label("hint-way")),
        tick_field("full-force", label("button-full-force"), label("hint-full-force"), ticked=fighter.full_force),
    ]


def _obscur_field(renderer: Renderer, fighter: Fighter, picked: int, hint: str) -> Field:
    held = renderer.ctx.magisters[fighter.who.id].sheet.vitals.obscur
    options = {points: renderer.label("obscur-points", points=points) for points in range(min(held + 1, MOST_OPTIONS))}
    return menu_field("points", renderer.label("gauge-obscur"), options, [picked], hint=hint)


def _npc_fields(renderer: Renderer) -> list[Field]:
    label = renderer.label
    forces = {"full": label("button-full-force"), "usual": label("force-usual")}
    return [
        menu_field("level", label("field-level"), {each: label.word(each) for each in NpcLevel}, required=False),
        text_field("weapon", label("field-weapon"), most=MAX_TYPED, hint=label("hint-typed-weapon")),
        text_field("sang", label("gauge-sang"), most=2, hint=label("hint-npc-sang")),
        menu_field("force", label("field-force"), forces, required=False),
    ]


def _names(renderer: Renderer, fight: FightCard, seats: Iterable[int]) -> dict[int, str]:
    return {seat: _described(renderer, fight.seats[seat]) for seat in seats}


def _described(renderer: Renderer, fighter: Fighter) -> str:
    label = renderer.label
    return (
        label("npc-hurt", who=fighter.who, wounds=fighter.wounds)
        if fighter.npc and fighter.wounds
        else label.word(fighter.who)
    )


def _patient(renderer: Renderer, fight: FightCard, seat: int) -> str:
    label, who = renderer.label, fight.seats[seat].who
    vitals = renderer.ctx.magisters[who.id].sheet.vitals
    state = label("patient-sang", sang=vitals.sang) if vitals.conscious else label.word(vitals.state)
    return label("patient", who=who, state=state, difficulty=health.aid_difficulty(vitals))


def _facing(renderer: Renderer, fight: FightCard, seat: int) -> str:
    foes = [fight.seats[each].who for each in fight.foes_of(renderer.ctx, seat)]
    return (
        renderer.label("facing", who=fight.seats[seat].who, foes=foes)
        if foes
        else renderer.label.word(fight.seats[seat].who)
    )
