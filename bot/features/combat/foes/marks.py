"""Give each word or phrase of a list of foes its role, before anything is known of the groups."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import TypeVar

from bot.core.reading.numbers import dice_at, number_at, rerolls_at
from bot.core.reading.tokens import Kind, Token, phrase_at, source, tokenise
from bot.core.reading.vocabulary import LEVEL_WORDS, WEAPON_WORDS
from bot.core.reading.words import QUOTES
from ordo_rules.dice import MAX_DICE, MAX_REROLLS
from ordo_rules.errors import require
from ordo_rules.names import fold
from ordo_rules.npcs import NpcLevel
from ordo_rules.tours import MAX_NPCS
from ordo_rules.weapons import FIST, WEAPONS, Weapon

from . import vocabulary
from .vocabulary import Role

T = TypeVar("T")

_MOST_WORDS = 20 * MAX_NPCS  # other tables wait while a list is read
_LONGEST_NAME = 20  # tokens
_TIMES = ("x", "×", "*")
_ORDINALS = ("e", "er", "re", "ere", "eme", "st", "nd", "rd", "th")
_INITIALS = re.compile("[A-Z]{1,3}")
_SHORTEST_TYPO = 6  # letters


def _with_plurals(words: Mapping[str, T]) -> dict[str, T]:
    return {**{f"{word}s": meaning for word, meaning in words.items()}, **words}


PLAIN_LEVELS = {fold(each): each for each in NpcLevel} | {word: NpcLevel(name) for word, name in LEVEL_WORDS.items()}
_WEAPONS = {fold(name): each for name, each in WEAPONS.items()} | {w: WEAPONS[name] for w, name in WEAPON_WORDS.items()}


@dataclass(frozen=True, slots=True)
class Meaning:
    role: Role
    number: int = 0
    level: NpcLevel | None = None
    weapon: Weapon | None = None


@dataclass(frozen=True, slots=True)
class Mark:
    role: Role
    text: str
    start: int
    end: int
    number: int = 0
    level: NpcLevel | None = None
    weapon: Weapon | None = None

    @property
    def key(self) -> str:
        return fold(self.text)

    @property
    def multiplies(self) -> bool:
        """``x3``, which follows what it counts."""
        return self.role is Role.COUNT and self.text[0].lower() in _TIMES


_PHRASES = {
    **{word: Meaning(role) for word, role in vocabulary.ROLES.items()},
    **_with_plurals(dict.fromkeys(vocabulary.OTHER_WEAPONS, Meaning(Role.OTHER_WEAPON))),
    **_with_plurals({word: Meaning(Role.WEAPON, weapon=each) for word, each in _WEAPONS.items()}),
    **dict.fromkeys(vocabulary.BARE_HANDS, Meaning(Role.WEAPON, weapon=FIST)),
    **_with_plurals({word: Meaning(Role.LEVEL, level=each) for word, each in vocabulary.LOOSE_LEVELS.items()}),
    **{word: Meaning(Role.LEVEL, level=each) for word, each in PLAIN_LEVELS.items()},
}
_SANG = ("sang", "pv", "hp")
_WORD = Meaning(Role.WORD)

Found = tuple[Meaning, int] | None
"""What starts at a token, and the index after it."""


def marks_of(text: str, names: Iterable[str]) -> list[Mark]:
    """Each of ``names`` is one word, whatever it holds."""
    keys = set(map(fold, names))
    beginnings = {key[:length] for key in keys for length in range(1, len(key) + 1)}
    tokens, marks, at = tokenise(text), [], 0
    require(sum(each.kind is not Kind.SIGN for each in tokens) <= _MOST_WORDS, "foe-list-long")
    while at < len(tokens):
        found = [_known_name(tokens, at, keys, beginnings), *(read(tokens, at) for read in _READERS)]
        meaning, end = max(filter(None, found), key=lambda each: each[1], default=(None, at + 1))
        if meaning:
            run = tokens[at:end]
            figures = (meaning.number, meaning.level, meaning.weapon)
            marks.append(Mark(meaning.role, source(text, run), run[0].start, run[-1].end, *figures))
        at = end
    return list(_with_open_levels(_with_other_figures(list(_in_context(marks)))))


def _known_name(tokens: list[Token], at: int, keys: set[str], beginnings: set[str]) -> Found:
    """One that is also a level, a number or a small word is read as that."""
    found, key = None, ""
    for end, token in enumerate(tokens[at : at + _LONGEST_NAME], at + 1):
        key += token.key if token.kind is not Kind.SIGN else ""
        if key not in beginnings:
            break
        if token.kind is not Kind.SIGN and key in keys and key not in PLAIN_LEVELS and not key.isdecimal():
            found = _WORD, end
    return found


def _quoted(tokens: list[Token], at: int) -> Found:
    """A nickname. Quotes round a whole group are only decoration."""
    inside = tokens[at + 1 : at + _LONGEST_NAME] if tokens[at].text in QUOTES else []
    for end, token in enumerate(inside, at + 2):
        if token.text == QUOTES[tokens[at].text]:
            return _WORD, end
        if token.kind is not Kind.WORD or token.key in PLAIN_LEVELS:
            break
    return None


def _heading(tokens: list[Token], at: int) -> Found:
    """``Ennemis :`` or ``2.`` at the start of a line."""
    if at and tokens[at - 1].kind is not Kind.BREAK:
        return None
    token, after = tokens[at], _key(tokens, at + 1)
    numbers_a_line = token.kind is Kind.NUMBER and after in (".", ")")
    titles_the_list = token.key.removesuffix("s") in vocabulary.HEADINGS or token.key in vocabulary.HEADINGS
    return (Meaning(Role.STOP), at + 2) if numbers_a_line or (titles_the_list and after == ":") else None


def _dice(tokens: list[Token], at: int) -> Found:
    if (dice := dice_at(tokens, at)) is None or not dice[0]:
        return (Meaning(Role.VAGUE), at + 1) if tokens[at].kind is Kind.DICE else None
    count, end = dice
    rerolls = rerolls_at(tokens, end + (_key(tokens, end) in ("+", "/", ",", "(", "et", "and")))
    if count > MAX_DICE or (rerolls and rerolls[0] > MAX_REROLLS):
        return Meaning(Role.DOUBT), end
    if rerolls:
        return Meaning(Role.WEAPON, weapon=Weapon("", count, rerolls[0])), rerolls[1]
    return Meaning(Role.DICE, count), end


def _count(tokens: list[Token], at: int) -> Found:
    """``3``, ``trois``, ``3x`` or ``x3``, and a range, which is vague."""
    times = tokens[at].key in _TIMES
    if tokens[at].key == "d" and _key(tokens, at + 1).isdecimal():
        return Meaning(Role.VAGUE), at + 2
    if (number := number_at(tokens, at + times)) is None:
        return None
    count, end = number
    if _key(tokens, end) in ("-", "–", "ou", "or", "a", "to") and (most := number_at(tokens, end + 1)):
        return (Meaning(Role.VAGUE), most[1]) if most[0] > count else (Meaning(Role.COUNT, count), end)
    if tokens[at].text == "*" and at and tokens[at - 1].text == "*":  # bold
        return None
    return Meaning(Role.COUNT, count), end + (not times and _key(tokens, end) in (*_TIMES, "fois"))


def _sang(tokens: list[Token], at: int) -> Found:
    """The figure of ``Sang 3`` counts nobody, and is left unread."""
    figure = at + 1 + (_key(tokens, at + 1) in (":", "="))
    is_label = tokens[at].key in _SANG and not (at and tokens[at - 1].key in ("de", "du", "of"))
    is_label = is_label and not (at and tokens[at - 1].kind is Kind.NUMBER)
    return (Meaning(Role.DOUBT), figure + 1) if is_label and _key(tokens, figure).isdecimal() else None


def _ordinal(tokens: list[Token], at: int) -> Found:
    """``12e rue``."""
    is_one = tokens[at].kind is Kind.NUMBER and _key(tokens, at + 1) in _ORDINALS
    return (_WORD, at + 2) if is_one and tokens[at].end == tokens[at + 1].start else None


def _model(tokens: list[Token], at: int) -> Found:
    """The figure of ``AK-47s`` or ``T-800`` counts nobody."""
    run = tokens[at : at + 3 + (_key(tokens, at + 3) == "s")]
    if _key(tokens, at + 1) != "-" or not _key(tokens, at + 2).isdecimal():
        return None
    meaning = _PHRASES.get(run[0].key + run[2].key, _WORD if _INITIALS.fullmatch(run[0].text) else None)
    return (meaning, at + len(run)) if meaning and run[0].end + 1 == run[2].start else None


def _long_weapon(tokens: list[Token], at: int) -> Found:
    """One of several words, with a slip past the first: ``fusil d’assault``."""
    found = None
    if tokens[at].key in _PHRASES and _PHRASES[tokens[at].key].role in (Role.WEAPON, Role.OTHER_WEAPON):
        words = list(takewhile(lambda each: each.kind is Kind.WORD, tokens[at : at + 3]))
        for size in range(2, len(words) + 1):
            key = "".join(each.key for each in words[:size])
            if len(words[size - 1].key) > 3 and (meaning := _misspelt(key, _WEAPONS)):
                found = meaning, at + size
    return found


def _phrase(tokens: list[Token], at: int) -> Found:
    if tokens[at].text.lower() == "à":
        return Meaning(Role.WITH), at + 1
    if tokens[at].text.lower() == "médium":
        return _WORD, at + 1
    return phrase_at(tokens, at, _PHRASES)


def _single(tokens: list[Token], at: int) -> Found:
    token = tokens[at]
    if token.kind is Kind.BREAK:
        return Meaning(Role.STOP), at + 1
    if token.kind is Kind.WORD:
        abbreviated = _key(tokens, at + 1) == "." and (token.key in vocabulary.TITLES or len(token.key) == 1)
        if abbreviated:
            return (_PHRASES.get(token.key, _WORD) if token.key in vocabulary.TITLES else _WORD), at + 2
        return _misspelt(token.key, PLAIN_LEVELS) or _WORD, at + 1
    role = Role.DOUBT if token.kind is Kind.REROLLS else vocabulary.SIGNS.get(token.text)
    return (Meaning(role), at + 1) if role else None


_READERS = (_heading, _quoted, _dice, _ordinal, _sang, _model, _count, _phrase, _long_weapon, _single)
"""The longest reading wins, and the first of equals."""


def _key(tokens: list[Token], at: int) -> str:
    return tokens[at].key if at < len(tokens) else ""


def _misspelt(key: str, among: Iterable[str]) -> Meaning | None:
    """One slip in a long word, past its first letter."""
    from rapidfuzz.distance import OSA  # only typos need it, and it costs 5 MiB

    close = (word for word in among if word[0] == key[0] and min(len(word), len(key) + 1) >= _SHORTEST_TYPO)
    meant = {_PHRASES[word] for word in close if OSA.distance(word, key, score_cutoff=1) <= 1}
    return meant.pop() if len(meant) == 1 else None


def misspelt_weapon(mark: Mark) -> Weapon | None:
    """Also ``knife-wielding``."""
    key = re.sub("(wielding|armed|toting)$", "", mark.key)
    meaning = _misspelt(key, _WEAPONS) if key == mark.key else _PHRASES.get(key)
    return meaning.weapon if meaning else None


def _in_context(marks: list[Mark]) -> Iterator[Mark]:
    edge = Mark(Role.STOP, "", 0, 0)
    padded = [edge, *marks, edge]
    triples = list(zip(padded, marks, padded[2:], strict=False))
    numbered = {(word.key, n.number) for word, n, _ in triples if word.role is Role.WORD and n.text.isdecimal()}
    for before, mark, after in triples:
        in_series = {(before.key, 1), (before.key, 2)} <= numbered or mark.number > MAX_NPCS
        if in_series and mark.text.isdecimal() and (before.key, mark.number) in numbered:
            yield replace(mark, role=Role.WORD)  # Garde 1, Garde 2; Agent 47
        else:
            yield replace(mark, role=_role(before, mark, after))


def _with_other_figures(marks: list[Mark]) -> Iterator[Mark]:
    """``niv 3``, ``revolver 38``, ``.22`` and ``2 poignards chacun`` count nobody."""
    edge = Mark(Role.STOP, "", 0, 0)
    padded = [edge, edge, *marks, edge, edge]
    for first, before, mark, after, last in zip(*(padded[at:] for at in range(5)), strict=False):
        ends = after.role in (Role.STOP, Role.AND, Role.FILLER)
        glued = before.end == mark.start and (before.text == "." or (before.text == "-" and first.role is Role.WEAPON))
        calibre = ends and (glued or before.role is Role.WEAPON)
        measures = mark.text.isdecimal() and (calibre or before.key in vocabulary.MEASURES)
        each = mark.role is Role.COUNT and after.role is Role.WEAPON and last.role is Role.EACH
        yield replace(mark, role=Role.DOUBT) if measures or each else mark


def _with_open_levels(marks: Iterable[Mark]) -> Iterator[Mark]:
    """``pas bien fort`` stands where a level does, and gives none."""
    qualified = False
    for mark in marks:
        yield replace(mark, level=None) if qualified else mark
        qualified = mark.key in vocabulary.QUALIFYING or (qualified and mark.key in vocabulary.WITHIN_A_QUALIFIER)


def _role(before: Mark, mark: Mark, after: Mark) -> Role:
    """Of the words that have two."""
    if mark.text == "A" and before.role is Role.WORD and not before.text.isupper():
        return Role.WORD  # Garde A
    if mark.text.lower() == "équipes" and before.role is Role.COUNT:
        return Role.VAGUE  # it folds as équipés does
    if role := vocabulary.BEFORE.get((mark.key, after.role)) or vocabulary.AFTER.get((before.role, mark.key)):
        return role
    if before.role is Role.COUNT and mark.key in ("autres", "others") and after.role is not Role.WORD:
        return Role.FILLER
    if mark.role is Role.COUNT and mark.text.isalpha() and before.role is Role.WORD:
        return Role.WORD if f"{before.text} {mark.text}".istitle() and mark.text.istitle() else Role.COUNT  # Deep One
    if mark.role is Role.DICE and before.role in (Role.STOP, Role.AND) and after.role is Role.WORD:
        return Role.VAGUE if mark.text[-1] == "6" else Role.DICE  # 2d6 loups
    return mark.role
