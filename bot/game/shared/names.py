"""Find what a person means by a name, or suggest what they might mean. Never guess."""

import zlib
from collections.abc import Iterable, Mapping
from typing import TypeVar

from bot.model.phrases import term
from ordo_rules.errors import RuleError
from ordo_rules.names import fold

from .texts import clean_line

T = TypeVar("T")

_SUGGESTIONS = 6
_ECHOED = 60  # characters of a wrong name that the refusal repeats


def match(typed: str, candidates: Mapping[str, T], what: str) -> T:
    """The candidate of that name, or the only one that begins so."""
    key = fold(typed)
    starting = [name for name in candidates if fold(name).startswith(key)] if key else []
    same = [name for name in starting if fold(name) == key]
    if same or len(starting) == 1:
        return candidates[(same or starting)[0]]
    values = {"typed": clean_line(typed)[:_ECHOED], "hint": term(f"hint-{what}")}
    if near := (starting or suggest(typed, candidates))[:_SUGGESTIONS]:
        raise RuleError("name-ambiguous" if starting else "name-misspelt", suggestions=near, **values)
    raise RuleError("name-unknown", **values)


def suggest(typed: str, names: Iterable[str]) -> list[str]:
    """The very name typed, those that begin with it, then those that contain it; failing all, the nearest."""
    key, folded = fold(typed), {name: fold(name) for name in names}
    if found := [name for name, each in folded.items() if key in each]:
        return sorted(found, key=lambda name: (folded[name] != key, not folded[name].startswith(key)))
    from rapidfuzz import fuzz, process  # only typos need it, and it costs 5 MiB

    return [name for _, _, name in process.extract(key, folded, scorer=fuzz.ratio, score_cutoff=60, limit=None)]


def tag(name: str) -> int:
    """A name, short enough for a button's id."""
    return zlib.crc32(fold(name).encode())
