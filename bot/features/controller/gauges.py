"""Moving Obscur and Sang from the sheet: its two menus, and Routine ou Imago…"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from bot.core.actions import Call, Form, change, query
from bot.core.context import Context
from bot.core.edits import TYPED, count_form_once
from bot.core.reading import notation, typed_options
from bot.core.table import roster
from bot.features.sheets import characters
from bot.features.vitals import aid, gauges
from bot.model.magister import Magister
from bot.model.phrases import term
from ordo_rules import health, obscur
from ordo_rules.errors import RuleError, require
from ordo_rules.vitals import FULL_SANG, STARTING_OBSCUR, Vitals

_MOST_PATIENTS = 10


class Move(StrEnum):
    SPEND = "spend"
    REGAIN = "regain"
    SACRIFICE = "sacrifice"
    GAIN = "gain"
    AID = "aid"
    WOUND = "wound"
    RITUAL = "ritual"
    HEAL = "heal"


@dataclass(frozen=True, slots=True)
class RoutineForm:
    magister: Magister


Offer = tuple[Move, int]  # with its points, or for first aid the patient's id


@lru_cache(maxsize=256)
def obscur_offers(vitals: Vitals) -> Sequence[Offer]:
    return [
        *_allowed(Move.SPEND, STARTING_OBSCUR, lambda points: obscur.spend(vitals, points)),
        *_allowed(Move.REGAIN, FULL_SANG, lambda points: obscur.regain(vitals, points)),
        *_allowed(Move.SACRIFICE, 1, lambda _points: obscur.sacrifice(vitals)),
        *_allowed(Move.GAIN, 1, lambda points: obscur.gain(vitals, points)),
    ]


def sang_offers(ctx: Context, magister: Magister) -> list[Offer]:
    vitals = magister.sheet.vitals
    around = roster.living(ctx) if vitals.conscious else []
    patients = [(Move.AID, each.id) for each in around if _can_be_aided(each.sheet.vitals)]
    return [*patients[:_MOST_PATIENTS], *_own_sang_offers(vitals, ctx.is_orator)]


@lru_cache(maxsize=256)
def _can_be_aided(vitals: Vitals) -> bool:
    return _is_allowed(health.aid_difficulty, vitals)


@lru_cache(maxsize=256)
def _own_sang_offers(vitals: Vitals, by_orator: bool) -> Sequence[Offer]:
    return [
        *_allowed(Move.WOUND, max(vitals.sang, 1), lambda _points: vitals.require_alive()),
        *_allowed(Move.RITUAL, FULL_SANG, lambda points: health.ritual(vitals, points)),
        *_allowed(Move.HEAL, 1, lambda points: health.heal(vitals, points, by_orator=by_orator)),
    ]


def token(offer: Offer) -> str:
    return f"{offer[0]}-{offer[1]}"


@change("sheet-gauge", button=True)
def move(ctx: Context, character: int, menu: str, picked: str) -> None:
    """``menu`` only tells the two apart. What the gauges no longer allow is refused as its command would be."""
    magister = roster.played(ctx, character)
    ctx.require_private_click()
    kind, _, figure = picked.partition("-")
    require(kind in list(Move) and figure.isdecimal(), "unknown-button")
    if kind == Move.WOUND and 0 < magister.sheet.vitals.sang <= int(figure):
        ctx.confirm(term("confirm-agony", who=magister.who))
    _call(ctx, Move(kind), int(figure), magister.sheet.name).run_now(ctx)
    ctx.display(characters.view(ctx, character))


@query("sheet-routine-form", button=True)
def ask_routine(ctx: Context, character: int) -> None:
    magister = roster.played(ctx, character)
    magister.sheet.vitals.require_conscious()
    ctx.out.show_private(RoutineForm(magister))


@change("sheet-routine", button=True)
def declare(ctx: Context, character: int, opened_at: int = 0, *, form: Form) -> None:
    name = roster.played(ctx, character).sheet.name
    ctx.require_private_click()
    count_form_once(ctx, f"routine {character}", form, opened_at)
    points = notation.number(form.get("points", ""), term("gauge-obscur"))
    typed_options.confirm_public(ctx, form.get(TYPED + "reason", ""))
    gauges.spend(points, form.get(TYPED + "reason"), name).run_now(ctx)
    ctx.display(characters.view(ctx, character))


def _call(ctx: Context, kind: Move, figure: int, name: str) -> Call:
    match kind:
        case Move.SPEND:
            return gauges.spend(figure, character=name)
        case Move.REGAIN:
            return gauges.regain(figure, character=name)
        case Move.SACRIFICE:
            return gauges.sacrifice(character=name)
        case Move.GAIN:
            return gauges.gain(figure, character=name)
        case Move.AID:
            return aid.give_aid(roster.present(ctx, figure).sheet.name, character=name)
        case Move.WOUND:
            return gauges.wound(figure, character=name)
        case Move.RITUAL:
            return gauges.ritual(figure, character=name)
        case Move.HEAL:
            return gauges.heal(figure, character=name)


def _allowed(kind: Move, most: int, rule: Callable[[int], object]) -> list[Offer]:
    return [(kind, points) for points in range(1, most + 1) if _is_allowed(rule, points)]


def _is_allowed(rule: Callable[..., object], value: object) -> bool:
    try:
        rule(value)
    except RuleError:
        return False
    return True
