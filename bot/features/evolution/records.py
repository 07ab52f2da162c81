"""The card that awards the points of a scenario."""

from dataclasses import dataclass

from bot.model.cards import Card
from bot.model.loge_view import LogeView
from bot.model.people import Who
from bot.model.records import stored
from bot.model.values import Count, RecordId


@dataclass(frozen=True, kw_only=True)
class Award:
    who: Who
    points: Count
    dilemme: bool | None = None  # the choice, once made


@stored("card")
@dataclass(frozen=True, kw_only=True)
class AwardCard(Card):
    KIND = "award"
    OUTLIVES_ERASURE = True

    scenario: Count
    awards: dict[RecordId, Award]  # by character id

    facts = Card.facts

    @property
    def pending(self) -> bool:
        return any(award.dilemme is None for award in self.awards.values())

    def is_playable(self, last_entry: int) -> bool:
        return all(key == each.who.id for key, each in self.awards.items())

    def holder(self, seat: int) -> Who | None:
        return self.awards[seat].who if seat in self.awards else None

    def _owing(self, view: LogeView) -> list[Who]:
        return [each.who for each in self.awards.values() if each.dilemme is None]
