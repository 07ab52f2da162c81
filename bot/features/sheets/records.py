"""Drafts, and the card that offers a prepared sheet to the table."""

import zlib
from dataclasses import dataclass, field

from bot.model.cards import Card
from bot.model.people import Member, Who
from bot.model.pictures import Picture
from bot.model.records import stored
from bot.model.values import HolderId, Line, OwnerId, Prose, Unjournaled


@stored("card")
@dataclass(frozen=True, kw_only=True)
class DraftCard(Card):
    """A sheet being created or edited. It keeps what was typed, right or wrong."""

    KIND = "draft"
    SCRATCH = True

    author: OwnerId
    character: HolderId = 0  # the one being edited
    reserve: bool = False  # the new sheet goes there
    fields: Unjournaled[dict[Line, Prose]] = field(default_factory=dict)  # a refused sheet comes back as last typed
    seen: dict[Line, Prose] = field(default_factory=dict)  # what each edited field held: a list, or a fingerprint
    drawn: Unjournaled[bool] = False  # its numbers are as Au hasard left them
    pasted: bool = False
    unread: tuple[Prose, ...] = ()  # the pieces of pasted texts that are in no field yet
    guessed: bool = False  # no label gave its name
    under_secrets: bool = False  # the last paste ended below a heading of secrets
    source: Unjournaled[tuple[Prose, ...]] = ()  # the text pasted so far, in slices: the next paste goes on from it
    image: Picture | None = None  # None leaves the sheet's portrait as it is, and ``ERASED`` removes it
    done: bool = False
    finished_as: Unjournaled[Line] = ""  # its ``mark`` then

    @property
    def mark(self) -> str:
        return f"{zlib.crc32(repr((sorted(self.fields.items()), self.unread, self.image)).encode()):08x}"

    @property
    def is_reworked(self) -> bool:
        return not self.done and self.finished_as not in ("", self.mark)

    @property
    def holds_pictures(self) -> bool:
        return not (self.done or self.cancelled)

    @property
    def pending(self) -> bool:
        return not self.done


@stored("card")
@dataclass(frozen=True, kw_only=True)
class OfferCard(Card):
    KIND = "offer"

    who: Who
    taken_by: Member | None = None

    facts = Card.facts

    @property
    def pending(self) -> bool:
        return self.taken_by is None
