"""Bar charts that read on a phone."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

from .compiler import render


@dataclass(frozen=True, slots=True)
class Bar:
    label: str
    value: float
    caption: str  # the figure written at the bar's tip
    expected: float | None = None  # what fair dice would give, drawn as a line across the bar
    highlight: bool = False


async def bar_chart(title: str, bars: Sequence[Bar]) -> bytes:
    """A PNG. The bars stand upright while their texts fit side by side, and otherwise lie one to a line."""
    return await render("chart.typ", {"title": title, "bars": [asdict(bar) for bar in bars]}, "png")
