"""An NPC of the Orator's cast."""

import zlib
from collections.abc import Iterable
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
class Face:
    """The portrait that a place was shown, if he had one."""

    since: EntryNumber = 0  # when an Orator first gave it, wherever it has gone since
    portrait: Link = ""
    image: Picture | None = None

    @property
    def picture(self) -> Picture | str:
        return self.image or self.portrait

    @property
    def digest(self) -> str:
        """Tells it from another, and keeps no picture stored."""
        return f"{zlib.crc32((self.image.file if self.image else self.portrait).encode()):x}" if self.picture else ""


@dataclass(frozen=True, slots=True)
class Appearance(Venue):
    entry: EntryNumber = THROUGHOUT  # the first there, for when the place is gone; 0.2.0 did not say
    face: Face | None = None  # 0.2.0 did not say: the one that he has, until that changes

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
    first_face: Line = ""  # the digest of the first portrait that any player was given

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
        return replace(self, name=name, renamed_at=entry, appearances=(), first_face="")

    def is_known(self, sight: Sight) -> bool:
        return any(sight.covers(each, each.entry) for each in self.appearances)

    @property
    def picture(self) -> Picture | str:
        """As the Orators have it. Players have a ``Face``."""
        return self.image or self.portrait

    def face(self, since: int = 0) -> Face:
        return Face(since, self.portrait, self.image) if self.picture else Face()

    def last_face(self, among: Iterable[Appearance]) -> Face | None:
        return newest(each.face or self.face() for each in among)

    def face_at(self, venue: Venue) -> Face | None:
        """None if he has not appeared in that very place."""
        return self.last_face(each for each in self.appearances if each.venue == venue)

    def face_for(self, sight: Sight) -> Face:
        """The newest that was shown there."""
        seen = (each for each in self.appearances if sight.covers(each, max(each.entry, (each.face or Face()).since)))
        return self.last_face(seen) or Face()

    @property
    def has_one_face(self) -> bool:
        """No player was given any portrait but the one that he has."""
        shown = {self.first_face, *(each.face.digest for each in self.appearances if each.face)}
        return shown <= {"", self.face().digest}

    @property
    def may_be_forgotten(self) -> bool:
        return sum(each.in_private_thread for each in self.appearances) >= MAX_THREADS

    def given(self, face: Face) -> "Npc":
        return replace(self, first_face=self.first_face or face.digest)

    def seen_at(self, venue: Venue, entry: int, face: Face) -> "Npc":
        """A place that has met him changes only for a newer portrait."""
        places = list(self.appearances)
        if not (known := self.face_at(venue)):
            places.append(Appearance(venue.channel, venue.private_in, entry, face))
            for oldest in [each for each in places if each.in_private_thread][:-MAX_THREADS]:
                places.remove(oldest)
        elif face.picture != known.picture and newest((known, face)) is face:
            places = [replace(each, face=face) if each.venue == venue else each for each in places]
        else:
            return self
        return replace(self.given(face), appearances=tuple(places))

    def in_place_of(self, before: "Npc") -> "Npc":
        """Players keep a portrait that is replaced, and lose one that is removed."""
        if self.picture == before.picture:
            return self
        faces = (each.face or before.face() for each in self.appearances)
        kept = (Face() if not self.picture and each.picture == before.picture else each for each in faces)
        pairs = zip(self.appearances, kept, strict=True)
        return replace(self, appearances=tuple(replace(each, face=face) for each, face in pairs))

    @property
    def endurance(self) -> int | None:
        return npcs.endurance(self.level, self.sang) if self.level else self.sang

    @property
    def is_out(self) -> bool:
        return npcs.fells(self.wounds, self.endurance)


def newest(faces: Iterable[Face]) -> Face | None:
    """To appear with no portrait takes none away."""
    return max(faces, key=lambda each: (bool(each.picture), each.since), default=None)
