from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from bot.printing.chart import Bar, bar_chart

FACES = [Bar(str(face), count, str(count), expected=4) for face, count in enumerate((3, 5, 4, 2, 7, 3), start=1)]
ODDS = [Bar(f"≥ {least}", 100 / least, f"{100 / least:.1f} %") for least in range(1, 26)]


@pytest.mark.parametrize(
    "bars",
    [FACES, ODDS, [Bar(str(face), 0, "0", expected=0) for face in range(1, 7)], [Bar("W" * 60, 1, "#panic()")], []],
    ids=["faces", "odds", "all zero", "long label", "none"],
)
async def test_a_chart_is_an_opaque_png_shaped_for_a_phone(bars: list[Bar]) -> None:
    image = Image.open(BytesIO(await bar_chart("#panic() *Dés* $ @ref", bars)))
    assert image.format == "PNG"
    assert image.width == 3 * 330
    assert image.height < 1.25 * image.width
    assert image.convert("RGBA").getchannel("A").getextrema() == (255, 255)


@pytest.mark.parametrize("bars", [FACES, ODDS], ids=["upright", "lying"])
async def test_everything_about_a_bar_shows(bars: list[Bar]) -> None:
    *others, last = bars
    variants = [
        last,
        replace(last, label="x"),
        replace(last, value=1),
        replace(last, caption="x"),
        replace(last, expected=6),
        replace(last, highlight=True),
    ]
    charts = [await bar_chart("Dés", [*others, variant]) for variant in variants]
    assert len(set(charts)) == len(variants)
    assert await bar_chart("Dés", bars) == charts[0]
