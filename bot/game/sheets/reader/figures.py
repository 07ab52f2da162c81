"""Aptitudes and gauges with their figures: ``Agir 3``, ``4 en Viser``, ``4D : Agir, Viser``, or a row above a row."""

import re
from dataclasses import dataclass

from ordo_rules.character import MAX_APTITUDE

from .marks import Mark, Marks

_FILL = r"[*:_tle.-]{0,40}"
_BETWEEN = r"[*,&_te.-]{0,4}"
_NAME = r"[ab](?:\([ab]\))?"
_IN_ROWS = re.compile(rf"{_NAME}(?:{_BETWEEN}[ab]){{1,9}}{_FILL}/?[_t*]*[ndp](?:{_BETWEEN}[ndpx]){{1,9}}")
_AFTER = re.compile(
    rf"(?:g|{_NAME}(?:\*?[,&]{{1,2}}\*?[ab]){{0,9}})"
    rf"(?:{_FILL}(?:[ndp]|\([ndp]\)|\([ndp](?=[,-]))|[*:]*//?[_*-]*[ndp](?=\*?(?:[/(]|$)))"
)
_BEFORE = re.compile(rf"[ndp]\)?{_FILL}(?:/{_FILL})?[ab]")
_POINTS_TO_SPEND = re.compile(rf"[np]l?g(?!{_FILL}\(?[np])")  # 5 points en évolution
_OWN_FIGURE = re.compile(rf"[ab](?:{_FILL}\(?[ndpx](?!{_FILL}[ab])|[wlr])")


@dataclass(frozen=True, slots=True)
class Figures:
    pairs: list[tuple[Mark, Mark]]  # each name, and its figure
    end: int
    leads: bool = False  # the figure came first, and also serves the names that follow


def at(marks: Marks, roles: str, start: int, leading: Mark | None) -> Figures | None:
    """``leading`` is a figure that came first, and that a name with none of its own shares."""
    if leading and roles[start] in "ab" and not _OWN_FIGURE.match(roles, start):
        return Figures([(marks[start], leading)], start + 1, leads=True)
    if (found := _POINTS_TO_SPEND.match(roles, start)) and marks[found.end() - 1].meaning == "evolution":
        return Figures([(marks[found.end() - 1], marks[start])], found.end())
    found = _IN_ROWS.match(roles, start) or _AFTER.match(roles, start) or _BEFORE.match(roles, start)
    pairs = _paired(marks[start : found.end()]) if found else []
    return Figures(pairs, found.end(), leads=found.re is _BEFORE) if found and pairs else None


def _paired(marks: Marks) -> list[tuple[Mark, Mark]]:
    names = [
        each for index, each in enumerate(marks) if each.role in "abg" and (not index or marks[index - 1].role != "(")
    ]
    figures = [each for each in marks if each.role in "ndp"]
    if len(figures) == 1 and (len(names) == 1 or figures[0].sides is None):
        figures *= len(names)
    pairs = list(zip(names, figures, strict=True)) if len(names) == len(figures) else []
    return pairs if all(_fits(*each) for each in pairs) else []


def _fits(name: Mark, figure: Mark) -> bool:
    return name.role == "g" or (figure.value <= MAX_APTITUDE and figure.sides in (None, MAX_APTITUDE - 1, MAX_APTITUDE))
