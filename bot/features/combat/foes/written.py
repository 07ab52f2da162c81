"""Which lines of a prepared fight's text are its foes."""

import re
from collections.abc import Iterable, Sequence

from bot.core.reading.tokens import Kind, tokenise
from ordo_rules.errors import RuleError
from ordo_rules.tours import MAX_NPCS

from .marks import PLAIN_LEVELS, marks_of
from .reading import read_rows
from .vocabulary import Role

_LIST_SIGN = re.compile(r"^\s*(?:[-*+•–—]|[0-9]{1,2}[.)])\s+")
_NAME = re.compile(r"[^\W\d_]+(?:[ '’-][^\W\d_]+){0,2}")
_LONGEST_LINE = 100  # characters


def place(lines: Sequence[str]) -> slice:
    """The first line, or the list that it announces, and those after it that go on with it."""
    filled = [at for at, line in enumerate(lines) if line.strip()][:MAX_NPCS]
    if filled[1:] and _announces(lines[filled[0]]) and _LIST_SIGN.match(lines[filled[1]]):
        del filled[0]
    if not filled:
        return slice(0, 0)
    last = filled[0]
    for at in filled[1:]:
        if not _goes_on(lines[last], lines[at], adjacent=at == last + 1):
            break
        last = at
    return slice(filled[0], last + 1)


def as_one_line(lines: Iterable[str]) -> str:
    *others, last = [_LIST_SIGN.sub("", each).strip() for each in lines if each.strip()] or [""]
    return ", ".join([*(each.rstrip(" ,;.") for each in others), last])


def _announces(line: str) -> bool:
    """``Adversaires :``, but not ``3 gardes faibles :``."""
    is_foes = any(each.kind is Kind.NUMBER or each.key.removesuffix("s") in PLAIN_LEVELS for each in tokenise(line))
    return line.rstrip(" *_").endswith(":") and not is_foes


def _goes_on(before: str, line: str, *, adjacent: bool) -> bool:
    listed = bool(_LIST_SIGN.match(before) and _LIST_SIGN.match(line))
    if adjacent and (listed or (before.rstrip().endswith(",") and not line.lstrip().startswith(">"))):
        return True
    return (adjacent or listed) and _is_only_foes(_LIST_SIGN.sub("", line).strip(" ,;"))


def _is_only_foes(line: str) -> bool:
    """A bare name, or sure foes that are counted or named, with no sentence around them."""
    if _NAME.fullmatch(line) and line.istitle():
        return True
    if not line[:1].isalnum() or len(line) > _LONGEST_LINE:
        return False
    try:
        marks, rows = marks_of(line, {}), read_rows(line, {})
    except RuleError:
        return False
    is_sentence = any(each.role is Role.FILLER and each.text[:1].isalpha() for each in marks)
    opens = line[0].isdecimal() or (rows and rows[0].name.istitle() and line.startswith(rows[0].name))
    return bool(opens and rows) and not is_sentence and all(each.is_sure for each in rows)
