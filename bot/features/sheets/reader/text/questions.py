"""A label that is asked as a question, and answered on its line: ``Ton nom ? Armand``."""

from dataclasses import replace

from bot.core.reading.tokens import phrase_at
from bot.features.sheets.reader import words

from .marks import Mark, Marks, keys, split, trimmed


def as_labels(marks: Marks) -> list[Mark]:
    """The words that ask become a bullet, and the question mark a colon."""
    changed = {start: each for line in split(marks, "/") for start, each in _changes(line).items()}
    return [changed.get(each.start, each) for each in marks]


def _changes(line: Marks) -> dict[int, Mark]:
    """A line of several questions does not tell which one an answer is for."""
    signs, said = [each for each in line if each.text == "?"], trimmed(line)
    asking = phrase_at(said, 0, words.ASKING) if len(signs) == 1 else None
    label = phrase_at(said, asking[1], words.ANY_LABEL) if asking else None
    if not asking or not label or signs[0] not in said[label[1] :][:1] or not keys(said[label[1] :]):
        return {}
    changed = [*(replace(each, role="e") for each in said[: asking[1]]), replace(signs[0], role=":")]
    return {each.start: each for each in changed}
