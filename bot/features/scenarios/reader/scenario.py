"""A whole upload, read."""

import posixpath
import re
from collections import defaultdict
from dataclasses import replace
from pathlib import PurePosixPath

from bot.core.reading.texts import clean_line
from bot.features.scenarios.limits import MAX_ITEMS
from bot.features.scenarios.reading import Entry, Part, Parts, Reading, picture_key
from bot.model.items import MAX_TITLE, ItemKind
from ordo_rules.errors import require

from . import kinds, titles
from .files import Files
from .items import FileReader, name_of
from .outline import Outline, outline_of


def read(files: Files) -> Reading:
    outlines = {path: outline_of(files.texts[path]) for path in sorted(files.texts, key=_as_people_sort)}
    pictures, items = _Pictures(files), list[Entry]()
    around = kinds.named_exactly(files.name)
    for path, outline in outlines.items():
        items += (pictures.found(each, path) for each in FileReader(path, outline, around).items())
        require(len(items) <= MAX_ITEMS, "scenario-too-many-items", most=MAX_ITEMS)
    if len(outlines) == 1 and not around:  # whatever it is called next time
        items = [replace(each, file="") for each in items]
    items += pictures.unused(items)
    require(items, "scenario-nothing")
    return Reading(_title(files, outlines)[:MAX_TITLE], tuple(titles.titled(items)), tuple(sorted(files.ignored)))


def _as_people_sort(path: str) -> tuple[bool, str]:
    """Chapter 2 before chapter 10, and folders last."""
    return "/" in path, re.sub(r"\d+", lambda number: number[0].zfill(9), path.casefold())


def _title(files: Files, outlines: dict[str, Outline]) -> str:
    """That of its only file, or of the first in the bot's form that lies in no folder; or else the upload's name."""
    leading = (each for path, each in outlines.items() if len(outlines) == 1 or (each.is_ours and "/" not in path))
    given = (each.title.title for each in leading if each.title and not kinds.named_exactly(each.title.title))
    return next(given, name_of(files.name))


class _Pictures:
    """Editors name a picture from its text's folder, from the top one, or by its file's name alone."""

    def __init__(self, files: Files) -> None:
        self._paths = sorted(files.pictures, key=_as_people_sort)
        self._by_name: dict[str, list[str]] = defaultdict(list)
        for path in self._paths:
            self._by_name[picture_key(path)].append(path)

    def found(self, item: Entry, text: str) -> Entry:
        def in_part(part: Part) -> Part:
            return replace(part, pictures=tuple(dict.fromkeys(self._find(each, text) for each in part.pictures)))

        def in_parts(parts: Parts) -> Parts:
            return Parts(in_part(parts.players), in_part(parts.orators))

        return replace(item, parts=in_parts(item.parts), quoted=item.quoted and in_parts(item.quoted))

    def unused(self, items: list[Entry]) -> list[Entry]:
        """Each is a note, so that an Orator can show it."""
        used = {path for each in items for path in each.parts.pictures}
        return [
            Entry(
                ItemKind.NOTE,
                name_of(PurePosixPath(path).stem),
                Parts(orators=Part(pictures=(path,))),
                file=path,
                is_picture=True,
            )
            for path in self._paths
            if path not in used
        ]

    def _find(self, written: str, text: str) -> str:
        written = clean_line(written).replace("\\", "/").partition("?")[0]
        beside = posixpath.normpath(posixpath.join(posixpath.dirname(text), written)).casefold()

        def nearness(path: str) -> tuple[bool, bool, int]:
            path = path.casefold()
            named = f"/{path}".endswith(f"/{written.casefold().lstrip('./')}")
            return path == beside, named, len(posixpath.commonprefix([path, text.casefold()]))

        return max(self._by_name.get(picture_key(written), ()), key=nearness, default=written)
