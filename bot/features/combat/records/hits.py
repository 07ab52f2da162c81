"""Damage that is proposed then applied, and the cards of a blow and of a hazard."""

from dataclasses import dataclass, field, replace
from typing import Self

from bot.model.awaiting import Peril
from bot.model.cards import DiceCard
from bot.model.loge_view import LogeView, is_gone
from bot.model.people import Who
from bot.model.phrases import Phrase
from bot.model.records import stored
from bot.model.rule_values import StoredDamage, StoredExposure, StoredVitals
from bot.model.values import Count, Line, RecordId
from ordo_rules import health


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
        return self.most is not None and self.wounds >= self.most

    def is_gone(self, view: LogeView) -> bool:
        """In neither the cast nor an open fight."""
        fight = view.cards.get(self.fight)
        return self.cast not in view.cast and not (fight and fight.is_open)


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
    fight: RecordId = 0  # the outcome that it follows, until the next exchange

    @property
    def hits(self) -> dict[int, Hit]:
        return {0: self.hit} | self.others

    @property
    def pending(self) -> bool:
        return any(hit.pending for hit in self.hits.values())

    def with_hit(self, key: int, hit: Hit) -> Self:
        return replace(self, others=self.others | {key: hit}) if key in self.others else replace(self, hit=hit)

    def facts(self, view: LogeView) -> object:
        return super().facts(view), [hit.would_kill(view) for hit in self.hits.values()]

    def threatens(self, character: int) -> bool:
        return any(hit.target and hit.target.id == character and not hit.applied for hit in self.hits.values())

    def _owing(self, view: LogeView) -> list[Who]:
        return [hit.target for hit in self.hits.values() if hit.target and hit.pending]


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
            self.exposure.lasts and (self.npc.is_gone(view) if self.npc else is_gone(view, self.who)),
        )

    def threatens(self, character: int) -> bool:
        return self.who.id == character

    def _owing(self, view: LogeView) -> list[Who]:
        return [self.who]
