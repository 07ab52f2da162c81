"""Cut a text at its labels and its figures."""

from bot.features.sheets.reader import words
from bot.features.sheets.reader.text.marks import MEANINGFUL, Marks, shape

from .figure_spots import figures_here
from .label_spots import label_here
from .parts import Cursor, Part


def cut(marks: Marks, under: str = words.OTHER) -> list[Part]:
    """``under`` is the field whose column the text stands in."""
    first, count = Part(under), len(marks)
    here = Cursor(marks, shape(marks), [first], first)
    while here.at < count:
        part = (figures_here(here) or label_here(here)) if here.roles[here.at] in MEANINGFUL else None
        if part:
            here.parts.append(part)
            here.part = part
            here.named |= {part.field, *(each.meaning for each in part.label)}
        else:
            here.part.body.append(marks[here.at])
        here.at += len(part.label) if part else 1
    return here.parts
