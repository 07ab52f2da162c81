"""What play always leaves true of a record or a phrase, for those that come from a file and so may be anything."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from bot.game.campaign.loges import MAX_ORATORS
from bot.game.shared.stories import ADVICE
from bot.game.shared.texts import MAX_NOTE, clean_line
from bot.game.sheets.draft_fields import SECTIONS
from bot.i18n import LOCALES, text
from bot.model import documents
from bot.model.cards import AidCard, ApprovalCard, Attempt, AwardCard, Card, ConfirmCard, DiceCard, DraftCard, RollCard
from bot.model.documents import Document, Record
from bot.model.fights import ATTACK, DEFENCE, Exchange, FightCard, Stance
from bot.model.journal import Change
from bot.model.loge import Loge
from bot.model.magister import AtoutUse
from ordo_rules.character import MAX_TEXT, SECRET_TEXTS
from ordo_rules.errors import RuleError
from ordo_rules.house_rules import MAX_APTITUDE_POINTS, MAX_ATOUT_POINTS, MAX_SPECIALITY_POINTS, MIN_APTITUDE_POINTS

MAX_COUNT = 999_999_999  # what a button's id and a 32-bit column can hold
MAX_ID = 2**63 - 1  # of Discord

_LANGUAGES = [folder.name for folder in LOCALES.iterdir() if folder.is_dir()]
_LONGEST_PHRASE = 2000  # Fluent refuses a value of 2,500 characters, and an undo quotes a phrase in another
_DEEPEST = 10
_LONGEST_FIELD = 4 * MAX_TEXT  # of a Discord form
_MOST = dict.fromkeys(("owner", "borrower", "author", "orator", "orators"), MAX_ID)
_MOST |= {
    "dice": 9999,
    "rerolls": 9999,
    "aptitude_points": MAX_APTITUDE_POINTS,
    "speciality_points": MAX_SPECIALITY_POINTS,
}
_LEAST = {"chosen": -1, "aptitude_points": MIN_APTITUDE_POINTS}
_FIELDS = {name for section in SECTIONS.values() for name in section}


class Invalid(ValueError):
    """Play cannot have made this."""


def hold(condition: object) -> None:
    if not condition:
        raise Invalid


@contextmanager
def refused_as(code: str, /, **values: object) -> Iterator[None]:
    """Data of the wrong shape fails in many ways, and all mean the same to whoever brought it."""
    try:
        yield
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError):
        raise RuleError(code, **values) from None


def is_count(value: object, most: int = MAX_COUNT, least: int = 0) -> bool:
    return type(value) is int and least <= value <= most


def record(kind: str, document: Document, last: int) -> tuple[Any, Document]:
    """The record and its document as play would write it, in a Loge whose latest entry is ``last``."""
    found = documents.load(kind, document)
    written = documents.dump(found)
    hold(_within(document, written) and _coherent(found, last))
    hold(kind == "loge" or 1 <= found.id <= last)
    for name, value in written.items():
        if name == "subject" or name == "cause":
            story([value])
        elif name == "story":
            story(value)
        elif name not in ("id", "fields", "home", "board", "channels"):
            _values(name, value)
    return found, written


def restored(kind: str, current: Record | None, changes: list[Change], last: int) -> Any:
    """The record with these changes put back, or None if they made it. Only now is it known what they apply to."""
    with refused_as("undo-damaged"):
        document = documents.reverted(documents.dump(current) if current else None, changes)
        return None if document is None else record(kind, document, last)[0]


def story(phrases: list[Any]) -> None:
    hold(isinstance(phrases, list) and phrases[0]["term"] not in ADVICE)
    for phrase in phrases:
        hold(isinstance(phrase, dict) and _length(phrase, 0) <= _LONGEST_PHRASE)


def line(words: object) -> None:
    hold(isinstance(words, str) and len(words) <= MAX_NOTE and _is_clean(words))


@lru_cache(maxsize=1024)
def _is_clean(words: str) -> bool:
    return clean_line(words) == words.strip(" ")


def _within(given: Any, written: Any) -> bool:
    """No key was dropped on the way, so that a typo loses nothing in silence."""
    if given == written:
        return True
    if isinstance(given, dict) and isinstance(written, dict):
        return all(value is None or (key in written and _within(value, written[key])) for key, value in given.items())
    return not isinstance(given, list) or all(map(_within, given, written))


def _coherent(found: Record, last: int) -> bool:
    match found:
        case Loge():
            began = (0, *found.seances)
            ordered = list(began) == sorted(set(began)) and began[-1] <= last
            return ordered and len(found.orators) <= MAX_ORATORS and found.rules.atout_points <= MAX_ATOUT_POINTS
        case AtoutUse():
            return found.seance < found.id and "\0" not in found.character + found.atout
        case Card():
            return _playable(found) and all(each.aptitude for each in _aptitude_rolls(found))
    return True


def _aptitude_rolls(card: Card) -> Iterable[Attempt]:
    if isinstance(card, Exchange):
        return card.standing(Stance.FIGHTS).values()
    return card.seats.values() if isinstance(card, DiceCard) and not isinstance(card, RollCard) else ()


def _playable(card: Card) -> bool:
    match card:
        case RollCard() | AidCard():
            return 0 in card.seats
        case Exchange():
            sides = {each.team for each in card.seats.values()} == {ATTACK, DEFENCE}
            stuck = isinstance(card, FightCard) and not (card.thrown or card.standing(Stance.WAITING))
            return sides and card.npc_team in (None, ATTACK, DEFENCE) and not stuck
        case AwardCard():
            return all(key == each.who.id for key, each in card.awards.items())
        case ApprovalCard():
            return set(card.secrets) <= set(SECRET_TEXTS)
        case DraftCard():
            return all(name in _FIELDS and len(typed) <= _LONGEST_FIELD for name, typed in card.fields.items())
    return not isinstance(card, ConfirmCard)  # it would run a call of the file's choosing


def _values(name: str, value: Any) -> None:
    """The types are right by now. This bounds the numbers, so that no click throws a million dice."""
    if name == "thrown" and isinstance(value, list):
        _faces(value)
    elif isinstance(value, dict):
        hold(name not in ("seats", "awards") or all(is_count(int(key)) for key in value))
        for key, each in value.items():
            _values(key, each)
    elif isinstance(value, list):
        for each in value:
            _values(name, each)
    elif type(value) is int:
        hold(_LEAST.get(name, 0) <= value <= _MOST.get(name, MAX_COUNT))
    elif name in ("name", "speciality", "note", "weapon"):
        line(value)


def _faces(thrown: Iterable[list[int]]) -> int:
    hold(all(isinstance(chain, list) and chain and all(is_count(face, 6, 1) for face in chain) for chain in thrown))
    return sum(map(len, thrown))


def _length(value: Any, depth: int) -> int:
    """At most how long a phrase's value is once in words and escaped."""
    if isinstance(value, str):
        line(value)
        return 2 * len(value)
    if isinstance(value, int | float):
        hold(abs(value) <= MAX_ID)
        return 30
    hold(depth < _DEEPEST)
    if isinstance(value, list):
        return 20 + sum(sorted(_length(each, depth + 1) + 3 for each in value)[-9:])
    if "term" in value:
        return _term_length(value, depth)
    if "dice" in value:
        hold(len(value) == 1 and isinstance(value["dice"], list))
        return 10 * min(_faces(value["dice"]), 60)
    hold(len(value) == 2 and (is_count(value.get("who")) or is_count(value.get("member"), MAX_ID)))
    hold(isinstance(value["name"], str))
    return max(_length(value["name"], depth), 30)


def _term_length(phrase: dict[str, Any], depth: int) -> int:
    lengths = {name: _length(value, depth + 1) for name, value in phrase.items() if name != "term"}
    if isinstance(facts := phrase.get("facts"), list):  # the one list that is never shortened
        hold(len(facts) <= 9)
    numbers = tuple((name, phrase[name] if isinstance(phrase[name], int | float) else None) for name in lengths)
    fixed, uses = _template(phrase["term"], numbers)
    return fixed + sum(times * length for times, length in zip(uses, lengths.values(), strict=True))


@lru_cache(maxsize=4096)
def _template(key: str, numbers: tuple[tuple[str, Any], ...]) -> tuple[int, list[int]]:
    """Word it in every language, with a mark for each text: its own length, and how often each value shows."""
    hold(len(numbers) <= _DEEPEST and len(key) <= MAX_NOTE and all(len(name) <= MAX_NOTE for name, _ in numbers))
    marks = {name: chr(0xE000 + index) for index, (name, _) in enumerate(numbers)}
    values = {name: marks[name] if number is None else number for name, number in numbers}
    worded = [text(language, key, **values) for language in _LANGUAGES]
    return max(map(len, worded)), [max(words.count(mark) for words in worded) for mark in marks.values()]
