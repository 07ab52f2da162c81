"""A sheet's usual weapon: one of the book's table, or its damage."""

import re
from itertools import dropwhile

from bot.core.reading import notation
from bot.core.reading.tokens import phrase_at, source
from bot.core.reading.vocabulary import WEAPON_WORDS
from bot.features.sheets.reader import words
from bot.features.sheets.reader.text import markup
from bot.features.sheets.reader.text.marks import Mark, Marks, keys, shape, trimmed
from ordo_rules.errors import RuleError
from ordo_rules.names import fold
from ordo_rules.weapons import WEAPONS

_BEFORE_ITS_NAME = words.DETERMINERS | words.WEAPON_ADJECTIVES
_NAMES = {*map(fold, WEAPONS), *WEAPON_WORDS}
_LONGEST = 12  # marks
_TELLING_PART = re.compile(r"(?<=\()[^()]+|(?<=^n)w+$")  # Bessie (fusil de chasse), .38 revolver


def read(text: str, value: Marks) -> tuple[str, Marks]:
    """The weapon, if any, and the marks that name it. The others are words about it that a sheet cannot hold."""
    run = trimmed(value)[:_LONGEST]
    run = list(dropwhile(lambda each: each.key in _BEFORE_ITS_NAME or each.text.endswith(("'s", "’s")), run))
    if named := _beside_its_dice(text, run):
        return named
    starts = [run[:end] for end in range(len(run), 0, -1) if _is_a_remark(run[end:])]
    inner = [run[slice(*each.span())] for each in _TELLING_PART.finditer(shape(run))]
    for each in (*starts[:1], *inner, *starts[1:]):
        found = _named(source(text, each))
        if found in WEAPONS or (found and keys(each) == keys(value)):  # dice serve only where no word is left over
            return found, [*each, *(mark for mark in run[:2] if _is_a_model(text, mark, run))]
    return "", ()


def _beside_its_dice(text: str, run: Marks) -> tuple[str, Marks] | None:
    """The name in ``masse 4D (1R)``, if those are the table's figures for it."""
    at = shape(run).find("d")
    name, marks = read(text, run[:at]) if at > 0 else ("", ())
    figures = [each for each in run[at:] if each.role in "dr"]
    agrees = name in WEAPONS and [each.value for each in figures] == [WEAPONS[name].dice, WEAPONS[name].rerolls]
    return (name, [*marks, *figures]) if agrees else None


def is_one(marks: Marks) -> bool:
    """These words name one of the table's, and say nothing else."""
    return "".join(dropwhile(_BEFORE_ITS_NAME.__contains__, keys(marks))) in _NAMES


def _is_a_model(text: str, mark: Mark, run: Marks) -> bool:
    """``Glock 17``, ``.38 revolver``."""
    return mark.role == "n" and (mark is not run[0] or text[mark.start - 1 : mark.start] == ".")


def _is_a_remark(rest: Marks) -> bool:
    """Words that leave a weapon what it is: ``de service``, and not ``à eau``. Other damage makes it another."""
    if not set("dr").isdisjoint(shape(rest)):
        return False
    is_apart = shape(rest[:1]) not in tuple("wlabg&")
    return is_apart or rest[0].key in words.CHATTER or phrase_at(rest, 0, words.WEAPON_REMARKS) is not None


def _named(typed: str) -> str:
    try:
        found = notation.find_weapon(re.sub(r"[][(),.!]", "", markup.bare(typed)))
    except RuleError:
        return ""
    return notation.weapon_text(found) if found else ""
