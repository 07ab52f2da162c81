"""The card of a hazard."""

from dataclasses import dataclass, replace
from typing import Self

from bot.features.combat.records.hits import Hit, HitCard, NpcTarget
from bot.model.cards import DiceCard
from bot.model.cast import Npc
from bot.model.loge_view import LogeView, is_gone
from bot.model.magister import Magister
from bot.model.people import Who
from bot.model.phrases import Phrase
from bot.model.records import stored
from bot.model.rule_values import StoredExposure


@stored("card")
@dataclass(frozen=True, kw_only=True)
class HazardCard(DiceCard, HitCard):
    KIND = "hazard"
    STAKES = True

    who: Who
    npc: NpcTarget | None = None
    exposure: StoredExposure
    cause: Phrase
    hit: Hit | None = None
    continued: bool = False

    @property
    def pending(self) -> bool:
        return self.hit.pending if self.hit else super().pending

    @property
    def hits(self) -> dict[int, Hit]:
        return {0: self.hit} if self.hit else {}

    def with_hit(self, key: int, hit: Hit) -> Self:
        return replace(self, hit=hit)

    def facts(self, view: LogeView) -> object:
        return (
            super().facts(view),
            self.hit and self.hit.would_kill(view),
            self.exposure.lasts and self.exposed(view) is None,
        )

    def is_closed(self, view: LogeView) -> bool:
        """An undecided save, or damage that is not applied, falls with whoever was exposed."""
        return (self.pending and is_gone(view, self.who)) or super().is_closed(view)

    def exposed(self, view: LogeView) -> Magister | Npc | None:
        """None for the dead, the deleted, and an NPC who is no more."""
        if self.npc:
            return self.npc.find(view)
        return None if is_gone(view, self.who) else view.magisters.get(self.who.id)

    def threatens(self, character: int) -> bool:
        return self.who.id == character

    def _owing(self, view: LogeView) -> list[Who]:
        return [self.who]
