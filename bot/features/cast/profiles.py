"""An NPC's longer texts and pictures, which an item holds so that they are not loaded with the cast."""

from dataclasses import replace

from bot.core.context import Context
from bot.model.cast import Npc
from bot.model.items import Item, ItemKind


def blank(ctx: Context) -> Item:
    return Item(id=0, author=ctx.user, category=ItemKind.PERSON, scenario=ctx.loge.scenarios)


async def item_of(ctx: Context, npc: Npc) -> Item:
    """A blank one if he has none yet, or if it went with its author."""
    found = await ctx.work.fetch("item", npc.item) if npc.item else None
    return found if isinstance(found, Item) else blank(ctx)


def save(ctx: Context, npc: int, item: Item) -> Item:
    """A blank one is given its id."""
    if not item.id:
        item = replace(item, id=ctx.work.new_id(Item))
        ctx.work.put(replace(ctx.cast[npc], item=item.id, prepared=True))
    ctx.work.put(item)
    return item
