"""The rolls that an Orator's text holds, and asking for one."""

import re
from typing import NamedTuple

from bot.core.context import Context
from bot.core.reading import names, notation
from ordo_rules.checks import EASY, IMPOSSIBLE
from ordo_rules.errors import require

from . import asks

_DIFFICULTY = re.compile(rf"/ ?([{EASY}-{IMPOSSIBLE}])(?![\w/]|[.,][0-9])")
_WORD = re.compile(r"[^\W\d_]+")
_LONGEST_NAME = 40  # characters
_MOST_WORDS = 4
_ROLLABLE = notation.rollable(None)
_BY_TAG = {names.tag(each): each for each in _ROLLABLE}


class Roll(NamedTuple):
    name: str  # an Aptitude, or one of the book's Spécialités
    difficulty: int


def rolls_in(text: str) -> list[Roll]:
    """Those written in the book's notation, such as ``Percevoir/2``, each once."""
    found = []
    for mark in _DIFFICULTY.finditer(text):
        before = text[max(0, mark.start() - _LONGEST_NAME) : mark.start()].rstrip(" *_")
        words = _WORD.findall(before)[-_MOST_WORDS:] if before[-1:].isalpha() else []
        readings = (" ".join(words[start:]) for start in range(len(words)))
        if name := next(filter(None, (names.find(each, _ROLLABLE, notation.ROLLABLE_WORDS) for each in readings)), ""):
            found.append(Roll(name, int(mark[1])))
    return list(dict.fromkeys(found))


def ask(ctx: Context, name: int, difficulty: int) -> None:
    """``name`` is a ``names.tag``."""
    require(name in _BY_TAG, "unknown-button")
    asks.ask(_BY_TAG[name], difficulty).run_now(ctx)
