"""Spécialités and Atouts, from the words and the level of each item."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

from bot.core.reading import notation
from bot.core.reading.tokens import Kind
from bot.core.reading.words import EACH
from bot.features.sheets.reader import words
from bot.features.sheets.reader.text import marks, markup, spelling
from bot.features.sheets.reader.text.marks import Mark, Marks, keys, shape
from ordo_rules.aptitudes import SAMPLE_SPECIALITIES, Aptitude
from ordo_rules.character import MAX_NAME, Atout, Speciality
from ordo_rules.creation import speciality_cost
from ordo_rules.errors import RuleError, require
from ordo_rules.names import fold

from . import atouts, doubts, pieces, specialities
from .atout_words import Words, told_apart
from .pieces import Group, Piece

NEEDS_APTITUDE = "speciality-needs-aptitude"
DORMANT = "dormant"

_MOST_WORDS = 6  # of a name that is not in quotes
_OF_A_SENTENCE = words.CHATTER | words.PRONOUNS | words.VERBS
_AS_THE_BOT_WRITES = re.compile(r"[^(]+\(.+\) [0-9]R(?: \(dormant\))?")
_QUOTED = re.compile(r'“([^“”]*)”|"([^"]*)"|«([^«»]*)»')


@dataclass(frozen=True, slots=True)
class Item:
    """One of a list: what it is, or why it is nothing yet."""

    line: str  # as the bot writes it, or else as it was typed
    value: Speciality | Atout | RuleError
    typed: str = ""
    sure: bool = True  # a pasted sheet takes no other
    asides: Marks = ()  # words about it that are no part of it
    marks: Marks = ()  # the others
    level: Mark | None = None  # as typed
    bare: bool = False  # a name alone, that only the points can show to be a Spécialité
    needs_label: bool = False  # with none above it, its first words may stand for one
    blank: bool = False  # at 0R, as a printed sheet lists all of the book's

    @property
    def name(self) -> str:
        return str(self.value.values.get("name", "")) if isinstance(self.value, RuleError) else self.value.name

    @property
    def lacks_aptitude(self) -> bool:
        return isinstance(self.value, RuleError) and self.value.code == NEEDS_APTITUDE

    @property
    def is_read(self) -> bool:
        return self.lacks_aptitude or not isinstance(self.value, RuleError)

    @property
    def aptitude(self) -> Aptitude | None:
        return self.value.aptitude if isinstance(self.value, Speciality) else None

    @property
    def is_in_full(self) -> bool:
        """With all that marks one of its kind: a Spécialité's Aptitude, or an Atout's Spécialité in brackets."""
        if isinstance(self.value, Atout):
            return "(" in self.typed and not self.asides and fold(self.value.speciality) not in words.APTITUDES
        return self.aptitude is not None

    @property
    def cost(self) -> int:
        level = self.level.value if self.level else 1
        return level if isinstance(self.value, Atout) else speciality_cost(level)

    @property
    def in_book(self) -> bool:
        return isinstance(self.value, Speciality) and self.value.name in SAMPLE_SPECIALITIES


def write(each: Speciality | Atout) -> str:
    detail = each.aptitude.label if isinstance(each, Speciality) else _quoted(each.speciality)
    return f"{_quoted(each.name)} ({detail}) {each.level}R"


def read(
    name: str, text: str, line: Marks, under: str = "", *, binding: bool = False, pasted: bool = False
) -> list[Item]:
    """One line. It stands ``under`` an Aptitude, which is ``binding`` even for the book's own Spécialités."""
    groups, found = _grouped(name, line), list[Item]()
    for at, group in enumerate(groups):
        typed = _typed(text, line, group)
        try:
            require(len(group.levels) <= 1 and group.texts, f"unread-{name}", typed=typed[: 2 * MAX_NAME])
            require(typed.count("(") <= typed.count(")") or "“" in typed, f"unread-{name}", typed=typed[:MAX_NAME])
            if name == "atouts":
                item = _atout(text, group, typed, as_written=not pasted and bool(_AS_THE_BOT_WRITES.fullmatch(typed)))
                in_doubt = False
            else:
                cut_off = pasted and not all(each.sure or each.blank for each in found)  # maybe by another heading
                heading = "" if cut_off else group.under or under
                item = _speciality(text, group, typed, heading, binding=binding or bool(group.under))
                in_doubt = _runs_on(groups, at) or specialities.may_lead_the_next(groups, at)
                in_doubt = in_doubt or doubts.may_be_two(groups, at, line)
                in_doubt = in_doubt or (pasted and doubts.may_be_a_clause(group, line))
            if item.sure and (in_doubt or doubts.is_of_another_time(group)):
                item = replace(item, sure=False)
        except RuleError as problem:
            item = Item(typed, problem, typed, sure=False, blank=_is_blank(group))
        found.append(replace(item, marks=_own_marks(group, item.asides), level=group.level))
    return found


