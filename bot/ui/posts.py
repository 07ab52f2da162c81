"""A message before it is sent, and its Components V2 layout."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import groupby
from typing import Any

from discord import MediaGalleryItem, ui

from ordo_rules.names import fold

MOST_TEXT = 4000  # Discord's limit, across a message
_PAGE = 3400
_ROW = 5

Control = ui.Button[Any] | ui.Select[Any]


class Tone(IntEnum):
    """A card's colour, which only repeats what its text says."""

    NEUTRAL = 0x6B5B95
    GOOD = 0x3BA55D
    BAD = 0xC0392B
    WAITING = 0xE0A030


@dataclass(frozen=True, slots=True)
class Upload:
    make: Callable[[int], Awaitable[tuple[str, bytes]]]  # from the size allowed, a file's name and content
    costly: bool = True  # acknowledged at once, and rationed


@dataclass(slots=True)
class Post:
    lines: list[str]
    controls: Sequence[Control] = ()
    tone: Tone = Tone.NEUTRAL
    pings: Sequence[int] = ()
    upload: Upload | None = None
    footer: list[str] = field(default_factory=list)
    private: bool = False


def layout(post: Post, filename: str | None = None) -> ui.LayoutView:
    """The view is stopped, so that discord.py keeps nothing: clicks come back by their custom id."""
    container: ui.Container[Any] = ui.Container(ui.TextDisplay(_fitted(post)), accent_colour=post.tone.value)
    if filename:
        url = f"attachment://{filename}"
        container.add_item(ui.MediaGallery(MediaGalleryItem(url)) if filename.endswith(".png") else ui.File(url))
    for is_button, run in groupby(post.controls, key=lambda control: isinstance(control, ui.Button)):
        controls, width = list(run), _ROW if is_button else 1
        for start in range(0, len(controls), width):
            container.add_item(ui.ActionRow(*controls[start : start + width]))
    view = ui.LayoutView(timeout=None).add_item(container)
    view.stop()
    return view


def pages(lines: Sequence[str]) -> list[list[str]]:
    """Lines in as few messages as they fit."""
    found: list[list[str]] = [[]]
    room = _PAGE
    for line in lines:
        if len(line) >= room and found[-1]:
            found.append([])
            room = _PAGE
        found[-1].append(line)
        room -= len(line) + 1
    return found


def clip(label: str, most: int) -> str:
    return label if len(label) <= most else label[: most - 1] + "…"


def _fitted(post: Post) -> str:
    """What can be long is paged. This is the last resort, for a crowd with the longest names."""
    body, footer = "\n".join(filter(None, post.lines)), clip("\n".join(post.footer), MOST_TEXT // 2)
    if len(body) > (room := MOST_TEXT - len(footer) - 1):
        body = body[: room - 2].rpartition("\n")[0] + "\n…"
    return f"{body}\n{footer}".strip()


def file_name(name: str, extension: str) -> str:
    """Plain ASCII: Discord rewrites other names, and the message would then point at no file."""
    stem = "".join(filter(str.isalnum, fold(name).encode("ascii", "ignore").decode()))
    return f"{stem[:60] or 'ordo'}.{extension}"
