"""Modals: building their fields, and reading them back with no state kept, so that they outlive a restart."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from discord import SelectOption, TextStyle, ui
from discord.utils import as_chunks

from bot.game.shared.actions import Action, Form

from .posts import as_label, clip
from .renderer import MOST_OPTIONS, Renderer

Field = list[ui.Label[Any]]
"""One input, or the several menus that a long list of options needs."""

_MOST_INPUTS = 5


def form(renderer: Renderer, heading: str, fields: Sequence[Field], action: Action[...], *args: object) -> ui.Modal:
    """What is filled in is the use case's last argument."""
    modal = ui.Modal(title=as_label(heading, 45), custom_id=renderer.custom_id(action.verb, args))
    for field in fields:
        for each in field[: _MOST_INPUTS + 1 - len(fields)]:
            modal.add_item(each)
    modal.stop()
    return modal


def text_field(
    name: str, label: str, value: str = "", *, most: int, hint: str = "", required: bool = False, lines: bool = False
) -> Field:
    style = TextStyle.paragraph if lines else TextStyle.short
    box: ui.TextInput[Any] = ui.TextInput(
        custom_id=name, default=value[:most] or None, max_length=most, required=required, style=style
    )
    return [_labelled(label, hint, box)]


def menu_field(
    name: str,
    label: str,
    options: Mapping[Any, str],
    chosen: Collection[object] = (),
    *,
    hint: str = "",
    required: bool = True,
    several: bool = False,
) -> Field:
    picked = set(map(str, chosen))
    listed = [
        SelectOption(label=as_label(words, 100), value=str(value), default=str(value) in picked)
        for value, words in options.items()
    ]
    runs = list(as_chunks(listed, MOST_OPTIONS))
    required = required and len(runs) == 1
    field = []
    for number, run in enumerate(runs):
        menu: ui.Select[Any] = ui.Select(
            custom_id=f"{name}#{number}" if number else name,
            options=run,
            required=required,
            min_values=int(required),
            max_values=len(run) if several else 1,
        )
        field.append(_labelled(f"{label} {number + 1}" if len(runs) > 1 else label, hint, menu))
    return field


def tick_field(name: str, label: str, hint: str = "", *, ticked: bool = False) -> Field:
    return [_labelled(label, hint, ui.Checkbox(custom_id=name, default=ticked))]


def filled(data: Mapping[str, Any]) -> Form:
    found: dict[str, list[str]] = {}
    for each in (each["component"] for each in data["components"] if "component" in each):
        given = each.get("values") or [str(each.get("value") or "")]
        found.setdefault(each["custom_id"].partition("#")[0], []).extend(filter(None, given))
    return {name: "\n".join(values) for name, values in found.items()}


def _labelled(label: str, hint: str, component: ui.Item[Any]) -> ui.Label[Any]:
    return ui.Label(text=as_label(label, 45), description=clip(hint, 100) or None, component=component)
