"""A journal entry in words: as much of it as the reader may know."""

from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from bot.core.context import Context
from bot.core.reading import prose
from bot.core.secrets import visibility
from bot.core.table import roster, stories
from bot.features.story import reading
from bot.features.story.reading import QUOTED
from bot.model.journal import Audience, Entry
from bot.model.people import Who
from bot.model.phrases import Phrase, characters_named, term
from bot.model.values import MAX_PROSE
from bot.ui.drawing.marked import LONGEST
from bot.ui.drawing.posts import pages
from bot.ui.drawing.wording import Wording

MOST = 300  # characters of one entry on a page
CUT = "…"  # the last line of an entry that was longer
_BETWEEN = " · "
_WORKING = ("pool", "dice-bought", "speciality", "wound-penalty", "wound-penalty-held")


class _Part(NamedTuple):
    phrase: Phrase
    about: frozenset[int] = frozenset()
    gauges: bool = False


def story_of(entry: Entry) -> list[Phrase]:
    return [phrase for phrase in entry.story if phrase.get("term") not in stories.ADVICE]


def phrases(ctx: Context, entry: Entry) -> list[Phrase]:
    """Its story, then what it did to the gauges."""
    whole = visibility.reads_story(ctx, entry)
    story = story_of(entry) if whole else [term("secret-action")]
    return story + [each.phrase for each in _consequences(ctx, entry, whole)]


def parts(ctx: Context, say: Wording, entry: Entry) -> list[str]:
    return list(map(say.word, phrases(ctx, entry)))


def in_full(ctx: Context, say: Wording, entry: Entry) -> list[str]:
    return [line for each in _lines(say, _parts(ctx, entry)) for line in each.split("\n")]


def first_page(ctx: Context, say: Wording, entry: Entry) -> list[str]:
    """All of it, unless someone wrote more than a message holds."""
    story = [_begun(each) if each.get("prose") else each for each in entry.story]
    first, *rest = pages(in_full(ctx, say, replace(entry, story=story)), LONGEST)
    return [*first, CUT] if rest or reading.written(entry) > MAX_PROSE else first


def _begun(phrase: Phrase) -> Phrase:
    return phrase | {"text": {"words": prose.beginning(reading.words(phrase))}}


def leaves_names_out(ctx: Context, say: Wording, entry: Entry) -> bool:
    listing = [each for each in phrases(ctx, entry) if not each.get("prose")]
    return list(map(say.word, listing)) != list(map(say.unabridged().word, listing))


def shortened(ctx: Context, say: Wording, entry: Entry, character: int = 0) -> list[str]:
    """The headline, all that concerns ``character`` and every gauge that moved, with other parts while they fit."""
    headline, *rest = _parts(ctx, entry)
    kept = [headline, *(each for each in rest if character in each.about)]
    others = [each for each in rest if character not in each.about]
    room = MOST - sum(_length(say, each) for each in kept + [each for each in others if each.gauges])
    cut = False
    for part in others:
        if not part.gauges:
            room -= _length(say, part)
            cut = room < 0
        if part.gauges or not cut:
            kept.append(part)
    return [*_lines(say, kept), CUT] if cut else _lines(say, kept)


def _length(say: Wording, part: _Part) -> int:
    return len(say.word(part.phrase)) + len(_BETWEEN)


def _lines(say: Wording, told: list[_Part]) -> list[str]:
    """A line for each part, but a throw's dice and what bore on them share one."""
    runs = groupby(told, key=lambda each: "term" not in each.phrase or each.phrase["term"] in _WORKING)
    worded = ((working, [say.word(each.phrase) for each in run]) for working, run in runs)
    return [line for working, words in worded for line in ([_BETWEEN.join(words)] if working else words)]


def secrecy(entry: Entry) -> Phrase:
    """Whom a secret entry is for."""
    first = entry.story[0] if entry.story else {}
    if first.get("term") == QUOTED and first.get("readers"):
        return term("note-for", who=first["readers"])
    return term("note-waiting" if first.get("waiting") else "secret")


def _parts(ctx: Context, entry: Entry) -> list[_Part]:
    whole = visibility.reads_story(ctx, entry)
    story = _story_parts(entry) if whole else [_Part(term("secret-action"))]
    return story + _consequences(ctx, entry, whole)


def _consequences(ctx: Context, entry: Entry, whole: bool) -> list[_Part]:
    found, moved = [], stories.gauge_changes(entry)
    for character, changes in moved.items():
        if whole and len(moved) == 1 and stories.is_about(entry, character):
            told = term("facts", facts=changes)
        else:
            known = roster.remembered(ctx, character)
            told = term("about", who=known.who if known else Who(character, ""), facts=changes)
        found.append(_Part(told, frozenset({character}), gauges=True))
    if whole and entry.audience is not Audience.EVERYONE:
        found.append(_Part(secrecy(entry)))
    return found


def _story_parts(entry: Entry) -> list[_Part]:
    """A phrase that names nobody, such as a roll's dice, belongs with the one before it."""
    found, about = [], frozenset[int]()
    for phrase in story_of(entry):
        if named := frozenset(characters_named(phrase)):
            about = named
        elif any(isinstance(each, dict) and "who" in each for each in phrase.values()):
            about = frozenset()  # an NPC's
        found.append(_Part(phrase, about))
    return found
