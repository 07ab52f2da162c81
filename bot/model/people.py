"""How stored data refers to a person or a character."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Member:
    """A Discord user, under the name they had at the time."""

    id: int
    name: str


@dataclass(frozen=True, slots=True)
class Who:
    """A character, under the name it had at the time. An NPC, or a player with no sheet, has id 0."""

    id: int
    name: str
