"""The version of the stored documents, and the steps from each earlier one. The database and Loge files share them."""

from collections.abc import Callable
from typing import Any, Protocol

from bot.model.loge import Loge

from . import version_2, version_3
from .witnesses import KEPT_SINCE, Witnesses

Json = dict[str, Any]


class Step(Protocol):
    """Made anew for each Loge, whose entries it is given oldest first."""

    def record(self, kind: str, document: Json) -> Json: ...

    def entry(self, entry: Json) -> Json:
        """It holds at least ``actor``, ``story`` and ``changes``, as a Loge file writes them."""


_STEPS: list[Callable[[], Step]] = [version_2.Step, version_3.Step]
VERSION = len(_STEPS) + 1


class Upgrade:
    """One Loge, from its version to ours."""

    def __init__(self, version: int) -> None:
        self._steps = [make() for make in _STEPS[version - 1 :]]
        self._version = version

    def witnesses(self, loge: Loge) -> Witnesses | None:
        """To be given the upgraded entries, if the Loge itself has something to learn from them."""
        return Witnesses(loge) if self._version < KEPT_SINCE else None

    def record(self, kind: str, document: Json) -> Json:
        for step in self._steps:
            document = step.record(kind, document)
        return document

    def entry(self, entry: Json) -> Json:
        for step in self._steps:
            entry = step.entry(entry)
        return entry
