"""A template's hint, between a label and its colon: ``Agir (agilité, réflexes) : 3D``. Nothing is read in it."""

import re

from bot.core.reading.tokens import phrase_at
from bot.features.sheets.reader import words

from . import secrecy
from .labels import LISTS, PUBLIC
from .marks import Marks, keys, shape

_HINTED = re.compile(r"(?<![^/])[*e#_-]*([wabgl]{1,4})\*?(\([^()/|et]{1,20}\))\*?[_t]?:")
_GLOSS = re.compile(r"\((?!a\))(?:[wabl,&-]|n(?=[wb]))+\)\*?[_t]?:[*_t]*[ndp]")
_RANGE = re.compile(r"\(l?[nr][l-]r\)")
_HABIT = 3  # hints
_TELLING = words.CONFIDING | words.SECRET_WORDS | words.KINDRED | words.FORMER | words.RESTRICTING


def found_in(marks: Marks) -> set[int]:
    """Where each of their marks begins."""
    hinted = list(_HINTED.finditer(shape(marks)))
    hints = (each for each in hinted if _is_a_hint(marks, each, is_a_habit=len(hinted) >= _HABIT))
    return {mark.start for each in hints for mark in marks[slice(*each.span(2))]}


def _is_a_hint(marks: Marks, found: re.Match[str], *, is_a_habit: bool) -> bool:
    """Not what may hide the value, make it another's, or give a level."""
    label, hint = marks[slice(*found.span(1))], marks[slice(*found.span(2))]
    field, inside = words.LABELS.get("".join(keys(label))), range(len(hint))
    if field in LISTS and hint[1].key in words.FOR_EXAMPLE:
        return True
    if not _TELLING.isdisjoint(keys(hint)) or secrecy.withholds(hint):
        return False
    if field in PUBLIC:
        others = (phrase_at(hint, at, each) for at in inside for each in (words.ANY_LABEL, words.NOT_NOW))
        return is_a_habit and not any(each and each[0] != field for each in others)
    if found[1] == "g":
        is_its_most = found[2] == "(wn)" and hint[1].key in words.MAXIMUM
        return is_its_most or (found[2] == "(g)" and hint[1].meaning == label[0].meaning)
    return bool(_GLOSS.match(found.string, found.start(2)) if found[1] == "a" else field and _RANGE.fullmatch(found[2]))
