"""A character in a Loge, and its use of its Atouts."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval

from ordo_rules.names import fold

from .loge import Loge
from .people import Text, Who
from .pictures import Picture
from .records import Record, stored
from .rule_values import StoredCharacter
from .values import MAX_COUNT, Count, EntryNumber, HolderId, OwnerId, Prose, RecordId, UserId

GAUGES = ("obscur", "obscur_max", "sang", "sacrificed", "evolution")
"""The fields of a sheet whose every change the table sees."""


@dataclass(frozen=True, slots=True)
class Loan:
    borrower: UserId
    seance_number: Count
    chosen: Annotated[int, Interval(ge=-1, le=MAX_COUNT)]
    since: EntryNumber = 0  # the entry that made it; 0 in a loan of 0.2.0


@stored("character")
@dataclass(frozen=True, slots=True)
class Magister(Record):
    id: RecordId
    owner: OwnerId
    sheet: StoredCharacter
    chosen: EntryNumber = 0  # when its owner last picked it; a player's latest pick is their active character
    loan: Loan | None = None
    image: Picture | None = None  # an uploaded portrait, which is shown rather than the sheet's link

    @property
    def key(self) -> str:
        return fold(self.sheet.name)

    @property
    def who(self) -> Who:
        return Who(self.id, self.sheet.name)

    @property
    def portrait(self) -> Picture | str:
        return self.image or self.sheet.portrait

    def words(self, words: str) -> Text:
        """Something written on its sheet, for a story."""
        return Text(words, of=self.id)

    def borrower(self, loge: Loge) -> int | None:
        """A loan ends with its séance."""
        if self.loan and loge.seance_number + loge.seance_ended <= self.loan.seance_number:
            return self.loan.borrower or None
        return None

    def shares_with(self, user: int, entry: int, loge: Loge) -> bool:
        """A secret given to it by that entry: with its owner, and with a borrower only during their loan."""
        if self.loan is None or self.borrower(loge) != user:
            return self.owner == user
        return entry > (self.loan.since or loge.lent_at.get(self.id, loge.seance_start))

    def player(self, loge: Loge) -> int:
        """Who is expected to answer for this character."""
        return self.borrower(loge) or self.owner

    def confidant(self, entry: int, loge: Loge) -> int:
        """Who is expected to read a secret given to it by that entry."""
        player = self.player(loge)
        return player if self.shares_with(player, entry, loge) else self.owner


@stored("late")
@dataclass(frozen=True, slots=True)
class LateMagister(Magister):
    """One who died and was then deleted, under the same id. The book keeps them, and their player their clues."""

    @property
    def key(self) -> None:  # type: ignore[override]
        """The name is free again."""
        return None


@stored("reserve")
@dataclass(frozen=True, slots=True)
class ReservedSheet(Magister):
    """One that an Orator has prepared. Nothing that looks at the characters can find it. Taken, it keeps its id."""


@stored("use")
@dataclass(frozen=True, slots=True)
class AtoutUse(Record):
    """Kept by folded names, so that it outlives the deletion of the character."""

    id: RecordId
    seance_start: EntryNumber
    owner: UserId
    holder: HolderId
    character: Prose
    atout: Prose
    speciality: Prose

    @property
    def key(self) -> str:
        return f"{self.seance_start} {self.character!r} {self.atout!r}"

    @property
    def kept_until(self) -> int:
        return self.seance_start

    def is_playable(self, last_entry: int) -> bool:
        return self.seance_start < self.id
