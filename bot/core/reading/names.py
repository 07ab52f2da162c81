"""Find what a person means by a name, or suggest what they might mean. Never guess.

A suggestion's label is its name, then figures or `` · `` and any details. Discord sends the label in place of the
value after a paste or a change of channel, so whatever finds a name finds it by its label too.
"""

import re
import zlib
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import pairwise
from types import MappingProxyType
from typing import TypeVar

from bot.core.context import Context
from bot.model.phrases import Phrase, term
from ordo_rules.errors import RuleError, require
from ordo_rules.names import fold

from .plurals import possible_singulars
from .texts import clean_line
from .words import ARTICLES, OF, OR, SECRECY, SECRETLY

T = TypeVar("T")

Words = Mapping[str, str]
"""Other words for some names: each folded word, and the name that it stands for."""

_NO_WORDS: Words = MappingProxyType({})
_SUGGESTIONS = 6
MOST_OFFERED = 20  # buttons under a question
_SMALL_WORDS = ARTICLES | OF
_WORD_BREAK = re.compile(r"[\s'’,.-]+")
_MENTION = re.compile(r"<@!?[0-9]{1,20}>")
_BETWEEN_NAMES = re.compile(r"([,;&+/]|(?<!\S)(?:et|and)(?!\S))", re.IGNORECASE)
_OR = re.compile(r"\s(?:ou|or)\s", re.IGNORECASE)
_SECRECY = re.compile(rf"\b(?:{SECRETLY}|{SECRECY})\b", re.IGNORECASE)
_ALIKE = 60  # percent, for a word to be taken as a try at another
_DIGITS = re.compile("[0-9]+")
_SLIP = 82  # how alike, in percent, one wrong letter leaves a name of six
_MOST_PIECES = 4  # of one name that holds commas or an "et"
_ECHOED = 60  # characters of a wrong name that the refusal repeats
_THINGS = ("aptitude", "aptitude-key", "speciality", "weapon", "level", "atout", "loge")
_DETAILS = " · "
_FIGURE = re.compile(r"(?<![\s+*/-])\s+(?:[0-9]{1,2}[DR]|\([0-9]{1,2}D\))$", re.IGNORECASE)
_ONLY_FIGURES = re.compile(r"[\s0-9DR]*", re.IGNORECASE)


def label(name: str, described: str) -> str:
    """A description of a name, in the shape that reads as that name again."""
    if find(described, [name]):
        return described
    return name + _DETAILS + described.removeprefix(name + " ")


def has_details(typed: str, name: str) -> bool:
    """Something follows the name as it does in a label, which is more than figures."""
    details = typed.split(_DETAILS.strip())[name.count(_DETAILS.strip()) + 1 :]
    return any(not _ONLY_FIGURES.fullmatch(each) for each in details)


def find(typed: str, names: Iterable[str], words: Words = _NO_WORDS) -> str | None:
    """The name that was typed whole, or by its label, or by another word for it."""
    readings, folded = list(_readings(typed)), {name: fold(name) for name in names}
    spelt = (each for each in readings if each in folded)
    alike = (name for each in map(fold, readings) for name, key in folded.items() if key == each)
    worded = (name for each in readings if (name := words.get(fold(each))) in folded)
    return next(spelt, None) or next(alike, None) or next(worded, None)


def fitting(typed: str, names: Iterable[str]) -> list[str]:
    """The name typed whole; or else those that have just these words; or else all that have them among others.

    Case, accents, order, plurals and articles aside: ``les Russes`` fits Russe, and ``Feldman`` Isaac Feldman.
    """
    names, asked = list(names), _words(typed)
    if name := find(typed, names):
        return [name]
    holding = [name for name in names if _holds(_words(name), asked)]
    return [name for name in holding if _holds(asked, _words(name))] or holding


def is_within(name: str, text: str) -> bool:
    """The text has all of its words, or spells it whole."""
    return _holds(_words(text), _words(name)) or fold(text) in map(fold, _readings(name))


def is_same(one: str, other: str) -> bool:
    """The same words, if in another order or in the plural."""
    return fold(one) == fold(other) or (_holds(_words(one), _words(other)) and _holds(_words(other), _words(one)))


