"""A bar chart's pixels, three to a phone's one. It has its own background, so Discord's theme makes no difference."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from .chart import Bar

_WIDTH, _MARGIN, _GAP, _TOP = 990, 36, 18, 120
_ROOM = _WIDTH - 2 * _MARGIN
_TALLEST, _LINE = 390, 54

# One byte a pixel makes the PNG ten times quicker to write. The palette runs from the accent, through the paper,
# to the ink, so that a letter's smoothed edge, which is a mean of two indexes, has the right colour.
_ACCENT, _PAPER, _HOLLOW, _MUTED, _INK = 0, 128, 150, 208, 255
_COLOURS = {_ACCENT: (0xF0, 0xB4, 0x5A), _PAPER: (0x1F, 0x1C, 0x23), _INK: (0xF4, 0xEF, 0xE6)}
_PALETTE = bytes(
    paper + (far - paper) * (index - _PAPER) // (end - _PAPER)
    for index in range(256)
    for end in [_ACCENT if index < _PAPER else _INK]
    for paper, far in zip(_COLOURS[_PAPER], _COLOURS[end], strict=True)
)

_REGULAR, _BOLD, _TITLE = (
    ImageFont.truetype(Path(__file__).parent / "fonts" / name, size, layout_engine=ImageFont.Layout.BASIC)
    for name, size in (("DejaVuSans.ttf", 33), ("DejaVuSans-Bold.ttf", 33), ("DejaVuSans-Bold.ttf", 38))
)


def draw_chart(title: str, bars: Sequence[Bar]) -> bytes:
    """The bars stand upright while their texts fit side by side, and otherwise lie one to a line."""
    labels = max((_font(bar).getlength(bar.label) for bar in bars), default=0)
    captions = max((_font(bar).getlength(bar.caption) for bar in bars), default=0)
    upright = (max(labels, captions) + _GAP) * len(bars) <= _ROOM
    row = 39 if len(bars) > 16 else _LINE
    height = _TALLEST + 2 * _LINE if upright else row * len(bars)
    image = Image.new("L", (_WIDTH, _TOP + height + _MARGIN), _PAPER)
    pen = ImageDraw.Draw(image)
    pen.text((_MARGIN, _MARGIN), title, _INK, _TITLE)
    if upright:
        _stand(pen, bars)
    else:
        _lay(pen, bars, row, min(labels, _ROOM / 3), min(captions, _ROOM / 3))
    image.putpalette(_PALETTE)
    png = BytesIO()
    image.save(png, "png", compress_level=1)
    return png.getvalue()


def _stand(pen: ImageDraw.ImageDraw, bars: Sequence[Bar]) -> None:
    floor, scale = _TOP + _LINE + _TALLEST, _scale(bars, _TALLEST)
    for index, bar in enumerate(bars):
        column = _ROOM / len(bars)
        middle = _MARGIN + column * (index + 0.5)
        _body(pen, bar, (middle - 0.31 * column, floor - scale * bar.value, middle + 0.31 * column, floor))
        if bar.expected:
            level = floor - scale * bar.expected
            _marker(pen, (middle - 0.42 * column, level, middle + 0.42 * column, level))
        _write(pen, bar, bar.caption, (middle, floor - scale * _reach(bar) - _GAP), "ms")
        _write(pen, bar, bar.label, (middle, floor + _GAP), "ma")
    pen.line((_MARGIN, floor, _WIDTH - _MARGIN, floor), _MUTED, 3)


def _lay(pen: ImageDraw.ImageDraw, bars: Sequence[Bar], row: int, labels: float, captions: float) -> None:
    wall, scale = _MARGIN + labels + _GAP, _scale(bars, _ROOM - labels - captions - 2 * _GAP)
    for index, bar in enumerate(bars):
        top = _TOP + row * index
        _body(pen, bar, (wall, top + 7, wall + scale * bar.value, top + row - 7))
        if bar.expected:
            level = wall + scale * bar.expected
            _marker(pen, (level, top + 2, level, top + row - 2))
        _write(pen, bar, bar.label, (wall - _GAP, top + row / 2), "rm")
        _write(pen, bar, bar.caption, (wall + scale * _reach(bar) + _GAP, top + row / 2), "lm")
    pen.line((wall, _TOP, wall, _TOP + row * len(bars)), _MUTED, 3)


def _reach(bar: Bar) -> float:
    return max(bar.value, bar.expected or 0)


def _scale(bars: Sequence[Bar], room: float) -> float:
    """Pixels to a unit."""
    return room / (max(map(_reach, bars), default=0) or 1)


def _body(pen: ImageDraw.ImageDraw, bar: Bar, box: Sequence[float]) -> None:
    """A highlighted bar is solid among hollow ones, with its texts in bold: colour only repeats it."""
    if bar.value > 0:
        fill, outline = (_ACCENT, _ACCENT) if bar.highlight else (_HOLLOW, _MUTED)
        pen.rectangle(box, fill, outline, 3)


def _marker(pen: ImageDraw.ImageDraw, ends: Sequence[float]) -> None:
    pen.line(ends, _PAPER, 12)
    pen.line(ends, _INK, 6)


def _write(pen: ImageDraw.ImageDraw, bar: Bar, words: str, at: tuple[float, float], anchor: str) -> None:
    pen.text((round(at[0]), round(at[1])), words, _ACCENT if bar.highlight else _INK, _font(bar), anchor)


def _font(bar: Bar) -> ImageFont.FreeTypeFont:
    return _BOLD if bar.highlight else _REGULAR