def _grouped(name: str, line: Marks) -> list[Group]:
    found = pieces.of(name, line)
    if name == "atouts":
        return atouts.grouped(found)
    groups = specialities.grouped(found)
    return groups if EACH.isdisjoint(keys(line)) else specialities.sharing(groups)


def _own_marks(group: Group, asides: Marks) -> Marks:
    aside = {each.start for each in asides}
    return [*group.heads, *(each for piece in group.pieces for each in piece.marks if each.start not in aside)]


def _typed(text: str, line: Marks, group: Group) -> str:
    start, end = group.pieces[0].marks[0].start, group.end
    if any(text.count(opens, start, end) > text.count(closes, start, end) for opens, closes in ("()", "[]")):
        end = next((each.end for each in line if each.start >= end and each.key not in EACH), end)
    return markup.on_one_line(text[start:end])


def _level(group: Group) -> int:
    return group.level.value if group.level else 1


def _is_blank(group: Group) -> bool:
    name, *rest = group.pieces
    return _level(group) == 0 and len(rest) == 1 and (bool(name.in_book) or shape([*name.marks, *group.levels]) == "wr")


def _is_plain(group: Group, name: Marks) -> bool:
    """No figure in doubt, and no name that is a sentence."""
    named = keys(name)
    if name[0].text == "“":
        return "x" not in shape(group.levels)
    return "x" not in shape(group.levels) and len(named) <= _MOST_WORDS and _OF_A_SENTENCE.isdisjoint(named)


def _runs_on(groups: list[Group], at: int) -> bool:
    """A bare figure in the middle of some words may be no level: ``Course 3 fois par semaine``."""
    return shape(groups[at].levels) == "n" and any(
        not (each.pieces[0].gap or each.levels) for each in groups[at + 1 : at + 2]
    )


def _speciality(text: str, group: Group, typed: str, under: str, *, binding: bool) -> Item:
    first, book, details, remarks = _speciality_words(group)
    require(len(details) <= 1, "unread-specialities", typed=typed[: 2 * MAX_NAME])
    name, level, asides = _words(text, first.marks), _level(group), [mark for each in remarks for mark in each.marks]
    stated = _stated(text, details[0]) if details else under if binding or not book else ""
    aptitude = Aptitude(stated) if stated else SAMPLE_SPECIALITIES.get(book)
    sure = _is_a_speciality(group, first, details, book)
    if aptitude is None:
        Speciality(name, Aptitude.AGIR, level)  # its name and level are checked first
        lacking, bare = RuleError(NEEDS_APTITUDE, name=name, level=level), not group.level and _is_named(group, first)
        needs_label = doubts.may_hold_its_label("specialities", first.marks)
        return Item(f"{_quoted(name)} {level}R", lacking, typed, sure, asides, bare=bare, needs_label=needs_label)
    as_written = first.marks[0].text == "“" or (details and typed == write(Speciality(name, aptitude, level)))
    is_books = SAMPLE_SPECIALITIES.get(book) is aptitude
    value = Speciality(book if is_books and not as_written else name, aptitude, level)
    is_neighbours = bool(book and details) and not is_books and not details[0].bracketed  # Écoute 2R, Agir
    return Item(write(value), value, typed, sure and not is_neighbours, asides)


