"""A recap that is already posted follows what is later corrected, withdrawn, undone or redone."""

from dataclasses import replace

from bot.model.journal import Entry
from bot.model.story import NoteCard, RecapCard, milestone

from .context import Context


async def follow(ctx: Context, reverted: Entry | None = None) -> None:
    """Once the action has changed its cards. ``reverted`` is the entry that it undid or redid."""
    archive, changed = ctx.work.archive, ctx.work.changed_cards()
    recaps = {each.id for each in changed if isinstance(each, RecapCard)}
    for note in (each for each in changed if isinstance(each, NoteCard)):
        recaps.update(await archive.recaps_holding("note", note.id))
    if reverted and milestone(reverted.story):
        recaps.update(await archive.recaps_holding("entry", reverted.number))
    for recap_id in recaps:
        if isinstance(card := await ctx.work.fetch("card", recap_id), RecapCard):
            ctx.work.put(await current(ctx, card))


async def current(ctx: Context, card: RecapCard) -> RecapCard:
    """With the entries that are undone struck out, and the words of each note that the table may still read."""
    entries = {each.entry for each in card.passages}
    undone = dict.fromkeys(await ctx.work.archive.undone(entries), True) | ctx.work.undone
    quotes = {}
    for number in sorted({each.note for each in card.passages if each.note and not undone.get(each.entry)}):
        note = await ctx.work.fetch("card", number)
        if isinstance(note, NoteCard) and note.text and note.is_public:
            quotes[number] = note.text
    return replace(card, struck=tuple(sorted(filter(undone.get, entries))), quotes=quotes)
