"""Sheets that an Orator has prepared, and the card that offers one to the table."""

from dataclasses import dataclass

from bot.model.cards import Card
from bot.model.magister import Magister
from bot.model.people import Member, Who
from bot.model.records import stored


@stored("reserve")
@dataclass(frozen=True, slots=True)
class ReservedSheet(Magister):
    """A kind of its own, so that nothing which looks at the Loge's characters can find it. Taken, it keeps its id."""


@stored("card")
@dataclass(frozen=True, kw_only=True)
class OfferCard(Card):
    KIND = "offer"

    who: Who
    taken_by: Member | None = None

    @property
    def pending(self) -> bool:
        return self.taken_by is None
