"""The lines of a list, where an item may run over several."""

from dataclasses import replace

from bot.features.sheets.reader import words
from bot.features.sheets.reader.text.marks import Marks, has_figure, keys, shape, split, trimmed

from . import atout_words, pieces


def of(name: str, body: Marks) -> list[Marks]:
    goes_on = _atout_goes_on if name == "atouts" else _speciality_goes_on
    lines: list[Marks] = []
    for line in split(body, "/v"):
        lines.append(line)
        for _ in range(2):  # a name, a Spécialité and a level may each have their line
            if len(lines) > 1 and keys(lines[-2]) and keys(line) and goes_on(lines[-2], lines[-1]):
                sign = [] if _wraps(lines[-2], lines[-1]) else [replace(lines[-1][0], role=":")]
                lines[-2:] = [[*lines[-2], *sign, *lines[-1]]]
    return lines


def _is_its_level(above: Marks, line: Marks) -> bool:
    return len(trimmed(line)) == 1 and has_figure(line) and not has_figure(above[-1:])


def _speciality_goes_on(above: Marks, line: Marks) -> bool:
    heads = shape(trimmed(above)) in ("a", "r") and not has_figure(trimmed(line)[:1])
    return heads or _wraps(above, line) or _is_its_level(above, line) or keys(line)[0] == "aptitude"


def _atout_goes_on(above: Marks, line: Marks) -> bool:
    if _is_its_level(above, line) or _wraps(above, line) or keys(line)[0] in words.ONE_SPECIALITY:
        return True
    if has_figure(above) or not has_figure(line) or shape(above[-1:]) == ".":
        return False
    return not atout_words.is_whole([each for each in pieces.of("atouts", line) if not each.is_level])


def _wraps(above: Marks, line: Marks) -> bool:
    end, start = keys(above), keys(line)
    joined = ("".join(end[-last:] + start[:first]) for last in (1, 2) for first in (1, 2))
    return any(each in words.BOOK_SPECIALITIES for each in joined)
