"""The screen's forms: each is read into the options of its command."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from bot.core.actions import Call, Form, change, query
from bot.core.context import Context
from bot.core.edits import TYPED, count_form_once
from bot.core.reading import notation, typed_options
from bot.core.reading.texts import clean_line
from bot.core.table.roster import Several
from bot.features.campaign import seances
from bot.features.combat.exchanges import damage, npc_sides
from bot.features.evolution import awards
from bot.features.rolls import asks, rolls
from bot.features.speech import lines
from bot.features.vitals import gauges
from bot.model.phrases import term
from ordo_rules.errors import RuleError, require

from . import picks, screen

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
    no_voice = "screen-no-cast" if ctx.reads_secrets else "screen-no-known-cast"
    require(task is not Task.SAY or lines.voices(ctx), no_voice)
    require(task is not Task.SEANCE_END or not ctx.loge.seance_ended, "seance-over")
    ctx.out.show_private(TaskForm(task))


@change("screen-submit", button=True)
async def submit(ctx: Context, task: Task, opened_at: int, form: Form) -> None:
    screen.require_screen(ctx)
    count_form_once(ctx, task, form, opened_at)
    require(task is not Task.SEANCE_END or ctx.loge.seance_start <= opened_at, "screen-another-seance")
    picks.require_npc(ctx, form)
    call = _CALLS[task](ctx, form)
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


def _ask(ctx: Context, form: Form) -> Call:
    subject, under = picks.speciality(_given(form, "aptitude") or "")
    secret, who = bool(form.get("secret")), _several(ctx, form, "who")
    return asks.ask(subject, _difficulty(form), secret, who, _given(form, "note"), under)


def _npc(ctx: Context, form: Form) -> Call:
    npc, aptitude, secret = _given(form, "npc") or "", _given(form, "aptitude"), bool(form.get("secret"))
    if against := _several(ctx, form, "against"):
        return npc_sides.attack(npc, against, _difficulty(form), aptitude=aptitude, secret=secret)
    return rolls.roll_npcs(npc, _difficulty(form), aptitude=aptitude, secret=secret)


def _say(ctx: Context, form: Form) -> Call:
    return lines.say(form.get(TYPED + "text", ""), _given(form, "npc") or "")


def _damage(ctx: Context, form: Form) -> Call:
    weapons = [weapon for name in ("contact", "ranged", "weapon") if (weapon := _given(form, name))]
    targets, wounds = _several(ctx, form, "targets") or "", _number(form, "wounds")
    require(len(weapons) + bool(wounds) == 1, "screen-one-harm")
    return gauges.wound(wounds, targets) if wounds else damage.roll_damage(weapons[0], targets)


def _rest(ctx: Context, form: Form) -> Call:
    days, hours, nights = (_number(form, each) for each in ("days", "hours", "nights"))
    return seances.rest(days, hours, nights, _several(ctx, form, "who"))


def _seance_end(ctx: Context, form: Form) -> Call:
    return seances.end(form.get(TYPED + "summary"))


def _scenario_end(ctx: Context, form: Form) -> Call:
    points = (_given(form, "points") or "").removeprefix("+")
    return awards.end_scenario(notation.number(points, term("field-points")))


_CALLS: dict[Task, Callable[[Context, Form], Call]] = {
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
    return clean_line(typed) or typed or form.get(name) or None


def _several(ctx: Context, form: Form, name: str) -> Several | None:
    return picks.several(ctx, form, name) or _given(form, name)


def _number(form: Form, name: str) -> int | None:
    """A duration may have its field's own unit."""
    if not (typed := _given(form, name)):
        return None
    figure = re.sub(rf"(?:{_UNITS[name]})$", "", typed, flags=re.IGNORECASE) if name in _UNITS else typed
    return notation.number(figure, term(f"field-{name}"))


def _difficulty(form: Form) -> int | None:
    return notation.difficulty_field(picked) if (picked := _given(form, "difficulty")) else None
