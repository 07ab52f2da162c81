"""An NPC has one portrait, which all who know him see. So a new one is asked about first."""

from collections.abc import Sequence

from bot.core.context import Context
from bot.db.play.shelves import Shelves
from bot.model.cast import Npc
from bot.model.phrases import term
from bot.model.records import Record

NAMED = 9  # in a question


async def notes_on(ctx: Context, npc: Npc) -> list[Record]:
    """Those that gave some of him, and that this action leaves standing."""
    linked = await Shelves(ctx.work.archive).linked_records("card", [npc.item]) if npc.item else []
    put_back = [each for each in ctx.work.changed_cards() if npc.item and getattr(each, "source", 0) == npc.item]
    notes = [await ctx.work.fetch("card", each.id) for each in (*linked, *put_back)]
    return [each for each in notes if each and each.filing]


async def is_unveiled(ctx: Context, before: Npc, after: Npc) -> bool:
    """He has a new portrait, and some player knows him or was given him."""
    return bool(after.picture and after.picture != before.picture and (after.appearances or await notes_on(ctx, after)))


async def confirm(ctx: Context, changes: Sequence[tuple[Npc, Npc]], **about: str) -> bool:
    """Of NPCs before and after. Whether there was anything to ask."""
    if names := [after.who for before, after in changes if await is_unveiled(ctx, before, after)]:
        ctx.confirm(term("confirm-portrait", count=len(names), names=names[:NAMED]) | about)
    return bool(names)
