"""Percentages and charts, for the odds and for the statistics."""

from fractions import Fraction

from bot.i18n import text
from bot.printing.chart import Bar, bar_chart
from bot.ui.drawing.posts import Upload
from bot.ui.drawing.renderer import Renderer


def percent(language: str, chance: Fraction) -> str:
    """One decimal, rounded half up. Only a certainty reads 0 or 100."""
    tenths = int(chance * 1000 + Fraction(1, 2))
    shown = min(max(tenths, 1), 999) if 0 < chance < 1 else tenths
    sign = "" if shown == tenths else "< " if tenths < shown else "> "
    return sign + text(language, "percent", whole=shown // 10, tenth=shown % 10)


def chart(renderer: Renderer, filename: str, heading: str, bars: list[Bar]) -> Upload:
    async def make(_limit: int) -> tuple[str, bytes]:
        return filename, await bar_chart(heading, bars, renderer.ctx.work.server.id)

    return Upload(make)
