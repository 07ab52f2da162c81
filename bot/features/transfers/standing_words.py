"""A Loge file is made to be handed on, so it holds no words that were withdrawn, corrected or undone."""

from dataclasses import replace

from bot.core.undoing import undo_stories
from bot.core.undoing.taken_back import BOND
from bot.model.journal import Change, Entry, UndoBy
from bot.model.storing.blanking import Blanking, Gathering
from bot.model.storing.documents import Document


class StandingWords:
    """It learns them from every record, and only then goes through the journal."""

    def __init__(self) -> None:
        self._found = Gathering()
        self._blanking = Blanking(self._found.texts.__contains__)

    def learn(self, kind: str, document: Document) -> None:
        self._found.record(kind, document)

    def left_of(self, entry: Entry) -> Entry:
        """An undo or a redo that would put a blank into a record is no longer offered.

        Nor is the undo of a field that such an entry overwrote, since that entry no longer stands in the way.
        """
        stands = not (entry.undone_by or undo_stories.subject(entry))
        # A story quotes the bond, though the Loge has the last word.
        story = [each if stands and each.get("term") != BOND else self._blanking.phrase(each) for each in entry.story]
        changes = [each if stands and _is_deletion(each) else self._blanking.change(each) for each in entry.changes]
        pairs = zip(changes, entry.changes, strict=True)
        lost = any(
            left.before != whole.before or (left != whole and (left.path or not stands)) for left, whole in pairs
        )
        return replace(entry, story=story, changes=changes, undo_by=UndoBy.NOBODY if lost else entry.undo_by)


def _is_deletion(change: Change) -> bool:
    """An NPC's note goes with it and comes back with it: nobody took it back."""
    return not change.path and change.after is None
