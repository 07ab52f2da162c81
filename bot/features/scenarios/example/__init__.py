"""A short investigation in the bot's form, which the demo opens on."""

from pathlib import Path

from bot.features.scenarios.writing import zip_of

FOLDER = Path(__file__).parent
NAME = "horloger.zip"


def zipped() -> bytes:
    return zip_of({name: (FOLDER / name).read_bytes() for name in ("horloger.md", "plan.png")})
