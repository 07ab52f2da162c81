"""A list of foes as it was read, which its Orator corrects."""

from dataclasses import dataclass

from ordo_rules.npcs import NpcLevel

from .cards import ConfirmCard
from .records import stored
from .rule_values import StoredWeapon
from .values import Count, Line


@dataclass(frozen=True, slots=True)
class FoeRow:
    count: Count | None = None  # None where the text leaves it open; 0 once it is taken off the list
    name: Line = ""
    level: NpcLevel | None = None
    weapon: StoredWeapon | None = None
    unread: Line = ""  # the words that found no place
    guessed: bool = False

    @property
    def is_complete(self) -> bool:
        return self.count == 0 or not (self.count is None or self.level is None)

    @property
    def is_sure(self) -> bool:
        return self.is_complete and not (self.unread or self.guessed)


@stored("card")
@dataclass(frozen=True, kw_only=True)
class FoeListCard(ConfirmCard):
    KIND = "foe-list"

    rows: tuple[FoeRow, ...]
    shown: Count = 0  # the row that the menus act on
