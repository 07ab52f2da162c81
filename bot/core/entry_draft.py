"""What a use case says of its action, for the journal."""

from bot.model.journal import UndoBy
from bot.model.phrases import Phrase
from bot.model.places.sight import Venue


class EntryDraft:
    def __init__(self) -> None:
        self.verb = ""
        self.story: list[Phrase] = []
        self.faces: list[int] = []  # thrown in the open
        self.confidant: int | None = None  # set for a secret
        self.undo_by = UndoBy.ORATOR
        self.venue: Venue | None = None  # set by a story that tells of another entry, so as to have its readers

    def record(self, *story: Phrase, secret_of: int | None = None, undo_by: UndoBy = UndoBy.ORATOR) -> None:
        """Add to the story. The latest call says who sees it and who can undo it."""
        self.story += story
        self.confidant, self.undo_by = secret_of, undo_by
