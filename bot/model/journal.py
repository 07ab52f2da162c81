"""A journal entry: who did what, who may know, and each field before and after."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

from .magister import GAUGES
from .people import Member
from .phrases import Phrase, characters_named
from .places.sight import Venue

Tally = tuple[int, ...]
"""How many 1s, 2s... 6s a Loge has thrown in the open."""

NO_DICE: Tally = (0,) * 6


def tally_between(before: Tally, after: Tally) -> Tally:
    return tuple(now - then for now, then in zip(after, before, strict=True))


class Audience(IntEnum):
    EVERYONE = 0
    GAUGES = 1  # a secret, whose change to the gauges is announced to the table
    SECRET = 2  # the Orators and the entry's confidant
    NOBODY = 3  # a step in a draft or a question, which is not play


class UndoBy(IntEnum):
    NOBODY = 0
    ORATOR = 1
    AUTHOR = 2


class Change(NamedTuple):
    """One field of one record. An empty path is the whole record, and None means absent."""

    kind: str
    id: int
    path: list[str]
    before: Any
    after: Any

    def overlaps(self, other: "Change") -> bool:
        shared = min(len(self.path), len(other.path))
        return self[:2] == other[:2] and self.path[:shared] == other.path[:shared]


def is_gauge(change: Change) -> bool:
    return change.kind == "character" and bool(change.path) and change.path[-1] in GAUGES


@dataclass(frozen=True, slots=True)
class Entry:
    number: int  # counted from 1 in each Loge; what the entry creates takes it as its id
    at: int  # Unix time
    actor: Member
    channel: int
    action: str
    story: list[Phrase]
    audience: Audience
    confidant: int
    undo_by: UndoBy
    characters: list[int]  # the main one first; not read back from the database
    changes: list[Change]
    tally: Tally  # running, so that statistics never read the whole journal
    undone_by: int | None = None
    private_in: int = 0  # see ``Venue``

    @property
    def venue(self) -> Venue:
        return Venue(self.channel, self.private_in)

    @property
    def names(self) -> dict[int, str]:
        """Those of its actor and of the members that its story names, by id."""
        values = (each for phrase in self.story for each in phrase.values() if isinstance(each, dict))
        found = {each["member"]: each["name"] for each in values if "member" in each and "term" not in each}
        return {user: name for user, name in (found | {self.actor.id: self.actor.name}).items() if user and name}

    @property
    def moves_gauges(self) -> bool:
        return any(map(is_gauge, self.changes))


def characters_in(story: list[Phrase], changes: list[Change]) -> list[int]:
    """The main one first."""
    return list(dict.fromkeys([*characters_named(story), *(each.id for each in changes if each.kind == "character")]))
