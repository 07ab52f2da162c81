"""The whole table at a glance, which an Orator can keep in a channel as a live board."""

from dataclasses import dataclass, replace

from bot.core import pending
from bot.core.actions import change, query
from bot.core.context import Context
from bot.core.panels import PublicPanel
from bot.core.secrets import visibility
from bot.db.play.messages import Kind
from bot.model.cards import Card
from bot.model.phrases import term

from . import waiting

_WAITING = 10  # cards listed
_SOUGHT = 500  # among the latest of all channels


@dataclass(frozen=True, slots=True)
class Board(PublicPanel):
    KIND = Kind.BOARD

    waiting: list[Card]
    page: int = 0
    live: bool = False

    @classmethod
    async def now(cls, ctx: Context, shown_id: int) -> "Board":
        return await _board(ctx, 0, _is_live(ctx))


@query("board", button=True)
async def show(ctx: Context, page: int = 0) -> None:
    ctx.display(board := await _board(ctx, page, _is_live(ctx)), private=False)
    if ctx.is_orator and not ctx.click and len(cards := await waiting.within_reach(ctx)) > len(board.waiting):
        ctx.out.show_private(waiting.Waiting(cards))


@change("live", button=True)
async def keep_live(ctx: Context, wanted: bool) -> None:
    """The message that was clicked becomes the Loge's one live board, or stops being it."""
    ctx.require_orator()
    message = ctx.clicked_message
    if wanted != (ctx.loge.board == message):
        ctx.work.put(replace(ctx.loge, board=message if wanted else None))
        ctx.journal.record(term("entry-board-live" if wanted else "entry-board-still"))
    ctx.display(await _board(ctx, 0, wanted))


def _is_live(ctx: Context) -> bool:
    return ctx.loge.board is not None and ctx.clicked_message == ctx.loge.board


async def _board(ctx: Context, page: int, live: bool) -> Board:
    fitting = await visibility.fitting_here(ctx, pending.waiting_cards(ctx)[:_SOUGHT])
    return Board(fitting[:_WAITING], page, live)
