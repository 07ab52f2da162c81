"""The later entries that make up what a card shows, and which its number undoes with the one that opened it."""

from bot.core.context import Context
from bot.model.cards import Card
from bot.model.journal import Change, Entry
from bot.model.storing.documents import class_of
from bot.model.story import NOTE

from . import undo_stories

_MOST = 20
_BESIDE = ("leading", "left", "lapsed")  # fields that are no part of a card's outcome


async def of(ctx: Context, entry: Entry) -> list[Entry]:
    """Latest first. One that also played another card, or began the next exchange, is left to be in the way."""
    opened = [each for each in entry.changes if _opens_a_card(each) or _throws_hidden_dice(each)]
    if not (opened and (ctx.is_orator or entry.action == "note")):
        return []
    cards = {each.id for each in opened}
    later = [each async for each in ctx.work.archive.later_actions(entry.number, opened)]
    return [each for each in later if _goes_along(ctx, each) and await _plays_only(ctx, each, cards)][:_MOST]


async def latest_reveal(ctx: Context, entry: Entry) -> Entry | None:
    """A note is listed under its card's number wherever it is revealed, so that number first takes the reveal back."""
    if entry.action == "note":
        async for later in ctx.work.archive.later_actions(entry.number, entry.changes):
            if later.story[0].get("term") == NOTE:
                return later
    return None


def _opens_a_card(change: Change) -> bool:
    is_new = change.kind == "card" and not change.path and change.before is None
    kind = class_of("card", change.after) if is_new and change.after.get("kind") is not None else Card
    return issubclass(kind, Card) and kind.UNDONE_WHOLE


def _throws_hidden_dice(change: Change) -> bool:
    """What was then chosen in private was for those dice, and the card would show it once they are gone."""
    return change.kind == "card" and change.path == ["thrown"]


def _goes_along(ctx: Context, later: Entry) -> bool:
    """Whoever gives a withdrawn note's number may want it back, so its withdrawal stays in the way, and is named."""
    if undo_stories.subject(later) or later.story[0].get("term") == "entry-note-withdrawn":
        return False
    return ctx.is_orator or later.actor.id == ctx.user


async def _plays_only(ctx: Context, entry: Entry, cards: set[int]) -> bool:
    played = [each for each in entry.changes if each.kind == "card" and each.path and each.path[0] not in _BESIDE]
    for change in played:
        other = None if change.id in cards else await ctx.work.fetch("card", change.id)
        rolled_elsewhere = isinstance(other, Card) and other.PERILOUS and change.path[0] in ("seats", "endings")
        if rolled_elsewhere or change.path == ["continued"]:
            return False
    return any(each.id in cards for each in played)
