"""Tell the items of a list apart, and in each one its words from its level."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from bot.core.reading.tokens import phrase_at
from bot.core.reading.words import ARTICLES, EACH, QUOTES, WITH

from . import spelling, words
from .marks import WORDS, Mark, Marks, has_figure, keys, shape, split, trimmed

_WITHIN_A_NAME = re.compile(
    r"[nd](?=(?:\([^()ndrp]*\))?-?[rp])"  # Contact 2 (Droit) 1R
    r"|(?<=w)&(?=[wl])"  # Faune et flore
)
_LINK_BY_A_LEVEL_OR_APTITUDE = re.compile(r"(?<=[ndrp])l|l(?=[ndrp])|l(?=a(?![wl]))")
_REMARK_AFTER_LEVEL = re.compile(r"(?<=[nrp]\()(?=[^()]*w[^()]*w)[^()a]*(?=\))")  # Course 1R (trois fois par semaine)
_LEVEL_THEN_SIGN = re.compile(r"[nrp]\)?[(:-]$")
_LEVEL_OR_RUN_OF_WORDS = re.compile(r"[ndrpx]|[wabgl]+?(?=a(?![wabgl]))|[wabgl]+")
_APART = ",.&/ve|"


@dataclass(frozen=True, slots=True)
class Piece:
    """A run of words, or a level."""

    marks: Marks
    gap: str  # the roles of the signs before it
    bracketed: bool

    @property
    def is_level(self) -> bool:
        return self.marks[0].role in "ndrpx"

    @property
    def apart(self) -> bool:
        return not self.bracketed and any(each in _APART for each in self.gap)

    @property
    def aptitude(self) -> str:
        meaning = (
            self.marks[0].meaning if shape(self.marks) == "a" or (shape(self.marks) == "b" and not self.in_book) else ""
        )
        return meaning if meaning in words.APTITUDES.values() else ""

    @property
    def in_book(self) -> str:
        return spelling.speciality("".join(keys(self.marks)))


@dataclass(slots=True)
class Group:
    """What was typed of one item."""

    pieces: list[Piece] = field(default_factory=list)
    under: str = ""  # the Aptitude that heads it, as in "Agir : Saut, Escalade"
    shared: Mark | None = None  # the level that heads it, as in "1R : Saut, Course"

    @property
    def texts(self) -> list[Piece]:
        return [each for each in self.pieces if not each.is_level]

    @property
    def levels(self) -> list[Mark]:
        return [each.marks[0] for each in self.pieces if each.is_level]

    @property
    def level(self) -> Mark | None:
        return self.levels[0] if self.levels else self.shared

    @property
    def span(self) -> range:
        return range(self.pieces[0].marks[0].start, self.pieces[-1].marks[-1].end)


def grouped(name: str, marks: Marks) -> list[Group]:
    """The items of one line of the list of that name."""
    pieces = list(_pieces(_for_a_list(name, marks)))
    starts = _starts_speciality if name == "specialities" else _starts_atout
    groups = [Group()]
    for index, piece in enumerate(pieces):
        last, following = groups[-1], pieces[index + 1 : index + 4]
        if name == "specialities" and _heads(last, piece, following):
            shared, under = (piece.marks[0], last.under) if piece.is_level else (None, piece.aptitude)
            groups.append(Group(under=under, shared=shared))
        elif last.pieces and (_starts_with_level(last, piece, following) or starts(last, piece, following)):
            left_brackets = last.pieces[0].bracketed and not piece.bracketed  # of "Agir (Saut, Escalade)"
            groups.append(Group([piece], "" if left_brackets else last.under, last.shared))
        else:
            last.pieces.append(piece)
    groups = [each for each in groups if each.pieces]
    return _sharing(groups) if not EACH.isdisjoint(keys(marks)) else groups


def _sharing(groups: list[Group]) -> list[Group]:
    """The level of ``Saut et Course, 1R chacune`` serves the names before it that have none."""
    shared = None
    for group in reversed(groups):
        shared = group.shared = group.level or shared
    return groups


def _for_a_list(name: str, marks: Marks) -> list[Mark]:
    """Some roles differ here: what is in quotes or is too large for a level is only words."""
    roles = list(shape(marks))
    for index, mark in enumerate(marks):
        if _is_cost(marks, index):
            roles[index] = "-"
        elif mark.role in "nd" and mark.value > 6:
            roles[index] = "w"
        elif _is_filler(marks, index) or ((roles[index - 1] not in WORDS or not index) and _leads(name, marks, index)):
            roles[index] = "-"
        elif mark.role == "&" and spelling.speciality(marks[index - 1].key):
            roles[index] = ","
    remarks = [each.span() for each in _REMARK_AFTER_LEVEL.finditer("".join(roles))] if name == "specialities" else []
    for start, end in (*_quoted(marks), *remarks):
        roles[start:end] = "w" * (end - start)
    changed = _LINK_BY_A_LEVEL_OR_APTITUDE.sub("-", _WITHIN_A_NAME.sub("w", "".join(roles)))
    return [each if each.role == role else replace(each, role=role) for each, role in zip(marks, changed, strict=True)]


def _is_cost(marks: Marks, at: int) -> bool:
    """What a level costs: ``2 (15 pts)``."""
    is_points = marks[at].role == "p" and marks[at].key.endswith(tuple(words.POINTS))
    return is_points and bool(_LEVEL_THEN_SIGN.search(shape(marks[max(0, at - 3) : at])))


def _is_filler(marks: Marks, at: int) -> bool:
    """A label within an item, or a star of emphasis."""
    mark, following = marks[at], shape(marks[at + 1 : at + 2])
    is_label = words.LABELS.get(mark.key) == "specialities" or mark.key in words.ONE_SPECIALITY
    is_label = is_label or (mark.key in words.ITEM_LABELS and (following == ":" or mark.key == "aptitude"))
    return is_label or mark.key in EACH or mark.text == "*" or (mark.key in WITH and following in tuple("nrp"))


def _leads(name: str, marks: Marks, at: int) -> bool:
    """As in ``j’ai pris l’écoute`` and ``elle a Momo``."""
    mark = marks[at]
    if mark.key == "a" and at and marks[at - 1].key in words.LEADS:
        return True
    if mark.key in ARTICLES:
        return name == "specialities" and phrase_at(marks, at + 1, words.BOOK_SPECIALITIES) is not None
    goes_on = not (words.LEADS | {"a"}).isdisjoint(keys(marks[at + 1 : at + 2])) or mark.key in words.PRONOUNS
    return mark.key in words.LEADS and (goes_on or not mark.capital)


def _quoted(marks: Marks) -> Iterator[tuple[int, int]]:
    opened = None
    for index, mark in enumerate(marks):
        if opened is None:
            opened = index if mark.text in QUOTES else None
        elif mark.text == QUOTES[marks[opened].text]:
            yield opened, index + 1
            opened = None


def _pieces(marks: Marks) -> Iterator[Piece]:
    """An Aptitude's name at the end of some words is a piece of its own."""
    roles, end = shape(marks), 0
    for found in _LEVEL_OR_RUN_OF_WORDS.finditer(roles):
        bracketed = roles.count("(", 0, found.start()) > roles.count(")", 0, found.start())
        yield Piece(marks[found.start() : found.end()], roles[end : found.start()], bracketed)
        end = found.end()


