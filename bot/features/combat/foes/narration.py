"""Words of a list of foes that only tell the story: ``ils tombent sur``, ``sous le comptoir``, ``rouillé``."""

import re
from collections.abc import Collection
from dataclasses import replace
from itertools import takewhile

from bot.core.reading.names import fitting

from .marks import Mark
from .vocabulary import NARRATORS, PLACES, SCENES, WEAPON_LOOKS, WITHIN_REACH, Role

_GERUND = re.compile(r"[a-zé]{3,}(ing|ant)")


def without_title(text: str, marks: list[Mark], cast: Collection[str]) -> list[Mark]:
    """``Embuscade au parking``, or any words under a ``#``, ahead of a number and a name."""
    size = next((at for at, each in enumerate(marks) if each.text in ("\n", ":")), 0)
    title, rest = marks[:size], [each.role for each in marks[size:] if each.role not in (Role.STOP, Role.FILLER)]
    words = [each for each in title if each.role not in (Role.ARTICLE, Role.FILLER)]
    if not words or Role.WORD not in rest[1:3] or rest[0] not in (Role.COUNT, Role.VAGUE):
        return marks
    scene = words[0].key in SCENES
    figures = (Role.LEVEL, Role.DICE, Role.WEAPON) if scene else (Role.LEVEL, Role.DICE, Role.WEAPON, Role.COUNT)
    foe = any(each.role in figures or fitting(each.text, cast) for each in words)
    headed = scene or text.startswith("#")
    return marks[size + 1 :] if headed and not foe else marks


def without_asides(clause: list[Mark], *, settled: bool, armed: bool) -> list[Mark]:
    """``settled``: the clause follows a level, so that what it says before a weapon names nobody.

    ``armed``: it follows a weapon, so that a place may be that weapon's.
    """
    marks = clause[_narration(clause) :]
    settled = settled and all(each.role is not Role.LEVEL for each in marks)
    for at, mark in enumerate(marks):
        if mark.key in ("mais", "but") and all(each.role is not Role.WORD for each in marks[at:]):
            marks[at] = replace(mark, role=Role.FILLER)  # Viktor, mais faible
        settled = settled or mark.role in (Role.LEVEL, Role.WITH)
        armed = armed or mark.role is Role.WEAPON
        if size := settled and (_place(marks[at:]) or _look(marks, at)):
            aside = marks[at : at + size]
            stowed = armed and mark.key in PLACES and not any(each.key in WITHIN_REACH for each in aside)
            marks[at : at + size] = [replace(each, role=Role.DOUBT if stowed else Role.FILLER) for each in aside]
        settled = settled and mark.role not in (Role.COUNT, Role.VAGUE)
    return marks


def _narration(marks: list[Mark]) -> int:
    """A subject and its verb, up to a number."""
    told = (Role.WORD, Role.DOUBT, Role.FILLER, Role.OF)
    opening = list(takewhile(lambda each: each.role in told or each.key == "a", marks))
    said = [each for each in opening if each.role is not Role.FILLER]
    counted = [each.role for each in marks[len(opening) :][:1]] in ([Role.COUNT], [Role.VAGUE])
    is_sentence = said and said[0].key in NARRATORS and all(each.text.islower() for each in said[1:])
    lone_verb = sum(each.role is Role.WORD for each in said) <= 1
    return len(opening) if counted and is_sentence and (lone_verb or said[-1].role is not Role.WORD) else 0


def _place(marks: list[Mark]) -> int:
    if marks[0].key not in PLACES or [each.role for each in marks[1:2]] not in ([Role.ARTICLE], [Role.OF]):
        return 0
    words = takewhile(lambda each: each.role in (Role.ARTICLE, Role.OF, Role.WORD) and each.text.islower(), marks[1:])
    return max((size for size, each in enumerate(words, 2) if each.role is Role.WORD), default=0)


def _look(marks: list[Mark], at: int) -> bool:
    """An adjective beside a weapon of the table, or a verb before it: ``swinging a chainsaw``."""
    before, mark, after = [each.role for each in marks[:at][-1:]], marks[at], [each.role for each in marks[at + 1 :]]
    if mark.role is not Role.WORD:
        return False
    if _GERUND.fullmatch(mark.text) and before in ([Role.LEVEL], [Role.FILLER]):
        return Role.WEAPON in after[:2]
    return mark.key in WEAPON_LOOKS and Role.WEAPON in (*before, *after[:1])
