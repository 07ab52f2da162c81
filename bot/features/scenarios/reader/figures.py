"""The parenthesis that may end a person's heading: ``Viktor (fort, poignard, Sang 8)``."""

import re

from bot.features.combat.foes.reading import read_rows
from bot.features.scenarios.reading import Figures
from ordo_rules.errors import RuleError
from ordo_rules.npcs import MAX_SANG

_PARENTHESIS = re.compile(r"(.*\S)\s*\(([^()]{1,100})\)")
_SANG = re.compile(r"[,;]?\s*\b(?:sang\s*:?\s*(\d+)|(\d+)\s*(?:de )?sang)\b", re.IGNORECASE)
_IDIOMS = re.compile(r"\bfortes? têtes?\b", re.IGNORECASE)
_SOMEONE = "Untel"


def split_figures(heading: str) -> tuple[str, Figures]:
    """The name, and its figures. A parenthesis that holds none stays in the name."""
    found = _PARENTHESIS.fullmatch(heading)
    figures = _read(found[2]) if found and not _IDIOMS.search(found[2]) else None
    return (found[1], figures) if found and figures else (heading, Figures())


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
