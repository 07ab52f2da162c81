"""Records as JSON documents, and the differences between two of them."""

from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from functools import cache, lru_cache
from typing import Any

from pydantic import TypeAdapter

from bot.model.journal import Change
from bot.model.records import Record, classes_of, kind_of
from bot.model.values import Is
from ordo_rules.errors import RuleError

from .shapes import REFERENCES, Shape, shape_of

Document = dict[str, Any]

MALFORMED = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RuleError)
"""Data of the wrong shape fails in many ways, and all mean the same to whoever reads it."""

# Each is built on first use, which keeps start-up short.
adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def dump(record: Record) -> Document:
    document: Document = adapter(type(record)).dump_python(record, mode="json", exclude_none=True)
    if variant := getattr(record, "KIND", None):
        document["kind"] = variant
    return document


def class_of(kind: str, document: Document) -> type[Record]:
    return classes_of(kind)[document.get("kind")]


def load(kind: str, document: Document) -> Any:
    """The record, once its types and the rules have checked it. An unknown key is an error, never a lost value."""
    fields = {name: value for name, value in document.items() if name != "kind"}
    return adapter(class_of(kind, document)).validate_python(fields, extra="forbid")


def shapes_at(kind: str, path: list[str], value: Any) -> tuple[Shape, ...]:
    """What a value may be, there. A path into a card fits as many shapes as there are cards with that field."""
    return _shapes_below(kind, tuple(path)) if path else (shape_of(class_of(kind, value)),)


@lru_cache(maxsize=1024)
def _shapes_below(kind: str, path: tuple[str, ...]) -> tuple[Shape, ...]:
    shapes = [shape_of(each) for each in classes_of(kind).values()]
    for step in path:
        shapes = [child for each in shapes if (child := each.child(step))]
    return tuple({(each.type, each.marks, each.item and each.item.type): each for each in shapes}.values())


def without(document: Document, names: tuple[str, ...]) -> Document:
    return {name: value for name, value in document.items() if name not in names} if names else document


def differences(record: type[Record], record_id: int, before: Document | None, after: Document | None) -> list[Change]:
    shape = shape_of(record)
    before, after = (each and without(each, shape.marked(Is.UNJOURNALED)) for each in (before, after))
    return [Change(kind_of(record), record_id, *each) for each in _compare([], before, after, shape)]


def reverted(document: Document | None, changes: Sequence[Change]) -> Document | None:
    """The document with each changed field put back."""
    if replaced := next((each for each in changes if not each.path), None):
        whole: Document | None = deepcopy(replaced.before)
        return whole
    document = deepcopy(document)
    for change in changes:
        parent: Any = document
        for step in change.path[:-1]:
            parent = parent[step]
        if change.before is None:
            parent.pop(change.path[-1], None)
        else:
            parent[change.path[-1]] = change.before
    return document


def _compare(path: list[str], before: Any, after: Any, shape: Shape | None) -> Iterator[tuple[list[str], Any, Any]]:
    if shape and isinstance(before, dict) and isinstance(after, dict) and not (path and _is_one(shape, before, after)):
        for key in before | after:
            if before.get(key) != after.get(key):
                yield from _compare([*path, key], before.get(key), after.get(key), shape.child(key))
    elif before != after:
        yield path, before, after


def _is_one(shape: Shape, before: Document, after: Document) -> bool:
    """It changes whole, so that the journal never holds words without whose they are."""
    other_subject = shape.subject is not None and before.get(shape.subject) != after.get(shape.subject)
    return other_subject or shape.type in REFERENCES or Is.PHRASE in shape.marks
