"""Things to say, as JSON: a message key and its values, put into words only when someone reads them.

A value is a number, a user's text, a list of values, or one of ``{"term": key, ...}``, ``{"who": id, "name": ...}``,
``{"member": id, "name": ...}`` and ``{"dice": chains}``.
"""

from collections.abc import Iterator
from enum import Enum
from typing import Any

from ordo_rules.aptitudes import Aptitude
from ordo_rules.dice import Throw

from .people import Member, Who

Phrase = dict[str, Any]


def term(key: str, /, **values: object) -> Phrase:
    return {"term": key} | {name: encode(value) for name, value in values.items()}


def shown_dice(thrown: Throw | None) -> Phrase:
    return {"dice": thrown or ()}


def encode(value: object) -> Any:
    match value:
        case Aptitude():
            return value.label
        case Enum():
            return {"term": f"{type(value).__name__.lower()}-{value.value}"}
        case Who():
            return {"who": value.id, "name": value.name}
        case Member():
            return {"member": value.id, "name": value.name}
        case list() | tuple():
            return [encode(each) for each in value]
    return value


def characters_named(value: object) -> Iterator[int]:
    """The ids of the characters that a phrase names."""
    if isinstance(value, dict) and "term" not in value:
        if value.get("who"):
            yield value["who"]
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            if isinstance(each, dict | list):
                yield from characters_named(each)
