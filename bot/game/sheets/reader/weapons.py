"""A sheet's usual weapon: one of the book's table, or its damage."""

import re

from bot.game.reading.tokens import phrase_at, tokenise
from bot.game.reading.words import OF
from bot.game.shared import notation
from ordo_rules.errors import RuleError
from ordo_rules.names import fold
from ordo_rules.weapons import WEAPONS

from . import words

_BOOK_NAMES = {fold(name): name for name in WEAPONS}
_WORDS_THEN_WEAPON = re.compile(r"(.+?) ?(\(.+\)|\b[0-9] ?[Dd]\b.*)")
_OTHER_KIND = words.LINKS | OF  # pistolet à eau


def read(typed: str) -> tuple[str, list[str]]:
    """The weapon, if any, and the words about it that a sheet cannot hold."""
    first, _, rest = typed.partition(" ")
    typed = rest if fold(first) in words.DETERMINERS else typed
    if found := _whole(typed):
        return found, []
    if (parts := _WORDS_THEN_WEAPON.fullmatch(typed)) and (found := _whole(parts[2])):
        return found, [parts[1].strip()]  # katana (4D 1R)
    tokens = tokenise(typed)
    name, end = phrase_at(tokens, 0, _BOOK_NAMES) or ("", len(tokens))
    is_described = end < len(tokens) and tokens[end].key not in _OTHER_KIND and not any(map(str.isdigit, typed))
    return (name, [typed[tokens[end].start :]]) if is_described else ("", [])


def _whole(typed: str) -> str:
    try:
        found = notation.find_weapon(re.sub("[(),]", "", typed))
    except RuleError:
        return ""
    return notation.weapon_text(found) if found else ""
