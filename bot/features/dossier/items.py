"""Read the Orator's items, which are never loaded with their Loge."""

from collections.abc import AsyncIterator

from bot.core.context import Context
from bot.db.play.shelves import Shelves
from bot.model.items import Item, ItemKind, shelf_of

_CHUNK = 50  # read between two turns of the event loop


async def every(ctx: Context) -> AsyncIterator[Item]:
    """Newest first, and those of one import in its order. To change one, give it to ``work.adopt`` first."""
    archive = ctx.work.archive
    async for chunk in Shelves(archive).every([shelf_of(each) for each in ItemKind], _CHUNK):
        found = await archive.records("item", [each.id for each in chunk])
        for each in chunk:
            if isinstance(item := found.get(each.id), Item):
                yield item
