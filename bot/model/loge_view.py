"""What a card may consult of its Loge."""

from collections.abc import Mapping
from typing import Any, Protocol

from .loge import Loge
from .magister import Magister
from .people import Who


class LogeView(Protocol):
    @property
    def loge(self) -> Loge: ...

    @property
    def magisters(self) -> Mapping[int, Magister]: ...

    @property
    def cards(self) -> Mapping[int, Any]:
        """Those that are in memory."""


def is_gone(view: LogeView, who: Who) -> bool:
    """Dead or deleted. An NPC never is."""
    magister = view.magisters.get(who.id)
    return bool(who.id) and (magister is None or magister.sheet.vitals.dead)
