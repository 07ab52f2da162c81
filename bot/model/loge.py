"""A Loge: one table, with its Orators, settings and séances."""

from dataclasses import dataclass, field
from typing import Literal

from ordo_rules.house_rules import STANDARD, HouseRules

Language = Literal["fr", "en"]


@dataclass(frozen=True, slots=True)
class Posted:
    """Where a message is."""

    channel: int
    message: int


@dataclass(frozen=True, slots=True)
class Loge:
    id: int
    name: str = ""  # empty for the server's default Loge
    # Channel or category id -> rank. Of two Loges that claim one, the higher rank has it, so that binding
    # a channel, or undoing that, changes a single Loge.
    channels: dict[int, int] = field(default_factory=dict)
    orators: tuple[int, ...] = ()
    language: Language = "fr"
    rules: HouseRules = STANDARD
    seances: tuple[int, ...] = ()  # the journal entry that began each
    adjourned: bool = False  # the latest séance has ended
    scenarios: int = 0  # how many have ended
    board: Posted | None = None

    @property
    def seance_number(self) -> int:
        """The current séance, counted from 1. Play before the first one is séance 0."""
        return len(self.seances)

    @property
    def seance_start(self) -> int:
        return self.seances[-1] if self.seances else 0
