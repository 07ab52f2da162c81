"""A séance's story for the whole table, made of what the journal holds and what people wrote."""

from dataclasses import replace
from typing import Any

from bot.db.archive import Selection
from bot.game.shared import recap_updates, visibility
from bot.game.shared.context import Context
from bot.model.people import Text
from bot.model.phrases import Phrase, decode, encode, term
from bot.model.story import ARRIVALS, BOUNDS, GRAVE, NOTE, SUMMARY, Milestone, Passage, RecapCard

from . import reading

MOST_ENTRIES = 10  # the latest, besides those that are never omitted
_MOST_PHRASES = 40
_LEFT_OUT = (*BOUNDS, *GRAVE, SUMMARY, "entry-award")  # told apart, or by the scenario's end

Told = dict[tuple[int, int], Phrase]
"""Phrases by their entry, and their place in it."""


async def recap(ctx: Context, seance: int, first: int, last: int) -> RecapCard:
    postable = replace(visibility.postable(ctx, first, last), milestone=Milestone.TOLD)
    told, abridged = await _latest(ctx, postable)
    summary = None
    grave = replace(visibility.anywhere(first, last), milestone=Milestone.NEVER_OMITTED)
    async for chunk in ctx.work.archive.chunks(grave):
        for entry in chunk:
            for index, phrase in enumerate(entry.story):
                if phrase.get("term") in GRAVE and visibility.is_open(entry):
                    told[entry.number, index] = phrase
                elif phrase.get("term") == SUMMARY and visibility.fits_here(ctx, entry.venue):
                    summary = _text(phrase)
    card = RecapCard(
        id=ctx.work.number,
        author=ctx.user,
        seance=seance,
        summary=summary,
        passages=[_passage(key[0], _renamed(ctx, told[key])) for key in sorted(told)],
        abridged=abridged,
    )
    return await recap_updates.current(ctx, card)


async def _latest(ctx: Context, selection: Selection) -> tuple[Told, bool]:
    """And whether there were more. Arrivals share a line, and take no room from the rest."""
    told: Told = {}
    room = MOST_ENTRIES
    async for entry in reading.entries(ctx, selection, 2 * MOST_ENTRIES, newest=True):
        phrases = enumerate(entry.story)
        if own := {(entry.number, at): each for at, each in phrases if each["term"] not in _LEFT_OUT}:
            arrives = all(each["term"] in ARRIVALS for each in own.values())
            if not room or len(told) >= _MOST_PHRASES:
                return told, True
            told |= own
            room -= not arrives
    return told, False


def _renamed(ctx: Context, value: Any) -> Any:
    """With each Magister under today's name. An earlier one belongs to its entry, where an erasure looks for it."""
    if isinstance(value, list):
        return [_renamed(ctx, each) for each in value]
    if not isinstance(value, dict):
        return value
    if "term" not in value and (magister := ctx.magisters.get(value.get("who", 0))):
        return encode(magister.who)
    return {name: _renamed(ctx, each) for name, each in value.items()}


def _text(phrase: Phrase) -> Text | None:
    text = decode(phrase["text"]) if isinstance(phrase.get("text"), dict) else None
    return text if isinstance(text, Text) else None


def _passage(entry: int, phrase: Phrase) -> Passage:
    if phrase["term"] == reading.QUOTED:
        return Passage(entry=entry, note=int(phrase["number"]), phrase=term(NOTE, number=phrase["number"]))
    if phrase["term"] in ARRIVALS:
        return Passage(entry=entry, phrase=term("arrivals", who=phrase.get("who", ""), count=1))
    return Passage(entry=entry, phrase=phrase)
