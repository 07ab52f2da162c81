"""A sheet's usual weapon: one of the book's table, or its damage."""

import re

from bot.core.reading import notation
from ordo_rules.errors import RuleError
from ordo_rules.names import fold

from . import words

_WORDS_THEN_WEAPON = re.compile(r"(.+?) ?(\(.+\)|\b[0-9] ?[Dd]\b.*)")


def read(typed: str) -> tuple[str, list[str]]:
    """The weapon, if any, and the words about it that a sheet cannot hold."""
    first, _, rest = typed.partition(" ")
    typed = rest if fold(first) in words.DETERMINERS else typed
    if found := _whole(typed):
        return found, []
    if (parts := _WORDS_THEN_WEAPON.fullmatch(typed)) and (found := _whole(parts[2])):
        return found, [parts[1].strip()]  # katana (4D 1R)
    return "", []


def _whole(typed: str) -> str:
    try:
        found = notation.find_weapon(re.sub("[(),]", "", typed))
    except RuleError:
        return ""
    return notation.weapon_text(found) if found else ""
