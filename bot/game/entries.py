"""The journal entry of an action: its story, who may know it, and each field that it changed."""

import time

from bot.model.cards import Card, ConfirmCard
from bot.model.journal import Audience, Change, Entry, UndoBy
from bot.model.phrases import Phrase, cast

from . import visibility
from .table import Table


def entry_of(table: Table) -> Entry | None:
    if not (table.story or table.originals):
        return None
    changes = _changes(table)
    audience = visibility.audience(table, changes)
    tally = list(table.state.tally)
    if audience is Audience.EVERYONE:
        for face in table.faces:
            tally[face - 1] += 1
    # Undoing one's own throw would be a way to throw again.
    undo_by = min(table.undo_by, UndoBy.ORATOR) if table.faces else table.undo_by
    return Entry(
        number=table.number,
        at=int(time.time()),
        actor=table.actor.member,
        channel=table.actor.channel,
        action=table.verb,
        story=table.story,
        audience=audience,
        confidant=table.confidant or 0,
        undo_by=undo_by if table.story else UndoBy.NOBODY,
        characters=characters_in(table.story, changes),
        changes=changes,
        tally=tuple(tally),
    )


def characters_in(story: list[Phrase], changes: list[Change]) -> list[int]:
    """The main one first."""
    return list(dict.fromkeys([*cast(story), *(each.id for each in changes if each.kind == "character")]))


def _changes(table: Table) -> list[Change]:
    changes = []
    for key in table.originals:
        record = table.get(*key)
        if isinstance(record, ConfirmCard) or (isinstance(record, Card) and record.SCRATCH and not table.story):
            continue
        changes += table.changes(key)
    if changes and not table.story:
        raise AssertionError(f"{table.verb} changed the game without recording it")
    return changes
