"""The journal entry of an action: its story, who may know it, and each field that it changed."""

import time

from bot.model.cards import Card
from bot.model.journal import Audience, Change, Entry, UndoBy, characters_in
from bot.model.storing.shapes import is_opaque

from .context import Context
from .secrets import places, visibility


def entry_of(ctx: Context) -> Entry | None:
    if not (ctx.journal.story or ctx.work.originals):
        return None
    changes = _changes(ctx)
    if not ctx.work.moved:
        places.remember(ctx)
    audience = visibility.audience(ctx, changes)
    tally = list(ctx.work.state.tally)
    if audience is Audience.EVERYONE:
        for face in ctx.journal.faces:
            tally[face - 1] += 1
    # Undoing one's own throw would be a way to throw again.
    undo_by = min(ctx.journal.undo_by, UndoBy.ORATOR) if ctx.journal.faces else ctx.journal.undo_by
    venue = ctx.journal.venue or ctx.actor.rights.venue()
    return Entry(
        number=ctx.work.number,
        at=int(time.time()),
        actor=ctx.actor.member,
        channel=venue.channel,
        private_in=venue.private_in,
        action=ctx.journal.verb,
        story=ctx.journal.story,
        audience=audience,
        confidant=ctx.journal.confidant or 0,
        undo_by=undo_by if ctx.journal.story else UndoBy.NOBODY,
        characters=characters_in(ctx.journal.story, changes),
        changes=changes,
        tally=tuple(tally),
    )


def _changes(ctx: Context) -> list[Change]:
    changes = []
    for key in ctx.work.originals:
        record = ctx.work.get(*key)
        if isinstance(record, Card) and record.SCRATCH and (not ctx.journal.story or is_opaque(type(record))):
            continue
        if not isinstance(record, Card) or record.is_journaled:
            changes += ctx.work.changes(key)
    if changes and not ctx.journal.story:
        raise AssertionError(f"{ctx.journal.verb} changed the game without recording it")
    return changes
