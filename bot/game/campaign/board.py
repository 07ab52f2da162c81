"""The whole table at a glance, which an Orator can keep in a channel as a live board."""

from dataclasses import dataclass, replace

from bot.game.actions import change, query
from bot.game.table import Table
from bot.model.cards import Card
from bot.model.phrases import term

from . import pending

_WAITING = 10  # cards listed


@dataclass(frozen=True, slots=True)
class Board:
    waiting: list[Card]
    page: int = 0
    live: bool = False


@query("board", button=True)
async def show(table: Table, page: int = 0) -> None:
    live = table.loge.board is not None and table.clicked_home == table.loge.board
    table.display(await _board(table, page, live), private=False)


@change("live", button=True)
async def keep_live(table: Table, wanted: bool) -> None:
    """The message that was clicked becomes the Loge's one live board, or stops being it."""
    table.require_orator()
    home = table.clicked_home
    if wanted != (table.loge.board == home):
        table.put(replace(table.loge, board=home if wanted else None))
        table.record(term("entry-board-live" if wanted else "entry-board-still"))
    table.display(await _board(table, 0, wanted))


async def _board(table: Table, page: int, live: bool) -> Board:
    return Board((await pending.waiting_cards(table))[:_WAITING], page, live)
