"""Modals: building their fields, and reading them back with no state kept, so that they outlive a restart.

An input's id is ``<field>#<position>#<fingerprint of what the field shows>``, for ``edits.changed`` to read.
"""

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from discord import ComponentType, SelectOption, TextStyle, ui
from discord.utils import as_chunks

from bot.core.actions import Action, Form
from bot.core.edits import SHOWN, fingerprint

from .posts import as_label, clip
from .renderer import MOST_OPTIONS, Renderer

Field = list[ui.Label[Any]]
"""One input, or the several menus that a long list of options needs."""

_MOST_INPUTS = 5
_FILES = ComponentType.file_upload.value


def form(
    renderer: Renderer, heading: str, fields: Sequence[Field], action: Action[...], *args: object, seat: int = 0
) -> ui.Modal:
    """What is filled in is the use case's ``form`` argument."""
    modal = ui.Modal(title=as_label(heading, 45), custom_id=renderer.custom_id(action.verb, args, seat))
    for field in fields:
        for each in _marked(field[: _MOST_INPUTS + 1 - len(fields)]):
            modal.add_item(each)
    # A phone shows a form as it was when it first saw that id.
    modal.custom_id += f"#{fingerprint(json.dumps(modal.to_dict()))}"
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
            custom_id=name,
            options=run,
            required=required,
            min_values=int(required),
            max_values=len(run) if several else 1,
        )
        field.append(_labelled(f"{label} {number + 1}" if len(runs) > 1 else label, hint, menu))
    return field


def tick_field(name: str, label: str, hint: str = "", *, ticked: bool = False) -> Field:
    return [_labelled(label, hint, ui.Checkbox(custom_id=name, default=ticked))]


def picture_field(name: str, label: str, *, most: int = 1, hint: str = "", required: bool = False) -> Field:
    """The use case reads it with ``pictures.uploaded``. It cannot show those that are already there."""
    upload: ui.FileUpload[Any] = ui.FileUpload(custom_id=name, required=required, max_values=most)
    return [_labelled(label, hint, upload)]


def attached(data: Mapping[str, Any]) -> dict[str, list[Any]]:
    """By field, the attachments that a form was submitted with."""
    if not (files := "components" in data and data.get("resolved", {}).get("attachments")):
        return {}
    uploads = (each for each in _inputs(data) if each["type"] == _FILES)
    return {each["custom_id"].partition("#")[0]: [files[key] for key in each["values"]] for each in uploads}


def _inputs(data: Mapping[str, Any]) -> list[Any]:
    return [each["component"] for each in data["components"] if "component" in each]


def filled(data: Mapping[str, Any]) -> Form:
    found: dict[str, list[object]] = {}
    shown: Form = {}
    for each in _inputs(data):
        name, _, rest = each["custom_id"].partition("#")
        values = [] if each["type"] == _FILES else each.get("values") or [each.get("value")]
        found.setdefault(name, []).extend(values)
        shown[name + SHOWN] = rest.partition("#")[2]
    return {name: _joined(values) for name, values in found.items()} | shown


def _marked(field: Field) -> Field:
    inputs: list[Any] = [each.component for each in field]
    shown = fingerprint(_joined(value for each in inputs for value in _defaults(each)))
    for position, each in enumerate(inputs):
        each.custom_id += f"#{position}#{shown}"
    return field


def _defaults(component: ui.Item[Any]) -> list[object]:
    if isinstance(component, ui.Select):
        return [each.value for each in component.options if each.default]
    return [component.default] if isinstance(component, ui.TextInput | ui.Checkbox) else []


def _joined(values: Iterable[object]) -> str:
    """Discord promises no order for a menu's picks."""
    return "\n".join(sorted(str(each) for each in values if each))


def _labelled(label: str, hint: str, component: ui.Item[Any]) -> ui.Label[Any]:
    return ui.Label(text=as_label(label, 45), description=clip(hint, 100) or None, component=component)
