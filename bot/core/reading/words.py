"""The small words of French and English, folded as a token's key is."""

from collections.abc import Mapping
from typing import TypeVar

from ordo_rules.names import fold

T = TypeVar("T")


def folded(listed: str) -> frozenset[str]:
    """The words or phrases of a list with commas."""
    return frozenset(fold(each) for each in listed.split(","))


def by_word(words: Mapping[T, str]) -> dict[str, T]:
    """From each meaning's list of words, the meaning of each word."""
    return {word: meaning for meaning, listed in words.items() for word in folded(listed)}


ARTICLES = folded("le, la, les, l’, un, une, des, the, a, an")
POSSESSIVES = folded("son, sa, ses, leur, leurs, his, her, its, their")
AND = folded("et, and, &, +, plus, puis, then, ainsi que, as well as")
OR = folded("ou, or")
OF = folded("de, d’, du, des, of")
WITH = folded("avec, with, w")
WITHOUT = folded("sans, without, no")
EACH = folded("chacun, chacune, tous, toutes, each, all, both, apiece")
DICE_WORDS = folded("d, dé, dés, die, dice")
REROLL_WORDS = folded("r, relance, relances, reroll, rerolls")
TRUTHS = by_word({True: "true, vrai, oui, yes", False: "false, faux, non, no"})
SECRECY = r"secr[eè]te?s?|cachée?s?|privée?s?|hidden|private"  # patterns, as they are typed
SECRETLY = r"(?:en|in)\s+(?:secret|priv[ée]|private|cachette)|secr[eè]tement|secretly|privately"
QUOTES = {"“": "”", '"': '"', "«": "»"}  # each opening sign, and its closing one
