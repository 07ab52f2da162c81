"""A Loge: one table, with its Orators, settings and séances."""

from bisect import bisect_right
from dataclasses import dataclass, field
from typing import Literal

from ordo_rules.house_rules import STANDARD

from .people import Text
from .places.rooms import Reader, Room
from .records import Record, stored
from .rule_values import StoredHouseRules
from .values import Count, DiscordId, EntryNumber, Line, Local, RecordId, SetByImport, Unjournaled, UserId

Language = Literal["fr", "en"]

MAX_ORATORS = 20


@dataclass(frozen=True, slots=True)
class Posted:
    """Where a message is."""

    channel: DiscordId
    message: DiscordId


@stored("loge")
@dataclass(frozen=True, slots=True)
class Loge(Record):
    id: Local[DiscordId]
    name: SetByImport[Line] = ""  # empty for the server's default Loge
    # Channel or category id -> rank. Of two Loges that claim one, the higher rank has it, so that binding
    # a channel, or undoing that, changes a single Loge.
    channels: Local[dict[DiscordId, Count]] = field(default_factory=dict)
    orators: SetByImport[tuple[UserId, ...]] = ()
    language: Language = "fr"
    rules: StoredHouseRules = STANDARD
    seance_starts: tuple[EntryNumber, ...] = ()
    seance_ended: bool = False
    scenarios: Count = 0  # how many have ended
    between_scenarios: bool = False  # no séance has begun since the last one ended
    bond: Text | None = None  # why its Magisters act together
    timezone: Line = ""  # of the dates in its exports; empty for the host's
    board: Local[Posted | None] = None
    rooms: Unjournaled[dict[DiscordId, Room]] = field(default_factory=dict)  # by channel or private thread
    former_players: Unjournaled[tuple[Reader, ...]] = ()  # who lately lost a Magister, and at which entry
    keepers: Unjournaled[tuple[UserId, ...]] = ()  # who kept secrets with no Magister, before stand-ins were named
    lent_at: Unjournaled[dict[RecordId, EntryNumber]] = field(default_factory=dict)  # by character, its last 0.2.0 loan
    forms_sent: Local[Unjournaled[tuple[Line, ...]]] = ()  # the marks of the latest, see ``edits.count_once``

    @property
    def seance_number(self) -> int:
        """The current séance, counted from 1. Play before the first one is séance 0."""
        return len(self.seance_starts)

    @property
    def seance_start(self) -> int:
        """The entry that began the current séance."""
        return self.seance_starts[-1] if self.seance_starts else 0

    def seance_of(self, entry: int) -> int:
        return bisect_right(self.seance_starts, entry)

    def start_before(self, entry: int) -> int:
        """The first entry of the séance that this one closes, or follows."""
        return (1, *self.seance_starts)[self.seance_of(entry - 1)]

    def is_playable(self, last_entry: int) -> bool:
        began = [0, *self.seance_starts]
        return began == sorted(set(began)) and began[-1] <= last_entry and len(self.orators) <= MAX_ORATORS
