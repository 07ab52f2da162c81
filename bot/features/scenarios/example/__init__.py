"""Files in the bot's form: a short investigation, which the demo opens on, and a model to write over."""

from pathlib import Path

from bot.features.scenarios.writing import zip_of

FOLDER = Path(__file__).parent
NAME = "horloger.zip"


def zipped() -> bytes:
    return zip_of({name: (FOLDER / name).read_bytes() for name in ("horloger.md", "plan.png")})


def model(language: str) -> bytes:
    return (FOLDER / f"model.{language}.md").read_bytes()