def resembling(typed: str, names: Iterable[str]) -> list[str]:
    """Those that a new name might be after all: it only adds words to them, or is a slip away from them.

    Other figures make another name: ``Garde 2`` is not Garde.
    """
    from rapidfuzz import fuzz  # as in ``suggest``

    def is_close(name: str) -> bool:
        spellings = (name, *_words(name)) if len(asked) == 1 else (name,)
        return _holds(asked, _words(name)) or any(fuzz.ratio(fold(typed), fold(each)) >= _SLIP for each in spellings)

    asked = _words(typed)
    return [name for name in names if _DIGITS.findall(name) == _DIGITS.findall(typed) and is_close(name)]


def meant(typed: str, names: Iterable[str], words: Words = _NO_WORDS) -> list[str]:
    """For what must already exist: those that fit, and unless one is the very name, those that begin so."""
    names, key = list(names), fold(typed)
    if name := find(typed, names, words):
        return [name]
    fits = fitting(typed, names)
    if any(is_same(typed, name) for name in fits):
        return fits
    return [name for name in names if name in fits or (key and fold(name).startswith(key))]


def pick(ctx: Context | None, typed: str, candidates: Mapping[str, T], what: str, words: Words = _NO_WORDS) -> T:
    """The one that is meant. Between several, or after a near miss, the actor is asked.

    ``candidates`` holds only what the actor may know of, since any may be named on a button.
    """
    fits = meant(typed, candidates, words)
    return candidates[fits[0] if len(fits) == 1 else ask_which(ctx, typed, fits, candidates, what, words)]


def ask_which(
    ctx: Context | None, typed: str, fits: list[str], names: Iterable[str], what: str, words: Words = _NO_WORDS
) -> str:
    """It refuses where no question can be kept: with no ``ctx``, as in a file, and in a direct message."""
    offered = fits or _alternatives(typed, names, words) or _nearest(typed, names, words)
    if ctx and ctx.work.server.id and offered:
        missed = not (fits or any(_holds(_words(typed), _words(name)) for name in offered))
        asked = question(typed, missed=missed, thing=what in _THINGS)
        if not fits and (ignored := _ignored(typed, offered, words)):
            key = "which-ignoring-secrecy" if _SECRECY.search(ignored) else "which-ignoring"
            asked = term(key, question=asked, ignored=clean_line(ignored))
        return ctx.choose(asked, options(offered))
    require(not fits, "name-ambiguous", suggestions=fits[:_SUGGESTIONS], **_echo(typed, what))
    raise unknown(typed, names, what, words)


def _ignored(typed: str, offered: list[str], words: Words) -> str:
    """The words that are no try at any of these names, beside some that are."""
    from rapidfuzz import fuzz  # as in ``suggest``

    spellings = {word for name in offered for word in (fold(name), *_words(name))}

    def is_try(word: str) -> bool:
        key = fold(word)
        others = (fuzz.ratio(key, each) >= _SLIP for each, name in words.items() if name in offered)
        return any(fuzz.ratio(key, each) >= _ALIKE for each in spellings) or any(others)

    said = [each for each in typed.split() if fold(each) not in OR]
    left = [each for each in said if not is_try(each)]
    return " ".join(left) if len(left) < len(said) and any(map(_words, left)) else ""


def _nearest(typed: str, names: Iterable[str], words: Words) -> list[str]:
    """First those that it holds whole: ``percevoir avec écoute``."""
    asked = _words(typed)
    held = [name for name in names if _holds(asked, _words(name))]
    return list(dict.fromkeys([*held, *suggest(typed, names, words)]))[:_SUGGESTIONS]


def _alternatives(typed: str, names: Iterable[str], words: Words) -> list[str]:
    """``Livia ou Marc`` offers both."""
    parts = _OR.split(typed)
    return list(dict.fromkeys(name for part in parts for name in meant(part, names, words))) if parts[1:] else []


def question(typed: str, *, missed: bool = False, thing: bool = False) -> Phrase:
    return term("which-near" if missed else "which-thing" if thing else "which-name", typed=clean_line(typed)[:_ECHOED])


def options(names: Iterable[str]) -> dict[str, Phrase]:
    return {name: term("which-option", name=name) for name in list(names)[:MOST_OFFERED]}


