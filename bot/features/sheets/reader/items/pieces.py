"""A list's lines, and each line as its runs of words and its levels."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from bot.core.reading.tokens import phrase_at
from bot.core.reading.words import ARTICLES, EACH, QUOTES
from bot.features.sheets.reader import words
from bot.features.sheets.reader.text import spelling
from bot.features.sheets.reader.text.marks import FIGURES, WORDS, Mark, Marks, keys, shape, split
from ordo_rules.character import MAX_APTITUDE

_WITHIN_A_NAME = re.compile(
    r"[nd](?=(?:\([^()ndrp]*\))?-?[rp])"  # Contact 2 (Droit) 1R
    r"|(?<=w)#(?=w\()"  # Caller #9 (Radio)
    r"|(?<=w)&(?=[wl])"  # Faune et flore
)
_LINK_BY_A_LEVEL = re.compile(r"(?<=[ndrp])l|l(?=[ndrp])")
_LINK_TO_AN_APTITUDE = re.compile(r"l(?=a(?![wl]))")
_REMARK_AFTER_LEVEL = re.compile(r"(?<=[nrp]\()(?=[^()]*w[^()]*w)[^()a]*(?=\))")  # Course 1R (trois fois par semaine)
_FIGURES_AFTER_LEVEL = re.compile(r"(?:(?<=[rp]\()|(?<=[w)]n\())[^()]*[ndrpx][^()]*(?=\))")  # 2R (reste 10 pts)
_RUN = re.compile(r"[ndrpx]|[wabgl]+")
_RUN_OR_APTITUDE = re.compile(r"[ndrpx]|[wabgl]+?(?=a(?![wabgl]))|[wabgl]+")
_APART = ",.&/ve|"
_ANNOUNCING = words.ONE_SPECIALITY | words.DOMAIN_LINKS
_STRENGTHS = {"-": 1, ",": 2, "&": 3, ".": 4, "_": 5, "t": 5, "e": 6}
_LONGEST_NAME = 5  # marks, of one of the book's Spécialités
_STRONGEST = 6  # of any other sign in a comma's role: ; / |


@dataclass(frozen=True, slots=True)
class Piece:
    """A run of words, or a level."""

    marks: Marks
    before: Marks  # the signs and small words
    bracketed: bool
    is_level: bool

    @property
    def gap(self) -> str:
        return shape(self.before)

    @property
    def signs(self) -> str:
        return "".join([each.key for each in self.before])

    @property
    def strength(self) -> int:
        """How firmly the signs before it part it from the last piece."""
        others = (each.role == "," and each.text != "," for each in self.before)
        return _STRONGEST if any(others) else max((_STRENGTHS.get(each, 0) for each in self.gap), default=0)

    @property
    def announced(self) -> bool:
        """As a Spécialité: ``2R en Droit``, ``spé : Droit``."""
        return any(each.key in _ANNOUNCING for each in self.before)

    @property
    def apart(self) -> bool:
        return not self.bracketed and any(each in _APART for each in self.gap)

    @property
    def aptitude(self) -> str:
        first, *others = self.marks
        is_one = not others and (first.role == "a" or (first.role == "b" and not self.in_book))
        return first.meaning if is_one and first.meaning in words.APTITUDES.values() else ""

    @property
    def in_book(self) -> str:
        return spelling.speciality("".join(keys(self.marks)))


@dataclass(slots=True)
class Group:
    """What was typed of one item."""

    pieces: list[Piece] = field(default_factory=list)
    under: str = ""  # the Aptitude that heads it, as in "Agir : Saut, Escalade"
    shared: Mark | None = None  # the level that heads it, as in "1R : Saut, Course"
    heads: Marks = ()  # the words of either
    texts: list[Piece] = field(init=False)
    levels: list[Mark] = field(init=False)

    def __post_init__(self) -> None:
        self.texts = [each for each in self.pieces if not each.is_level]
        self.levels = [each.marks[0] for each in self.pieces if each.is_level]

    def add(self, piece: Piece) -> None:
        self.pieces.append(piece)
        if piece.is_level:
            self.levels.append(piece.marks[0])
        else:
            self.texts.append(piece)

    @property
    def level(self) -> Mark | None:
        return self.levels[0] if self.levels else self.shared

    @property
    def end(self) -> int:
        return self.pieces[-1].marks[-1].end


def of(name: str, line: Marks) -> list[Piece]:
    """Those of one line of the list of that name. An Aptitude at the end of some words is a piece of its own."""
    marks = _for_a_list(name, line)
    roles, end, depth, found = shape(marks), 0, 0, list[Piece]()
    for run in (_RUN_OR_APTITUDE if name == "specialities" else _RUN).finditer(roles):
        start, stop = run.span()
        depth += roles.count("(", end, start) - roles.count(")", end, start)
        found.append(Piece(marks[start:stop], marks[end:start], depth > 0, roles[start] in FIGURES))
        end = stop
    return found


def _for_a_list(name: str, marks: Marks) -> list[Mark]:
    """Some roles differ here: what is in quotes is only words, and small words only part the others."""
    typed = shape(marks)
    roles, has_digits = list(typed), any(each.role in "nrp" and not each.text.isalpha() for each in marks)
    for at, mark in enumerate(marks):
        if mark.role in "().:":
            continue
        if _is_no_level(marks, at, has_digits) or (name == "atouts" and _joins_two_trades(marks, at)):
            roles[at] = "w"
        elif _is_filler(marks, typed, at) or ((roles[at - 1] not in WORDS or not at) and _leads(name, marks, at)):
            roles[at] = "-"
        elif mark.role == "&" and _follows_the_books(name, marks, at):
            roles[at] = ","
    changed = _LINK_BY_A_LEVEL.sub("-", _WITHIN_A_NAME.sub("w", _kept_whole(name, marks, roles)))
    changed = _LINK_TO_AN_APTITUDE.sub("-", changed) if name == "specialities" else changed
    return [each if each.role == role else replace(each, role=role) for each, role in zip(marks, changed, strict=True)]


def _kept_whole(name: str, marks: Marks, roles: list[str]) -> str:
    patterns = (_FIGURES_AFTER_LEVEL, *[_REMARK_AFTER_LEVEL] * (name == "specialities"))
    remarks = [each.span() for pattern in patterns for each in pattern.finditer("".join(roles))]
    for start, end in (*quoted(marks), *remarks):
        roles[start:end] = "w" * (end - start)
    return "".join(roles)


def _is_no_level(marks: Marks, at: int, has_digits: bool) -> bool:
    """``Zone 51``, ``ex-wife #2``, or ``Two Rivers`` in a list whose levels are digits."""
    mark = marks[at]
    if mark.role not in "nd":
        return False
    return mark.value > MAX_APTITUDE or (has_digits and mark.text.isalpha()) or (at > 0 and marks[at - 1].text == "#")


