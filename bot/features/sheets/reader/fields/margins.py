"""What the start of a line tells: its bullet, and how far it is set in."""

from bot.features.sheets.reader.text import markup
from bot.features.sheets.reader.text.marks import Marks, trimmed


def are_siblings(text: str, label: Marks, value: Marks) -> bool:
    """Two lines of one checklist: the second is not the value of the first."""
    bullet = _margin(text, label) if label else ""
    return bool(bullet.strip(" \t>" + markup.BOLD)) and bullet == _margin(text, trimmed(value))


def starts_line(text: str, marks: Marks) -> bool:
    return not any(map(str.isalpha, _margin(text, marks)))


def indent(text: str, line: Marks) -> int:
    said = trimmed(line)
    return len(_margin(text, said)) if said else 0


def _margin(text: str, marks: Marks) -> str:
    """What stands before these marks on their line."""
    return text[text.rfind("\n", 0, marks[0].start) + 1 : marks[0].start]
