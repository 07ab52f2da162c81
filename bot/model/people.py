"""How stored data refers to a person, a character, and what they wrote."""

from dataclasses import dataclass

from .values import CharacterId, Line, Prose, UserId


@dataclass(frozen=True, slots=True)
class Member:
    """A Discord user, under the name they had at the time."""

    id: UserId
    name: Line


@dataclass(frozen=True, slots=True)
class Who:
    """A character, under the name it had at the time. An NPC, or a player with no sheet, has id 0."""

    id: CharacterId
    name: Line
    user: UserId | None = None  # the player with no sheet whose name this is


@dataclass(frozen=True, slots=True)
class Text:
    """Words, and who wrote them: a person, or whoever filled in a character's sheet."""

    words: Prose
    by: UserId | None = None
    of: CharacterId | None = None
