"""Every stored field of the documents' current version, a line each: ``python -m tests.data.pins`` adds the new ones.

It never removes one. To rename, retype or drop a field, add a step in ``bot/model/upgrades``, which starts a new list.
"""

from enum import Enum
from pathlib import Path
from typing import Literal, get_args, get_origin

from bot import subjects
from bot.model.records import KINDS
from bot.model.storing.shapes import shape_of
from bot.model.upgrades import VERSION

FILE = Path(__file__).parent / "fields" / f"version-{VERSION}.txt"


def pinned():
    return set(FILE.read_text(encoding="utf-8").splitlines()) if FILE.exists() else set()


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
    FILE.parent.mkdir(exist_ok=True)
    FILE.write_text("".join(f"{line}\n" for line in sorted(pinned() | declared())), encoding="utf-8")
