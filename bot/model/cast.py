"""An NPC of the Orator's cast."""

from dataclasses import dataclass, replace
from functools import cached_property

from ordo_rules import npcs
from ordo_rules.errors import RuleError
from ordo_rules.names import fold
from ordo_rules.npcs import NpcLevel

from .links import Link
from .people import Text, Who
from .pictures import Picture
from .places.sight import THROUGHOUT, Sight, Venue
from .records import Record, stored
from .rule_values import StoredWeapon
from .values import Count, EntryNumber, Line, RecordId, entry_number

MAX_CAST = 1000
MAX_THREADS = 25  # private ones that remember an NPC. Every channel does


@dataclass(frozen=True, slots=True)
class Appearance(Venue):
    entry: EntryNumber = THROUGHOUT  # the first there, for when the place is gone; 0.2.0 did not say

    @property
    def venue(self) -> Venue:
        return Venue(self.channel, self.private_in)

    @property
    def in_private_thread(self) -> bool:
        return self.private_in not in (0, self.channel)


@stored("npc")
@dataclass(frozen=True, kw_only=True)
class Npc(Record):
    id: RecordId = 0  # 0 for one that is not in the cast
    name: Line
    renamed_at: EntryNumber = 0
    level: NpcLevel | None = None  # asked when it first rolls or fights
    weapon: StoredWeapon | None = None
    sang: Count | None = None  # the wounds that fell it, where the Orator set them
    wounds: Count = 0
    note: Text | None = None  # for Orators alone
    portrait: Link = ""
    image: Picture | None = None  # an uploaded portrait, which is shown rather than the link
    item: RecordId = 0  # which holds its longer texts, if it has any
    prepared: bool = False  # the Orator wrote it down, so /cast add asks before it writes over it
    copied: bool = False  # a group was made after it
    appearances: tuple[Appearance, ...] = ()  # a player learns nothing of it until it appears where they can see

    @cached_property
    def key(self) -> str:
        return fold(self.name)

    @property
    def who(self) -> Who:
        return Who(0, self.name)

    @property
    def sure_level(self) -> NpcLevel:
        """For dice and blows, which ``npcs.with_level`` comes before."""
        if self.level is None:
            raise RuleError("npc-has-no-level", who=self.who)
        return self.level

    @property
    def is_model(self) -> bool:
        """Only its copies have been in play."""
        return self.copied and not self.appearances

    @property
    def named_at(self) -> int:
        """The entry since which this name is his."""
        return self.renamed_at or entry_number(self.id)

    def renamed(self, name: str, entry: int) -> "Npc":
        """Players have yet to hear any other name."""
        if fold(name) == self.key:
            return replace(self, name=name)
        return replace(self, name=name, renamed_at=entry, appearances=())

    def is_known(self, sight: Sight) -> bool:
        return any(sight.covers(each, each.entry) for each in self.appearances)

    @property
    def picture(self) -> Picture | str:
        return self.image or self.portrait

    def has_appeared_at(self, venue: Venue) -> bool:
        return any(each.venue == venue for each in self.appearances)

    def seen_at(self, venue: Venue, entry: int) -> "Npc":
        if self.has_appeared_at(venue):
            return self
        places = (*self.appearances, Appearance(venue.channel, venue.private_in, entry))
        forgotten = [each for each in places if each.in_private_thread][:-MAX_THREADS]
        return replace(self, appearances=tuple(each for each in places if each not in forgotten))

    @property
    def endurance(self) -> int | None:
        return npcs.endurance(self.level, self.sang) if self.level else self.sang

    @property
    def is_out(self) -> bool:
        return npcs.fells(self.wounds, self.endurance)
