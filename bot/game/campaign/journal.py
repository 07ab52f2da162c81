"""Reading the journal: by pages, as a chronicle, and as statistics on the dice."""

from collections.abc import AsyncIterator
from dataclasses import dataclass, replace

from bot.game import roster, visibility
from bot.game.actions import query
from bot.game.table import Table
from bot.model.journal import Entry, Tally, tally_between

from . import seances

PAGE = 10
EVERY_SEANCE = -1


@dataclass(frozen=True, slots=True)
class JournalPage:
    entries: list[Entry]
    character: int
    seance: int
    older: bool
    newer: bool


@dataclass(frozen=True, slots=True)
class Chronicle:
    chunks: AsyncIterator[list[Entry]]


@dataclass(frozen=True, slots=True)
class Statistics:
    tally: Tally
    seance: int | None


@query("journal")
async def show(table: Table, character: str | None = None, seance: int | None = None) -> None:
    wanted = roster.named(table, character).id if character else 0
    table.whisper(await _page(table, wanted, EVERY_SEANCE if seance is None else seance, table.number, older=True))


@query("journal-page", button=True)
async def turn_page(table: Table, character: int, seance: int, beyond: int, older: bool) -> None:
    table.require_private_click()
    table.display(await _page(table, character, seance, beyond, older))


@query("chronicle")
def export(table: Table, character: str | None = None, seance: int | None = None) -> None:
    wanted = roster.named(table, character).id if character else 0
    first, last = seances.entries_of(table, seance)
    selection = visibility.readable(table, first, last, wanted)
    table.whisper(Chronicle(table.archive.chunks(selection)))


@query("stats")
async def statistics(table: Table, seance: int | None = None) -> None:
    """Only dice thrown in the open count, so that the figures give no secret away."""
    tally = table.state.tally
    if seance is not None:
        first, last = seances.entries_of(table, seance)
        tally = tally_between(await table.archive.tally(first - 1), await table.archive.tally(last))
    table.show(Statistics(tally, seance))


async def _page(table: Table, character: int, seance: int, beyond: int, older: bool) -> JournalPage:
    """The entries just before ``beyond``, or just after. One more is read, to know whether a page follows."""
    first, last = seances.entries_of(table, None if seance == EVERY_SEANCE else seance)
    whole = visibility.readable(table, first, last, character)
    selection = replace(whole, last=min(whole.last, beyond - 1)) if older else replace(whole, first=beyond + 1)
    entries = await table.archive.page(selection, PAGE + 1, newest=older)
    more = len(entries) > PAGE
    if older:
        return JournalPage(entries[-PAGE:], character, seance, older=more, newer=beyond <= whole.last)
    return JournalPage(entries[:PAGE], character, seance, older=True, newer=more)
