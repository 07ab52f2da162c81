"""Follow play on each Loge's live board. A flurry of actions makes one edit."""

import asyncio

from bot.core.context import Context
from bot.core.secrets import visibility
from bot.db.play.messages import About, Kind
from bot.model.loge import Posted

from .redraws import Redraws
from .subjects import Subject

DELAY = 1.5  # seconds


class LiveBoards:
    def __init__(self, redraws: Redraws) -> None:
        self._redraws = redraws
        self._timers: dict[Posted, asyncio.TimerHandle] = {}

    def notice(self, ctx: Context) -> None:
        """A board that stops being the live one is drawn once more, so that it no longer claims to be."""
        if not (visibility.is_noticeable(ctx) or ctx.work.moved):
            return
        for posted in filter(None, {ctx.work.state.loge.board, ctx.loge.board} - {ctx.clicked_message}):
            self._redraws.record(self._redraws.message(posted), Subject.of(ctx, About(Kind.BOARD)))
            if posted not in self._timers:
                self._timers[posted] = asyncio.get_running_loop().call_later(DELAY, self._redraw, posted)

    def flush(self) -> None:
        for posted in list(self._timers):
            self._redraw(posted)

    def _redraw(self, posted: Posted) -> None:
        self._timers.pop(posted).cancel()
        self._redraws.outdate(self._redraws.message(posted))