def _heads(last: Group, piece: Piece, following: list[Piece]) -> bool:
    """An Aptitude or a level that stands before the names that it serves."""
    if not following or following[0].is_level or following[0].apart or not (piece.aptitude or piece.is_level):
        return False
    if following[0].aptitude:
        return False
    signs = ":(" if piece.is_level else ":(-"
    return not last.pieces or (piece.apart and (any(each in following[0].gap for each in signs) or bool(last.shared)))


def _starts_with_level(last: Group, piece: Piece, following: list[Piece]) -> bool:
    leads = piece.apart and bool(following) and not (following[0].apart or following[0].is_level)
    return piece.is_level and leads and bool(last.levels)


def _starts_speciality(last: Group, piece: Piece, following: list[Piece]) -> bool:
    if piece.is_level:
        return piece.apart and bool(following) and following[0].gap == "-"
    if piece.bracketed and last.pieces[0].bracketed and not piece.aptitude:
        return bool(last.texts) and "," in piece.gap
    if piece.bracketed or _is_its_aptitude(last, piece, following):
        return False
    return bool(last.texts) and (piece.apart or bool(last.levels) or bool(piece.gap and piece.in_book))


def _is_its_aptitude(last: Group, piece: Piece, following: list[Piece]) -> bool:
    """Not in ``Saut 1R, Combat 2R``."""
    has_own_level = bool(last.levels and following) and following[0].is_level and not following[0].apart
    return bool(piece.aptitude) and not has_own_level and not any(each.aptitude for each in last.texts[1:])


def _starts_atout(last: Group, piece: Piece, following: list[Piece]) -> bool:
    if piece.is_level or piece.bracketed or not last.texts:
        return False
    has_domain = any(each.marks[0].key not in words.OWNERS | words.RELATIVES for each in last.texts[1:])
    levelled = bool(following) and following[0].is_level and not following[0].apart
    if last.levels:
        named = piece.marks[0].capital and not piece.in_book
        return has_domain or levelled or (piece.apart and (named or any(each.is_level for each in following[:1])))
    return has_domain and last.texts[-1].bracketed and piece.apart and piece.marks[0].capital and not levelled


def lines_of(name: str, body: Marks) -> list[Marks]:
    lines: list[Marks] = []
    for line in split(body, "/v"):
        if lines and keys(lines[-1]) and keys(line) and _goes_on(name, lines[-1], line):
            heads = name == "specialities" and shape(trimmed(lines[-1])) == "a" and not _wraps(lines[-1], line)
            lines[-1] = [*lines[-1], *([replace(line[0], role=":", end=line[0].start)] if heads else []), *line]
        else:
            lines.append(line)
    return lines


def _goes_on(name: str, above: Marks, line: Marks) -> bool:
    """A name that wraps, or a level or a Spécialité on the line under its item."""
    said = trimmed(line)
    wrapped = _wraps(above, line)
    detail = len(said) == 1 and has_figure(said) and not has_figure(above[-1:])
    heads = name == "specialities" and shape(trimmed(above)) in ("a", "r") and not has_figure(said[:1])
    return wrapped or detail or heads or said[0].key in (words.ONE_SPECIALITY if name == "atouts" else ("aptitude",))


def _wraps(above: Marks, line: Marks) -> bool:
    return any(keys(above)[-1] + "".join(keys(line)[:size]) in words.BOOK_SPECIALITIES for size in (1, 2))
