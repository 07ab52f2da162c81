"""A spoken line, and the question before an NPC's first."""

from dataclasses import dataclass

from bot.model.cards import Card, ConfirmCard
from bot.model.loge_view import LogeView
from bot.model.people import Text, Who
from bot.model.records import Filing, Searched, recency, stored
from bot.model.values import RecordId

SPOKEN_SHELF = "spoken"


def disguises_of(npc: int) -> int:
    """The link of the lines that he spoke under another name. Notes have the positive ones."""
    return -npc


@stored("card")
@dataclass(frozen=True, kw_only=True)
class LineCard(Card):
    """It waits for nobody, and so is never loaded with its Loge. Its entry holds only its number and ``who``."""

    KIND = "line"
    WRITTEN = True

    who: Who  # as the table heard it
    text: Text
    behind: RecordId | None = None  # the NPC whom that name hides, which nothing may show; 0 if he is not in the cast

    @property
    def is_erased(self) -> bool:
        return not self.text.by

    @property
    def filing(self) -> Filing | None:
        link = disguises_of(self.behind) if self.behind else None
        return None if self.is_erased else Filing(SPOKEN_SHELF, recency(self.id), link)

    @property
    def searched(self) -> Searched:
        return Searched("", (self.text.words, self.who.name))

    def facts(self, view: LogeView) -> object:
        return None


@stored("card")
@dataclass(frozen=True, kw_only=True)
class FirstLineCard(ConfirmCard):
    KIND = "first-line"

    npc: RecordId
    who: Who
    text: Text
