"""The book's names and a sheet's labels, through a slip of the fingers."""

import re
from collections.abc import Mapping
from functools import lru_cache

from bot.features.sheets.reader import words

_SHORTEST = 4  # letters; a shorter word is too like too many
_LONG = 7
_VERY_LONG = 9
_STILL_ITSELF = 8  # letters of a word that one letter less makes no other
_DOUBLED = re.compile(r"(.)\1")
_SOUNDS_AS_TION = re.compile("[sc]ion")
_ENDINGS = "ers"

_APTITUDES = words.APTITUDES | {word: name for word, name in words.LOOSE_APTITUDES.items() if len(word) >= _LONG - 1}
_LISTS = {
    word: name
    for word, name in (words.MARKED_LABELS | words.PLAIN_LABELS).items()
    if name in ("specialities", "atouts")
}


def aptitude(keys: list[str]) -> str:
    """A small word is never swallowed as the slip."""
    return "" if len(keys) > 1 and len(keys[-1]) < _SHORTEST - 1 else _aptitude("".join(keys))


@lru_cache(maxsize=1024)
def _aptitude(key: str) -> str:
    is_known = key in words.BOOK_SPECIALITIES or key in words.ANY_LABEL
    meant = _nearest(key, _APTITUDES) if len(key) >= _SHORTEST and not is_known else ""
    return "" if meant == words.REST else meant


@lru_cache(maxsize=512)
def speciality(key: str) -> str:
    """The book's Spécialité that this is, if any."""
    return words.BOOK_SPECIALITIES.get(key) or (_nearest(key, words.BOOK_SPECIALITIES) if len(key) >= _LONG else "")


def label(key: str) -> str:
    return _nearest(key, words.PLAIN_LABELS) if len(key) > _SHORTEST else ""


def is_nearly_a_list(key: str) -> bool:
    """This only raises a doubt, so any slip will do."""
    return len(key) >= _LONG and bool(_near(key, _LISTS))


def _nearest(key: str, names: Mapping[str, str]) -> str:
    meant = {names[word] for word in _near(key, names) if _is_misspelt(_as_heard(key), _as_heard(word), len(word))}
    return meant.pop() if len(meant) == 1 else ""


def _near(key: str, names: Mapping[str, str]) -> list[str]:
    from rapidfuzz.distance import OSA  # only typos need it, and it costs 5 MiB

    slips = 1 + (len(key) >= _VERY_LONG)
    return [word for word in names if word[0] == key[0] and OSA.distance(key, word) <= slips]


def _as_heard(key: str) -> str:
    return _SOUNDS_AS_TION.sub("tion", _DOUBLED.sub(r"\1", key))


def _is_misspelt(typed: str, word: str, length: int) -> bool:
    """Another ending, two letters swapped, or one missing. A new letter may make a new word: Contracts, Image."""
    is_plural = typed.replace("s", "") == word.replace("s", "")  # of any of its words
    if is_plural or any(typed == word + each or word == typed + each for each in _ENDINGS):
        return True
    swapped = (word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(len(word) - 1))
    shortened = (word[:at] + word[at + 1 :] for at in range(len(word)))
    return typed in swapped or (length >= _STILL_ITSELF and typed in shortened)
