"""Numbers in digits or in words, and dice: ``3``, ``trois``, ``half a dozen``, ``4D``, ``quatre dés``."""

from collections.abc import Sequence

from .tokens import Kind, Token, phrase_at
from .words import DICE_WORDS, REROLL_WORDS, by_word

NUMBER_WORDS = by_word(
    {
        0: "zéro",
        1: "un, une, one",
        2: "deux, two, une paire, a pair",
        3: "trois, three, un trio, a trio",
        4: "quatre, four",
        5: "cinq, five",
        6: "six, une demi-douzaine, half a dozen, a half-dozen",
        7: "sept, seven",
        8: "huit, eight",
        9: "neuf, nine",
        10: "dix, ten",
        11: "onze, eleven",
        12: "douze, twelve, une douzaine, a dozen",
        13: "treize, thirteen",
        14: "quatorze, fourteen",
        15: "quinze, fifteen",
        16: "seize, sixteen",
        17: "dix-sept, seventeen",
        18: "dix-huit, eighteen",
        19: "dix-neuf, nineteen",
        20: "vingt, twenty",
        21: "vingt et un, vingt et une, twenty-one",
        22: "vingt-deux, twenty-two",
        23: "vingt-trois, twenty-three",
        24: "vingt-quatre, twenty-four",
        25: "vingt-cinq, twenty-five",
        30: "trente, thirty",
        40: "quarante, forty",
        50: "cinquante, fifty",
        100: "cent, a hundred",
    }
)


def number_at(tokens: Sequence[Token], at: int) -> tuple[int, int] | None:
    """The number that starts at this token, and the index after it."""
    if at < len(tokens) and tokens[at].kind is Kind.NUMBER:
        return tokens[at].value, at + 1
    return phrase_at(tokens, at, NUMBER_WORDS)


def dice_at(tokens: Sequence[Token], at: int) -> tuple[int, int] | None:
    """The same for ``4D``, ``4d6`` or ``quatre dés``. The game has no other dice than six-sided ones."""
    return _counted(tokens, at, Kind.DICE, DICE_WORDS)


def rerolls_at(tokens: Sequence[Token], at: int) -> tuple[int, int] | None:
    """The same for ``2R`` or ``deux relances``."""
    return _counted(tokens, at, Kind.REROLLS, REROLL_WORDS)


def _counted(tokens: Sequence[Token], at: int, kind: Kind, units: frozenset[str]) -> tuple[int, int] | None:
    if at < len(tokens) and tokens[at].kind is kind:
        return (tokens[at].value, at + 1) if tokens[at].sides in (None, 6) else None
    if number := number_at(tokens, at):
        value, end = number
        if end < len(tokens) and tokens[end].key in units and _is_unit(tokens[end]):
            return value, end + 1
    return None


def _is_unit(word: Token) -> bool:
    """``de`` and ``d’`` fold as ``dé`` and ``D`` do, and ``2 d’entre eux`` holds no dice."""
    return word.text.lower() not in ("de", "d'", "d’")
