"""A label as it is written: its words, and what sets it apart from its value."""

import re
from dataclasses import dataclass

from bot.core.reading.tokens import phrase_at
from bot.features.sheets.reader import words
from ordo_rules.character import PUBLIC_TEXTS, SECRET_TEXTS

from . import spelling
from .marks import Marks, shape, split, trimmed

LISTS = ("specialities", "atouts")
NAMES = ("name", words.FIRST_NAME)
PUBLIC = (*NAMES, *PUBLIC_TEXTS, "weapon", "portrait")
TEXTS = (*PUBLIC, *SECRET_TEXTS)

_ENDING = r"[*e.|)]{0,3}(?P<sign>:-?|-+|t|_(?![:-])|(?=/|$))|_(?P<spaced>[:-])|\.?(?P<bold>[*)])"
_ENDS = re.compile(_ENDING)
_ENDS_AFTER_ASIDE = re.compile(rf"(?:\*?\([^()/r]{{1,12}}\)|(?:#|we)?n(?=\*?[:t/-])|,?&?[ab]?)(?:{_ENDING})")
_ONE_SCORE = re.compile(r"\(a\)[:t][nd](?:/|$)")  # Aptitudes [Agir] : 3D
_SHORT_LABEL = re.compile(r"w{1,2}\*?:|w\*?(?=/)")
_BEFORE_ITEMS = re.compile(r"(?<![^/])w(?=[wabl][^/:]{0,20}[nrp])")
_BEFORE_PROSE = re.compile(r"(?<![^/*e-])w\*?:(?=[^/ndrpx]+(?:/|$))")
_SHORTEST_BARE = 7  # letters
_ANY_FEW_WORDS = r"[wabgl&n]{1,10}\*?(?:\([^()/]{1,12}\))?\*?"
_UNKNOWN = {signs: re.compile(f"{_ANY_FEW_WORDS}[{signs}]") for signs in (":", ":-")}
_LABEL_THEN_VALUE = re.compile(r"[wabgl&n]{1,3}\*?(?:\([^()]{1,12}\))?[*_]*(?::|t|--)")


@dataclass(frozen=True, slots=True)
class Label:
    field: str
    end: int
    sign: str  # the role of what ends it; "/" if it is alone on its line, and nothing if its value simply follows
    is_turn: bool = False  # a turn of phrase, such as "she works as"


def known(marks: Marks, roles: str, at: int) -> Label | None:
    found = phrase_at(marks, at, words.ANY_LABEL)
    if found is None:
        return _misspelt(marks, roles, at) or _misspelt_list(marks, roles, at) or _first_name(marks, roles, at)
    field, end = found
    if field == words.HEADING and _ONE_SCORE.match(roles, end):
        return Label(field, end, ":")
    ending = _ENDS.match(roles, end)
    if field not in PUBLIC:  # the aside of "Occupation (secrète)" changes what it is
        ending = _ENDS_AFTER_ASIDE.match(roles, end) or ending
    if ending and (")" not in ending[0].partition("(")[0] or roles[at - 1 : at] == "("):  # [Nom]
        return Label(field, ending.end(), (ending["sign"] or ending["spaced"] or ending["bold"] or "/")[0])
    said = "".join(each.key for each in marks[at:end])
    if said not in words.LABELS and said not in words.TURNS and field not in LISTS:
        return None
    copula = phrase_at(marks, end, words.ENABLING if field == "imago" else words.COPULAS)
    return Label(field, copula[1] if copula else end, "", is_turn=said in words.TURNS)


def unknown(roles: str, at: int, signs: str = ":") -> Label | None:
    """Any few words before a colon."""
    found = _UNKNOWN[signs].match(roles, at)
    return Label(words.OTHER, found.end(), ":") if found else None


def opens(line: Marks, *, titled: bool = False) -> bool:
    """Whether a line looks like a label, known or not, and its value. A ``titled`` text may open on ``Sillage :``."""
    said = trimmed(line)
    is_known = len(said) > 1 and said[0].capital and said[0].key in words.PLAIN_LABELS
    found = _LABEL_THEN_VALUE.match(shape(said))
    return is_known or (found is not None and not (titled and found[0].endswith(":")))


def _misspelt(marks: Marks, roles: str, at: int) -> Label | None:
    found = _SHORT_LABEL.match(roles, at)
    field = found and spelling.label("".join(each.key for each in marks[at : found.end()] if each.role == "w"))
    return Label(field, found.end(), ":" if ":" in found[0] else "/") if found and field else None


def _misspelt_list(marks: Marks, roles: str, at: int) -> Label | None:
    """With no colon, at the start of a line of items: ``specialtys driving 3``."""
    key = marks[at].key
    may_be = _BEFORE_ITEMS.match(roles, at) and len(key) >= _SHORTEST_BARE and key not in words.SKILLED
    field = spelling.label(key) if may_be else ""
    return Label(field, at + 1, "") if field in LISTS else None


def _first_name(marks: Marks, roles: str, at: int) -> Label | None:
    field = words.ALSO_FIRST_NAMES.get(marks[at].key)
    found = field and _BEFORE_PROSE.match(roles, at)
    return Label(field, found.end(), ":") if field and found else None


def aside(label: Marks) -> Marks:
    """What a label adds in brackets, unless it is only an Aptitude, another label or a word for secret."""
    inside = [mark for each in split(label, "(")[1:] for mark in each]
    said = "".join(each.key for each in inside if each.role in "wndp" and each.key not in words.HIDING_WORDS)
    return inside if said and said not in words.ANY_LABEL else []
