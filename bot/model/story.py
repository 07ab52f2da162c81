"""The story within the journal: which phrases tell it, and the notes and recaps that people read it in."""

from dataclasses import dataclass, field
from enum import IntEnum

from .cards import Card
from .journal import Entry
from .loge_view import LogeView
from .people import Text, Who
from .phrases import Phrase
from .records import stored
from .values import Count, RecordId, Unjournaled

NOTE, SUMMARY = "story-note", "story-summary"
ARRIVALS = ("entry-created", "entry-imported", "entry-taken")
BOUNDS = ("entry-seance-start", "entry-seance-end")
GRAVE = ("now-dead", "now-agony", "entry-atout-lost")
_TOLD = frozenset((*ARRIVALS, *BOUNDS, *GRAVE, "now-stable", "entry-scenario-end", "entry-award", "entry-dilemme"))


class Milestone(IntEnum):
    """What an entry is to the story."""

    TOLD = 1
    NEVER_OMITTED = 2  # from a recap


def tells_story(phrase: Phrase) -> bool:
    """Such a phrase makes sense without the rest of its entry. A new one takes a key that starts with ``story-``."""
    key: str = phrase.get("term", "")
    return key in _TOLD or key.startswith("story-")


def milestone(story: list[Phrase]) -> Milestone | None:
    if not (told := list(filter(tells_story, story))):
        return None
    return Milestone.NEVER_OMITTED if any(each["term"] in (*GRAVE, SUMMARY) for each in told) else Milestone.TOLD


def secret_card(entry: Entry) -> int | None:
    """The card that it made, if that waits for Révéler."""
    made = (each.after for each in entry.changes if each[:3] == ("card", entry.number, []))
    return entry.number if any(card and card.get("secret") for card in made) else None


@stored("card")
@dataclass(frozen=True, kw_only=True)
class NoteCard(Card):
    """Entries hold only its number, so that every reading shows its text as it now stands."""

    KIND = "note"

    text: Text | None = None  # none once withdrawn
    to: tuple[Who, ...] = ()  # with nobody, the whole table
    secret: bool = False  # those it is for cannot read it yet

    @property
    def awaits_reveal(self) -> bool:
        return self.secret

    @property
    def is_public(self) -> bool:
        return not (self.secret or self.to)

    def holder(self, seat: int) -> Who | None:
        return None if self.secret else next((each for each in self.to if each.id == seat), None)

    def shows_seat(self, seat: int, user: int, is_orator: bool) -> bool | None:
        return True if self.is_public or is_orator or self.author == user else None

    def facts(self, view: LogeView) -> object:
        return [view.magisters[who.id].player(view.loge) for who in self.to if who.id in view.magisters]


@dataclass(frozen=True, kw_only=True)
class Passage:
    """One line of a recap."""

    entry: RecordId
    note: RecordId | None = None  # the one that it quotes
    phrase: Phrase


@stored("card")
@dataclass(frozen=True, kw_only=True)
class RecapCard(Card):
    """A séance's story, told at its end or as the next one opens."""

    KIND = "recap"

    seance: Count  # the one that is told
    opens_next: bool = False
    summary: Text | None = None
    passages: list[Passage] = field(default_factory=list)
    abridged: bool = False
    details: list[Phrase] = field(default_factory=list)  # in small print
    struck: Unjournaled[tuple[RecordId, ...]] = ()  # the entries undone since
    quotes: Unjournaled[dict[RecordId, Text]] = field(default_factory=dict)  # each note as it now stands

    @property
    def standing(self) -> list[Passage]:
        told = (each for each in self.passages if each.entry not in self.struck)
        return [each for each in told if each.note is None or each.note in self.quotes]

    @property
    def opens_first(self) -> bool:
        return self.opens_next and not self.seance

    def facts(self, view: LogeView) -> object:
        return view.loge.bond if self.opens_first else None
