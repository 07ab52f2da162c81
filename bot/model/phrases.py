"""Things to say, as JSON: a message key and its values, put into words only when someone reads them.

A value is a number, a text, a list of values, or one of ``{"term": key, ...}``, ``{"who": id, "name": ...}``,
``{"member": id, "name": ...}``, ``{"words": ..., "by": id}`` and ``{"dice": chains}``. A bare text is the game's or the
table's: in a stored phrase, a person's words or a sheet's are a ``Text``, so that an erasure can find them.
"""

from collections.abc import Iterator
from enum import Enum
from types import NoneType
from typing import Any

from ordo_rules.aptitudes import Aptitude
from ordo_rules.dice import Throw

from .people import Member, Text, Who
from .values import Phrase as Phrase

_AS_THEY_ARE = frozenset((str, int, bool, dict, NoneType))  # most values, and no enumeration


def term(key: str, /, **values: object) -> Phrase:
    phrase = {"term": key}
    for name, value in values.items():
        phrase[name] = encode(value)
    return phrase


def shown_dice(thrown: Throw | None) -> Phrase:
    return {"dice": thrown or ()}


def encode(value: object) -> Any:
    if type(value) in _AS_THEY_ARE:
        return value
    match value:
        case Aptitude():
            return value.label
        case Enum():
            return {"term": f"{type(value).__name__.lower()}-{value.value}"}
        case Who():
            return {"who": value.id, "name": value.name} | ({"user": value.user} if value.user else {})
        case Text():
            return {"words": value.words} | ({"of": value.of} if value.of else {"by": value.by or 0})
        case Member():
            return {"member": value.id, "name": value.name}
        case list() | tuple():
            return [encode(each) for each in value]
    return value


def decode(value: dict[str, Any]) -> Who | Member | Text | None:
    """What a value that is no term stands for. None for dice."""
    if "who" in value:
        return Who(value["who"], value["name"], value.get("user"))
    if "member" in value:
        return Member(value["member"], value["name"])
    return Text(value["words"], value.get("by"), value.get("of")) if "words" in value else None


def characters_named(value: object) -> Iterator[int]:
    """The ids of the characters that a phrase names."""
    return filter(None, everyone_named(value))


def everyone_named(value: object) -> Iterator[int]:
    """The same, with 0 for each NPC."""
    if isinstance(value, dict) and "term" not in value:
        if "who" in value:
            yield value["who"]
    elif isinstance(value, (dict, list)):
        for each in value.values() if isinstance(value, dict) else value:
            if isinstance(each, (dict, list)):
                yield from everyone_named(each)
