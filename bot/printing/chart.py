"""Bar charts that read on a phone."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from bot.fair_queue import FairQueue

_QUEUE = FairQueue()


@dataclass(frozen=True, slots=True)
class Bar:
    label: str
    value: float
    caption: str  # the figure written at the bar's tip
    expected: float | None = None  # what fair dice would give, drawn as a line across the bar
    highlight: bool = False


async def bar_chart(title: str, bars: Sequence[Bar], server: int = 0) -> bytes:
    """A PNG, drawn when it is this server's turn."""
    async with _QUEUE.turn(server):
        return await asyncio.to_thread(_draw, title, bars)


def _draw(title: str, bars: Sequence[Bar]) -> bytes:
    from .chart_drawing import draw_chart  # Pillow takes 7 MiB, which a bot that draws no chart keeps

    return draw_chart(title, bars)
