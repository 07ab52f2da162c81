"""The faces as the application's emojis. Discord keeps them, so only those that it lacks are sent."""

from typing import get_args

import discord

from bot.i18n import text
from bot.model.loge import Language

from .faces import FACES, UPLOADED, Face, picture


def names(language: str) -> dict[Face, str]:
    """A screen reader says an emoji's name, so each language has a set of its own."""
    return {(kind, number): text(language, f"die-{kind}", number=number) for kind, number in FACES}


async def refresh(client: discord.Client, *, may_upload: bool) -> bool:
    """Whether every face is there. A language that lacks one is written in digits meanwhile."""
    found = {each.name: str(each) for each in await client.fetch_application_emojis()}
    lacking = [language for language in get_args(Language) if not _adopt(language, found)]
    for language in lacking if may_upload else ():
        for face, name in names(language).items():
            if name not in found:
                found[name] = str(await client.create_application_emoji(name=name, image=picture(face).read_bytes()))
        _adopt(language, found)
    return may_upload or not lacking


def _adopt(language: str, found: dict[str, str]) -> bool:
    wanted = names(language)
    whole = all(name in found for name in wanted.values())
    UPLOADED[language] = {face: found[name] for face, name in wanted.items()} if whole else {}
    return whole
