"""Damage that is proposed then applied, and the card of a blow."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Self

from bot.model.awaiting import Peril
from bot.model.cast import Npc
from bot.model.fights import Fight
from bot.model.loge_view import LogeView, fit, is_gone
from bot.model.people import Who
from bot.model.records import stored
from bot.model.rule_values import StoredDamage, StoredVitals
from bot.model.values import Count, Line, RecordId
from ordo_rules import health, npcs


@dataclass(frozen=True, kw_only=True)
class NpcTarget:
    """Where an NPC's wounds are kept, and how many it has: before the hit, and after it once that is applied."""

    cast: RecordId = 0
    fight: RecordId = 0
    seat: Count = 0  # in that fight
    wounds: Count = 0
    most: Count | None = None  # the wounds that fell it

    @property
    def is_out(self) -> bool:
        return npcs.fells(self.wounds, self.most)

    def find(self, view: LogeView) -> Npc | None:
        """Whatever he is now called. One of a group is gone with his fight."""
        fight = view.cards.get(self.fight)
        seated = fight.cast.get(self.seat) if isinstance(fight, Fight) and fight.is_open else None
        return seated or view.cast.get(self.cast)


@dataclass(frozen=True, kw_only=True)
class Hit:
    """Damage that is proposed, then applied."""

    damage: StoredDamage
    target: Who | None = None
    npc: NpcTarget | None = None
    applied: bool = False
    waived: bool = False
    sang: Count | None = None  # a Magister's before it was applied
    vitals: StoredVitals | None = None  # and once it was

    @property
    def pending(self) -> bool:
        aimed = self.target and (self.target.id or self.npc)
        return bool(aimed and self.damage.wounds and not (self.applied or self.waived))

    def would_kill(self, view: LogeView) -> bool:
        target = view.magisters.get(self.target.id) if self.target and self.pending else None
        return target is not None and health.is_fatal(target.sheet.vitals, self.damage.wounds)


class HitCard(Peril):
    """A card that proposes damage, for Appliquer."""

    @property
    def hits(self) -> dict[int, Hit]:
        raise NotImplementedError

    @property
    def took_effect(self) -> bool:
        return any(hit.applied and hit.damage.wounds for hit in self.hits.values())

    def with_hit(self, key: int, hit: Hit) -> Self:
        raise NotImplementedError


@stored("card")
@dataclass(frozen=True, kw_only=True)
class DamageCard(HitCard):
    KIND = "damage"

    attacker: Who
    anonymous: bool = False  # the attacker is only the person who rolled
    weapon: Line
    hit: Hit
    others: dict[Count, Hit] = field(default_factory=dict)  # one for each further target, from 1
    full_force: bool = False
    fight: RecordId = 0  # the exchange that it follows, until the next one

    @property
    def hits(self) -> dict[int, Hit]:
        return {0: self.hit} | self.others

    @property
    def pending(self) -> bool:
        return any(hit.pending for hit in self.hits.values())

    def with_hit(self, key: int, hit: Hit) -> Self:
        return replace(self, others=self.others | {key: hit}) if key in self.others else replace(self, hit=hit)

    def facts(self, view: LogeView) -> object:
        return super().facts(view), [hit.would_kill(view) for hit in self.hits.values()], self.may_go_on(view)

    def is_closed(self, view: LogeView) -> bool:
        """It also falls with the last of those whom it waited for."""
        owing = self._owing(view)
        return (bool(owing) and all(is_gone(view, who) for who in owing)) or super().is_closed(view)

    def may_go_on(self, view: LogeView) -> bool:
        """It follows an exchange whose two fighters still stand. Their allies go on from the exchange's own card."""
        if not self.fight or self.awaited(view):
            return False
        magisters = [who.id for who in (self.attacker, self.hit.target) if who and who.id]
        return len(fit(view, magisters)) == len(magisters)

    def outlives(self, erased: Collection[int]) -> bool:
        return any(hit.pending and hit.target and hit.target.id not in erased for hit in self.hits.values())

    def threatens(self, character: int) -> bool:
        return any(hit.target and hit.target.id == character and not hit.applied for hit in self.hits.values())

    def _owing(self, view: LogeView) -> list[Who]:
        return [hit.target for hit in self.hits.values() if hit.target and hit.pending]
