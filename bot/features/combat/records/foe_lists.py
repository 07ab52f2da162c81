"""A list of foes as it was read, which its Orator corrects."""

from dataclasses import dataclass

from bot.model.cards import ConfirmCard
from bot.model.loge_view import LogeView
from bot.model.records import stored
from bot.model.rule_values import StoredWeapon
from bot.model.values import Count, Line
from ordo_rules.npcs import NpcLevel


@dataclass(frozen=True, slots=True)
class FoeRow:
    count: Count | None = None  # None where the text leaves it open; 0 once it is taken off the list
    name: Line = ""
    level: NpcLevel | None = None
    weapon: StoredWeapon | None = None
    unread: Line = ""  # the words that found no place
    guessed: bool = False
    cast_level: bool = False  # none was typed or picked: it is that of its namesake in the cast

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
    FOLLOWS_PLAY = True

    rows: tuple[FoeRow, ...]  # only what was typed or picked
    shown: Count = 0  # the row that the menus act on
    shown_for: Line = ""  # the stamp of the rows when it was chosen
    coming: tuple[FoeRow, ...] = ()  # those it names whom a scenario's file is about to add to the cast

    def facts(self, view: LogeView) -> object:
        return super().facts(view), {each.name: (each.level, each.weapon) for each in view.cast.values()}
