"""Draw the example scenario's picture, and zip it for docs/: ``python -m tests.docs.example``."""

from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from bot.features.scenarios import example

ROOT = Path(__file__).parents[2]
ZIP = ROOT / "docs" / "horloger.zip"
PAPER, INK, WATER, RED = "#f1e9d6", "#2d2a33", "#9db8c9", "#b3261e"


def plan():
    picture = Image.new("RGB", (900, 640), PAPER)
    draw = ImageDraw.Draw(picture)
    font = ImageFont.truetype(ROOT / "bot/printing/fonts/DejaVuSans.ttf", 30)
    draw.rectangle((0, 540, 900, 640), fill=WATER)
    draw.rectangle((120, 100, 780, 460), outline=INK, width=7)
    draw.rectangle((570, 100, 780, 270), outline=INK, width=5)
    for door in ((230, 96, 390, 110), (640, 450, 710, 464), (566, 190, 578, 250)):
        draw.rectangle(door, fill=PAPER)
    for x, y in ((170, 250), (250, 250), (170, 330), (400, 300), (480, 300), (400, 380)):
        draw.rectangle((x, y, x + 60, y + 60), outline=INK, width=3)
    draw.line((650, 180, 700, 230), fill=RED, width=9)
    draw.line((700, 180, 650, 230), fill=RED, width=9)
    labels = {"Rue": (310, 55), "Bureau": (675, 140), "Caisses": (330, 200), "Quai": (675, 500), "Canal": (450, 590)}
    for words, at in labels.items():
        draw.text(at, words, fill=INK, font=font, anchor="mm")
    return picture.quantize(16)


if __name__ == "__main__":
    plan().save(example.FOLDER / "plan.png", optimize=True)
    ZIP.write_bytes(example.zipped())
