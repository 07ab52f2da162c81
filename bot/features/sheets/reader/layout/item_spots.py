"""Where a label's word belongs to an item of a list, and opens no other part."""

import re

from bot.features.sheets.reader import words
from bot.features.sheets.reader.text.labels import LISTS, PUBLIC, Label
from bot.features.sheets.reader.text.marks import Mark, has_figure, keys, shape, trimmed
from ordo_rules.character import MAX_LEVEL, SECRET_TEXTS

from .parts import FIGURES, Cursor

_ONLY_A_LEVEL = re.compile(r"[nrp](?:[,/(]|$)")
_LINE_WITH_NO_FIGURE = re.compile(r"[^/ndrp]+(?:/|$)")
_LEVEL_IN_CLAUSE = re.compile(r"[^/,.d]*[nrp]")


def is_part_of_an_item(here: Cursor, label: Label, word: Mark) -> bool:
    """As in ``Momo, spécialité : mécanique``, ``Agir 3 (spé Saut)`` and ``Contacts : 2``."""
    if here.part.field == FIGURES:
        return label.field in LISTS and here.in_brackets
    if here.part.field not in LISTS:
        return False
    if _has_only_a_level(here, label, word) or (here.in_brackets and label.field not in SECRET_TEXTS):
        return True
    if word.key in words.ITEM_DETAILS and here.part.field == "atouts":
        return "//" not in shape(here.part.body[-4:])
    if word.key in words.ITEM_LABELS:
        return _names_an_item(here) if label.field == "name" else label.sign != "/"
    if here.part.field == "atouts" and word.key in words.ONE_SPECIALITY:
        return _is_an_atouts_speciality(here, label)
    in_an_item = not (here.starts_line or has_figure(trimmed(here.before)[-1:]))
    is_bare = label.field in (*PUBLIC, "notes") and not label.sign
    return is_bare and (in_an_item or bool(_LEVEL_IN_CLAUSE.match(here.roles, here.at)))


def _names_an_item(here: Cursor) -> bool:
    """``Nom`` does if the sheet has its name, or if it opened the list."""
    return "name" in here.named or words.ITEM_LABELS.issuperset(keys(here.part.body[:20])[:1])


def _has_only_a_level(here: Cursor, label: Label, word: Mark) -> bool:
    """``Histoire : 2R``, ``Portrait 1``, ``Contacts 1``."""
    if words.LABELS.get(word.key) in LISTS:
        return False
    at = label.end - (label.sign == "/")
    return bool(_ONLY_A_LEVEL.match(here.roles, at)) and here.marks[at].value <= MAX_LEVEL


def _is_an_atouts_speciality(here: Cursor, label: Label) -> bool:
    items = trimmed(here.part.body[-30:])
    no_level = label.sign == ":" and _LINE_WITH_NO_FIGURE.match(here.roles, label.end) is not None
    return bool(items) and (not label.sign or no_level or not has_figure(items[-2:]))
