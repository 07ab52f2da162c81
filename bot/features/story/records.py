"""The notes and recaps that people read the story in."""

from dataclasses import dataclass, field, replace
from typing import Self

from bot.model.cards import Card
from bot.model.items import ItemKind, Part
from bot.model.links import Link
from bot.model.loge_view import LogeView
from bot.model.people import Text, Who
from bot.model.pictures import Picture
from bot.model.records import Filing, Searched, recency, stored
from bot.model.values import Count, DiscordId, EntryNumber, Line, Local, RecordId

TABLE_SEAT = 0
SECRET_SHELF, WRITTEN_SHELF, SUMMARY_SHELF = "secret", "written", "summary"


def given_shelf(category: ItemKind) -> str:
    return f"given-{category}"


@dataclass(frozen=True, kw_only=True)
class WrittenCard(Card):
    """It bears its author's words. Entries hold only its number, so that every reading shows them as they now stand."""

    WRITTEN = UNDONE_WHOLE = True

    text: Text | None = None  # none once withdrawn

    @property
    def is_public(self) -> bool:
        return True

    def withdrawn(self) -> Self:
        return replace(self, text=None)


@stored("card")
@dataclass(frozen=True, kw_only=True)
class NoteCard(WrittenCard):
    KIND = "note"

    to: tuple[Who, ...] = ()  # with nobody, the whole table
    to_orators: bool = False
    secret: bool = False  # those it is for cannot read it yet
    of_a_player: bool | None = None  # its author was no Orator when they wrote it in secret; 0.2.0 did not say
    given: dict[RecordId, EntryNumber] = field(default_factory=dict)  # by seat, if later than it was written
    title: Text | None = None
    more: tuple[Text, ...] = ()  # the rest of a long ``text``
    pictures: tuple[Picture, ...] = ()
    portrait: Link = ""  # of the person that it describes
    category: ItemKind = ItemKind.NOTE
    source: RecordId = 0  # the Orator's item that it gives, in whole or in part
    version: EntryNumber = 0  # the entry that gave that item whole; a later version takes its place in the dossier
    copies: dict[RecordId, bool] = field(default_factory=dict)  # the notes that Partager made of it
    original: RecordId = 0  # of such a copy, or of a copy of it
    handled: EntryNumber = 0  # the latest entry that rewrote, revealed or shared it: those are undone in order
    kept: Line = ""  # a digest of the id of the message that it was kept from
    shown_in: Local[DiscordId] = 0  # the channel or thread where Montrer posted it

    @property
    def key(self) -> str | None:
        return self.kept or None

    @property
    def body(self) -> Part:
        return Part((self.text, *self.more), self.pictures) if self.text else Part()

    @property
    def is_emptied(self) -> bool:
        """All that it held was erased with whoever wrote or uploaded it."""
        texts = (self.title, self.text, *self.more)
        return not (self.pictures or any(each and each.words and each.by != 0 for each in texts))

    @property
    def content(self) -> object:
        """The same for a note and its copies, until one is corrected alone."""
        return self.original or self.id, self.title, self.body

    def gives_the_same(self, other: "NoteCard") -> bool:
        """Both were given from an item, and read alike."""
        return bool(self.source and other.source) and (self.title, self.body) == (other.title, other.body)

    @property
    def filing(self) -> Filing | None:
        if not (self.text and self.text.by) or self.is_emptied:
            return None
        shelf = SECRET_SHELF if self.secret else given_shelf(self.category) if self.source else WRITTEN_SHELF
        return Filing(shelf, recency(self.id, self.given.get(TABLE_SEAT, 0)), link=self.source or None)

    @property
    def searched(self) -> Searched:
        return Searched(self.title.words if self.title else "", (self.body.text,))

    @property
    def awaits_reveal(self) -> bool:
        return self.secret

    @property
    def is_public(self) -> bool:
        return not (self.secret or self.to or self.to_orators)

    @property
    def is_correctable(self) -> bool:
        """Not what was given from an item, nor another's words that its author shared."""
        return not self.source and self.text is not None and self.text.by == self.author

    def withdrawn(self) -> Self:
        emptied = replace(self, text=None, title=None, more=(), pictures=(), portrait="")
        return replace(emptied, secret=False, to=(), to_orators=False)

    def players_told(self, view: LogeView) -> list[int]:
        """Those whom its public side calls. A borrower is called only to what they may read."""
        magisters = (view.magisters[who.id] for who in self.to if who.id in view.magisters)
        players = [each.confidant(self.given_at(each.id), view.loge) for each in magisters]
        return list(dict.fromkeys([*players, *(view.loge.orators if self.to_orators else ())]))

    def holder(self, seat: int) -> Who | None:
        return None if self.secret else next((each for each in self.to if each.id == seat), None)

    def given_at(self, character: int) -> int:
        return self.given.get(character, self.number)

    def shows_seat(self, seat: int, user: int, is_orator: bool) -> bool | None:
        return True if self.is_public or is_orator or self.author == user else None

    def facts(self, view: LogeView) -> object:
        return self.players_told(view), self.text and view.loge.language


@stored("card")
@dataclass(frozen=True, kw_only=True)
class RecapCard(WrittenCard):
    """A séance's story, told from the journal at its end or as the next one opens. At its end, it bears the summary."""

    KIND = "recap"

    seance: Count  # the one that is told
    opens_next: bool = False

    @property
    def filing(self) -> Filing | None:
        return Filing(SUMMARY_SHELF, recency(self.id)) if self.text and self.text.by else None

    @property
    def searched(self) -> Searched:
        return Searched("", (self.text.words if self.text else "",))

    @property
    def opens_first(self) -> bool:
        return self.opens_next and not self.seance

    def shows_seat(self, seat: int, user: int, is_orator: bool) -> bool:
        return is_orator or self.author == user

    def facts(self, view: LogeView) -> object:
        has_buttons = self.opens_next or self.text
        return self.opens_first and view.loge.bond, has_buttons and view.loge.language
