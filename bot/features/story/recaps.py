"""A séance's story for all who read a channel, made of what the journal holds whenever its card is drawn."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from bot.core.context import Context
from bot.core.secrets import visibility
from bot.core.undoing.past import Past, Standing
from bot.features.combat.fights import accounts
from bot.model.phrases import Phrase, encode, term
from bot.model.story import AGONY_ENDS, ARRIVALS, BOUNDS, GRAVE, SAVED, SURVIVED, Milestone

from . import reading, standings
from .records import RecapCard

MOST_ENTRIES = 10  # the latest, besides those that are never omitted
_MOST_PHRASES = 40
_FATES = (*GRAVE, *AGONY_ENDS)  # told from any channel, as the board shows them
_LEFT_OUT = (*BOUNDS, *_FATES, reading.QUOTED_SUMMARY, "entry-award")  # told apart, or by the scenario's end

Told = dict[tuple[int, int], Phrase]
"""Phrases by their entry, and their place in it."""


@dataclass(frozen=True, slots=True)
class Recap:
    summary: Phrase | None
    passages: list[Phrase]
    abridged: bool
    details: list[Phrase]  # in small print


async def recap(ctx: Context, card: RecapCard) -> Recap:
    first = ctx.loge.start_before(card.number)
    last = card.number - card.opens_next
    told, abridged = await _latest(ctx, first, last)
    told |= await _carried_through(ctx, first, last)
    fates, summary = await _never_omitted(ctx, first, last)
    past = Past(ctx)
    await past.go_back_to(last)
    everyone = past.everyone(last)
    passages = [_renamed(everyone, phrase) for _, phrase in sorted((told | fates).items())]
    passages = [each for each in passages if each["term"] not in ARRIVALS or _is_news(card, each)]
    details = await _news(ctx, card) if card.opens_next else await standings.at(ctx, past, last)
    return Recap(summary, passages, abridged, details)


def _is_news(card: RecapCard, arrival: Phrase) -> bool:
    """Before the first séance, everyone has only just arrived. Someone erased has no name to give."""
    who = arrival.get("who")
    return not card.opens_first and isinstance(who, dict) and bool(who.get("name"))


async def _latest(ctx: Context, first: int, last: int) -> tuple[Told, bool]:
    """And whether there were more. Arrivals share a line, and take no room from the rest."""
    selection = replace(visibility.postable(ctx, first, last), milestone=Milestone.TOLD)
    told: Told = {}
    room, quoted = MOST_ENTRIES, set()
    async for entry in reading.entries(ctx, selection, 2 * MOST_ENTRIES, newest=True, until=last):
        if entry.story[0]["term"] == reading.QUOTED:  # a note and its copies are told once
            if (content := reading.content(entry.story[0])) in quoted:
                continue
            quoted.add(content)
        # After the entry's fates: a fight ends once its last blow has been struck.
        phrases = enumerate(entry.story, _MOST_PHRASES)
        if own := {(entry.number, at): each for at, each in phrases if each["term"] not in _LEFT_OUT}:
            arrives = all(each["term"] in ARRIVALS for each in own.values())
            if not room or len(told) >= _MOST_PHRASES:
                return told, True
            told |= own
            room -= not arrives
    return told, False


async def _carried_through(ctx: Context, first: int, last: int) -> Told:
    """A fight that outlasts the séance is told by the earlier entry that began it."""
    told = Told()
    for number in await accounts.carried_through(ctx, first, last):
        selection = replace(visibility.postable(ctx, number, number), milestone=Milestone.TOLD)
        async for entry in reading.entries(ctx, selection, until=last):
            told[number, 0] = entry.story[0]
    return told


async def _never_omitted(ctx: Context, first: int, last: int) -> tuple[Told, Phrase | None]:
    """What became of the Magisters, and the summary. Who saved someone in an aside stays there."""
    selection = replace(visibility.anywhere(first, last), milestone=Milestone.NEVER_OMITTED)
    told, summary = Told(), None
    async for entry in reading.entries(ctx, selection):
        fits = visibility.fits_here(ctx, entry.venue, entry.number)
        for at, phrase in enumerate(entry.story if visibility.is_open(entry) else ()):
            if phrase["term"] in _FATES:
                hidden = phrase["term"] == SAVED and not fits
                told[entry.number, at] = term(SURVIVED, who=phrase.get("who", "")) if hidden else phrase
            elif phrase["term"] == reading.QUOTED_SUMMARY and fits:
                summary = phrase
    return told, summary


async def _news(ctx: Context, card: RecapCard) -> list[Phrase]:
    """What opening the séance did."""
    opening = await ctx.work.archive.entry(card.number)
    return opening.story[1:] if opening else []


def _renamed(everyone: Mapping[int, Standing], value: Any) -> Any:
    """With each Magister under one name, the one that the séance left them with."""
    if isinstance(value, list):
        return [_renamed(everyone, each) for each in value]
    if not isinstance(value, dict):
        return value
    if "term" not in value and (standing := everyone.get(value.get("who", 0))):
        return encode(standing.who)
    return {name: _renamed(everyone, each) for name, each in value.items()}
