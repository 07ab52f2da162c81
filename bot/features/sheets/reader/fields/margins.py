"""What the start of a line tells: its bullet, and how far it is set in."""

import re

from bot.features.sheets.reader.text import markup
from bot.features.sheets.reader.text.marks import Marks, trimmed

_SET_IN = re.compile(r" *[-–•*] | {2,}")
_SENTENCE_END = re.compile(rf"[.!?] {markup.BOLD}?$")


def are_siblings(text: str, label: Marks, value: Marks) -> bool:
    """Two lines of one checklist: the second is not the value of the first."""
    bullet = before(text, label) if label else ""
    return bool(bullet.strip(" \t>" + markup.BOLD)) and bullet == before(text, trimmed(value))


def starts_line(text: str, marks: Marks) -> bool:
    return not any(map(str.isalpha, before(text, marks)))


def opens_paragraph(text: str, label: Marks) -> bool:
    """It starts a line, below a blank one."""
    if not (label and starts_line(text, label)):
        return False
    return text.endswith("\n\n", 0, label[0].start - len(before(text, label)))


def follows_a_sentence(text: str, label: Marks) -> bool:
    """On its line. ``IV.`` and ``4.`` are none."""
    said = before(text, label) if label else ""
    return bool(_SENTENCE_END.search(said)) and any(map(str.isalpha, said.rstrip(" " + markup.BOLD).rpartition(" ")[0]))


def heading_level(text: str, label: Marks) -> int:
    """In Markdown, and 0 for any other line."""
    return before(text, label).count("#") if label else 0


def indent(text: str, line: Marks) -> int:
    said = trimmed(line)
    return len(before(text, said)) if said else 0


def is_under(text: str, label: Marks, owner: Marks) -> bool:
    """It opens a line that is set further in than its owner's, by blanks or by a bullet."""
    return bool(trimmed(label) and owner) and starts_line(text, label) and _depth(text, label) > _depth(text, owner)


def _depth(text: str, marks: Marks) -> int:
    found = _SET_IN.match(before(text, trimmed(marks)))
    return len(found[0]) if found else 0


def before(text: str, marks: Marks) -> str:
    """What stands before these marks on their line."""
    return text[text.rfind("\n", 0, marks[0].start) + 1 : marks[0].start]
