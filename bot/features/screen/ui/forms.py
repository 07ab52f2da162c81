"""The screen's forms. Names are picked in a menu while one can hold them all, and typed beyond that."""

from collections.abc import Callable, Mapping

from discord import ui

from bot.core.edits import TYPED
from bot.core.reading.notation import MAX_TYPED
from bot.core.reading.texts import MAX_NOTE, MAX_PASSAGE
from bot.features.cast.ui.options import levels_and_cast
from bot.features.combat.fights.opening import MAX_WHO
from bot.features.scenarios.ui.commands import receive
from bot.features.screen import forms, picks
from bot.features.screen.forms import ImportForm, Task, TaskForm
from bot.features.speech import lines
from bot.ui.delivery import uploads
from bot.ui.drawing.forms import Field, form, menu_field, picture_field, text_field, tick_field
from bot.ui.drawing.posts import size
from bot.ui.drawing.renderer import MOST_OPTIONS, Renderer, draw
from bot.ui.pieces.labels import APTITUDE_LABELS, CONTACT_LABELS, RANGED_LABELS
from ordo_rules.checks import EASY, IMPOSSIBLE

_LONGEST_VALUE = 100  # of a menu's option
_LONGEST_DURATION = 12  # with its unit

uploads.FILE_FORMS[forms.import_file.verb] = receive


@draw.register
def draw_task_form(view: TaskForm, renderer: Renderer) -> ui.Modal:
    heading, fields = renderer.label(f"form-screen-{view.task}"), _FIELDS[view.task](renderer)
    return form(renderer, heading, fields, forms.submit, view.task, renderer.ctx.work.state.entries)


@draw.register
def draw_import_form(view: ImportForm, renderer: Renderer) -> ui.Modal:
    label = renderer.label
    field = picture_field("file", label("field-scenario-file"), hint=label("hint-scenario-file"), required=True)
    return form(renderer, label("form-screen-import"), [field], forms.import_file)


def _ask(renderer: Renderer) -> list[Field]:
    label = renderer.label
    specialities = {value: name for value, name in picks.specialities(renderer.ctx).items() if _is_value(value)}
    rolled = APTITUDE_LABELS | specialities
    hint = label("hint-screen-more-specialities") if len(rolled) > MOST_OPTIONS else ""
    return [
        menu_field("aptitude", label("field-aptitude"), dict(list(rolled.items())[:MOST_OPTIONS]), hint=hint),
        _difficulty(renderer),
        _magisters(renderer, "who", label("field-who"), label("hint-screen-asked")),
        text_field(TYPED + "note", label("field-screen-note"), most=MAX_NOTE),
        tick_field("secret", label("field-screen-secret")),
    ]


def _npc(renderer: Renderer) -> list[Field]:
    label = renderer.label
    return [
        _names(renderer, "npc", label("field-npc-or-level"), levels_and_cast(renderer.ctx, None)),
        menu_field("aptitude", label("field-aptitude"), APTITUDE_LABELS, required=False),
        _difficulty(renderer),
        _magisters(renderer, "against", label("field-against"), label("hint-screen-against")),
        tick_field("secret", label("field-screen-secret")),
    ]


def _say(renderer: Renderer) -> list[Field]:
    label = renderer.label
    return [
        _names(renderer, "npc", label("field-speaker"), {name: name for name in lines.voices(renderer.ctx)}),
        text_field(TYPED + "text", label("field-spoken"), most=lines.MAX_LINE, required=True, lines=True),
    ]


def _damage(renderer: Renderer) -> list[Field]:
    label, exposed = renderer.label, picks.targets(renderer.ctx)
    return [
        _names(renderer, "targets", label("field-targets"), exposed, several=True),
        menu_field("contact", label("field-contact-weapon"), CONTACT_LABELS, required=False),
        menu_field("ranged", label("field-ranged-weapon"), RANGED_LABELS, required=False),
        text_field(TYPED + "weapon", label("field-other-weapon"), most=MAX_TYPED, hint=label("hint-typed-weapon")),
        text_field(TYPED + "wounds", label("field-wounds"), most=3),
    ]


def _rest(renderer: Renderer) -> list[Field]:
    label = renderer.label
    return [
        text_field(TYPED + "nights", label("field-nights"), most=_LONGEST_DURATION, hint=label("hint-screen-nights")),
        text_field(TYPED + "days", label("field-days"), most=_LONGEST_DURATION),
        text_field(TYPED + "hours", label("field-hours"), most=_LONGEST_DURATION),
        _magisters(renderer, "who", label("field-who"), label("hint-screen-resting")),
    ]


def _seance_end(renderer: Renderer) -> list[Field]:
    label = renderer.label
    hint = label("hint-screen-summary")
    return [text_field(TYPED + "summary", label("field-screen-summary"), most=MAX_PASSAGE, hint=hint, lines=True)]


def _scenario_end(renderer: Renderer) -> list[Field]:
    label = renderer.label
    return [
        text_field(TYPED + "points", label("field-points"), most=3, hint=label("hint-screen-points"), required=True)
    ]


_FIELDS: dict[Task, Callable[[Renderer], list[Field]]] = {
    Task.ASK: _ask,
    Task.NPC: _npc,
    Task.SAY: _say,
    Task.DAMAGE: _damage,
    Task.REST: _rest,
    Task.SEANCE_END: _seance_end,
    Task.SCENARIO_END: _scenario_end,
}


def _difficulty(renderer: Renderer) -> Field:
    options = {each: renderer.label(f"difficulty-{each}") for each in range(EASY, IMPOSSIBLE + 1)}
    return menu_field("difficulty", renderer.label("field-difficulty"), options, required=False)


def _magisters(renderer: Renderer, name: str, label: str, hint: str) -> Field:
    living = picks.magisters(renderer.ctx)
    return _names(renderer, name, label, living, hint=hint, several=True) if living else []


def _names(
    renderer: Renderer, name: str, label: str, options: Mapping[str, str], *, hint: str = "", several: bool = False
) -> Field:
    """Only a field whose hint says what leaving it empty means may be left so."""
    if 0 < len(options) <= MOST_OPTIONS and all(map(_is_value, options)):
        return menu_field(name, label, options, hint=hint, required=not hint, several=several)
    how = renderer.label("hint-screen-names" if several else "hint-screen-name")
    most = MAX_WHO if several else MAX_TYPED
    return text_field(TYPED + name, label, most=most, hint=f"{how} {hint}".strip(), required=not hint)


def _is_value(name: str) -> bool:
    return bool(name.strip()) and size(name) <= _LONGEST_VALUE
