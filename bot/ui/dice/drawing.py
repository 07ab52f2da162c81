"""Make the pictures from their source, ``faces.typ``: ``python -m bot.ui.dice.drawing``."""

import json
from pathlib import Path

import typst

from .faces import FACES, Face, picture

_PIXELS = 128  # what Discord keeps of an emoji
_POINTS = 22


def draw(face: Face) -> bytes:
    source = Path(__file__).with_name("faces.typ")
    inputs = {"face": json.dumps(face)}
    made = typst.compile(source, format="png", ppi=72 * _PIXELS / _POINTS, sys_inputs=inputs, ignore_system_fonts=True)
    assert isinstance(made, bytes)
    return made


if __name__ == "__main__":
    for each in FACES:
        picture(each).write_bytes(draw(each))
