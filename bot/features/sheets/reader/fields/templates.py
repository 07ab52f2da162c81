"""A secret's label with no value may head the labels below it, or only be a row of a template that was left empty."""

from collections import Counter
from itertools import pairwise, takewhile

from bot.features.sheets.reader import words
from bot.features.sheets.reader.layout.parts import Part
from bot.features.sheets.reader.text.labels import NAMES, PUBLIC, TEXTS
from bot.features.sheets.reader.text.marks import keys, shape, trimmed
from ordo_rules.character import SECRET_TEXTS

from . import margins

_ROWS = set(SECRET_TEXTS) - {"notes"}  # which may hold anything
_OF_A_THING = {"situation", "keywords"}  # where an Ancora is, and what it looks like


def empty_rows(text: str, parts: list[Part]) -> set[int]:
    """Where each begins. A sheet that puts a heading such as ``Identité :`` above its rows has none."""
    if any(
        one.field == words.HEADING and two.field in PUBLIC and _alike(text, one, two) for one, two in pairwise(parts)
    ):
        return set()
    counts, found = Counter(each.field for each in parts), set[int]()
    among_public = False  # a public row stands above, in the same run of rows
    for at, (part, following) in enumerate(pairwise(parts)):
        goes_on = part.field in TEXTS and following.field in TEXTS and _alike(text, part, following)
        among_public = goes_on and (among_public or part.field in PUBLIC)
        is_empty = among_public and part.field in _ROWS and not keys(part.body)
        if is_empty and _are_the_sheets(part, parts[at + 1 :], counts):
            found.add(part.label[0].start)
    return found


def _alike(text: str, part: Part, following: Part) -> bool:
    """Two labels with a colon, written the same way, on one line and the next."""
    if part.sign != ":" or following.sign != ":" or shape(part.body).count("/") != 1:
        return False
    return bool(trimmed(part.label) and trimmed(following.label)) and _style(text, part) == _style(text, following)


def _style(text: str, part: Part) -> tuple[str, bool]:
    said = trimmed(part.label)
    return margins.before(text, said), said[0].text.isupper()


def _are_the_sheets(empty: Part, after: list[Part], counts: Counter[str]) -> bool:
    """The public labels that follow name nobody, and the sheet has them nowhere else."""
    below = takewhile(lambda each: each.field in (*PUBLIC, words.OTHER), after)
    fields = {each.field for each in below} - {words.OTHER, "weapon", "portrait"}
    if empty.field == "ancora" and fields and fields <= _OF_A_THING:
        return False
    return all(each not in NAMES and counts[each] == 1 for each in fields)
