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


def _as_typed(listed: str) -> str:
    """A pattern for any of them, the longest first. ``cache`` and ``prive`` are other words, so an é must be typed."""
    return "|".join(sorted(listed.split(", "), key=len, reverse=True)).replace("è", "[eè]").replace(" ", r"\s+")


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
SECRET = "secret, secrets, secrète, caché, privé, hidden, private"
SECRET_AGREEING = "secrètes, cachée, cachés, cachées, privée, privés, privées"
SECRET_ADVERBS = "secrètement, secretly, privately"
IN_SECRET = "en secret, in secret, en privé, en prive, in private, en cachette"
SECRECY = _as_typed(f"{SECRET}, {SECRET_AGREEING}")
SECRETLY = _as_typed(f"{IN_SECRET}, {SECRET_ADVERBS}")
QUOTES = {"“": "”", '"': '"', "«": "»"}  # each opening sign, and its closing one
