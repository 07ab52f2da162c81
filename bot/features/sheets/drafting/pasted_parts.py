"""A sheet that is pasted in parts is read as one text, so that a heading in one part covers the next."""

from dataclasses import replace

from bot.core.actions import Form
from bot.core.reading import names
from bot.features.sheets import sheet_lists
from bot.features.sheets.reader.pasted import Pasted, read
from bot.features.sheets.records import DraftCard
from bot.features.sheets.sheet_lists import LISTS
from bot.model.values import MAX_PROSE
from ordo_rules.names import fold

from . import drafts
from .draft_fields import APTITUDES

_MOST_APTITUDES = len(APTITUDES) // 2 + 1
_ANYTHING = "Xyz"


def text_of(card: DraftCard) -> str:
    return "".join(card.source)


def keeping(card: DraftCard, text: str) -> DraftCard:
    text = text.replace("\0", "")
    return replace(card, source=tuple(text[at : at + MAX_PROSE] for at in range(0, len(text), MAX_PROSE)))


def is_whole(card: DraftCard, before: Pasted, part: Pasted, text: str) -> bool:
    """It has its Aptitudes and more, and repeats them or opens with a name. Below secrets, it needs the same name."""
    given, name = part.fields.keys() & APTITUDES, part.fields.get("name", "")
    if len(given) < _MOST_APTITUDES or given == part.fields.keys():
        return False
    if card.under_secrets:
        return names.is_same(name, card.fields.get("name", "?"))
    held = {*drafts.handmade(card), *before.fields}
    is_named_again = _opens_with_name(part, text) and "name" in held and not card.guessed
    return is_named_again or len(given & held) >= _MOST_APTITUDES


def renames(card: DraftCard, before: Pasted, part: Pasted, text: str) -> bool:
    """It opens with a second name, where no heading would make a public label someone else's."""
    if card.guessed or "name" not in before.fields or not _opens_with_name(part, text):
        return False
    return read(f"{text_of(card)}\nOccupation : {_ANYTHING}").latest.get("occupation") == _ANYTHING


def _opens_with_name(part: Pasted, text: str) -> bool:
    name = "" if part.guessed else part.fields.get("name", "")
    return bool(name) and name.split()[-1] in text.lstrip().partition("\n")[0]


def is_correction(before: Pasted, whole: Pasted, part: Pasted) -> bool:
    """It gives a text or a figure again, and what stands above it bars nothing of it."""
    given = {name: value for name, value in part.fields.items() if name != "name" or not part.guessed}
    is_free = all(set(_lines(given, name)) <= set(_lines(whole.fields | whole.latest, name)) for name in given)
    is_free |= given.keys() <= set(APTITUDES) and not (part.unread or whole.under_secrets)  # even below a list
    return is_free and any(name in before.fields and name not in (*LISTS, "name") for name in given)


def taken_back(card: DraftCard, before: Pasted, whole: Pasted) -> DraftCard:
    """Without what the earlier parts gave and the whole text does not. What was changed by hand since then stays."""
    fields = dict(card.fields)
    for name, value in before.fields.items():
        if name in LISTS and name in fields:
            gone = set(_lines(before.fields, name)) - set(_lines(whole.fields, name))
            fields[name] = "\n".join(each for each in _lines(fields, name) if each not in gone)
        elif fields.get(name) == value != whole.fields.get(name):
            del fields[name]
            fields |= {name: ""} if name in APTITUDES else {}
    unread = tuple(each for each in card.unread if each in whole.unread or each not in before.unread)
    guessed = card.guessed or (whole.guessed and not before.guessed and fields.get("name") == whole.fields.get("name"))
    return replace(card, fields=fields, unread=unread, guessed=guessed and "name" in fields)


def added(card: DraftCard, before: Pasted, whole: Pasted, part: Pasted) -> Pasted:
    """What the whole text gives that the earlier parts did not. Items that only go on with a list join it."""
    fields = {name: value for name, value in whole.fields.items() if name not in LISTS}
    fields = {name: value for name, value in fields.items() if value != before.fields.get(name)}
    for name in LISTS:
        earlier = set(_lines(before.fields, name)) - set(_lines(part.fields, name))
        if new := "\n".join(each for each in _lines(whole.fields, name) if each not in earlier):
            fields[name] = new if name in part.fields or card.drawn else joined(card, name, new)
    return Pasted(fields, tuple(each for each in whole.unread if each not in before.unread), whole.guessed)


def joined(card: DraftCard, name: str, items: str) -> str:
    return "\n".join(dict.fromkeys([*_lines(card.fields, name), *items.splitlines()]))


def updated(card: DraftCard, name: str, items: str) -> str:
    """They join the list, and replace any item of the same name."""
    newer = {_item_names(name, each) for each in items.splitlines()}
    kept = [each for each in _lines(card.fields, name) if _item_names(name, each) not in newer]
    return "\n".join([*kept, *items.splitlines()])


def _item_names(name: str, line: str) -> tuple[str, ...]:
    return tuple(fold(each.name or each.line) for each in sheet_lists.read(name, line, lenient=True))


def loses(card: DraftCard, fields: Form, name: str) -> bool:
    if name in LISTS:
        return not set(_lines(card.fields, name)) <= set(_lines(fields, name))
    return fields.get(name) != card.fields[name]


def _lines(fields: Form, name: str) -> list[str]:
    return fields.get(name, "").splitlines()
