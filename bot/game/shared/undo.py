"""Undo any action from its journal entry, by putting back the fields that it changed."""

from itertools import groupby

from bot.model import documents, validation
from bot.model.documents import MALFORMED
from bot.model.journal import Audience, Change, Entry, UndoBy
from bot.model.magister import Magister
from bot.model.phrases import Phrase, term
from bot.model.records import Record
from ordo_rules.errors import RuleError, require

from . import roster, visibility
from .actions import change
from .context import Context
from .views import Notice

RECENT = 1000  # how many entries back a player's own latest action is sought


@change("undo")
async def undo(ctx: Context, number: int | None = None) -> None:
    if number is not None:
        entry = await ctx.work.archive.entry(number)
    elif ctx.is_orator:
        entry = await ctx.work.archive.latest_action(0, None)
    else:
        entry = await ctx.work.archive.latest_action(ctx.work.number - RECENT, ctx.user)
    if entry is None or not visibility.knows_of(ctx, entry):
        raise RuleError("nothing-to-undo" if number is None else "no-such-entry")
    if not ctx.is_orator:
        own = entry.undo_by is UndoBy.AUTHOR and entry.actor.id == ctx.user
        require(own, "undo-needs-orator", number=str(entry.number), action=_told(ctx, entry))
        for each in entry.characters:
            roster.played(ctx, each)
    await revert(ctx, entry, "entry-undone")


async def revert(ctx: Context, entry: Entry, how: str, *, regardless: bool = False) -> None:
    """An action that changed nothing, such as a rest in full health, is only marked: the one before comes next.

    ``regardless`` of later actions is for a character that the Orator refuses: what it did since goes with it.
    """
    require(entry.undo_by is not UndoBy.NOBODY, "cannot-undo", number=str(entry.number))
    require(entry.undone_by is None, "already-undone", number=str(entry.number))
    neighbours = await _neighbours(ctx, entry) if entry.changes and not regardless else {}
    for key, changes in groupby(entry.changes, key=lambda each: (each.kind, each.id)):
        await _put_back(ctx, *key, list(changes), neighbours.get(key))
    ctx.work.undone[entry.number] = ctx.work.number
    ctx.journal.venue = entry.venue
    secret = entry.audience is not Audience.EVERYONE
    told = term(how, number=str(entry.number), action=entry.story[0])
    ctx.journal.record(told, secret_of=entry.confidant if secret else None, undo_by=UndoBy.NOBODY)
    if secret:
        ctx.out.show_private(Notice())
    else:
        ctx.out.show(Notice())


async def _neighbours(ctx: Context, entry: Entry) -> dict[tuple[str, int], Entry]:
    """The latest action on each of the entry's records. One that changed the same field is in the way."""
    found: dict[tuple[str, int], Entry] = {}
    async for later in ctx.work.archive.later_actions(entry.number, entry.changes):
        if any(ours.overlaps(theirs) for ours in entry.changes for theirs in later.changes):
            raise _blocked(ctx, later)
        found = {(each.kind, each.id): later for each in later.changes} | found
    return found


async def _put_back(ctx: Context, kind: str, record_id: int, changes: list[Change], neighbour: Entry | None) -> None:
    current = await ctx.work.fetch(kind, record_id)
    if current is None and changes[0].path:
        return  # a refused character has nothing left to put back
    try:
        record = _restored(kind, current, changes, ctx.work.state.entries)
    except RuleError as broken:  # the fields are ours alone, yet the sheet would break a rule
        raise (_blocked(ctx, neighbour) if neighbour else broken) from None
    if isinstance(record, Magister):
        roster.save(ctx, record)
    elif record:
        ctx.work.put(record)
    elif current:
        ctx.work.drop(current)


def _restored(kind: str, current: Record | None, changes: list[Change], last_entry: int) -> Record | None:
    """The record with these changes put back, or None if they made it. An imported entry is checked only now."""
    try:
        document = documents.reverted(documents.dump(current) if current else None, changes)
        return None if document is None else validation.record(kind, document, last_entry)
    except RuleError:
        raise
    except MALFORMED:
        raise RuleError("undo-damaged") from None


def _blocked(ctx: Context, later: Entry) -> RuleError:
    return RuleError("undo-blocked", number=str(later.number), action=_told(ctx, later))


def _told(ctx: Context, entry: Entry) -> Phrase:
    return entry.story[0] if visibility.reads_story(ctx, entry) else term("secret-action")
