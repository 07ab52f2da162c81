"""Split typed text once. Every character but a space belongs to one token, which knows its place in the text."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeVar

from ordo_rules.names import fold

T = TypeVar("T")

_FULL_PIPS = "●•⬤⚫◉■◼⬛▪◆♦★⭐✦☑☒✅🔴🔵🟢"
_EMPTY_PIPS = "○◯◦⚪□◻⬜▫◇☆✧☐"
_LETTER = r"(?:[^\W\d_]|[\u0300-\u036f])"
_LONGEST_PHRASE = 7  # tokens


class Kind(Enum):
    BREAK = auto()  # the end of a line
    DICE = auto()  # 4D, 1d6
    REROLLS = auto()  # 2R
    NUMBER = auto()  # in digits
    WORD = auto()  # Jean-Pierre and O’Brien are one word each, l’épée is two
    PIPS = auto()  # ●●●○○, but also a lone • that may be a bullet
    SIGN = auto()  # any other character, alone


_KINDS: dict[str | None, Kind] = {each.name: each for each in Kind}
_TOKEN = re.compile(
    rf"""
    (?P<BREAK>\r\n|[\n\r\v\f\x85\u2028\u2029])
    | (?P<DICE>(?P<dice>\d{{1,9}})d(?:(?P<sides>\d{{1,3}})(?!\d|r\b))?(?!{_LETTER}|['’]{_LETTER}))
    | (?P<REROLLS>(?P<rerolls>\d{{1,9}})r(?!{_LETTER}))
    | (?P<NUMBER>(?P<number>\d{{1,9}})(?!\d))
    | (?P<WORD>(?:[ld]|qu)['’](?={_LETTER})|{_LETTER}+(?:[-\u2011'’]{_LETTER}+)*|\d+)
    | (?P<PIPS>(?:[{_FULL_PIPS}{_EMPTY_PIPS}]\ufe0f?)+)
    | (?P<SIGN>\S)
    """,
    re.IGNORECASE | re.VERBOSE,
)


@dataclass(frozen=True, slots=True)
class Token:
    kind: Kind
    text: str
    start: int
    end: int
    key: str  # the folded text; a sign is its own key
    value: int = 0  # of a number; how many dice, rerolls or full pips
    sides: int | None = None  # 6 in 1d6


def tokenise(text: str) -> list[Token]:
    return [_token(found) for found in _TOKEN.finditer(text)]


def _token(found: re.Match[str]) -> Token:
    kind, text = _KINDS[found.lastgroup], found[0]
    figure = found["dice"] or found["rerolls"] or found["number"]
    value = int(figure) if figure else sum(map(text.count, _FULL_PIPS)) if kind is Kind.PIPS else 0
    key = text if kind in (Kind.SIGN, Kind.PIPS, Kind.BREAK) else fold(text)
    return Token(kind, text, *found.span(), key, value, int(found["sides"]) if found["sides"] else None)


def source(text: str, tokens: Sequence[Token]) -> str:
    """What was typed from the first of these tokens to the last."""
    return text[tokens[0].start : tokens[-1].end] if tokens else ""


def phrase_at(tokens: Sequence[Token], at: int, phrases: Mapping[str, T]) -> tuple[T, int] | None:
    """What the longest phrase that starts at this token stands for, and the index after it.

    ``phrases`` is keyed by ``fold``. A phrase is made of words and numbers, and never crosses a sign or a line.
    """
    found, key = None, ""
    for end, token in enumerate(tokens[at : at + _LONGEST_PHRASE], at + 1):
        if token.kind not in (Kind.WORD, Kind.NUMBER):
            break
        key += token.key
        if key in phrases:
            found = phrases[key], end
    return found
