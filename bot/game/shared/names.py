"""Find what a person means by a name, or suggest what they might mean. Never guess.

A suggestion's label is its name, then figures or `` · `` and any details. Discord sends the label in place of the
value after a paste or a change of channel, so whatever finds a name finds it by its label too.
"""

import re
import zlib
from collections.abc import Iterable, Iterator, Mapping
from types import MappingProxyType
from typing import TypeVar

from bot.model.phrases import term
from ordo_rules.errors import RuleError
from ordo_rules.names import fold

from .texts import clean_line

T = TypeVar("T")

Words = Mapping[str, str]
"""Other words for some names: each folded word, and the name that it stands for."""

_NO_WORDS: Words = MappingProxyType({})
_SUGGESTIONS = 6
_ECHOED = 60  # characters of a wrong name that the refusal repeats
_DETAILS = " · "
_FIGURE = re.compile(r"(?<![\s+*/-])\s+(?:[0-9]{1,2}[DR]|\([0-9]{1,2}D\))$", re.IGNORECASE)


def label(name: str, described: str) -> str:
    """A description of a name, in the shape that reads as that name again."""
    if find(described, [name]):
        return described
    return name + _DETAILS + described.removeprefix(name + " ")


def has_details(typed: str, name: str) -> bool:
    """Something follows the name as it does in a label."""
    return typed.count(_DETAILS.strip()) > name.count(_DETAILS.strip())


def find(typed: str, names: Iterable[str], words: Words = _NO_WORDS) -> str | None:
    """The name that was typed whole, or by its label, or by another word for it."""
    readings, folded = list(_readings(typed)), {name: fold(name) for name in names}
    spelt = (each for each in readings if each in folded)
    alike = (name for each in readings for name, key in folded.items() if key == fold(each))
    worded = (name for each in readings if (name := words.get(fold(each))) in folded)
    return next(spelt, None) or next(alike, None) or next(worded, None)


def match(typed: str, candidates: Mapping[str, T], what: str, words: Words = _NO_WORDS) -> T:
    """The candidate of that name, or the only one that begins so."""
    if name := find(typed, candidates, words):
        return candidates[name]
    key = fold(typed)
    starting = [name for name in candidates if fold(name).startswith(key)] if key else []
    if len(starting) == 1:
        return candidates[starting[0]]
    if starting:
        raise RuleError("name-ambiguous", suggestions=starting[:_SUGGESTIONS], **_echo(typed, what))
    raise unknown(typed, candidates, what, words)


def unknown(typed: str, names: Iterable[str], what: str, words: Words = _NO_WORDS) -> RuleError:
    if near := suggest(typed, names, words)[:_SUGGESTIONS]:
        return RuleError("name-misspelt", suggestions=near, **_echo(typed, what))
    return RuleError("name-unknown", **_echo(typed, what))


def suggest(typed: str, names: Iterable[str], words: Words = _NO_WORDS) -> list[str]:
    """The name meant, those that begin with it, then those that contain it; failing all, the nearest."""
    key, folded = fold(typed), {name: fold(name) for name in names}
    meant = find(typed, folded, words)
    worded = {name for word, name in words.items() if word.startswith(key)}
    if found := [name for name, each in folded.items() if key in each or name in worded or name == meant]:
        return sorted(found, key=lambda name: (name != meant, not folded[name].startswith(key)))
    from rapidfuzz import fuzz, process  # only typos need it, and it costs 5 MiB

    return [name for _, _, name in process.extract(key, folded, scorer=fuzz.ratio, score_cutoff=60, limit=None)]


def tag(name: str) -> int:
    """A name, short enough for a button's id."""
    return zlib.crc32(fold(name).encode())


def _readings(typed: str) -> Iterator[str]:
    """The text, then what is left as each of a label's last figures and details is taken off."""
    typed = " ".join(typed.split())
    while typed:
        yield typed
        figure = _FIGURE.search(typed)
        typed = typed[: figure.start()] if figure else typed.rpartition(_DETAILS.rstrip())[0]


def _echo(typed: str, what: str) -> dict[str, object]:
    return {"typed": clean_line(typed)[:_ECHOED], "hint": term(f"hint-{what}")}