def _follows_the_books(name: str, marks: Marks, at: int) -> bool:
    """One of the book's Spécialités ends here. In their own list, it may have several words."""
    said = keys(split(marks[max(0, at - _LONGEST_NAME) : at], ",.:()-&ndrp")[-1]) if name == "specialities" else []
    ends = ("".join(said[start:]) for start in range(len(said)))
    return bool(spelling.speciality(marks[at - 1].key)) or any(each in words.BOOK_SPECIALITIES for each in ends)


def _joins_two_trades(marks: Marks, at: int) -> bool:
    """``(Import/export)``."""
    if marks[at].text != "/" or at < 2 or shape(marks[at - 2 : at + 3]) != "(w,w)":
        return False
    before, after = marks[at - 1], marks[at + 1]
    return after.start == before.end + 1 and not after.capital and words.KIN.isdisjoint((before.key, after.key))


def _is_filler(marks: Marks, roles: str, at: int) -> bool:
    """A label within an item, or a star of emphasis."""
    mark, following = marks[at], roles[at + 1 : at + 2]
    is_label = words.LABELS.get(mark.key) == "specialities" or mark.key in words.ONE_SPECIALITY
    is_label = is_label or (mark.key in words.ITEM_LABELS and (following == ":" or mark.key == "aptitude"))
    has = mark.key in words.HAVING and following in tuple("nrp")
    return is_label or mark.key in EACH or mark.text == "*" or has


def _leads(name: str, marks: Marks, at: int) -> bool:
    """As in ``j’ai pris l’écoute`` and ``elle a Momo``."""
    mark = marks[at]
    if mark.key == "a" and at and marks[at - 1].key in words.LEADS:
        return True
    if mark.key in ARTICLES:
        return name == "specialities" and phrase_at(marks, at + 1, words.BOOK_SPECIALITIES) is not None
    is_linked = mark.key in words.SKILLED and not words.DOMAIN_LINKS.isdisjoint(keys(marks[at + 1 : at + 2]))
    if name == "specialities" and mark.key in words.BEFORE_A_SPECIALITY and (is_linked or not mark.capital):
        return True
    if mark.key not in words.LEADS:
        return False
    goes_on = not (words.LEADS | {"a"}).isdisjoint(keys(marks[at + 1 : at + 2])) or mark.key in words.PRONOUNS
    return goes_on or not mark.capital or mark.key in words.SUBJECTS


def quoted(marks: Marks) -> Iterator[tuple[int, int]]:
    opened = None
    for index, mark in enumerate(marks):
        if opened is None:
            opened = index if mark.text in QUOTES else None
        elif mark.text == QUOTES[marks[opened].text]:
            yield opened, index + 1
            opened = None
