"""The shape of a stored document, read from its record's types."""

import dataclasses
from dataclasses import dataclass, field
from functools import cached_property
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints

from bot.model.people import Member, Text, Who
from bot.model.pictures import Picture
from bot.model.rule_values import StoredAs
from bot.model.values import Is

REFERENCES = (Who, Member, Text, Picture)


@dataclass(frozen=True, eq=False)
class Shape:
    type: Any
    marks: frozenset[Is] = frozenset()
    fields: dict[str, "Shape"] = field(default_factory=dict)  # of a dataclass
    item: "Shape | None" = None  # of a list, a tuple or a dict

    def child(self, step: str) -> "Shape | None":
        return self.fields.get(step) or (self.item if self.type is dict else None)

    def marked(self, mark: Is) -> tuple[str, ...]:
        return self._by_mark.get(mark, ())

    @cached_property
    def personal(self) -> bool:
        """Whether it may hold a person, a character or their words."""
        own = not self.marks.isdisjoint((Is.USER, Is.CHARACTER, Is.SHEET_TEXT, Is.PHRASE))
        return own or bool(self.personal_fields) or bool(self.item and self.item.personal)

    @cached_property
    def pictured(self) -> bool:
        """Whether it may hold a picture."""
        return self.type is Picture or bool(self.pictured_fields) or bool(self.item and self.item.pictured)

    @cached_property
    def pictured_fields(self) -> dict[str, "Shape"]:
        return {name: each for name, each in self.fields.items() if each.pictured}

    @cached_property
    def personal_fields(self) -> dict[str, "Shape"]:
        return {name: each for name, each in self.fields.items() if each.personal}

    @cached_property
    def subject(self) -> str | None:
        """The field that names the character whose sheet texts it holds."""
        return "who" if "who" in self.fields and self.fields["who"].type is Who else None

    @cached_property
    def _by_mark(self) -> dict[Is, tuple[str, ...]]:
        return {mark: tuple(name for name, each in self.fields.items() if mark in each.marks) for mark in Is}


_SHAPES: dict[type, Shape] = {}


def shape_of(record: type) -> Shape:
    if record not in _SHAPES:
        _SHAPES[record] = _shape(record, [], record.__name__)
    return _SHAPES[record]


def _shape(hint: Any, notes: list[Any], where: str) -> Shape:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _shape(arguments[0], [*notes, *arguments[1:]], where)
    if origin in (Union, UnionType):
        (present,) = (each for each in arguments if each is not NoneType)
        return _shape(present, notes, where)
    marks = frozenset(each for each in notes if isinstance(each, Is))
    if marks & {Is.PHRASE, Is.OPAQUE}:
        return Shape(object, marks)
    if origin in (list, tuple, dict):
        item = _shape(arguments[origin is dict], [], where)
        return Shape(dict if origin is dict else list, marks, item=item)
    if isinstance(hint, type) and dataclasses.is_dataclass(hint):
        fields = {name: _shape(each, [], f"{where}.{name}") for name, each in _hints(hint, notes).items()}
        return Shape(hint, marks, fields)
    if hint in (int, str, float, Any) and len(notes) == len(marks):
        raise TypeError(f"{where} must say what it is, with a type of bot.model.values or bot.model.rule_values")
    return Shape(hint, marks)


def _hints(record: type, notes: list[Any]) -> dict[str, Any]:
    if declared := next((each for each in notes if isinstance(each, StoredAs)), None):
        return declared.fields
    hints = get_type_hints(record, include_extras=True)
    return {each.name: hints[each.name] for each in dataclasses.fields(record)}


def is_opaque(record: type) -> bool:
    return bool(shape_of(record).marked(Is.OPAQUE))
