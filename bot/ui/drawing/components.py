"""Discord's Components V2, written as the JSON that is sent: discord.py's objects cost more than the roll itself."""

from collections.abc import Iterable, Sequence
from typing import Any

from discord import ButtonStyle, ComponentType, ui

Control = dict[str, Any]

NEW_ROW: Control = {"type": None}
"""Among a post's controls, it ends a row of buttons."""

_MOST_COMPONENTS = 40  # Discord's limit, across a message
_ROW = 5
_BUTTON = ComponentType.button.value


class _Drawn(ui.LayoutView):
    """It is stopped, so that discord.py keeps nothing: clicks come back by their custom id."""

    def __init__(self, container: Control) -> None:
        super().__init__(timeout=None)
        self._container = container
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return [self._container]

    def has_components_v2(self) -> bool:
        return True


def button(label: str, custom_id: str, style: ButtonStyle = ButtonStyle.secondary) -> Control:
    return {"type": _BUTTON, "style": style.value, "label": label, "custom_id": custom_id}


def menu(placeholder: str, custom_id: str, options: Iterable[tuple[str, str]]) -> Control:
    """Each option is a value and its label."""
    listed = [{"value": value, "label": label} for value, label in options]
    return {"type": ComponentType.select.value, "custom_id": custom_id, "placeholder": placeholder, "options": listed}


def is_menu(control: Control) -> bool:
    return control["type"] not in (_BUTTON, None)


def container(
    sections: Sequence[str],
    controls: Sequence[Control],
    colour: int,
    thumbnail: str,
    files: Sequence[Control],
    before_files: int = 0,
) -> ui.LayoutView:
    """Sections that would pass the limit on components are joined to the last that fits.

    The files follow all of them, or the first ``before_files``.
    """
    rows = _rows(controls)
    spare = _MOST_COMPONENTS - 2 - len(files) - sum(1 + len(row["components"]) for row in rows)
    pictured = bool(thumbnail) and spare >= 2
    last = max(spare - 2 * pictured, 0) // 2
    first, *rest = [*sections[:last], *filter(None, ["\n\n".join(sections[last:])])]
    parts = [_beside(first, thumbnail) if pictured else _text(first)]
    for section in rest:
        parts += [{"type": ComponentType.separator.value}, _text(section)]
    at = 2 * before_files - 1 if before_files else len(parts)
    parts[at:at] = files
    return _Drawn({"type": ComponentType.container.value, "accent_color": colour, "components": parts + rows})


def _rows(controls: Sequence[Control]) -> list[Control]:
    rows: list[Control] = []
    room = 0  # for buttons, in the last row
    for control in controls:
        is_button = control["type"] == _BUTTON
        if is_button and room:
            rows[-1]["components"].append(control)
        elif control["type"]:
            rows.append({"type": ComponentType.action_row.value, "components": [control]})
        room = (room or _ROW) - 1 if is_button else 0
    return rows


def _text(content: str) -> Control:
    return {"type": ComponentType.text_display.value, "content": content}


def _beside(content: str, url: str) -> Control:
    picture = {"type": ComponentType.thumbnail.value, "media": {"url": url}}
    return {"type": ComponentType.section.value, "components": [_text(content)], "accessory": picture}


def attached(filenames: Sequence[str]) -> list[Control]:
    """One gallery for the pictures, then each other file."""
    media = {name: {"url": f"attachment://{name}"} for name in filenames}
    items = [{"media": media.pop(name)} for name in filenames if name.endswith((".png", ".jpg"))]
    gallery = [{"type": ComponentType.media_gallery.value, "items": items}] if items else []
    return gallery + [{"type": ComponentType.file.value, "file": each} for each in media.values()]
