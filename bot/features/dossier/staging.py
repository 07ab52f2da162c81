"""The rolls and the fights that an item has ready. Each is played as its command would play it, with no title."""

import re
from typing import NamedTuple

from bot.core.actions import change
from bot.core.context import Context
from bot.core.reading import names, notation
from bot.features.combat.fights import opening
from bot.features.rolls import asks
from ordo_rules.checks import EASY, IMPOSSIBLE
from ordo_rules.errors import require

from . import prepared, revealing
from .browsing import ItemScreen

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


@change("dossier-ask", button=True)
async def ask(ctx: Context, ref: str, page: int, name: int, difficulty: int) -> None:
    """``name`` is a ``names.tag``."""
    item = await prepared.in_hand(ctx, ref)
    require(name in _BY_TAG, "unknown-button")
    await asks.ask(_BY_TAG[name], difficulty).run(ctx)
    ctx.display(ItemScreen(item.document.ref, page))


@change("dossier-fight", button=True)
async def start_fight(ctx: Context, ref: str, stamp: str) -> None:
    if item := await revealing.as_seen(ctx, ref, stamp):
        await opening.start(item.foes).run(ctx)
        ctx.display(ItemScreen(item.document.ref))
