"""The name of a sheet that gives it no label, from the lines above its first field."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from bot.core.reading.tokens import phrase_at
from bot.features.sheets.reader import words
from bot.features.sheets.reader.items.pieces import quoted
from bot.features.sheets.reader.text.marks import TIME, Mark, Marks, keys, says_nothing, shape, split, trimmed
from bot.features.sheets.reader.text.markup import LOCKS

from . import prose

_MOST_WORDS = 4
_ALONE = 3  # the rank of a whole name that is alone in its clause


@dataclass(frozen=True, slots=True)
class Title:
    name: Marks
    sure: bool
    rank: int  # the lowest is the likeliest
    announced_by: Marks = ()


def name_among(lines: list[Marks]) -> Title | None:
    """``Fiche de Camille`` may name the player, if a whole name follows."""
    found = [each for line in lines if not any(map(_bars_a_name, line)) for each in _titles(line)]
    best = min(found, key=lambda each: each.rank, default=None)
    if best and keys(best.announced_by) == [words.OWN_NAME]:
        return replace(best, sure=all(each.name[-1] in best.name for each in found))
    has_rival = best and len(best.name) == 1 and any(len(each.name) > 1 and each.rank <= _ALONE for each in found)
    return replace(best, sure=False) if best and has_rival else best


def _bars_a_name(mark: Mark) -> bool:
    """From its line: a secret, or the time that heads a chat message."""
    hides = mark.hidden or mark.text in LOCKS or mark.key in words.HIDING_WORDS - words.TO_THE_ORATOR
    return hides or mark.meaning == TIME


def family_after(name: Marks, after: Marks) -> Marks:
    """The two words of ``Roy family``, by the name of a Roy. It so makes public no word that the name does not."""
    for line in (each for each in split(after, "/")[:2] if not any(map(_bars_a_name, each))):
        for clause in map(trimmed, split(line, ",.()_te-")):
            *lead, word, label = clause if len(clause) > 1 else (*name, *name)
            if words.ANY_LABEL.get(label.key) == "family" and word.key in keys(name) and says_nothing(lead):
                return word, label
    return ()


def _announced(line: Marks) -> Iterator[Title]:
    for at in range(len(line)):
        if found := phrase_at(line, at, words.NAMING):
            after = line[found[1] : found[1] + 20]
            asks_who = line[at].key in words.WHO and not keys(line[:at])
            is_label = asks_who or words.MARKED_LABELS.get(line[at].key) == "name"
            sure = found[0] or (is_label and shape(after[:1]) == ":")
            if (name := _name(trimmed(after))) and name[0].capital:
                yield Title(name, sure, 0 if sure else 1 if len(name) > 1 else 4, line[at : found[1]])


def _subject(line: Marks) -> Iterator[Title]:
    """A sentence that opens on a whole name, or on one word and ``est``."""
    end = next((at for at, each in enumerate(line) if _ends_a_name(each)), 0)
    name = _name(line[:end])
    if name and len(name) == end and name[0].capital and not says_nothing(name[:1]):
        if len(name) > 1:
            yield Title(name, False, rank=_ALONE + 1)
        elif line[end].key in words.VERBS and not any(each.capital for each in line[end + 1 : end + 2]):
            yield Title(name, False, rank=5)


def _ends_a_name(mark: Mark) -> bool:
    return mark.text.islower() and mark.key not in words.PARTICLES | words.CALLED


def _titles(line: Marks) -> Iterator[Title]:
    yield from _subject(trimmed(line))
    yield from _announced(line)
    for at in (
        at for at in range(1, len(line)) if line[at].capital and any(each.capital for each in line[at + 1 : at + 3])
    ):
        is_led = line[at - 1].text.islower() or line[at - 1].role == ":"
        if is_led and line[at - 1].key not in words.BEFORE_A_PLACE and (within := _name(line[at : at + 20])):
            yield Title(within, False, rank=5)
    clauses = [each for each in map(trimmed, split(line, ",.(_te-")) if not says_nothing(each)]
    name = _name(clauses[0]) if clauses and ":" not in shape(clauses[0]) else ()
    if len(name) > 1 or (name and len(clauses[0]) == 1):
        doubts = (len(name) < len(clauses[0])) + (len(name) == 1) + 2 * (not name[0].capital)
        is_set_off = not set("*#").isdisjoint(shape(line[: line.index(name[0])]))
        yield Title(name, False, rank=_ALONE + doubts - is_set_off)


def _name(marks: Marks) -> Marks:
    run = marks[: prose.name_in(marks)]
    if run and run[0].capital:
        nickname = {at for span in quoted(run) for at in range(*span)}
        run = run[: next((at for at, each in enumerate(run) if _ends_a_name(each) and at not in nickname), None)]
    named = keys(run[: next((at for at, each in enumerate(run) if each.key in words.CALLED), None)])
    is_name = (
        0 < len(named) <= _MOST_WORDS
        and (words.SHEET_WORDS | words.OTHER_TITLES).isdisjoint(named)
        and not run[0].text[0].isdigit()
        and run[0].role != "n"
    )
    return run if is_name else []
