"""``ordo run``: check everything, connect, and play until told to stop."""

import asyncio
import gc
import logging
import os
import sys
import threading
import time

import click

from bot import i18n
from bot.client import Bot, invite_link
from bot.core.play import Game
from bot.db.play.store import Store
from bot.db.upkeep.inspection import try_writing
from bot.db.upkeep.migrate import migrate
from bot.stopping import on_stop

from . import allocator, last_run, settings
from .env_file import ENV_FILE
from .housekeeping import Housekeeping
from .login import TokenRefused, discord_explained, log_in, public_bot_note
from .logs import start_logging
from .lost_database import require_not_lost
from .private_files import database_files, make_private, require_writable

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop

log = logging.getLogger(__name__)

_LONGEST_STOP = 9.5  # seconds; `docker stop` kills after 10
_TO_CLOSE = 1.0  # of which the last backup leaves this much


def run(shard_ids: list[int] | None, shard_count: int | None) -> None:
    url, backups_kept = settings.database_url(), settings.backups_kept()
    asked = not settings.has_token() and sys.stdin is not None and sys.stdin.isatty()
    token = _ask_for_token() if asked else settings.discord_token()
    start_logging(token)
    allocator.use_one_heap()
    try:
        run_loop(_serve(url, token, backups_kept, shard_ids, shard_count))
    except TokenRefused:
        if asked:
            settings.save_token("")  # so that the next start asks again
        raise


def _ask_for_token() -> str:
    click.echo(f"The bot needs its Discord token. Get it at {settings.TOKEN_SOURCE}.")
    token = settings.checked_token(click.prompt("Paste the token (it will not show)", hide_input=True))
    settings.save_token(token)
    click.echo(f"Saved in {ENV_FILE.resolve()}. Keep that file to yourself.")
    return token


async def _serve(url: str, token: str, backups_kept: int, shard_ids: list[int] | None, shard_count: int | None) -> None:
    await require_not_lost(url)
    require_writable(url)
    await migrate(url)
    await try_writing(url)
    make_private([ENV_FILE, *database_files(url)])
    async with Store(url) as store, Bot(Game(store), shard_ids=shard_ids, shard_count=shard_count) as bot:
        on_stop((stopped := asyncio.Event()).set)
        stop = asyncio.create_task(stopped.wait())
        playing = asyncio.create_task(_play(bot, token, url))
        housekeeping = Housekeeping(store, url, backups_kept, bot.dispatcher.tracker.catch_up)
        async with housekeeping:
            await asyncio.wait((stop, playing), return_when=asyncio.FIRST_COMPLETED)
            _stop_within(_LONGEST_STOP)
            deadline = time.monotonic() + _LONGEST_STOP - _TO_CLOSE
        if playing.done():
            playing.result()
        log.info("Stopping, once the commands in hand are finished.")
        await bot.close()
        playing.cancel()  # it may still be logging in, or waiting to reconnect
        await asyncio.gather(playing, return_exceptions=True)
        await store.messages.close()
        await housekeeping.back_up_at_stop(deadline - time.monotonic())


async def _play(bot: Bot, token: str, url: str) -> None:
    with discord_explained():
        await log_in(bot, token)
        click.echo(f"Logged in as {bot.user}. Press Ctrl+C to stop.")
        click.echo(f"Database: {settings.database_name(url)}")
        click.echo(f"Invite the bot to a server: {invite_link(bot)}")
        if note := public_bot_note(bot):
            click.echo(note)
        last_run.note(url)
        i18n.forget_parsed()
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
    # At the default of 700, collections take 8% of the CPU under load. An interaction is a cycle, and at the default
    # of 10 a thousand finished ones would wait in the older generations.
    gc.set_threshold(12_000, 0, 1)


def _stop_within(seconds: float) -> None:
    """Even if the database never answers. What is not committed by then is rolled back, as after a crash."""

    def leave() -> None:
        log.error("Stopped without waiting any longer for the database or for Discord.")
        os._exit(1)

    timer = threading.Timer(seconds, leave)
    timer.daemon = True
    timer.start()
