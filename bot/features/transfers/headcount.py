"""A file that comes through Discord holds no more Magisters, NPCs and waiting cards than play allows in a Loge."""

from collections import Counter
from collections.abc import Iterator

from bot.core import context
from bot.core.table import roster
from bot.model import cast
from bot.model.cards import Card
from bot.model.magister import LateMagister, Magister, ReservedSheet
from bot.model.records import Record
from ordo_rules.errors import require


class Headcount:
    def __init__(self) -> None:
        self._counts: Counter[tuple[str, int]] = Counter()

    def add(self, record: Record) -> None:
        """One that is loaded with its Loge."""
        for what, whose, most in _counted_as(record):
            self._counts[what, whose] += 1
            require(self._counts[what, whose] <= most, "loge-file-past-limit", what=what, most=most)


def _counted_as(record: Record) -> Iterator[tuple[str, int, int]]:
    """Each limit that it counts towards: of what, for which player or for the whole Loge (0), and how many."""
    match record:
        case LateMagister():
            yield "late", 0, roster.MAX_IN_LOGE
        case ReservedSheet():
            yield "magisters", 0, roster.MAX_IN_LOGE
        case Magister():
            yield "magisters", 0, roster.MAX_IN_LOGE
            yield "owned", record.owner, roster.MAX_CHARACTERS
        case cast.Npc():
            yield "npcs", 0, cast.MAX_CAST
        case Card() if record.pending:
            yield "cards", 0, context.MAX_WAITING
