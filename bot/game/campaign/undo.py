"""Undo any action from its journal entry, by putting back the fields that it changed."""

from itertools import groupby

from bot.game import roster, visibility
from bot.game.actions import change
from bot.game.custody import soundness
from bot.game.table import Table
from bot.game.views import Notice
from bot.model.journal import Audience, Change, Entry, UndoBy
from bot.model.magister import Magister
from bot.model.phrases import Phrase, term
from ordo_rules.errors import RuleError, require

RECENT = 1000  # how many entries back a player's own latest action is sought


@change("undo")
async def undo(table: Table, number: int | None = None) -> None:
    if number is not None:
        entry = await table.archive.entry(number)
    elif table.is_orator:
        entry = await table.archive.latest_action(0, None)
    else:
        entry = await table.archive.latest_action(table.number - RECENT, table.user)
    if entry is None or not visibility.knows_of(table, entry):
        raise RuleError("nothing-to-undo" if number is None else "no-such-entry")
    if not table.is_orator:
        own = entry.undo_by is UndoBy.AUTHOR and entry.actor.id == table.user
        require(own, "undo-needs-orator", number=str(entry.number), action=_told(table, entry))
        for each in entry.characters:
            roster.played(table, each)
    await revert(table, entry, "entry-undone")


async def revert(table: Table, entry: Entry, how: str, *, regardless: bool = False) -> None:
    """An action that changed nothing, such as a rest in full health, is only marked: the one before comes next.

    ``regardless`` of later actions is for a character that the Orator refuses: what it did since goes with it.
    """
    require(entry.undo_by is not UndoBy.NOBODY, "cannot-undo", number=str(entry.number))
    require(entry.undone_by is None, "already-undone", number=str(entry.number))
    neighbours = await _neighbours(table, entry) if entry.changes and not regardless else {}
    for key, changes in groupby(entry.changes, key=lambda each: (each.kind, each.id)):
        await _put_back(table, *key, list(changes), neighbours.get(key))
    table.undoes = entry.number
    secret = entry.audience is not Audience.EVERYONE
    told = term(how, number=str(entry.number), action=entry.story[0])
    table.record(told, secret_of=entry.confidant if secret else None, undo_by=UndoBy.NOBODY)
    if secret:
        table.whisper(Notice())
    else:
        table.show(Notice())


async def _neighbours(table: Table, entry: Entry) -> dict[tuple[str, int], Entry]:
    """The latest action on each of the entry's records. One that changed the same field is in the way."""
    found: dict[tuple[str, int], Entry] = {}
    async for later in table.archive.later_actions(entry.number, entry.changes):
        if any(ours.overlaps(theirs) for ours in entry.changes for theirs in later.changes):
            raise _blocked(table, later)
        found = {(each.kind, each.id): later for each in later.changes} | found
    return found


async def _put_back(table: Table, kind: str, record_id: int, changes: list[Change], neighbour: Entry | None) -> None:
    current = await table.fetch(kind, record_id)
    if current is None and changes[0].path:
        return  # a refused character has nothing left to put back
    try:
        record = soundness.restored(kind, current, changes, table.state.entries)
    except RuleError as broken:  # the fields are ours alone, yet the sheet would break a rule
        raise (_blocked(table, neighbour) if neighbour else broken) from None
    if isinstance(record, Magister):
        roster.save(table, record)
    elif record:
        table.put(record)
    elif current:
        table.drop(current)


def _blocked(table: Table, later: Entry) -> RuleError:
    return RuleError("undo-blocked", number=str(later.number), action=_told(table, later))


def _told(table: Table, entry: Entry) -> Phrase:
    return entry.story[0] if visibility.reads_story(table, entry) else term("secret-action")
