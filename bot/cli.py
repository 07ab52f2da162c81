"""The ``ordo`` command."""

import asyncio
import gc
import os

import click

from bot.client import Bot
from bot.db.migrate import migrate
from bot.db.store import Store
from bot.game.play import Game


@click.group()
def main() -> None:
    """An unofficial Discord bot for ORDO."""


@main.command()
def run() -> None:
    """Start the bot."""
    asyncio.run(_serve(os.environ["DATABASE_URL"], os.environ["DISCORD_TOKEN"]))


async def _serve(url: str, token: str) -> None:
    await migrate(url)
    async with Store(url) as store, Bot(Game(store)) as bot:
        await bot.login(token)
        gc.freeze()
        await bot.connect()
