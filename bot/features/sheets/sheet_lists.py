"""Lists of Spécialités and Atouts, as a form shows them and as people type them there."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from bot.core.reading.texts import clean_line
from bot.model.phrases import term
from ordo_rules.aptitudes import Aptitude
from ordo_rules.character import MAX_NAME, Atout, Character, Speciality
from ordo_rules.errors import RuleError

from .reader.fields.ledger import Ledger
from .reader.items import lists
from .reader.items.lists import Item as Item
from .reader.items.lists import write as write
from .reader.text import marks
from .reader.text.labels import LISTS as LISTS

_HIDING = re.compile(r"\|\||~~")  # one end is enough, since the other may be on another line


def write_all(listed: Iterable[Speciality | Atout]) -> str:
    return "\n".join(map(write, listed))


def read(
    field: str, text: str, sheet: Character | None = None, under: Aptitude | None = None, *, lenient: bool = False
) -> list[Item]:
    """A line that the bot wrote for ``sheet`` is what it was. ``under`` is the Aptitude that the text stands under.

    Unless ``lenient``, an item is refused if any of its words would be left aside.
    """
    held = {write(each): each for each in (getattr(sheet, field) if sheet else ())}
    items: list[Item] = []
    for line in filter(None, map(str.strip, text.splitlines())):
        items += [Item(line, held[line])] if line in held else map(_own, _read_line(field, line, under or ""))
    return items if lenient else [_whole(field, each) for each in items]


def asides(field: str, line: str) -> list[str]:
    """The words of one line that a lenient reading leaves out of its items."""
    line = _cleaned(line)
    ledger = Ledger(line, marks.marked(line))
    left = {mark.start for item in _read_line(field, line, "") for mark in item.asides}
    ledger.take(each for each in ledger.marks if each.start not in left)
    return ledger.left_over()


def _cleaned(line: str) -> str:
    return "\t".join(map(clean_line, line.split("\t")))


@lru_cache(maxsize=256)
def _read_line(field: str, line: str, under: str) -> tuple[Item, ...]:
    """A draft reads its lists again at each step, and other tables wait meanwhile."""
    line = _cleaned(line)
    if _HIDING.search(line):
        return (Item(line, RuleError("hidden-in-public", field=term(f"field-{field}")), line),)
    return tuple(lists.read(field, line, marks.marked(line), under))


def _own(item: Item) -> Item:
    """An error holds its caller's frames once it is raised, so the cache hands out a copy."""
    error = item.value
    return replace(item, value=RuleError(error.code, **error.values)) if isinstance(error, RuleError) else item


def has_level(text: str) -> bool:
    return not set("rp").isdisjoint(marks.shape(marks.marked(text)))


def _whole(field: str, item: Item) -> Item:
    if marks.says_nothing(item.asides):
        return item
    return replace(item, line=item.typed, value=RuleError(f"unread-{field}", typed=item.typed[: 2 * MAX_NAME]))