def unknown(typed: str, names: Iterable[str], what: str, words: Words = _NO_WORDS) -> RuleError:
    """It never suggests what was typed, as one name or as a list of them."""
    typed_names = {fold(each) for each in (typed, *split(typed, ()))}
    if near := [name for name in suggest(typed, names, words) if fold(name) not in typed_names][:_SUGGESTIONS]:
        return RuleError("name-misspelt", suggestions=near, **_echo(typed, what))
    return RuleError("name-unknown", **_echo(typed, what))


def split(typed: str, names: Iterable[str]) -> list[str]:
    """``Livia, Marc et @Ana``, a name at a time. One of ``names`` stays whole, whatever it holds."""
    names = list(names)
    if _is_one(typed, names):
        return [typed]
    pieces, found = _BETWEEN_NAMES.split(_MENTION.sub(r",\g<0>,", typed)), []
    while pieces:  # names and what parts them, in turn
        longer = range(min(len(pieces), 2 * _MOST_PIECES - 1), 1, -2)
        size = next((size for size in longer if _is_one("".join(pieces[:size]), names)), 1)
        found.append("".join(pieces[:size]).strip())
        del pieces[: size + 1]
    return [name for each in found if each for name in _run_together(each, names)]


def _is_one(typed: str, names: list[str]) -> bool:
    """``Anne, Marie`` is not Anne-Marie where there are an Anne and a Marie."""
    if (name := find(typed, names)) is None:
        return False
    parts, others = _BETWEEN_NAMES.split(typed)[::2], [each for each in names if each != name]
    return len(parts) <= len(_BETWEEN_NAMES.split(name)[::2]) or not all(fitting(each, others) for each in parts)


def _run_together(typed: str, names: list[str]) -> list[str]:
    """``Livia Marc`` is two names, if it fits none and each of its words is a whole one, though no two are."""
    words = typed.split()
    if any(find(" ".join(pair), names) for pair in pairwise(words)):
        return [typed]
    return words if all(find(word, names) for word in words) and not meant(typed, names) else [typed]


def suggest(typed: str, names: Iterable[str], words: Words = _NO_WORDS) -> list[str]:
    """The name meant, those that begin with it, then those that contain it; failing all, the nearest."""
    key, folded = fold(typed), {name: fold(name) for name in names}
    exact = find(typed, folded, words)
    worded = {name for word, name in words.items() if word.startswith(key)}
    if found := [name for name, each in folded.items() if key in each or name in worded or name == exact]:
        return sorted(found, key=lambda name: (name != exact, not folded[name].startswith(key)))
    from rapidfuzz import fuzz, process  # only typos need it, and it costs 5 MiB

    near = [name for _, _, name in process.extract(key, folded, scorer=fuzz.ratio, score_cutoff=_ALIKE, limit=None)]
    slips = process.extract(key, list(words), scorer=fuzz.ratio, score_cutoff=_SLIP, limit=None)
    return list(dict.fromkeys([*(words[word] for word, _, _ in slips if words[word] in folded), *near]))


def tag(name: str) -> int:
    """A name, short enough for a button's id."""
    return zlib.crc32(fold(name).encode())


@lru_cache(maxsize=4096)  # a whole cast, each of whose names is held against what was typed
def _words(name: str) -> tuple[str, ...]:
    return tuple(word for each in _WORD_BREAK.split(name) if (word := fold(each)) and word not in _SMALL_WORDS)


def _holds(words: tuple[str, ...], wanted: tuple[str, ...]) -> bool:
    for word in wanted:
        for each in words:
            if each[0] == word[0] and (each in possible_singulars(word) or word in possible_singulars(each)):
                break
        else:
            return False
    return bool(wanted)


def _readings(typed: str) -> Iterator[str]:
    """The text, then what is left as each of a label's last figures and details is taken off."""
    typed = " ".join(typed.split())
    while typed:
        yield typed
        figure = _FIGURE.search(typed)
        typed = typed[: figure.start()] if figure else typed.rpartition(_DETAILS.rstrip())[0]


def _echo(typed: str, what: str) -> dict[str, object]:
    return {"typed": clean_line(typed)[:_ECHOED], "hint": term(f"hint-{what}")}
