"""Which cards may show an uploaded portrait. A card names its characters by id, and any NPC as 0."""

from collections.abc import Iterable, Iterator

from bot.db.play.unit_of_work import UnitOfWork
from bot.model.journal import Change
from bot.model.storing.documents import Document
from bot.model.storing.visiting import Visitor

_FIELD = "image"


def withdrawn(work: UnitOfWork) -> set[int]:
    """Those who lose theirs by an undo or a removal. A new portrait is no reason to edit older messages."""
    changes = _of_portraits(work.entry.changes if work.entry else ())
    return {who for who, before, after in changes if before and before != after and (work.undone or not after)}


def uploaded_by(user: int, changes: Iterable[Change]) -> set[int]:
    return {who for who, _, after in _of_portraits(changes) if isinstance(after, dict) and after.get("by") == user}


def may_show(card: Document, characters: set[int]) -> bool:
    (visitor := Visitor()).record("card", card)
    return not visitor.characters.isdisjoint(characters)


def _of_portraits(changes: Iterable[Change]) -> Iterator[tuple[int, object, object]]:
    """Whose it is, then the picture before and after."""
    for kind, key, path, before, after in changes:
        if kind in ("character", "npc") and path in ([], [_FIELD]):
            both = [each if path else each and each.get(_FIELD) for each in (before, after)]
            yield key if kind == "character" else 0, both[0], both[1]
