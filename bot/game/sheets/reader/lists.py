"""Spécialités and Atouts, from the words and the level of each item."""

import re
from dataclasses import dataclass

from bot.game.shared import notation
from ordo_rules.aptitudes import SAMPLE_SPECIALITIES, Aptitude
from ordo_rules.character import MAX_NAME, Atout, Speciality
from ordo_rules.errors import RuleError, require

from . import atout_words, items, marks, markup, spelling, words
from .items import Group, Piece
from .marks import Marks, keys, shape

NEEDS_APTITUDE = "speciality-needs-aptitude"
DORMANT = "dormant"

_MOST_WORDS = 6  # of a name that is not in quotes
_QUOTED = re.compile(r'“([^“”]*)”|"([^"]*)"|«([^«»]*)»')


@dataclass(frozen=True, slots=True)
class Item:
    """One of a list: what it is, or why it is nothing yet."""

    line: str  # as the bot writes it, or else as it was typed
    value: Speciality | Atout | RuleError
    typed: str = ""
    sure: bool = True  # a pasted sheet takes no other
    asides: tuple[str, ...] = ()  # words about it that are no part of it

    @property
    def lacks_aptitude(self) -> bool:
        return isinstance(self.value, RuleError) and self.value.code == NEEDS_APTITUDE

    @property
    def is_read(self) -> bool:
        return self.lacks_aptitude or not isinstance(self.value, RuleError)

    @property
    def in_book(self) -> bool:
        return isinstance(self.value, Speciality) and self.value.name in SAMPLE_SPECIALITIES


def write(each: Speciality | Atout) -> str:
    detail = each.aptitude.label if isinstance(each, Speciality) else _quoted(each.speciality)
    return f"{_quoted(each.name)} ({detail}) {each.level}R"


def read(name: str, text: str, line: Marks, under: str = "", *, binding: bool = False) -> list[Item]:
    """One line. It stands ``under`` an Aptitude, which is ``binding`` even for the book's own Spécialités."""
    groups, found = items.grouped(name, line), []
    for index, group in enumerate(groups):
        typed = _typed(text, line, group)
        try:
            require(len(group.levels) <= 1 and group.texts, f"unread-{name}", typed=typed[: 2 * MAX_NAME])
            require(typed.count("(") <= typed.count(")") or "“" in typed, f"unread-{name}", typed=typed[:MAX_NAME])
            if name == "atouts":
                found.append(_atout(text, group, typed))
            else:
                sure = _level_is_sure(group, groups[index + 1 :], line)
                found.append(_speciality(text, group, typed, group.under or under, binding or bool(group.under), sure))
        except RuleError as problem:
            found.append(Item(typed, problem, typed, sure=False))
    return found


def _typed(text: str, line: Marks, group: Group) -> str:
    start, end = group.pieces[0].marks[0].start, group.pieces[-1].marks[-1].end
    closing = next((each for each in line if each.start >= end), None)
    opened = text.count("(", start, end) + text.count("[", start, end) > len(re.findall(r"[)\]]", text[start:end]))
    return " ".join(markup.bare(text[start : closing.end if closing and opened else end]).split())


def _level(group: Group) -> int:
    given = group.levels[0] if group.levels else group.shared
    return given.value if given else 1


def _is_plain(group: Group) -> bool:
    """No figure in doubt, and no name that is a sentence."""
    named = keys(group.texts[0].marks)
    is_sentence = len(named) > _MOST_WORDS and group.texts[0].marks[0].text != "“"
    return "x" not in shape(group.levels) and not is_sentence and (words.CHATTER | words.PRONOUNS).isdisjoint(named)


def _level_is_sure(group: Group, later: list[Group], line: Marks) -> bool:
    """With no level, the book's Spécialités are at 1R, unless one further on may be meant for them too."""
    if group.levels or group.shared:
        runs_on = bool(later) and not later[0].pieces[0].gap and not later[0].levels
        return not runs_on
    shares = any(each.pieces[-1].gap == "-" or not each.texts for each in later) or items.is_for_each(line)
    return not shares and not any(each.levels and "&" in each.pieces[0].gap for each in later)


def _speciality(text: str, group: Group, typed: str, under: str, binding: bool, sure: bool) -> Item:
    first, *details = sorted(group.texts, key=lambda each: bool(each.aptitude))
    name, book = _words(text, first.marks), first.in_book
    if len(details) == 1 and (whole := spelling.speciality("".join(keys([*first.marks, *details[0].marks])))):
        book, details = whole, []  # Résistance (immunitaire)
    require(len(details) <= 1, "unread-specialities", typed=typed[: 2 * MAX_NAME])
    stated = _stated(text, details[0]) if details else under if binding or not book else ""
    aptitude = Aptitude(stated) if stated else SAMPLE_SPECIALITIES.get(book)
    level = _level(group)
    sure = sure and _is_plain(group) and bool(group.levels or group.shared or book or details)
    sure = sure and first.marks[0].key not in words.DETERMINERS
    if aptitude is None:
        Speciality(name, Aptitude.AGIR, level)  # its name and level are checked first
        return Item(f"{_quoted(name)} {level}R", RuleError(NEEDS_APTITUDE, name=name, level=level), typed, sure)
    as_written = first.marks[0].text == "“" or (details and typed == write(Speciality(name, aptitude, level)))
    is_books = SAMPLE_SPECIALITIES.get(book) is aptitude and not as_written
    value = Speciality(book if is_books else name, aptitude, level)
    return Item(write(value), value, typed, sure and not (first.aptitude and not details))


def _stated(text: str, detail: Piece) -> str:
    return detail.aptitude or spelling.aptitude(keys(detail.marks)) or notation.aptitude(_words(text, detail.marks))


def _atout(text: str, group: Group, typed: str) -> Item:
    dormant = len(group.texts) > 2 and keys(group.texts[-1].marks) == [DORMANT]
    texts = group.texts[:-1] if dormant else group.texts
    as_written = bool(re.fullmatch(r"[^(]+\(.+\) [0-9]R(?: \(dormant\))?", typed))
    found = atout_words.told_apart(texts, group.before_level, as_written=as_written)
    if found is None:
        raise RuleError("unread-atouts", typed=typed[: 2 * MAX_NAME])
    name = _words(text, found.name)
    require(found.domain, "atout-needs-speciality", name=name[:MAX_NAME])
    numbered = shape(group.levels) == "n" and group.pieces[1].is_level and found.name[0].key in words.NUMBERED_NAMES
    require(not numbered, "level-or-name", name=typed.partition("(")[0].strip()[:MAX_NAME])
    value = Atout(name, _words(text, found.domain), _level(group), dormant)
    sure = found.sure and bool(group.levels) and (as_written or _is_plain(group))
    asides = tuple(_words(text, each) for each in found.asides)
    return Item(write(value) + f" ({DORMANT})" * dormant, value, typed, sure, asides)


def _words(text: str, run: Marks) -> str:
    written = " ".join(markup.bare(text[run[0].start : run[-1].end]).split())
    found = _QUOTED.fullmatch(written)
    return found[found.lastindex or 0].strip() if found else written


def _quoted(name: str) -> str:
    """In quotes if it holds what would end it."""
    pieces = [piece for group in items.grouped("atouts", marks.marked(name)) for piece in group.pieces]
    whole = len(pieces) == 1 and not pieces[0].is_level and _words(name, pieces[0].marks) == name
    return name if whole else f"“{name}”"
