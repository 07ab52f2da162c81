"""What a card may consult of its Loge."""

from collections.abc import Iterable, Mapping
from typing import Any, Protocol

from .cast import Npc
from .loge import Loge
from .magister import Magister
from .people import Who
from .records import R


class LogeView(Protocol):
    @property
    def loge(self) -> Loge: ...

    @property
    def magisters(self) -> Mapping[int, Magister]: ...

    @property
    def cast(self) -> Mapping[int, Npc]: ...

    @property
    def cards(self) -> Mapping[int, Any]:
        """Those that are in memory."""

    def all(self, record: type[R]) -> Mapping[int, R]:
        """The records of any class that are in memory, by id."""


def is_gone(view: LogeView, who: Who) -> bool:
    """Dead or deleted. An NPC never is."""
    magister = view.magisters.get(who.id)
    return bool(who.id) and (magister is None or magister.sheet.vitals.dead)


def fit(view: LogeView, characters: Iterable[int]) -> list[Who]:
    """Those of them who are still there, and conscious."""
    return [each.who for each in map(view.magisters.get, characters) if each and each.sheet.vitals.conscious]


def is_out(view: LogeView, npc: int) -> bool | None:
    """None for an NPC that is not in the cast."""
    return view.cast[npc].is_out if npc in view.cast else None
