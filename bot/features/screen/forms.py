"""The screen's forms: each is read into the options of its command."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from bot.core.actions import Call, Form, change, query
from bot.core.context import Context
from bot.core.edits import TYPED, count_once
from bot.core.reading import notation, typed_options
from bot.core.reading.texts import clean_line
from bot.features.campaign import seances
from bot.features.cast import npcs
from bot.features.combat.exchanges import damage, npc_sides
from bot.features.evolution import awards
from bot.features.rolls import asks, rolls
from bot.features.speech import lines
from bot.features.vitals import gauges
from bot.model.phrases import term
from ordo_rules.errors import RuleError, require
from ordo_rules.npcs import NpcLevel

from . import screen

_TOLD = ("note", "text", "summary")  # the fields that the table reads
_UNITS = {"hours": "h|hrs?|heures?|hours?", "days": "[jd]|jours?|days?", "nights": "n|nuits?|nights?"}


class Task(StrEnum):
    ASK = "ask"
    NPC = "npc"
    SAY = "say"
    DAMAGE = "damage"
    REST = "rest"
    SEANCE_END = "seance-end"
    SCENARIO_END = "scenario-end"


@dataclass(frozen=True, slots=True)
class TaskForm:
    task: Task


@dataclass(frozen=True, slots=True)
class ImportForm:
    pass


@query("screen-form", button=True)
def open_form(ctx: Context, task: Task) -> None:
    screen.require_screen(ctx)
    require(task is not Task.SAY or lines.voices(ctx), "screen-no-cast")
    require(task is not Task.SEANCE_END or not ctx.loge.seance_ended, "seance-over")
    ctx.out.show_private(TaskForm(task))


@change("screen-submit", button=True)
async def submit(ctx: Context, task: Task, opened_at: int, form: Form) -> None:
    screen.require_screen(ctx)
    count_once(ctx, task, opened_at)
    require(task is not Task.SEANCE_END or ctx.loge.seance_start <= opened_at, "screen-another-seance")
    _require_picks(ctx, form)
    call = _CALLS[task](form)
    if not form.get("secret"):
        typed_options.confirm_public(ctx, "\n".join(form.get(TYPED + name, "") for name in _TOLD))
    await screen.run(ctx, call)


@query("screen-import-form", button=True)
def ask_file(ctx: Context) -> None:
    screen.require_screen(ctx)
    ctx.require_secrets()
    ctx.out.show_private(ImportForm())


@query("screen-import", button=True)
def import_file(ctx: Context, form: Form) -> None:
    """A form that does hold a file goes the way of ``/scenario import`` instead: see ``uploads.FILE_FORMS``."""
    screen.require_screen(ctx)
    raise RuleError("file-unreachable")


def _require_picks(ctx: Context, form: Form) -> None:
    """A picked name that is nobody's any more would be read as the start of another."""
    magisters, cast = [each.sheet.name for each in ctx.magisters.values()], npcs.within_reach(ctx)
    known = {"who": magisters, "against": magisters, "targets": [*magisters, *cast], "npc": [*NpcLevel, *cast]}
    for field, names in known.items():
        for picked in form.get(field, "").splitlines():
            require(picked in names, "screen-pick-gone")


def _ask(form: Form) -> Call:
    secret = bool(form.get("secret"))
    return asks.ask(
        _given(form, "aptitude") or "", _difficulty(form), secret, _given(form, "who"), _given(form, "note")
    )


def _npc(form: Form) -> Call:
    npc, aptitude, secret = _given(form, "npc") or "", _given(form, "aptitude"), bool(form.get("secret"))
    if against := _given(form, "against"):
        return npc_sides.attack(npc, against, _difficulty(form), aptitude=aptitude, secret=secret)
    return rolls.roll_npcs(npc, _difficulty(form), aptitude=aptitude, secret=secret)


def _say(form: Form) -> Call:
    return lines.say(form.get(TYPED + "text", ""), _given(form, "npc") or "")


def _damage(form: Form) -> Call:
    weapons = [weapon for name in ("contact", "ranged", "weapon") if (weapon := _given(form, name))]
    targets, wounds = _given(form, "targets") or "", _number(form, "wounds")
    require(len(weapons) + bool(wounds) == 1, "screen-one-harm")
    return gauges.wound(wounds, targets) if wounds else damage.roll_damage(weapons[0], targets)


def _rest(form: Form) -> Call:
    return seances.rest(_number(form, "days"), _number(form, "hours"), _number(form, "nights"), _given(form, "who"))


def _seance_end(form: Form) -> Call:
    return seances.end(form.get(TYPED + "summary"))


def _scenario_end(form: Form) -> Call:
    return awards.end_scenario(notation.number(_given(form, "points") or "", term("field-points")))


_CALLS: dict[Task, Callable[[Form], Call]] = {
    Task.ASK: _ask,
    Task.NPC: _npc,
    Task.SAY: _say,
    Task.DAMAGE: _damage,
    Task.REST: _rest,
    Task.SEANCE_END: _seance_end,
    Task.SCENARIO_END: _scenario_end,
}


def _given(form: Form, name: str) -> str | None:
    """What was typed or picked, as the command's option would hold it. Invisible text is not an empty field."""
    typed = form.get(TYPED + name, "").strip()
    return clean_line(typed) or typed or ", ".join(form.get(name, "").splitlines()) or None


def _number(form: Form, name: str) -> int | None:
    """A duration may have its field's own unit."""
    if not (typed := _given(form, name)):
        return None
    figure = re.sub(rf"(?:{_UNITS[name]})$", "", typed, flags=re.IGNORECASE) if name in _UNITS else typed
    return notation.number(figure, term(f"field-{name}"))


def _difficulty(form: Form) -> int | None:
    return notation.difficulty_field(picked) if (picked := _given(form, "difficulty")) else None
