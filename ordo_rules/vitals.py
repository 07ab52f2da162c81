"""The Obscur and Sang gauges, and the state that follows from them."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from .errors import require

FULL_SANG = 6
STARTING_OBSCUR = 6
_PENALTIES = {2: 1, 1: 2}


class State(StrEnum):
    CONSCIOUS = "conscious"
    UNCONSCIOUS = "unconscious"
    AGONY = "agony"
    DEAD = "dead"


@dataclass(frozen=True, slots=True)
class Vitals:
    obscur: int = STARTING_OBSCUR
    obscur_max: int = STARTING_OBSCUR
    sang: int = FULL_SANG
    sacrificed: int = 0  # Sang turned into Obscur, which Regain cannot restore
    untreated: int = 0  # Sang lost to wounds since the last first aid or rest
    rested: int = 0  # hours toward the next point of Sang
    agony: int | None = None  # Endurer attempts left, while the agony lasts
    dead: bool = False

    def __post_init__(self) -> None:
        require(self.obscur_max >= 1 and 0 <= self.obscur <= self.obscur_max, "obscur-range", most=self.obscur_max)
        require(min(self.sang, self.sacrificed) >= 0 and self.restorable >= 0, "sang-range", most=FULL_SANG)
        require(min(self.untreated, self.rested, self.agony or 0) >= 0, "negative-counter")
        dying = self.dead + (self.agony is not None)
        require(dying <= (self.sang == 0), "state-mismatch")

    @property
    def state(self) -> State:
        if self.dead:
            return State.DEAD
        if self.agony is not None:
            return State.AGONY
        return State.CONSCIOUS if self.obscur and self.sang else State.UNCONSCIOUS

    @property
    def conscious(self) -> bool:
        return self.state is State.CONSCIOUS

    @property
    def penalty(self) -> int:
        """The extra successes that Aptitude rolls need: 1 at Sang 2, 2 at Sang 1."""
        return _PENALTIES.get(self.sang, 0)

    @property
    def restorable(self) -> int:
        """The missing Sang, sacrificed points aside."""
        return FULL_SANG - self.sacrificed - self.sang

    def with_sang(self, sang: int, **others: Any) -> "Vitals":
        """Ruling: the hours saved toward the next point are lost when Sang changes."""
        return replace(self, sang=sang, rested=self.rested if sang == self.sang else 0, **others)

    def recovered(self, sang: int, sacrificed: int) -> "Vitals":
        """With more Sang, which ends an agony. At full health no wound is left to treat or to rest from."""
        healed = self.with_sang(sang, sacrificed=sacrificed, agony=None)
        return replace(healed, untreated=0, rested=0) if sang == FULL_SANG else healed

    def require_alive(self) -> None:
        require(not self.dead, "dead")

    def require_conscious(self) -> None:
        """Ruling: the unconscious make no Aptitude roll and use no Obscur, sacrifice or Atout."""
        self.require_alive()
        require(self.agony is None, "in-agony")
        require(self.sang, "unconscious-sang")
        require(self.obscur, "unconscious-obscur")
