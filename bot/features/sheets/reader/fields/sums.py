"""Totals and costs, such as ``Total 35`` or ``2R (15 pts)``. One that agrees with the sheet says nothing more."""

import re
from dataclasses import dataclass

from bot.features.sheets.reader import words
from bot.features.sheets.reader.text.labels import LISTS
from bot.features.sheets.reader.text.marks import WORDS, Mark, Marks, has_figure, keys, shape, split
from ordo_rules.character import MAX_APTITUDE, MAX_LEVEL
from ordo_rules.creation import speciality_cost

_AMOUNT = r"(?:[np]&?){0,9}:?"  # 15+5+5+5 = 30
_SUM = re.compile(
    rf"(?:\(|(?<![wabgl]))S{{1,3}}[Lb]?[*:_tl(-]{{0,9}}{_AMOUNT}(?P<said>[ndp])\)?(?![wabgl])"  # Total : 35
    r"|\(:(?P<equal>[np])\)"  # (= 5)
    rf"|(?<=[ndrpL)*.])[_t]?\([:S]{{0,2}}{_AMOUNT}(?P<bracketed>[ndp])S?\)"  # Atouts (5/5)
    r"|(?<=[ndrp)/*])[_t]?[:-](?P<after>[np])(?![(:-]?[rp])(?:(?![wabgl])|(?<=/:n))"  # Saut 2R = 15
    r"|(?<=L)[*:_t-]{0,3}(?P<heading>[np])(?=\*?[/:])"  # Aptitudes 35/35
)
_SUMMED = (*LISTS, words.HEADING)


@dataclass(frozen=True, slots=True)
class Sum:
    marks: Marks
    value: int
    is_cost: bool  # of the level just before it
    is_rest: bool  # what is left to spend


def found_in(marks: Marks) -> list[Sum]:
    sums = []
    for found in _SUM.finditer("".join([_role(each) if each.role in WORDS else each.role for each in marks])):
        own, before = marks[slice(*found.span())], marks[max(0, found.start() - 3) : found.start()]
        figure = marks[found.start(found.lastgroup or 0)]
        if found.lastgroup in ("said", "equal") or _is_no_score(before, figure):
            levels = [
                each.value for each in split(before[-2:], "/")[-1] if each.role in "nrp" and each.value <= MAX_LEVEL
            ]
            is_rest = any(each.key.endswith(tuple(words.SPARE)) for each in own)
            sums.append(
                Sum(own, figure.value, not is_rest and figure.value in map(speciality_cost, levels[-1:]), is_rest)
            )
    return sums


def _role(mark: Mark) -> str:
    return "S" if mark.key in words.SUMS else "L" if words.ANY_LABEL.get(mark.key) in _SUMMED else mark.role


def _is_no_score(before: Marks, figure: Mark) -> bool:
    """It follows a figure or a heading. A 5 is a score after ``Agir (Act) :``, but not after a level."""
    if figure.text.isalpha() or figure.value < speciality_cost(1) or not words.MAXIMUM.isdisjoint(keys(before)):
        return False
    named = {words.ANY_LABEL.get(each.key) for each in before}
    if figure.value > MAX_APTITUDE:
        return has_figure(before) or not named.isdisjoint(_SUMMED) or shape(before).endswith("/")
    return not named.isdisjoint(LISTS) or (has_figure(before[-2:]) and set("abg").isdisjoint(shape(before[-2:])))
