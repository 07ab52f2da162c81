"""The name of a sheet that gives it no label, from the lines above its first field."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.core.reading.tokens import phrase_at

from . import prose, words
from .marks import Marks, keys, says_nothing, shape, split, trimmed

_MOST_WORDS = 4


@dataclass(frozen=True, slots=True)
class Title:
    name: Marks
    sure: bool
    rank: int  # the lowest is the likeliest
    announced_by: Marks = ()


def name_among(lines: list[Marks]) -> Title | None:
    found = [each for line in lines if not any(mark.hidden for mark in line) for each in _titles(line)]
    return min(found, key=lambda each: each.rank, default=None)


def _announced(line: Marks) -> Iterator[Title]:
    for at in range(len(line)):
        if found := phrase_at(line, at, words.NAMING):
            after = line[found[1] :]
            sure = found[0] or (words.MARKED_LABELS.get(line[at].key) == "name" and shape(after[:1]) == ":")
            if (name := _name(trimmed(after))) and name[0].capital:
                yield Title(name, sure, not sure, line[at : found[1]])


def _titles(line: Marks) -> Iterator[Title]:
    yield from _announced(line)
    clauses = [each for each in map(trimmed, split(line, ",.(_te-")) if not says_nothing(each)]
    name = _name(clauses[0]) if clauses and ":" not in shape(clauses[0]) else ()
    if len(name) > 1 or (name and len(clauses[0]) == 1):
        doubts = (len(name) < len(clauses[0])) + (len(name) == 1) + 2 * (not name[0].capital)
        yield Title(name, False, rank=2 + doubts)


def _name(marks: Marks) -> Marks:
    run = marks[: prose.name_in(marks)]
    if run and run[0].capital:
        lower = (at for at, each in enumerate(run) if each.text.islower() and each.key not in words.PARTICLES)
        run = run[: next(lower, None)]
    named = keys(run)
    is_name = (
        0 < len(named) <= _MOST_WORDS
        and words.SHEET_WORDS.isdisjoint(named)
        and not run[0].text[0].isdigit()
        and run[0].role != "n"
    )
    return run if is_name else []
