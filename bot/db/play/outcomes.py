"""What a batch hands back for a job that has to wait. The job waits in its own task, where it holds up no other."""

from dataclasses import dataclass
from typing import Any

from .state import LogeState


@dataclass(frozen=True, slots=True)
class NotLoaded:
    """It did not run: its Loge is not in memory, and is too large to be loaded while others wait."""

    head: LogeState


@dataclass(frozen=True, slots=True)
class Throttled:
    """It did not run: its server has just kept the writer for long."""

    seconds: float


@dataclass(frozen=True, slots=True)
class Unanswered:
    """It ran, but the answer to its commit was lost. The outcome stands only if PostgreSQL did commit."""

    transaction: int
    outcome: Any
