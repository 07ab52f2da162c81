"""Reading the journal: by pages, as a chronicle, and as statistics on the dice."""

from collections.abc import AsyncIterator
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.core.actions import query
from bot.core.context import Context
from bot.core.secrets import visibility
from bot.core.table import roster, stories
from bot.core.views import CardView
from bot.db.play.archive import Selection
from bot.features.campaign import seances
from bot.features.story import reading
from bot.features.story.records import RecapCard
from bot.model.cards import Card
from bot.model.journal import Entry, Tally
from bot.model.story import Milestone
from bot.model.values import EntryNumber, RecordId
from ordo_rules.errors import require

PAGE = 10
EVERY_SEANCE = -1
_WRITTEN_PER_ENTRY = 170  # characters of a note that, once escaped, can take as much of a page as one more entry
_MOVED_PER_ENTRY = 7  # characters whose gauges moved, which a page never cuts, that take as much


class Only(StrEnum):
    STORY = "story"
    SECRETS = "secrets"


@dataclass(frozen=True, slots=True)
class Scope:
    character: int
    seance: int
    only: Only | None


@dataclass(frozen=True, slots=True)
class JournalPage:
    entries: list[Entry]
    scope: Scope
    older: bool
    newer: bool


@dataclass(frozen=True, slots=True)
class WholeEntry:
    entry: Entry
    page: int


@dataclass(frozen=True, slots=True)
class Chronicle:
    entries: AsyncIterator[Entry]


@dataclass(frozen=True, slots=True)
class PrintedChronicle:
    entries: AsyncIterator[Entry]
    scope: Scope


@dataclass(frozen=True, slots=True)
class Statistics:
    tally: Tally
    seance: int | None


@query("journal")
async def show(ctx: Context, character: str | None = None, seance: int | None = None, only: Only | None = None) -> None:
    ctx.out.show_private(await _page(ctx, _scope(ctx, character, seance, only), ctx.work.number, older=True))


@query("journal-page", button=True)
async def turn_page(
    ctx: Context, character: int, seance: int, beyond: int, older: bool, only: Only | None = None
) -> None:
    ctx.require_private_click()
    ctx.display(await _page(ctx, Scope(character, seance, only), beyond, older))


@query("journal-entry", button=True)
async def read_whole(ctx: Context, number: EntryNumber, page: int | None = None) -> None:
    """One that a page has cut. It opens beside that page, and turns its own in place."""
    ctx.require_private_click()
    found = [each async for each in reading.entries(ctx, visibility.readable(ctx, number, number))]
    require(found, "no-such-entry")
    if page is None:
        ctx.out.show_private(WholeEntry(found[0], 0))
    else:
        ctx.display(WholeEntry(found[0], page))


@query("open-secret", button=True)
async def open_secret(ctx: Context, card_id: RecordId) -> None:
    """The private side of a card, which has its Révéler, or the buttons that correct a summary."""
    card = await ctx.work.fetch("card", card_id)
    waits = (
        isinstance(card, Card)
        and (card.awaits_reveal or isinstance(card, RecapCard))
        and visibility.sees_seat(ctx, card, 0)
    )
    require(waits, "no-secret-there")
    ctx.out.show_private(CardView(card_id, 0))


@query("chronicle")
def export(
    ctx: Context, character: str | None = None, seance: int | None = None, only: Only | None = None, pdf: bool = False
) -> None:
    """A book has no dice, unless it is of the secrets. The story has its spoken lines here, and not on a page."""
    scope = _scope(ctx, character, seance, only or (Only.STORY if pdf else None))
    selection = _selection(ctx, scope)
    entries = reading.entries(ctx, replace(selection, milestone=Milestone.SPOKEN) if selection.milestone else selection)
    ctx.out.show_private(PrintedChronicle(entries, scope) if pdf else Chronicle(entries))


@query("stats")
async def statistics(ctx: Context, seance: int | None = None) -> None:
    """Only dice thrown in the open count, so that the figures give no secret away."""
    tally = await ctx.work.archive.thrown(visibility.postable(ctx, *seances.entries_of(ctx, seance)))
    ctx.out.show(Statistics(tally, seance))


def _scope(ctx: Context, character: str | None, seance: int | None, only: Only | None) -> Scope:
    return Scope(
        roster.named_in_story(ctx, character).id if character else 0, EVERY_SEANCE if seance is None else seance, only
    )


def _selection(ctx: Context, scope: Scope) -> Selection:
    first, last = seances.entries_of(ctx, None if scope.seance == EVERY_SEANCE else scope.seance)
    readable = visibility.readable(ctx, first, last, scope.character)
    if scope.only is Only.SECRETS:
        return replace(readable, gauges=False, unrevealed=True, actor=None if ctx.reads_secrets else ctx.user)
    return replace(readable, gauges=False, milestone=Milestone.TOLD) if scope.only else readable


async def _page(ctx: Context, scope: Scope, beyond: int, older: bool) -> JournalPage:
    """The entries just before ``beyond``, or just after. One more is read, to know whether a page follows."""
    whole = _selection(ctx, scope)
    selection = replace(whole, last=min(whole.last, beyond - 1)) if older else replace(whole, first=beyond + 1)
    entries: list[Entry] = []
    room, more = PAGE, False
    async for entry in reading.entries(ctx, selection, PAGE + 1, newest=older):
        room -= 1 + reading.written(entry) // _WRITTEN_PER_ENTRY + len(stories.gauge_changes(entry)) // _MOVED_PER_ENTRY
        if more := room < 0 and bool(entries):
            break
        entries.append(entry)
    if older:
        return JournalPage(entries[::-1], scope, older=more, newer=beyond <= whole.last)
    return JournalPage(entries, scope, older=True, newer=more)
