"""``ordo doctor``: check what ``ordo run`` needs, change no data, and say what to fix."""

import os
import shlex
import sqlite3
import time

import click
import discord

from bot.client import invite_link
from bot.db.engine import sqlite_file, transaction
from bot.db.upkeep import automatic_backups, backups, inspection
from bot.db.upkeep.migrate import HEAD, refuse_newer, stored_revision

from . import env_file, last_run, settings
from .errors import HostError, storage_explained
from .login import discord_explained, log_in, public_bot_note
from .logs import silence_voice_warnings
from .lost_database import require_not_lost
from .private_files import database_files, exposed, require_writable


async def examine() -> bool:
    """Every check runs, whatever the earlier ones found, once the settings can be read."""
    env_file.read()
    healthy = True
    for subject, check in (("Database", _database), ("Backups", _backups), ("Files", _files), ("Token", _token)):
        try:
            with storage_explained():
                click.echo(f"ok   {subject}: {await check()}")
        except HostError as error:
            click.echo(f"FIX  {subject}: {error.message}")
            healthy = False
    return healthy


async def _database() -> str:
    url = settings.database_url()
    name, file = settings.database_name(url), sqlite_file(url)
    await require_not_lost(url)
    if file and not file.exists():
        folder = next(each for each in file.parents if each.exists())
        if not (folder.is_dir() and os.access(folder, os.W_OK)):
            raise HostError(f"{name} cannot be created in {folder}. Check DATABASE_URL and the folder's permissions.")
        return f"{name} will be created at the first start."
    last_run.require_same_database()
    require_writable(url)
    refuse_newer(revision := await stored_revision(url))
    if revision is None:
        return f"{name} is empty, and will be set up at the first start."
    async with transaction(url) as connection:
        if file and not await inspection.is_whole(connection):
            raise sqlite3.DatabaseError("it fails its integrity check")
        unreadable = await inspection.unreadable_in(connection) if revision == HEAD else None
    if unreadable:
        raise HostError(
            f"{name} holds {unreadable}. Play goes on wherever they are not needed. "
            "To get them back, run `ordo restore` on an earlier backup."
        )
    await inspection.try_writing(url)
    count = await inspection.server_count(url)
    due = "" if revision == HEAD else " It will be backed up and migrated at the next start."
    return f"{name}, schema {revision}, {count} server(s).{due}"


async def _backups() -> str:
    url, kept = settings.database_url(), settings.backups_kept()
    if (file := sqlite_file(url)) is None:
        return "not automatic on PostgreSQL. Schedule `ordo backup`, or use your provider's."
    if not kept:
        return "turned off by BACKUPS_KEPT=0."
    last = automatic_backups.latest(url, automatic_backups.DAILY)
    state = f"the latest is {_age(last.at)} old: {last.file}." if last else "none yet."
    if damaged := automatic_backups.latest(url, automatic_backups.DAMAGED):
        raise HostError(f"{damaged.file} holds damaged data. Of the sound ones, {state}")
    try:
        if file.exists():
            backups.require_room(url, file.parent)
    except OSError as error:
        raise HostError(f"None can be taken: {error.strerror}. Make room in {file.parent}. For now, {state}") from None
    return f"{state} The running bot takes one each day on which something changed, and keeps {kept}."


def _age(since: float) -> str:
    minutes = int(time.time() - since) // 60
    if minutes < 120:
        return f"{minutes} minute(s)"
    return f"{minutes // 60} hours" if minutes < 48 * 60 else f"{minutes // (24 * 60)} days"


async def _files() -> str:
    if files := exposed([env_file.ENV_FILE, *database_files(settings.database_url())]):
        raise HostError(f"Other users can read them. Run: chmod 600 {shlex.join(map(str, files))}")
    return "readable by their owner only." if os.name == "posix" else "not checked; keep them in your user folder."


async def _token() -> str:
    token = settings.discord_token()
    silence_voice_warnings()
    async with discord.AutoShardedClient(intents=discord.Intents(guilds=True)) as client:
        with discord_explained():
            await log_in(client, token)
        note = f"\nnote {public}" if (public := public_bot_note(client)) else ""
        return f"accepted for {client.user}. Invite link: {invite_link(client)}{note}"
