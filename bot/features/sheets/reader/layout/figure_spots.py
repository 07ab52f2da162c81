"""Where an Aptitude's name and a figure are that Aptitude's figure, and not only more words."""

import re

from bot.features.sheets.reader import words
from bot.features.sheets.reader.text import labels
from bot.features.sheets.reader.text.labels import LISTS
from bot.features.sheets.reader.text.marks import MEANINGFUL, Mark, has_figure, keys, shape
from ordo_rules.character import MAX_LEVEL, SECRET_TEXTS

from . import figures
from .figures import Figures
from .parts import FIGURES, Cursor, Part

_FAR = 60  # marks
_ANOTHER_GAUGE = re.compile(r"[*,&_te./-]{0,4}g")
_BULLETED_TWICE = re.compile(r"/(_?[e-])[^/]+/\1$")
_LINE_OF_AN_ITEM = re.compile(r"/w{1,3}[nrp](?:/|$)")
_RUN_ENDING_IN_A_FIGURE = re.compile(r"(?:[ndp][*:_te-]{0,9}[abw]{1,3}[*:_te-]{0,9}){1,10}[ndp](?![*:_tel-]*[abw])")


def figures_here(here: Cursor) -> Part | None:
    if here.roles[here.at] not in figures.OPENING:
        return None
    found = figures.at(here.marks, here.roles, here.at, _leading(here))
    if found is None or not _are_figures(here, found):
        return None
    return Part(FIGURES, label=here.marks[here.at : found.end], figures=found)


def _leading(here: Cursor) -> Mark | None:
    """A figure that came first serves the rest of its line."""
    last = here.part.figures
    if last is None or not last.leads or len(here.part.body) > _FAR or "/" in shape(here.part.body):
        return None
    return None if shape(here.before).rstrip("l")[-1:] in tuple(MEANINGFUL) else last.pairs[0][1]


def _are_figures(here: Cursor, found: Figures) -> bool:
    """In a list or a text, an Aptitude's name and a figure may be only more of its words."""
    name, figure = found.pairs[0]
    if name.role == "g" and figure.start < name.start:
        return True
    if _is_an_aside(here, found) or (found.leads and not _may_lead(here, found)):
        return False
    chained = figures.AHEAD.match(here.roles, found.end) is not None
    closed = chained or _ends_clause(here, found.end) or _opens_the_aptitudes(here, found)
    if here.part.field in LISTS:
        return closed and _ends_the_list(here, name, chained=chained) and not _may_be_an_item(here, found)
    if here.in_text or here.part.field in SECRET_TEXTS or name.role == "g":
        return closed and (here.starts_clause or chained or (name.role == "a" and not _is_prose(here, found)))
    return name.role == "a" or closed or here.starts_clause


def _is_an_aside(here: Cursor, found: Figures) -> bool:
    """Within an item’s or an Aptitude’s brackets, and not those of ``Bon (4D) : Agir`` or ``Skill (Agir) 4``."""
    heads_line = (
        here.roles[here.at + 1] == ")" and not has_figure(here.before) and found.pairs[0][0].meaning not in here.named
    )
    return here.in_brackets and (here.part.field in LISTS or (here.part.field == FIGURES and not heads_line))


def _ends_the_list(here: Cursor, name: Mark, *, chained: bool) -> bool:
    """A list in a column of its own holds no Aptitude."""
    apart = here.starts_line or shape(here.before[-1:]) in tuple(",._erp")
    return name.meaning not in here.named and (bool(here.part.label) or name.role == "g") and (apart or chained)


def _may_be_an_item(here: Cursor, found: Figures) -> bool:
    """A lone gauge whose figure could be a level, and that stands as the items do: ``Poker 2, PV 2``."""
    name, figure = found.pairs[0]
    if name.role != "g" or name.meaning == "evolution" or figure.sides or not 0 < figure.value <= MAX_LEVEL:
        return False
    if _ANOTHER_GAUGE.match(here.roles, found.end):
        return False
    if not here.starts_line:
        return here.before[-1].text in ",;"
    is_bulleted = _BULLETED_TWICE.search(shape(here.part.body[-_FAR:])) is not None
    is_followed = _LINE_OF_AN_ITEM.match(here.roles, found.end) is not None
    return is_bulleted or (is_followed and labels.known(here.marks, here.roles, found.end + 1) is None)


def _may_lead(here: Cursor, found: Figures) -> bool:
    """A figure that follows other words is theirs, unless a link ties it to the Aptitude after it."""
    roles = here.roles[here.at : found.end]
    if _RUN_ENDING_IN_A_FIGURE.match(here.line_ahead):
        return False
    return roles[0] in "ab" or "l" in roles or here.starts_clause or here.before[-1].role == "l"


def _ends_clause(here: Cursor, at: int) -> bool:
    return here.roles[at : at + 1] not in ("w", "l") or labels.known(here.marks, here.roles, at) is not None


def _opens_the_aptitudes(here: Cursor, found: Figures) -> bool:
    """Though words follow: ``tout à 3 sauf``, or ``Agir 5D Saut 2R`` below a text."""
    name, figure = found.pairs[0]
    if name.meaning == words.REST:
        return not words.EXCEPT.isdisjoint(keys(here.marks[found.end : found.end + 1]))
    is_new = here.starts_line and here.part.field not in LISTS and name.meaning not in here.named
    return is_new and name.role + figure.role == "ad" and "r" in here.line_ahead


def _is_prose(here: Cursor, found: Figures) -> bool:
    return "l" in here.roles[here.at : found.end] and here.in_text and "." not in shape(here.before)
