"""What the other subjects know of a fight: its NPCs, and whose tour is played. Combat's ``FightCard`` answers."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Self

from .cards import Card
from .cast import Npc
from .loge_view import LogeView
from .values import DiscordId


@dataclass(frozen=True, kw_only=True)
class Fight(Card):
    place: DiscordId  # the channel or thread where it was last played

    @property
    def is_open(self) -> bool:
        return self.pending and not self.cancelled

    @property
    def cast(self) -> Mapping[int, Npc]:
        """Its NPCs by seat, standing or not, with their figures in it."""
        raise NotImplementedError

    def able(self, view: LogeView) -> Mapping[int, int]:
        """The side of each fighter who is not out."""
        raise NotImplementedError

    def with_npc(self, seat: int, npc: Npc, fields: Collection[str]) -> Self:
        """The NPC in that seat takes these fields of ``npc``."""
        raise NotImplementedError

    def present_seat(self, character: int) -> int | None:
        """None too for someone who has fled, or was put out."""
        raise NotImplementedError

    def may_act(self, view: LogeView, seat: int) -> bool:
        raise NotImplementedError

    def occupied(self, seat: int) -> Self:
        """That fighter's tour goes to something else, unless it is already played."""
        raise NotImplementedError
