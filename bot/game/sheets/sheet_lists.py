"""Lists of Spécialités and Atouts, as people type them. What is not understood never becomes part of a name."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from bot.game.shared import notation
from bot.game.shared.names import find
from bot.game.shared.texts import clean_line
from bot.game.shared.vocabulary import APTITUDE_WORDS, SPECIALITY_WORDS
from ordo_rules.aptitudes import SAMPLE_SPECIALITIES, Aptitude
from ordo_rules.character import MAX_LEVEL, MAX_NAME, Atout, Character, Speciality
from ordo_rules.errors import RuleError, require
from ordo_rules.names import fold

from .own_words import DORMANT, is_remark

LISTS = ("specialities", "atouts")

_LEVEL = r"(?<![\w.])\+?(?P<level>[0-9]{1,2})\ ?(?:R|relances?|rerolls?)(?![\w’'-])"
_TOKEN = re.compile(
    rf"""
    (?P<quoted>“[^“”]*”|"[^"]*"|«[^«»]*»)
    | [(\[](?P<bracket>(?:“[^“”]*”|[^()\[\]“]|\([^()]*\))*)[)\]]
    | {_LEVEL}
    | (?P<mark>[,;:=\t|·•+]|(?<!\S)[-–—/*]+(?!\S)|^[-–—*]|^[0-9]{{1,2}}[.)](?=\ )|\.$)
    | (?P<word>\w+|.)
    """,
    re.VERBOSE | re.IGNORECASE,
)
_INNER_LEVEL = re.compile(rf"[\s,;:·-]{{0,3}}{_LEVEL}[\s,;:·-]*", re.IGNORECASE)
_LAST_DIGIT = re.compile(r"(.*?)[\s,]*(?<![^\s,])([0-9])(?:[.,]0)?")
_ONLY_WORDS = re.compile(r"[^\W\d]+(?: [^\W\d]+)*")
_AND = re.compile(r"^(?:et|and|&)\s+", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Item:
    """One of a list: what it is, or why it is nothing yet."""

    line: str  # as the bot writes it, or else as it was typed
    value: Speciality | Atout | RuleError


@dataclass(slots=True)
class _Piece:
    kind: str  # text, bracket or level
    text: str
    mark: str  # the separator before it
    start: int
    end: int


@dataclass(slots=True)
class _Parts:
    name: str
    start: int
    end: int
    detail: str = ""
    level: int | None = None
    dormant: bool = False
    garbled: bool = False
    under: Aptitude | None = None


def write(each: Speciality | Atout) -> str:
    if isinstance(each, Speciality):
        return f"{_quoted(each.name)} ({each.aptitude.label}) {each.level}R"
    return f"{_quoted(each.name)} ({_quoted(each.speciality)}) {each.level}R"


def write_all(listed: Iterable[Speciality | Atout]) -> str:
    return "\n".join(map(write, listed))


def read(field: str, text: str, sheet: Character | None = None, under: Aptitude | None = None) -> list[Item]:
    """A line that the bot wrote for ``sheet`` is what it was. ``under`` is the Aptitude that the text stands under."""
    held = {write(each): each for each in (getattr(sheet, field) if sheet else ())}
    items = []
    for line in filter(None, map(str.strip, text.splitlines())):
        if line in held:
            items.append(Item(line, held[line]))
            continue
        line = "\t".join(map(clean_line, line.split("\t")))
        for parts in _grouped(field, list(_pieces(line)), under):
            typed = line[parts.start : parts.end]
            try:
                value = _value(field, parts, typed)
            except RuleError as problem:
                items.append(Item(typed, problem))
            else:
                items.append(Item(write(value) + " · dormant" * parts.dormant, value))
    return items


def has_level(text: str) -> bool:
    return _INNER_LEVEL.search(text) is not None


def _pieces(line: str) -> Iterator[_Piece]:
    """Runs of words, brackets and levels, without the separators between them."""
    mark, words = "", None
    for token in _TOKEN.finditer(line):
        kind = str(token.lastgroup)
        if kind in ("word", "quoted"):
            if not token[0].isspace():
                start = words.start if words else token.start()
                words, mark = (
                    _Piece("text", line[start : token.end()], words.mark if words else mark, start, token.end()),
                    "",
                )
            continue
        if words:
            yield words
        words = None
        if kind == "mark":
            mark = mark or token[0]
        else:
            yield _Piece(kind, token[kind].strip(), mark, *token.span())
            mark = ""
    if words:
        yield words


def _grouped(field: str, pieces: list[_Piece], under: Aptitude | None) -> list[_Parts]:
    found: list[_Parts] = []
    for piece, following in zip(pieces, [*pieces[1:], None], strict=False):
        last = found[-1] if found else None
        aptitude = _aptitude(piece.text) if field == "specialities" and piece.kind == "text" else None
        heads = following is not None and following.kind == "text" and not _is_level(following)
        if aptitude and heads and (last is None or (following and following.mark == ":")):
            under = aptitude  # as in "Agir : Saut, Escalade"
        elif last and _joins(last, piece, following, field, aptitude):
            last.end = piece.end
        else:
            name = _AND.sub("", piece.text) if last else piece.text
            found.append(_Parts(name, piece.start, piece.end, garbled=piece.kind != "text", under=under))
    return found


def _joins(parts: _Parts, piece: _Piece, following: _Piece | None, field: str, aptitude: Aptitude | None) -> bool:
    """Whether the piece belongs to the item before it, which then takes it."""
    if _is_level(piece):
        _set_level(parts, int(piece.text[:2].strip(".,")))
    elif parts.detail and is_remark(piece.text):
        parts.dormant |= fold(piece.text) in DORMANT
    elif piece.kind == "bracket":
        detail = piece.text
        if not _is_quoted(detail) and (inner := _INNER_LEVEL.search(detail)):
            _set_level(parts, int(inner["level"]))
            parts.garbled |= inner.start() > 0 and inner.end() < len(detail)
            detail = detail[: inner.start()] + detail[inner.end() :]
        if detail:
            parts.garbled |= bool(parts.detail)
            parts.detail = detail
    elif not parts.detail and (aptitude or (field == "atouts" and _is_domain(piece, following))):
        parts.detail = piece.text
    elif not piece.mark and parts.level is None and not _AND.match(piece.text):
        parts.garbled = True
    else:
        return False
    return True


def _is_level(piece: _Piece) -> bool:
    return piece.kind == "level" or re.fullmatch(r"[0-9]{1,2}(?:\.0)?", piece.text) is not None


def _is_domain(piece: _Piece, following: _Piece | None) -> bool:
    """After a comma comes another Atout, unless it reads ``Papa, Bibliothèque, 2``."""
    if piece.mark in (",", ";"):
        return following is not None and _is_level(following) and following.mark == piece.mark
    return not _AND.match(piece.text)


def _set_level(parts: _Parts, level: int) -> None:
    parts.garbled |= parts.level is not None
    parts.level = level


def _value(field: str, parts: _Parts, typed: str) -> Speciality | Atout:
    unclosed = any(each.count("(") != each.count(")") and not _is_quoted(each) for each in (parts.name, parts.detail))
    if parts.garbled or unclosed:
        raise RuleError(f"unread-{field}", typed=clean_line(typed)[: 2 * MAX_NAME])
    name, detail, level = parts.name, parts.detail, parts.level
    if level is None and (found := _LAST_DIGIT.fullmatch(detail or name)) and found[1]:
        name, detail, level = (name, found[1], int(found[2])) if detail else (found[1], "", int(found[2]))
    elif level is None and (found := _LAST_DIGIT.fullmatch(name)) and 1 <= int(found[2]) <= MAX_LEVEL:
        require(field == "specialities" and _sample(found[1]), "level-or-name", name=name[:MAX_NAME])
        name, level = found[1], int(found[2])
    name, detail = _unquoted(name), _unquoted(detail)
    if field == "atouts":
        require(detail, "atout-needs-speciality", name=name[:MAX_NAME])
        return Atout(name, detail, 1 if level is None else level, parts.dormant)
    if sample := _sample(f"{name} {detail}"):
        name, aptitude = sample, SAMPLE_SPECIALITIES[sample]
    elif detail:
        aptitude = notation.aptitude(detail)
    elif parts.under and level is not None:
        aptitude = parts.under
    else:
        raise RuleError("speciality-needs-aptitude", name=name[:MAX_NAME])
    return Speciality(name, aptitude, 1 if level is None else level)


def _sample(typed: str) -> str | None:
    return SPECIALITY_WORDS.get(fold(typed)) or next((n for n in SAMPLE_SPECIALITIES if fold(n) == fold(typed)), None)


def _aptitude(typed: str) -> Aptitude | None:
    return notation.APTITUDES.get(find(typed, notation.APTITUDES, APTITUDE_WORDS) or "")


def _is_quoted(text: str) -> bool:
    found = _TOKEN.fullmatch(text)
    return found is not None and found.lastgroup == "quoted"


def _unquoted(text: str) -> str:
    return text[1:-1].strip() if _is_quoted(text) else text


def _quoted(name: str) -> str:
    """In quotes if it holds what would end it."""
    if _ONLY_WORDS.fullmatch(name):
        return name
    whole = [(each.kind, each.text) for each in _pieces(name)] == [("text", name)]
    return name if whole and not (re.search(r"[()]", name) or _is_quoted(name)) else f"“{name}”"
