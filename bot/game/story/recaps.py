"""A séance's story for the whole table, made of what the journal holds and what people wrote."""

from dataclasses import replace
from itertools import groupby
from typing import Any

from bot.db.archive import Selection
from bot.game.shared import visibility
from bot.game.shared.context import Context
from bot.model.people import Text
from bot.model.phrases import Phrase, decode, encode, term
from bot.model.story import ARRIVALS, BOUNDS, GRAVE, SUMMARY, Milestone, NoteCard, Passage, RecapCard

from . import reading

MOST_ENTRIES = 10  # the latest, besides those that are never omitted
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
    return RecapCard(
        id=ctx.work.number,
        author=ctx.user,
        seance=seance,
        summary=summary,
        passages=_passages([_renamed(ctx, told[key]) for key in sorted(told)]),
        abridged=abridged,
    )


async def requote(ctx: Context, note: NoteCard) -> None:
    """The recaps already posted follow a correction or a withdrawal."""
    for recap_id in await ctx.work.archive.recaps_quoting(note.id):
        if isinstance(card := await ctx.work.fetch("card", recap_id), RecapCard):
            quote = Passage(phrase=term(reading.QUOTED, text=note.text), note=note.id)
            kept = (each for each in card.passages if note.text or each.note != note.id)
            ctx.work.put(replace(card, passages=[quote if each.note == note.id else each for each in kept]))


async def _latest(ctx: Context, selection: Selection) -> tuple[Told, bool]:
    """And whether there were more."""
    told: Told = {}
    room = MOST_ENTRIES
    async for entry in reading.entries(ctx, selection, 2 * MOST_ENTRIES, newest=True):
        phrases = enumerate(entry.story)
        if own := {(entry.number, at): each for at, each in phrases if each["term"] not in _LEFT_OUT}:
            if not room:
                return told, True
            told |= own
            room -= 1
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


def _passages(told: list[Phrase]) -> list[Passage]:
    """Those who arrive together share a line."""
    passages: list[Passage] = []
    for arriving, run in groupby(told, key=lambda phrase: phrase["term"] in ARRIVALS):
        if arriving:
            names = [phrase.get("who", "") for phrase in run]
            passages.append(Passage(phrase=term("arrivals", who=names, count=len(names))))
        else:
            passages += map(_passage, run)
    return passages


def _passage(phrase: Phrase) -> Passage:
    if phrase["term"] == reading.QUOTED:
        return Passage(phrase=term(reading.QUOTED, text=phrase["text"]), note=int(phrase["number"]))
    return Passage(phrase=phrase)
