"""Undo any action from its journal entry, and redo what was undone: who may, what is asked, and what is said."""

from bot.core import safeguards
from bot.core.actions import change
from bot.core.context import Context, expect
from bot.core.secrets import visibility
from bot.core.views import Notice
from bot.model.journal import Audience, Change, Entry, UndoBy
from bot.model.magister import Magister
from bot.model.phrases import term
from ordo_rules.errors import RuleError, require

from . import follow_ups, introductions, loans, reverting, undo_rights, undo_stories
from .undo_stories import REDONE, REFUSED, UNDONE

RECENT = 1000  # entries: how far back an arrival counts as new

_SEANCE_END = Change("loge", 0, ["seance_ended"], False, True)


@change("undo")
async def undo(ctx: Context, number: int | None = None) -> None:
    """With no number it walks backwards, past earlier undos. With an undo's number, it redoes what that undid."""
    entry = await _chosen(ctx, number)
    action = await _action_of(ctx, entry)
    undoes = entry is action or entry.story[0]["term"] == REDONE
    undo_rights.require_allowed(ctx, entry, action, reverted=action if undoes else entry)
    if undoes:
        await revert(ctx, action, UNDONE, walking=number is None)
    else:
        await _redo(ctx, entry, action)


async def revert(ctx: Context, entry: Entry, how: str, *, walking: bool = False) -> None:
    """An action that changed nothing, such as a rest in full health, is only marked: the one before comes next.

    A character's arrival is undone whatever it has done since, all of which is on the sheet that a redo brings back.
    """
    _require_standing(entry)
    arrived = _arrived(ctx, entry)
    followed = await follow_ups.of(ctx, entry)
    changed = introductions.changed_by(ctx, *followed, entry)
    met = [(each, introductions.changed_by(ctx, each)) for each in (*followed, entry)]
    for later in followed:
        await reverting.put_back(ctx, later)
        ctx.work.undone[later.number] = ctx.work.number
    await reverting.put_back(ctx, entry, regardless=arrived is not None)
    for each, npcs in met:
        await introductions.require_last(ctx, each, npcs)
    await introductions.check_changes(ctx, entry, changed)
    await loans.check(ctx, entry)
    played = False
    if arrived:
        played = entry.number < ctx.work.number - RECENT or await _is_past(ctx, entry)
        played = played or await ctx.work.archive.has_acted(arrived.id, entry.number)
        if played:
            ctx.confirm(safeguards.removal(arrived) | {"number": str(entry.number)})
        safeguards.waive(ctx, arrived)
    elif how == REFUSED or not ctx.is_orator:
        await _ask_if_past(ctx, entry, "confirm-undo-past")
    ctx.work.undone[entry.number] = ctx.work.number
    # Such a removal is an action like a deletion: it is what a bare /undo takes back next. But a walk backwards
    # that has come this far goes on, or it would take the character out and put it back for ever.
    removal = (played and not walking) or (arrived and how == REFUSED)
    _announce(ctx, entry, how, UndoBy.ORATOR if removal else UndoBy.NOBODY, [each.number for each in followed])


async def _redo(ctx: Context, undoing: Entry, action: Entry) -> None:
    require(action.undone_by == undoing.number, "already-redone", number=str(undoing.number))
    changed = introductions.changed_by(ctx, undoing)
    await reverting.put_back(ctx, undoing, redoing=action)
    introductions.require_known(ctx, action)
    await introductions.check_changes(ctx, undoing, changed)
    await loans.check(ctx, undoing)
    if not ctx.is_orator:
        await _ask_if_past(ctx, action, "confirm-redo-past")
    followed = undo_stories.follow_ups(undoing)
    ctx.work.undone |= {**dict.fromkeys([action.number, *followed]), undoing.number: ctx.work.number}
    _announce(ctx, action, REDONE, UndoBy.NOBODY, followed)


async def _chosen(ctx: Context, number: int | None) -> Entry:
    entry = await (undo_rights.latest(ctx) if number is None else ctx.work.archive.entry(number))
    if entry is None or not visibility.knows_of(ctx, entry):
        raise RuleError("nothing-to-undo" if number is None else "no-such-entry")
    # Confirmer answers for the action that the question named, even if another has become the latest.
    expect(number or not ctx.agreed or ctx.agreed.get("number") == str(entry.number))
    return (number and await follow_ups.latest_reveal(ctx, entry)) or entry


async def _action_of(ctx: Context, entry: Entry) -> Entry:
    """The action that an undo, a refusal or a redo was about. Any other entry is its own."""
    if (number := undo_stories.subject(entry)) is None:
        return entry
    if (action := await ctx.work.archive.entry(number)) is None:
        raise RuleError("undo-damaged")
    return action


def _require_standing(entry: Entry) -> None:
    require(entry.undo_by is not UndoBy.NOBODY, "cannot-undo", number=str(entry.number))
    require(entry.undone_by is None, "already-undone", number=str(entry.number), by=str(entry.undone_by))


def _arrived(ctx: Context, entry: Entry) -> Magister | None:
    """The character that the entry brought into the Loge, if it is still there."""
    made = (each.id for each in entry.changes if each.kind == "character" and not each.path and each.before is None)
    return next((found for key in made if isinstance(found := ctx.work.get("character", key), Magister)), None)


async def _is_past(ctx: Context, entry: Entry) -> bool:
    """Its séance has ended, or another has begun."""
    if entry.number < ctx.loge.seance_start:
        return True
    later = ctx.work.archive.later_actions(entry.number, [_SEANCE_END]) if ctx.loge.seance_ended else None
    return bool(later and [1 async for each in later if any(map(_SEANCE_END.overlaps, each.changes))])


async def _ask_if_past(ctx: Context, entry: Entry, question: str) -> None:
    if await _is_past(ctx, entry):
        ctx.confirm(term(question, number=str(entry.number), action=undo_stories.told(ctx, entry)))


def _announce(ctx: Context, action: Entry, how: str, undo_by: UndoBy, followed: list[int]) -> None:
    ctx.journal.venue = action.venue
    secret = action.audience is not Audience.EVERYONE
    story = undo_stories.story(ctx, action, how, followed)
    ctx.journal.record(*story, secret_of=action.confidant if secret else None, undo_by=undo_by)
    ctx.out.show(Notice(), private=secret)
