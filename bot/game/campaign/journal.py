"""Reading the journal: by pages, as a chronicle, and as statistics on the dice."""

from collections.abc import AsyncIterator
from dataclasses import dataclass, replace

from bot.game.shared import roster, visibility
from bot.game.shared.actions import query
from bot.game.shared.context import Context
from bot.model.journal import Entry, Tally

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
async def show(ctx: Context, character: str | None = None, seance: int | None = None) -> None:
    wanted = roster.named(ctx, character).id if character else 0
    ctx.out.show_private(
        await _page(ctx, wanted, EVERY_SEANCE if seance is None else seance, ctx.work.number, older=True)
    )


@query("journal-page", button=True)
async def turn_page(ctx: Context, character: int, seance: int, beyond: int, older: bool) -> None:
    ctx.require_private_click()
    ctx.display(await _page(ctx, character, seance, beyond, older))


@query("chronicle")
def export(ctx: Context, character: str | None = None, seance: int | None = None) -> None:
    wanted = roster.named(ctx, character).id if character else 0
    first, last = seances.entries_of(ctx, seance)
    selection = visibility.readable(ctx, first, last, wanted)
    ctx.out.show_private(Chronicle(ctx.work.archive.chunks(selection)))


@query("stats")
async def statistics(ctx: Context, seance: int | None = None) -> None:
    """Only dice thrown in the open count, so that the figures give no secret away."""
    tally = await ctx.work.archive.thrown(visibility.postable(ctx, *seances.entries_of(ctx, seance)))
    ctx.out.show(Statistics(tally, seance))


async def _page(ctx: Context, character: int, seance: int, beyond: int, older: bool) -> JournalPage:
    """The entries just before ``beyond``, or just after. One more is read, to know whether a page follows."""
    first, last = seances.entries_of(ctx, None if seance == EVERY_SEANCE else seance)
    whole = visibility.readable(ctx, first, last, character)
    selection = replace(whole, last=min(whole.last, beyond - 1)) if older else replace(whole, first=beyond + 1)
    entries = await ctx.work.archive.page(selection, PAGE + 1, newest=older)
    more = len(entries) > PAGE
    if older:
        return JournalPage(entries[-PAGE:], character, seance, older=more, newer=beyond <= whole.last)
    return JournalPage(entries[:PAGE], character, seance, older=True, newer=more)
