"""The story within the journal: which phrases tell it, and the notes and recaps that people read it in."""

from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Self

from .cards import Card
from .journal import Entry
from .loge_view import LogeView
from .people import Text, Who
from .phrases import Phrase
from .records import stored
from .values import Count, EntryNumber, RecordId

NOTE, SUMMARY, FIGHT_END = "story-note", "story-summarised", "story-fight-over"
"""Each holds the ``number`` of a card, from which it is completed when it is read."""

FIGHT_START, CONFRONTATION = "entry-fight-start", "entry-confrontation"
SAVED, SURVIVED, LEFT_DYING = "story-saved", "story-survived", "story-left-dying"
ARRIVALS = ("entry-created", "entry-imported", "entry-taken")
SEANCE_END = "entry-seance-end"
BOUNDS = ("entry-seance-start", SEANCE_END)
GRAVE = ("now-dead", "now-agony", "entry-atout-lost")
AGONY_ENDS = ("now-stable", SAVED, SURVIVED, LEFT_DYING)  # but a death
_NEVER_OMITTED = frozenset((*GRAVE, *AGONY_ENDS, SUMMARY))
_TOLD = _NEVER_OMITTED | {*ARRIVALS, *BOUNDS, FIGHT_START, "entry-scenario-end", "entry-award", "entry-dilemme"}


class Milestone(IntEnum):
    """What an entry is to the story."""

    TOLD = 1
    NEVER_OMITTED = 2  # from a recap


def tells_story(phrase: Phrase) -> bool:
    """Such a phrase makes sense without the rest of its entry. A new one takes a key that starts with ``story-``."""
    key: str = phrase.get("term", "")
    return key in _TOLD or key.startswith("story-") or (key == CONFRONTATION and phrase.get("round") == 1)


def milestone(story: list[Phrase]) -> Milestone | None:
    if not (told := list(filter(tells_story, story))):
        return None
    return Milestone.NEVER_OMITTED if any(each["term"] in _NEVER_OMITTED for each in told) else Milestone.TOLD


def card_of(phrase: Phrase) -> int:
    """The card that it names, or 0: a Loge's file may hold anything there."""
    number = str(phrase.get("number"))
    return int(number) if number.isdecimal() and len(number) < 10 else 0


def secret_card(entry: Entry) -> int | None:
    """The card that it made, if that waits for Révéler."""
    made = (each.after for each in entry.changes if each[:3] == ("card", entry.number, []))
    return entry.number if any(card and card.get("secret") for card in made) else None


@dataclass(frozen=True, kw_only=True)
class WrittenCard(Card):
    """It bears its author's words. Entries hold only its number, so that every reading shows them as they now stand."""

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
    secret: bool = False  # those it is for cannot read it yet
    given: dict[RecordId, EntryNumber] = field(default_factory=dict)  # by Magister, if later than it was written

    @property
    def awaits_reveal(self) -> bool:
        return self.secret

    @property
    def is_public(self) -> bool:
        return not (self.secret or self.to)

    def withdrawn(self) -> Self:
        return replace(self, text=None, secret=False, to=())

    def holder(self, seat: int) -> Who | None:
        return None if self.secret else next((each for each in self.to if each.id == seat), None)

    def shows_seat(self, seat: int, user: int, is_orator: bool) -> bool | None:
        return True if self.is_public or is_orator or self.author == user else None

    def facts(self, view: LogeView) -> object:
        players = [view.magisters[who.id].player(view.loge) for who in self.to if who.id in view.magisters]
        return players, self.text and view.loge.language


@stored("card")
@dataclass(frozen=True, kw_only=True)
class RecapCard(WrittenCard):
    """A séance's story, told from the journal at its end or as the next one opens. At its end, it bears the summary."""

    KIND = "recap"

    seance: Count  # the one that is told
    opens_next: bool = False

    @property
    def opens_first(self) -> bool:
        return self.opens_next and not self.seance

    def shows_seat(self, seat: int, user: int, is_orator: bool) -> bool:
        return is_orator or self.author == user

    def facts(self, view: LogeView) -> object:
        has_buttons = self.opens_next or self.text
        return self.opens_first and view.loge.bond, has_buttons and view.loge.language
