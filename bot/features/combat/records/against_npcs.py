"""An exchange against NPCs: open dice, and one card from the throw to the wound."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from bot.model.loge_view import LogeView
from bot.model.people import Who
from bot.model.records import ALWAYS, stored
from bot.model.rule_values import StoredWeapon
from bot.model.values import Count, RecordId

from .exchanges import RevealedCard
from .fighters import Engagement, Seats
from .fights import fight_facts
from .hits import Hit, HitCard


@dataclass(frozen=True, kw_only=True)
class Ending:
    """What came of an engagement's throw, once nobody could change it."""

    hit: Hit | None = None
    target: Count = 0  # the seat that was hit
    weapon: StoredWeapon | None = None
    full_force: bool = False


@stored("card")
@dataclass(frozen=True, kw_only=True)
class NpcExchangeCard(RevealedCard, HitCard):
    """In a fight, its round is the tour, its seats are the fight's, and it may throw several engagements at once."""

    KIND = "clash"
    STAKES = True

    fight: RecordId = 0
    leading: bool = False  # it carries everyone's buttons, unless a prompt follows it
    endings: dict[Count, Ending] = field(default_factory=dict)  # by engagement

    @cached_property
    def engagements(self) -> dict[int, Engagement]:
        grouped: dict[int, Seats] = {}
        for seat, each in self.seats.items():
            grouped.setdefault(each.engagement, {})[seat] = each
        return {number: Engagement(grouped[number], required=self.winner_required) for number in sorted(grouped)}

    @property
    def of_fight(self) -> int:
        return self.fight

    @cached_property
    def undecided(self) -> bool:
        return any(each.engagement not in self.endings for each in self.seats.values())

    @cached_property
    def unsettled(self) -> list[int]:
        return [seat for seat, each in sorted(self.seats.items()) if not each.settled]

    @property
    def pending(self) -> bool:
        return self.undecided or any(hit.pending for hit in self.hits.values())

    @property
    def kept_until(self) -> int | None:
        return ALWAYS if self.leading and not self.cancelled else super().kept_until

    @property
    def striker(self) -> int | None:
        """Only someone who won with Viser, and has no weapon yet, is waited for."""
        return self.engagement.striker if self.undecided and not (self.unsettled or self.fight) else None

    @property
    def is_final(self) -> bool:
        return self.continued or bool(self.hits) or bool(self.fight and (self.endings or len(self.engagements) > 1))

    def can_break_tie(self, view: LogeView) -> bool:
        """In a fight, a tie stands."""
        return not (self.fight or self.undecided) and super().can_break_tie(view)

    @property
    def hits(self) -> dict[int, Hit]:
        return {number: ending.hit for number, ending in self.endings.items() if ending.hit}

    def with_hit(self, key: int, hit: Hit) -> Self:
        return replace(self, endings=self.endings | {key: replace(self.endings[key], hit=hit)})

    def facts(self, view: LogeView) -> object:
        kills = [hit.would_kill(view) for hit in self.hits.values()]
        means = [view.magisters.get(self.seats[seat].who.id) for seat in self.unsettled]
        return super().facts(view), kills, means, fight_facts(view, self)

    def is_reopened(self, undone: list[str]) -> bool:
        return self.undecided and "endings" in undone

    def is_playable(self, last_entry: int) -> bool:
        struck = all(ending.weapon and ending.target in self.seats for ending in self.endings.values() if ending.hit)
        sides = all(
            len({each.team for each in engagement.seats.values()}) > 1 for engagement in self.engagements.values()
        )
        return struck and sides and self.endings.keys() <= self.engagements.keys() and super().is_playable(last_entry)

    def _owing(self, view: LogeView) -> list[Who]:
        seats = self.unsettled if self.striker is None else [self.striker]
        struck = (hit.target for hit in self.hits.values() if hit.target and hit.pending)
        return [*(self.seats[seat].who for seat in seats), *struck]
