"""A character in a Loge, and its use of its Atouts."""

from dataclasses import dataclass

from ordo_rules.character import Character

from .loge import Loge
from .people import Who

GAUGES = ("obscur", "obscur_max", "sang", "sacrificed", "evolution")
"""The fields of a sheet whose every change the table sees."""


@dataclass(frozen=True, slots=True)
class Loan:
    borrower: int
    seance: int
    chosen: int


@dataclass(frozen=True, slots=True)
class Magister:
    id: int
    owner: int
    sheet: Character
    chosen: int = 0  # the entry at which its owner last picked it; a player's latest pick is their active character
    loan: Loan | None = None

    @property
    def who(self) -> Who:
        return Who(self.id, self.sheet.name)

    def borrower(self, loge: Loge) -> int | None:
        """A loan ends with its séance."""
        return self.loan.borrower if self.loan and loge.seance_number + loge.adjourned <= self.loan.seance else None

    def player(self, loge: Loge) -> int:
        """Who is expected to answer for this character."""
        return self.borrower(loge) or self.owner


@dataclass(frozen=True, slots=True)
class AtoutUse:
    """Kept by folded names, so that it outlives the deletion of the character."""

    id: int
    seance: int  # the entry that began it
    owner: int
    holder: int  # the character's id
    character: str
    atout: str
    speciality: str
