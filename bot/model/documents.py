"""Records as JSON documents, and the differences between two of them."""

from collections.abc import Callable, Iterable, Iterator
from copy import deepcopy
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from . import cards, fights
from .cards import Card
from .journal import Change
from .loge import Loge
from .magister import AtoutUse, Magister

Record = Loge | Magister | AtoutUse | Card
Document = dict[str, Any]

CARDS: dict[str, type[Card]] = {
    card.KIND: card
    for card in (
        cards.RollCard,
        cards.AskCard,
        cards.AidCard,
        cards.AgonyCard,
        cards.DamageCard,
        cards.HazardCard,
        cards.AwardCard,
        cards.ApprovalCard,
        cards.DraftCard,
        cards.ConfirmCard,
        fights.FightCard,
        fights.OutcomeCard,
    )
}
KINDS: dict[type[Record], str] = {Loge: "loge", Magister: "character", AtoutUse: "use"}
KINDS |= dict.fromkeys(CARDS.values(), "card")
_UNJOURNALED = ("home", "counted")  # facts about a card that no undo takes back
_TYPES = {kind: record for record, kind in KINDS.items()}


# Each is built on first use, which keeps start-up short.
adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def dump(record: Record) -> Document:
    document: Document = adapter(type(record)).dump_python(record, mode="json", exclude_none=True)
    if isinstance(record, Card):
        document["kind"] = record.KIND
    return document


def load(kind: str, document: Document) -> Any:
    """The record, once the rules have checked it."""
    return adapter(CARDS[document["kind"]] if kind == "card" else _TYPES[kind]).validate_python(document)


def differences(kind: str, record_id: int, before: Document | None, after: Document | None) -> list[Change]:
    return [Change(kind, record_id, *each) for each in _compare([], _journaled(before), _journaled(after))]


def reverted(document: Document | None, changes: Iterable[Change]) -> Document | None:
    """The document with each changed field put back."""
    document = deepcopy(document)
    for change in changes:
        if not change.path:
            whole: Document | None = deepcopy(change.before)
            return whole
        parent: Any = document
        for step in change.path[:-1]:
            parent = parent[step]
        if change.before is None:
            parent.pop(change.path[-1], None)
        else:
            parent[change.path[-1]] = change.before
    return document


def _journaled(document: Document | None) -> Document | None:
    if document and not document.keys().isdisjoint(_UNJOURNALED):
        return {key: value for key, value in document.items() if key not in _UNJOURNALED}
    return document


def _compare(path: list[str], before: Any, after: Any) -> Iterator[tuple[list[str], Any, Any]]:
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            if before.get(key) != after.get(key):
                yield from _compare([*path, key], before.get(key), after.get(key))
    elif before != after:
        yield path, before, after
