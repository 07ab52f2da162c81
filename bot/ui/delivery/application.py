"""Learn, in the background, the ids that cards need from Discord: those of the dice and of the commands."""

import asyncio
import logging

import discord
from discord.app_commands import CommandTree

from bot.ui.dice import upload
from bot.ui.drawing import command_mentions

from .answer import UNDELIVERED

log = logging.getLogger(__name__)

FIRST_RETRY = 15.0  # seconds, doubled at each failure
RECHECK = 600.0  # Discord sends no event when one of an application's emojis is deleted


async def follow(tree: CommandTree[discord.Client], *, leads: bool) -> None:
    """Of several processes, the one that ``leads`` uploads and registers. The others read what it made."""
    retry = FIRST_RETRY
    while True:
        if await _refresh(tree, leads):
            retry = FIRST_RETRY
            await asyncio.sleep(RECHECK)
        else:
            await asyncio.sleep(retry)
            retry = min(2 * retry, RECHECK)


async def _refresh(tree: CommandTree[discord.Client], leads: bool) -> bool:
    try:
        if not leads:
            command_mentions.learn(await tree.fetch_commands())
        return await upload.refresh(tree.client, may_upload=leads)
    except UNDELIVERED as error:
        status = getattr(error, "status", type(error).__name__)
        log.warning("The dice's emojis could not be checked or uploaded (%s). Missing ones show as digits.", status)
        return False
