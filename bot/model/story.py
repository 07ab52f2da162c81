"""The story within the journal: which phrases tell it. Storage indexes the entries by them."""

from enum import IntEnum

from .journal import Entry
from .phrases import Phrase

NOTE, SUMMARY, FIGHT_END = "story-note", "story-summarised", "story-fight-over"
"""Each holds the ``number`` of a card, from which it is completed when it is read."""
SAID = "line-said"
"""Likewise, for a spoken line. It is no part of what ``tells_story``."""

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

    SPOKEN = -1  # for the book and the chronicle, and nothing that a recap has to read
    TOLD = 1
    NEVER_OMITTED = 2  # from a recap


def tells_story(phrase: Phrase) -> bool:
    """Such a phrase makes sense without the rest of its entry. A new one takes a key that starts with ``story-``."""
    key: str = phrase.get("term", "")
    return key in _TOLD or key.startswith("story-") or (key == CONFRONTATION and phrase.get("round") == 1)


def milestone(story: list[Phrase]) -> Milestone | None:
    if not (told := list(filter(tells_story, story))):
        return Milestone.SPOKEN if story and story[0].get("term") == SAID else None
    return Milestone.NEVER_OMITTED if any(each["term"] in _NEVER_OMITTED for each in told) else Milestone.TOLD


def as_number(stored: object) -> int | None:
    """An entry's or a card's, as a phrase holds it. A Loge's file may hold anything there."""
    digits = str(stored)
    return int(digits) if digits.isdecimal() and len(digits) < 10 else None


def card_of(phrase: Phrase) -> int:
    """The card that it names, or 0."""
    return as_number(phrase.get("number")) or 0


def secret_card(entry: Entry) -> int | None:
    """The card that it made, if that waits for Révéler."""
    made = (each.after for each in entry.changes if each[:3] == ("card", entry.number, []))
    return entry.number if any(card and card.get("secret") for card in made) else None
