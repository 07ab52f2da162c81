"""Who may undo or redo an action, and which one a bare ``/undo`` means."""

from bot.core.context import Context
from bot.core.secrets import visibility
from bot.core.table import roster
from bot.db.play.archive import SEARCHED
from bot.model.journal import Audience, Change, Entry, UndoBy
from bot.model.people import Text
from bot.model.records import classes_of
from bot.model.storing.blanking import BLANK
from bot.model.story import NOTE, SAID
from ordo_rules.errors import RuleError, require

from . import undo_stories

_OF_A_NOTE = (NOTE, "entry-note-corrected", "entry-note-withdrawn", "entry-recap-corrected", "entry-recap-withdrawn")


async def latest(ctx: Context) -> Entry | None:
    """A player's own latest action. For an Orator the Loge's, among those that they would expect to take."""
    after, actor = (0, None) if ctx.is_orator else (ctx.work.number - SEARCHED, ctx.user)
    async for entry in ctx.work.archive.latest_actions(after, actor):
        if not _is_passed_over(ctx, entry):
            return entry
    return None


def _is_passed_over(ctx: Context, entry: Entry) -> bool:
    """An Orator who has only just withdrawn another's note means that, and is told why it cannot be undone."""
    if not visibility.knows_of(ctx, entry):
        return True
    if entry.actor.id == ctx.user:
        return not _are_own(ctx, _words_before(entry.changes)) and entry.number < ctx.work.number - 1
    return entry.story[0].get("term") in (*_OF_A_NOTE, SAID) or _left_no_trace(ctx, entry)


def _left_no_trace(ctx: Context, entry: Entry) -> bool:
    """The table sees that a player rolled in secret, who has answered a secret ``/ask``, and any gauge."""
    if entry.audience is not Audience.SECRET or entry.moves_gauges or entry.action == "answer":
        return False
    return entry.action != "roll" or entry.actor.id in ctx.loge.orators


def require_allowed(ctx: Context, entry: Entry, action: Entry, reverted: Entry) -> None:
    """``entry`` is the one named, ``action`` what it is about, and ``reverted`` whichever is to be put back.

    Only its author brings back a note's words. But an Orator who undid a note by its number may redo it: its author
    took nothing back.
    """
    require(action.undo_by is not UndoBy.NOBODY, "cannot-undo", number=str(entry.number))
    words = _words_before(reverted.changes) if reverted.undone_by is None else []
    own_undo = reverted is not action and reverted.actor.id == ctx.user
    require(own_undo or _are_own(ctx, words), "undo-author-only", number=str(entry.number))
    if ctx.is_orator:
        return
    if words and entry.actor.id != ctx.user:
        raise RuleError("undo-taken-by-orator", text=words[0])
    own = action.undo_by is UndoBy.AUTHOR and action.actor.id == entry.actor.id == ctx.user
    require(own, "undo-needs-orator", number=str(entry.number), action=undo_stories.told(ctx, entry))
    for change in (each for each in action.changes if each.kind == "character"):
        magister = roster.played(ctx, change.id)
        if change.path[:2] != ["sheet", "vitals"]:  # a borrower moves the gauges, and nothing else
            roster.require_owner(ctx, magister)


def blocked(ctx: Context, later: Entry) -> RuleError:
    """Why an action is in the way, and who can undo it first, if anyone."""
    number, words = str(later.number), _words_before(later.changes)
    if not _are_own(ctx, words):
        return RuleError("undo-rewritten", number=number)
    can = ctx.is_orator or (later.undo_by is UndoBy.AUTHOR and later.actor.id == ctx.user)
    if words and not can:
        return RuleError("undo-taken-by-orator", text=words[0])
    return RuleError("undo-blocked", number=number, action=undo_stories.told(ctx, later), can=can)


def _are_own(ctx: Context, words: list[Text]) -> bool:
    return all(each.by == ctx.user for each in words)


def _words_before(changes: list[Change]) -> list[Text]:
    """Those of a note or a summary, which putting these changes back would restore."""
    found = []
    for kind, _, path, before, _ in changes:
        if kind == "card" and isinstance(before, dict):
            is_note = not path and _is_written(before.get("kind"))
            found.append(before.get("text") if is_note else before if path in (["text"], ["title"]) else None)
        elif kind == "card" and path == ["pictures"] and isinstance(before, list):
            found += [{"words": BLANK, "by": each.get("by")} for each in before if isinstance(each, dict)]
    return [Text(str(each.get("words")), by=each.get("by")) for each in found if each]


def _is_written(kind: object) -> bool:
    """A Loge's file may hold anything as a card's kind."""
    return getattr(classes_of("card").get(str(kind)), "WRITTEN", False)