def _is_a_speciality(group: Group, name: Piece, details: list[Piece], book: str) -> bool:
    """It is the book's, or has an Aptitude or a level. Dice are an Aptitude's, and ``PV 2`` may be a gauge."""
    if group.level and group.level.role == "d" and shape(name.marks) in ("a", "b") and not book:
        return False
    is_score = shape(name.marks) == "a" or (shape(name.marks) == "g" and shape(group.levels) != "r")
    is_levelled = bool(group.level) and shape(group.levels) != "d" and not is_score
    return _is_named(group, name) and bool(book or details or is_levelled)


def _is_named(group: Group, name: Piece) -> bool:
    return _is_plain(group, name.marks) and (bool(name.in_book) or not doubts.may_start_later(name.marks))


def _speciality_words(group: Group) -> tuple[Piece, str, list[Piece], list[Piece]]:
    """Its name, the book's name for it, what should name its Aptitude, and remarks."""
    first, *others = sorted(group.texts, key=lambda each: bool(each.aptitude))
    book = first.in_book or words.ALSO_APTITUDES.get(first.marks[0].key, "") * (len(first.marks) == 1)
    if others and (whole := spelling.speciality("".join(keys([*first.marks, *others[0].marks])))):
        book, others = whole, others[1:]  # Résistance (immunitaire)
    others = [each for each in others if not book or each.in_book != book]  # Respiration (Breathing)
    name_ends = first.marks[-1].end if book else group.levels[0].end if group.levels else group.end
    remarks = [each for each in others if each.bracketed and each.marks[0].start >= name_ends and not each.aptitude]
    return first, book, [each for each in others if each not in remarks], remarks


def _stated(text: str, detail: Piece) -> str:
    return detail.aptitude or spelling.aptitude(keys(detail.marks)) or notation.aptitude(_words(text, detail.marks))


def _atout(text: str, group: Group, typed: str, *, as_written: bool) -> Item:
    """In the bot's own notation, a name and a Spécialité are taken whole."""
    dormant = len(group.texts) > 2 and keys(group.texts[-1].marks) == [DORMANT]
    texts = group.texts[:-1] if dormant else group.texts
    is_whole = (as_written or typed.startswith("“")) and len(texts) == 2
    found = Words(texts[0].marks, texts[1].marks) if is_whole else told_apart(texts, group.level)
    name = _words(text, found.name)
    require(found.domain, "atout-needs-speciality", name=name[:MAX_NAME])
    numbered = shape(group.levels) == "n" and group.pieces[1].is_level and found.name[0].key in words.NUMBERED_NAMES
    require(not numbered, "level-or-name", name=typed.partition("(")[0].strip()[:MAX_NAME])
    value = Atout(name, _words(text, found.domain), _level(group), dormant)
    sure = found.sure and _may_be_an_atout(found) and bool(group.levels) and (is_whole or _is_plain(group, found.name))
    sure = sure and not _starts_within_a_word(text, found.name)
    line, needs_label = write(value) + f" ({DORMANT})" * dormant, doubts.may_hold_its_label("atouts", found.name)
    return Item(line, value, typed, sure, found.asides(texts), needs_label=needs_label)


def _starts_within_a_word(text: str, name: Marks) -> bool:
    """As ``rk0`` does in ``Shadow4rk0``, whose figure passes for a level."""
    return not name[0].capital and text[name[0].start - 1 : name[0].start].isalnum()


def _may_be_an_atout(found: Words) -> bool:
    """Not an Aptitude, a clause, a tie and then a name (``Big sis Erin``), or a weapon with its dice."""
    is_name = shape(found.name) != "a" and found.name[0].key not in words.RELATIVES
    is_name &= not any(tie.text in words.KIN and word.capital for tie, word in pairwise(found.name))
    return is_name and not (found.domain[0].kind is Kind.DICE and found.domain[0].text[-1] in "Dd")


def _words(text: str, run: Marks) -> str:
    written = markup.on_one_line(text[run[0].start : run[-1].end])
    found = _QUOTED.fullmatch(written)
    return found[found.lastindex or 0].strip() if found else written


@lru_cache(maxsize=256)
def _quoted(name: str) -> str:
    """In quotes if it holds what would end it. Finding out takes a whole reading, at each step of a draft."""
    found = pieces.of("specialities", marks.marked(name))
    whole = len(found) == 1 and not found[0].is_level and _words(name, found[0].marks) == name
    return name if whole else f"“{name}”"
