"""Modals: building their fields, and reading them back with no state kept, so that they outlive a restart."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from discord import SelectOption, TextStyle, ui

from bot.game.actions import Action, Form

from .posts import clip
from .scene import MOST_OPTIONS, Scene

Field = ui.Label[Any]


def form(scene: Scene, heading: str, fields: Iterable[Field], action: Action[...], *args: object) -> ui.Modal:
    """What is filled in is the use case's last argument."""
    modal = ui.Modal(title=clip(heading, 45), custom_id=scene.custom_id(action.verb, args))
    for field in fields:
        modal.add_item(field)
    modal.stop()
    return modal


def text_field(
    name: str, label: str, value: str = "", *, most: int, hint: str = "", required: bool = False, lines: bool = False
) -> Field:
    style = TextStyle.paragraph if lines else TextStyle.short
    box: ui.TextInput[Any] = ui.TextInput(
        custom_id=name, default=value[:most] or None, max_length=most, required=required, style=style
    )
    return ui.Label(text=clip(label, 45), description=hint or None, component=box)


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
        SelectOption(label=clip(words, 100), value=str(value), default=str(value) in picked)
        for value, words in list(options.items())[:MOST_OPTIONS]
    ]
    menu: ui.Select[Any] = ui.Select(
        custom_id=name,
        options=listed,
        required=required,
        min_values=int(required),
        max_values=len(listed) if several else 1,
    )
    return ui.Label(text=clip(label, 45), description=hint or None, component=menu)


def tick_field(name: str, label: str, hint: str = "") -> Field:
    return ui.Label(text=label, description=hint or None, component=ui.Checkbox(custom_id=name))


def filled(data: Mapping[str, Any]) -> Form:
    fields = (each["component"] for each in data["components"] if "component" in each)
    return {each["custom_id"]: "\n".join(each.get("values") or [str(each.get("value") or "")]) for each in fields}
