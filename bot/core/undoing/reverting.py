"""Put back the fields that an entry changed, unless something has changed them since."""

from collections import defaultdict

from bot.core.context import Context
from bot.core.table import roster
from bot.db.play.archive import SEARCHED
from bot.db.play.unit_of_work import Key
from bot.model.cards import Card
from bot.model.journal import Change, Entry
from bot.model.magister import Magister
from bot.model.records import Record, kind_of
from bot.model.storing import documents, validation
from bot.model.storing.documents import MALFORMED
from ordo_rules.errors import RuleError, require

from . import undo_rights, undo_stories

_Changes = dict[Key, list[Change]]
_FEW = 10  # records


async def put_back(ctx: Context, entry: Entry, *, redoing: Entry | None = None, regardless: bool = False) -> None:
    """``redoing`` is the action that ``entry`` undid.

    The latest entries are searched for one that is in the way. Where that search cannot tell, because the entry is
    older or because undos come and go, each field must still hold what the entry left in it.
    """
    changes: _Changes = defaultdict(list)
    for each in entry.changes:
        changes[each.kind, each.id].append(each)
    neighbours: dict[Key, Entry] = {}
    if changes and not regardless and not (redoing and _brings_back_a_character(changes)):
        hides = undo_stories.amendment(entry) == "revealed"
        neighbours = await _neighbours(ctx, (redoing or entry).number, changes, hides=hides)
    compared = redoing or (not regardless and entry.number < ctx.work.number - SEARCHED)
    if len(changes) > _FEW:
        await ctx.work.fetch_all(changes)
    for key, own in changes.items():
        current = await ctx.work.fetch(*key)
        if current is None and own[0].path and not redoing:
            continue  # it has gone since, and has nothing left to put back
        if redoing and isinstance(current, Card) and current.is_reworked:
            continue
        require(not compared or _is_as_left(key, current, own), "undo-changed-since", number=str(entry.number))
        try:
            record = _restored(key[0], current, own, ctx.work.state.entries)
        except RuleError as broken:  # the fields are ours alone, yet the sheet would break a rule
            raise (undo_rights.blocked(ctx, neighbours[key]) if key in neighbours else broken) from None
        await _require_free_key(ctx, entry, current, record)
        _store(ctx, current, record)


def _brings_back_a_character(changes: _Changes) -> bool:
    """It comes back with all that it did after its arrival, so none of that is in the way."""
    return any(kind == "character" and not each[0].path for (kind, _), each in changes.items())


async def _require_free_key(ctx: Context, entry: Entry, current: Record | None, record: Record | None) -> None:
    """A character's name is left to the roster."""
    if record and record.key and not isinstance(record, Magister) and record.key != (current and current.key):
        taken = await ctx.work.archive.holder_of_key(kind_of(type(record)), record.key)
        require(taken is None, record.KEY_REFUSAL, number=str(entry.number))


async def _neighbours(ctx: Context, number: int, changes: _Changes, *, hides: bool) -> dict[Key, Entry]:
    """The latest action on each of the records. One that changed the same field is in the way.

    Where the undo ``hides`` a roll again, so is one that has told that roll in the open.
    """
    found: dict[Key, Entry] = {}
    async for later in ctx.work.archive.later_actions(number, [each[0] for each in changes.values()]):
        if ctx.work.undone.get(later.number):  # by this same undo
            continue
        if hides and undo_stories.amendment(later):
            raise undo_rights.blocked(ctx, later)
        # What a refused character did is no obstacle to undoing what it shared with others.
        for theirs in () if undo_stories.subject(later) else later.changes:
            overlaps = any(map(theirs.overlaps, changes.get(key := (theirs.kind, theirs.id), ())))
            if overlaps and not await _only_took_the_buttons(ctx, later, theirs):
                raise undo_rights.blocked(ctx, later)
            found.setdefault(key, later)
    return found


async def _only_took_the_buttons(ctx: Context, later: Entry, change: Change) -> bool:
    """Another exchange of the same tour is not in the way of the one before it."""
    if change.path != ["leading"] or any(each.get("term") in ("entry-tour", "story-fight-end") for each in later.story):
        return False
    card = await ctx.work.fetch("card", change.id)
    return not (isinstance(card, Card) and card.MARKS_A_TOUR)


def _is_as_left(key: Key, current: Record | None, changes: list[Change]) -> bool:
    """Records are compared once loaded, since an older entry knows nothing of a newer field."""
    if current is None:
        return not changes[0].path and changes[0].after is None
    now = documents.dump(current)
    try:
        left = documents.reverted(now, [each._replace(before=each.after) for each in changes])
        left = left and documents.dump(documents.load(key[0], left))
    except MALFORMED:
        return False
    return not documents.differences(type(current), key[1], left, now)


def _restored(kind: str, current: Record | None, changes: list[Change], last_entry: int) -> Record | None:
    """The record with these changes put back, or None if they made it. An imported entry is checked only now."""
    try:
        document = documents.reverted(documents.dump(current) if current else None, changes)
        return None if document is None else validation.record(kind, document, last_entry)
    except RuleError:
        raise
    except MALFORMED:
        raise RuleError("undo-damaged") from None


def _store(ctx: Context, current: Record | None, record: Record | None) -> None:
    if isinstance(record, Magister) and _names(record) != _names(current):
        roster.save(ctx, record)  # which looks at every other character
    elif record:
        ctx.work.put(record)
    elif current:
        ctx.work.drop(current)


def _names(record: Record | None) -> object:
    return isinstance(record, Magister) and (record.owner, record.sheet.name, record.sheet.atouts)
