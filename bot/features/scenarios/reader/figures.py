"""The figures that may end a person's heading: ``Viktor (fort, poignard, Sang 8)``, ``Igor — fort``."""

import re
from collections.abc import Iterator
from itertools import islice

from bot.features.combat.foes.reading import read_rows
from bot.features.scenarios.reading import Figures
from ordo_rules.errors import RuleError
from ordo_rules.npcs import MAX_SANG

_PARENTHESIS = re.compile(r"(.*\S)\s*\(([^()]{1,100})\)")
_SIGN = re.compile(r"[—–:,]| -+ ")
_LONGEST = 100  # characters
_MOST_SIGNS = 2
_SANG = re.compile(r"[,;]?\s*\b(?:sang\s*:?\s*(\d+)|(\d+)\s*(?:de )?sang)\b", re.IGNORECASE)
_IDIOMS = re.compile(r"\bfortes? têtes?\b", re.IGNORECASE)
_SOMEONE = "Untel"


def split_figures(heading: str) -> tuple[str, Figures]:
    """The name, and its figures: the longest ending that surely is some. One that holds none stays in the name."""
    found = [
        (name, figures) for name, words in _cuts(heading) if not _IDIOMS.search(words) and (figures := _read(words))
    ]
    sure = [each for each in found if not each[1].unsure]
    return min(sure, key=lambda each: len(each[0])) if sure else next(iter(found), (heading, Figures()))


def _cuts(heading: str) -> Iterator[tuple[str, str]]:
    """At its last parenthesis, then at each of its first signs that stands outside any."""
    if found := _PARENTHESIS.fullmatch(heading):
        yield found[1], found[2]
    for sign in islice(_SIGN.finditer(heading, max(0, len(heading) - _LONGEST)), _MOST_SIGNS):
        name = heading[: sign.start()].strip()
        if name and name.count("(") == name.count(")"):
            yield name, heading[sign.end() :].strip()


def _read(words: str) -> Figures | None:
    """As a list of foes reads them."""
    sang = next((int(each[1] or each[2]) for each in _SANG.finditer(words)), None)
    try:
        rows = read_rows(f"{_SOMEONE} ({_SANG.sub('', words).strip(' ,;')})", {})
    except RuleError:
        return None
    level = next((each.level for each in rows if each.level), None)
    weapon = next((each.weapon for each in rows if each.weapon), None)
    if not (level or weapon or sang):
        return None
    usable = sang if sang and sang <= MAX_SANG else None
    is_sure = [(each.name, each.count, each.is_sure) for each in rows] == [(_SOMEONE, 1, True)] and usable == sang
    return Figures(level, weapon, sang) if is_sure else Figures(None, weapon, usable, unsure=words)
