"""Every stored field of the documents' current version, a line each and a file for each kind.

``python -m tests.data.pins`` adds the new ones, and never removes one. To rename, retype or drop a field, add a step in
``bot/model/upgrades``, which starts a new list.
"""

from enum import Enum
from itertools import groupby
from pathlib import Path
from typing import Literal, get_args, get_origin

from bot import subjects
from bot.model.records import KINDS
from bot.model.storing.shapes import shape_of
from bot.model.upgrades import VERSION

FOLDER = Path(__file__).parent / "fields" / f"version-{VERSION}"


def pinned():
    return {line for file in FOLDER.glob("*.txt") for line in file.read_text(encoding="utf-8").splitlines()}


def declared():
    subjects.load_records()
    shapes = {(kind, variant): shape_of(each) for kind, classes in KINDS.items() for variant, each in classes.items()}
    return {line for names, shape in shapes.items() for line in _lines(":".join(filter(None, names)), shape)}


def _lines(path, shape):
    if shape.fields:
        for name, each in shape.fields.items():
            yield from _lines(f"{path}.{name}", each)
    elif shape.item:
        yield from _lines(path + ("{}" if shape.type is dict else "[]"), shape.item)
    elif get_origin(shape.type) is Literal:
        yield from (f"{path} = {each}" for each in get_args(shape.type))
    elif issubclass(shape.type, Enum):
        yield from (f"{path} = {each.value}" for each in shape.type)
    else:
        yield f"{path}: {shape.type.__name__}"


if __name__ == "__main__":
    FOLDER.mkdir(parents=True, exist_ok=True)
    for kind, lines in groupby(sorted(pinned() | declared()), key=lambda line: line.partition(".")[0]):
        file = FOLDER / f"{kind.replace(':', '-')}.txt"
        file.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
