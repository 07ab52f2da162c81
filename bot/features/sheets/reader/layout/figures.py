"""Aptitudes and gauges with their figures: ``Agir 3``, ``4 en Viser``, ``4D : Agir, Viser``, or a row above a row."""

import re
from dataclasses import dataclass
from itertools import pairwise

from bot.features.sheets.reader import words
from bot.features.sheets.reader.text.marks import FIGURES, MEANINGFUL, Mark, Marks, keys, marked, shape, split
from ordo_rules.character import MAX_APTITUDE

OPENING = "abgndp"  # the roles that any of these layouts starts with

_TICKS = frozenset("☒☑✓✔✅✗✘✖❌")  # beside empty boxes, they may count what is lost or what is left
_CROSSES = re.compile("[xo]+")  # Sang [x][ ], Obscur X X O
_LEAST_YEAR = 1000
_LABEL_AND_FIGURE = (2, 3)  # words
_FILL = r"[*:_tle.-]{0,40}"  # the signs and links between a name and its figure
_BETWEEN = r"[*,&_te.-]{0,4}"  # two names, or two figures
_FIGURE = "[ndp]"
_NAME = r"(?:[ab](?:\([abw]{1,2}\))?|(?<=\()a\))"  # Agir (Act), Skill (Savoir-faire)
_NAMES = rf"{_NAME}(?:\*?[,&]{{1,2}}\*?[ab]){{0,9}}"  # Agir, Viser et Forcer
_ON_THE_LINE = (
    rf"{_FILL}(?:{_FIGURE}|\({_FIGURE}\)|\({_FIGURE}(?=[,-])|(?<=[:t-])ww?\({_FIGURE}\))|,{_FIGURE}(?=[,./]|$)"
)
_ON_THE_NEXT_LINE = rf"[*:]*//?[_*-]*{_FIGURE}(?=\*?(?:[/(,.]|$))"

_NAMES_THEN_FIGURES = re.compile(
    rf"{_NAME}(?:{_BETWEEN}[ab]){{1,9}}{_FILL}/?[_t*]*{_FIGURE}(?:{_BETWEEN}[ndpx]){{1,9}}"
)
_SCALE = r"(?:[,_t-]?n){2}"  # Sang 1 2 3 4 5 6
_NAME_THEN_FIGURE = re.compile(rf"(?:g(?:&g)?|{_NAMES})(?:{_ON_THE_LINE}|{_ON_THE_NEXT_LINE})(?!{_SCALE})")
_FIGURE_THEN_NAME = re.compile(rf"{_FIGURE}\)?{_FILL}[ab]")
_POINTS_TO_SPEND = re.compile(rf"(?:n|pw{{0,4}})l?g(?!{_FILL}\(?[np])")  # 5 points en évolution
_LINE_OF_GAUGES = re.compile(r"(?<![^/])(?:[np]l?g[,&_t-]{0,2}){1,3}(?=\.?(?:/|$))")  # 6 obscur 5 sang
_NAME_WITH_ITS_OWN_FIGURE = re.compile(rf"[ab](?:{_FILL}\(?[ndpx](?!{_FILL}[ab])|[wlr])")
AHEAD = re.compile(r"[*,&_te./-]{0,4}(?:[ab][*:_tle-]{0,4}[ndp]|[ndp]l[ab])")  # one more Aptitude, with its figure


@dataclass(frozen=True, slots=True)
class Figures:
    pairs: list[tuple[Mark, Mark]]  # each name, and its figure
    end: int
    leads: bool = False  # the figure came first, and also serves the names that follow


def at(marks: Marks, roles: str, start: int, leading: Mark | None) -> Figures | None:
    """``leading`` is a figure that came first, and that a name with none of its own shares."""
    if leading and roles[start] in "ab" and not _NAME_WITH_ITS_OWN_FIGURE.match(roles, start):
        return Figures([(marks[start], leading)], start + 1, leads=True)
    if (found := _POINTS_TO_SPEND.match(roles, start)) and marks[found.end() - 1].meaning == "evolution":
        return Figures([(marks[found.end() - 1], marks[start])], found.end())
    if (found := _LINE_OF_GAUGES.match(roles, start)) and (pairs := _paired(marks[start : found.end()])):
        return Figures(pairs, found.end())
    layouts = (_NAMES_THEN_FIGURES, _NAME_THEN_FIGURE, _FIGURE_THEN_NAME)
    found = next(filter(None, (each.match(roles, start) for each in layouts)), None)
    pairs = _paired(marks[start : found.end()]) if found else []
    return Figures(pairs, found.end(), leads=found.re is _FIGURE_THEN_NAME) if found and pairs else None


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
    if name.role == "g" and not _TICKS.isdisjoint(figure.text) and figure.value < len(figure.text):
        return False
    if name.role == "g":
        return bool(figure.value) or figure.role != "p" or figure.text[0].isdigit()  # empty boxes may be boxes to tick
    return figure.value <= MAX_APTITUDE and figure.sides in (None, MAX_APTITUDE - 1, MAX_APTITUDE)


def holds_figures(piece: str) -> bool:
    """Any that could be a score or a total. An age, a year, ``séance 3`` and ``deux enfants`` say what they are."""
    found = marked(piece)
    return any(each.role == "g" and _CROSSES.fullmatch(word.key) for each, word in pairwise(_said(found))) or any(
        _may_be_a_score(clause[max(0, at - 2) : at], each, clause[at + 1 : at + 2])
        for clause in split(found, ",")
        for at, each in enumerate(clause)
        if each.role != "n" or each.value <= MAX_APTITUDE or len(keys(found)) == 1 or _may_count(clause)
    )


def _said(marks: Marks) -> Marks:
    return [each for each in marks if each.role in MEANINGFUL]


def _may_count(clause: Marks) -> bool:
    """A number too large for dice needs a label or a sheet's own word: not ``une classe de 35``."""
    return len(keys(clause)) in _LABEL_AND_FIGURE or any(each.role in "ag" or each.key in words.SUMS for each in clause)


def _may_be_a_score(before: Marks, mark: Mark, after: Marks) -> bool:
    if mark.role != "n":
        return mark.role in FIGURES and (mark.role, mark.value) != ("r", 0)
    is_age = not words.YEARS.isdisjoint(keys([*before, *after]))
    is_serial = not words.NUMBERED.isdisjoint(keys(before[-1:]))
    return not (is_age or is_serial or mark.value >= _LEAST_YEAR or (mark.text.isalpha() and shape(after) == "w"))
