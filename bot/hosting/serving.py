"""``ordo run``: check everything, connect, and play until told to stop."""

import asyncio
import gc
import logging
import signal
import sys

import click

from bot.client import Bot, invite_link
from bot.db.migrate import migrate
from bot.db.store import Store
from bot.game.shared.play import Game

from . import settings
from .login import TokenRefused, discord_explained, log_in
from .logs import start_logging
from .private_files import database_files, make_private

log = logging.getLogger(__name__)


def run(shard_ids: list[int] | None, shard_count: int | None) -> None:
    url = settings.database_url()
    asked = not settings.has_token() and sys.stdin is not None and sys.stdin.isatty()
    token = _ask_for_token() if asked else settings.discord_token()
    start_logging(token)
    try:
        asyncio.run(_serve(url, token, shard_ids, shard_count))
    except TokenRefused:
        if asked:
            settings.save_token("")  # so that the next start asks again
        raise


def _ask_for_token() -> str:
    click.echo(f"The bot needs its Discord token. Get it at {settings.TOKEN_SOURCE}.")
    token = settings.checked_token(click.prompt("Paste the token (it will not show)", hide_input=True))
    settings.save_token(token)
    click.echo(f"Saved in {settings.ENV_FILE.resolve()}. Keep that file to yourself.")
    return token


async def _serve(url: str, token: str, shard_ids: list[int] | None, shard_count: int | None) -> None:
    await migrate(url)
    make_private([settings.ENV_FILE, *database_files(url)])
    async with Store(url) as store, Bot(Game(store), shard_ids=shard_ids, shard_count=shard_count) as bot:
        stop = asyncio.create_task(_stop_signal().wait())
        playing = asyncio.create_task(_play(bot, token, url))
        await asyncio.wait((stop, playing), return_when=asyncio.FIRST_COMPLETED)
        if playing.done():
            playing.result()
        log.info("Stopping, once the commands in hand are finished.")
        await bot.close()
        playing.cancel()  # it may still be logging in, or waiting to reconnect
        await asyncio.gather(playing, return_exceptions=True)


async def _play(bot: Bot, token: str, url: str) -> None:
    with discord_explained():
        await log_in(bot, token)
        click.echo(f"Logged in as {bot.user}. Press Ctrl+C to stop.")
        click.echo(f"Database: {settings.database_name(url)}")
        click.echo(f"Invite the bot to a server: {invite_link(bot)}")
        _freeze()
        with_servers = asyncio.create_task(bot.wait_until_ready())
        with_servers.add_done_callback(_freeze)
        try:
            await bot.connect()
        finally:
            with_servers.cancel()


def _freeze(*_: object) -> None:
    """What start-up built lasts. Walking 10,000 servers again would pause every table at each collection."""
    gc.collect()
    gc.freeze()


def _stop_signal() -> asyncio.Event:
    """Through ``signal``, since Windows' event loop takes no signal handlers."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()

    def handle(*_: object) -> None:
        if not stop.is_set() and not loop.is_closed():
            loop.call_soon_threadsafe(stop.set)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, handle)
    return stop
