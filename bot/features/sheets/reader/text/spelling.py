"""The book's names and a sheet's labels, through a slip of the fingers."""

from collections.abc import Mapping
from functools import lru_cache

from bot.features.sheets.reader import words

_SHORTEST = 4  # letters; a shorter word is too like too many
_LONG = 7
_VERY_LONG = 9  # two slips are forgiven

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
    return len(key) >= _LONG and bool(_nearest(key, _LISTS))


def _nearest(key: str, names: Mapping[str, str]) -> str:
    from rapidfuzz.distance import OSA  # only typos need it, and it costs 5 MiB

    slips = 1 + (len(key) >= _VERY_LONG)
    near = {name for word, name in names.items() if word[0] == key[0] and OSA.distance(key, word) <= slips}
    return near.pop() if len(near) == 1 else ""
