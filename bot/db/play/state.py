"""A server's Loges, and what is held in memory of one of them."""

import secrets
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from bot.model.cast import Npc
from bot.model.journal import NO_DICE, Tally
from bot.model.loge import Loge
from bot.model.magister import Magister
from bot.model.records import R, of_class

Key = tuple[str, int]  # a record's kind and id

_ERA_BITS = 20
_COUNTER_BITS = 32  # of a stamp, below its era


@dataclass(frozen=True, slots=True)
class Damaged:
    """What is known of a record that cannot be read."""

    key: str | None
    owner: int | None


@dataclass(frozen=True, slots=True)
class LogeState:
    loge: Loge
    entries: int = 0  # the latest entry's number; 0 while the Loge is not stored
    tally: Tally = NO_DICE
    stamp: int = 0
    records: Mapping[str, Mapping[int, Any]] | None = None  # those that are kept, by kind and id; None until loaded
    damaged: Mapping[Key, Damaged] = field(default_factory=dict)
    people: frozenset[int] = frozenset()  # some of those who are in its index
    names: Mapping[int, str] = field(default_factory=dict)  # of its people, loaded with its records

    @property
    def era(self) -> int:
        """Drawn anew by each restore, after which numbers are used again. 0 until the first."""
        return self.stamp >> _COUNTER_BITS

    @property
    def magisters(self) -> Mapping[int, Magister]:
        return self.records.get("character", {}) if self.records else {}

    @property
    def cast(self) -> Mapping[int, Npc]:
        return self.records.get("npc", {}) if self.records else {}

    @property
    def cards(self) -> Mapping[int, Any]:
        return self.records.get("card", {}) if self.records else {}

    def all(self, record: type[R]) -> Mapping[int, R]:
        return of_class(self.records or {}, record)


def stamp_of_new_era() -> int:
    """Random, since one backup may be restored twice."""
    return (secrets.randbelow(2**_ERA_BITS - 1) + 1) << _COUNTER_BITS


def new_loge_id() -> int:
    """Random, so that a button never meets a later Loge under the id of a deleted one."""
    return secrets.randbits(52) + 1


@dataclass(frozen=True, slots=True)
class Server:
    """Its Loges without their records, as of one revision of its row."""

    id: int
    revision: int = 0
    loges: dict[int, LogeState] = field(default_factory=dict)

    def loge_at(self, places: Iterable[int]) -> LogeState:
        """The Loge bound to the first place that has one, or else the default Loge."""
        for place in places:
            if claims := [state for state in self.loges.values() if place in state.loge.channels]:
                return max(claims, key=lambda state: state.loge.channels[place])
        unnamed = (state for state in self.loges.values() if not state.loge.name)
        return min(unnamed, key=lambda state: len(state.damaged), default=None) or LogeState(Loge(new_loge_id()))
