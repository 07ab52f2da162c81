"""``ordo backup``, ``ordo restore`` and ``ordo prune``, with what they ask and tell the host."""

from pathlib import Path

import click

from bot import stopping
from bot.db.engine import sqlite_file, sqlite_url
from bot.db.play.store import Store
from bot.db.removal import departures, erased
from bot.db.upkeep import automatic_backups, backups
from bot.db.upkeep.inspection import server_count
from bot.db.upkeep.migrate import migrate, refuse_newer, stored_revision
from bot.features.privacy import erasure

from . import last_run
from .errors import HostError
from .lost_database import require_not_lost
from .private_files import require_writable
from .settings import database_name, database_url, has_token, names_database


async def backup(file: Path) -> None:
    url = await _database_in_use()
    if file.exists():
        raise HostError(f"{file} exists already, and is kept. Give the backup a new name.")
    await backups.back_up(url, file)
    click.echo(f"Backed up {database_name(url)} to {file}.")


async def restore(file: Path, *, confirmed: bool, accept_damage: bool) -> None:
    url = database_url()
    if (target := sqlite_file(url)) and target.exists() and target.samefile(file):
        raise HostError(f"{file} is the database itself. Set DATABASE_URL to the database that should receive it.")
    require_writable(url)
    if other := last_run.other_database(from_elsewhere=True):
        raise HostError(f"{other} Run this in that folder, or set DATABASE_URL to the database to fill.")
    if other := last_run.other_database():  # which is no mistake when moving back to SQLite
        click.echo(f"{other} Here, DATABASE_URL is not set, so this fills the default database.")
    elif not (names_database() or has_token()):
        click.echo(f"None of the bot's settings is in {Path.cwd()}, so this fills the default database.")
    async with backups.opened(file, url, accept_damage=accept_damage) as copy:
        await migrate(url)
        if deleted := await backups.loges_deleted_since(copy, url):
            click.echo(f"This brings back {deleted} Loge(s) deleted since that backup. Tell their Orators.")
        await _erase_again(copy, url)
        if count := await server_count(url):
            _confirm(f"{database_name(url)} holds {count} server(s). Replace them all with {file}?", confirmed)
            await backups.back_up(url, safety := backups.safety_file(url, "before-restore"))
            click.echo(f"What it held is kept in {safety}.")
        await backups.replace_with(copy, url)
    click.echo(f"Restored {await server_count(url)} server(s) to {database_name(url)}.")


async def _erase_again(copy: Path, url: str) -> None:
    """In the copy, so that what was erased never reaches the database."""
    if users := await erased.catch_up(copy, url, (each.file for each in automatic_backups.listed(url))):
        async with Store(sqlite_url(copy)) as store:
            for user in users:
                await erasure.remove(store, user)
        click.echo(f"{len(users)} person(s) erased their data since that backup, and will stay erased.")


async def prune(*, confirmed: bool) -> None:
    require_writable(database_url())
    await migrate(url := await _database_in_use())
    since = f"dropped the bot over {departures.GRACE_DAYS} days ago, with no play in that time"
    if not (ids := await departures.prunable(url)):
        click.echo(f"No server {since}.")
        return
    click.echo(f"{len(ids)} server(s) {since}: {', '.join(map(str, ids))}")
    _confirm("Delete their Loges, characters and journals? This cannot be undone.", confirmed)
    click.echo(f"Deleted {await departures.prune(url, ids)} server(s).")


async def _database_in_use() -> str:
    """A mistyped path must not give a new database, or an empty backup."""
    last_run.require_same_database()
    await require_not_lost(url := database_url())
    file = sqlite_file(url)
    if (file and not file.exists()) or (revision := await stored_revision(url)) is None:
        raise HostError(f"The bot has stored nothing in {database_name(url)}. Check DATABASE_URL.")
    refuse_newer(revision)
    return url


def _confirm(question: str, confirmed: bool) -> None:
    if not confirmed:
        with stopping.at_once():
            click.confirm(question, abort=True)
