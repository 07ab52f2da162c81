"""The rolls and the fights that an item has ready. Each is played as its command would play it, with no title."""

from bot.core.actions import change
from bot.core.context import Context
from bot.features.combat.fights import opening
from bot.features.rolls import written

from . import prepared, revealing
from .browsing import ItemScreen


@change("dossier-ask", button=True)
async def ask(ctx: Context, ref: str, page: int, name: int, difficulty: int) -> None:
    item = await prepared.in_hand(ctx, ref)
    written.ask(ctx, name, difficulty)
    ctx.display(ItemScreen(item.document.ref, page))


@change("dossier-fight", button=True)
async def start_fight(ctx: Context, ref: str, stamp: str) -> None:
    if item := await revealing.as_seen(ctx, ref, stamp):
        await opening.start(item.foes, source=item.document.ref.id).run(ctx)
        ctx.display(ItemScreen(item.document.ref))
