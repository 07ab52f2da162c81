"""``ordo backup``, ``ordo restore`` and ``ordo prune``, with what they ask and tell the host."""

from pathlib import Path

import click
from sqlalchemy import func, select

from bot.db import backups, departures
from bot.db.engine import sqlite_file, transaction
from bot.db.migrate import migrate, refuse_newer, stored_revision
from bot.db.tables import servers

from .errors import HostError
from .settings import database_name, database_url


async def backup(file: Path) -> None:
    url = await _database_in_use()
    if file.exists():
        raise HostError(f"{file} exists already, and is kept. Give the backup a new name.")
    await backups.back_up(url, file)
    click.echo(f"Backed up {database_name(url)} to {file}.")


async def restore(file: Path, *, confirmed: bool) -> None:
    url = database_url()
    if (target := sqlite_file(url)) and target.exists() and target.samefile(file):
        raise HostError(f"{file} is the database itself. Set DATABASE_URL to the database that should receive it.")
    await migrate(url)
    if count := await _server_count(url):
        _confirm(f"{database_name(url)} holds {count} server(s). Replace them all with {file}?", confirmed)
        await backups.back_up(url, safety := backups.safety_file(url, "before-restore"))
        click.echo(f"What it held is kept in {safety}.")
    await backups.restore(file, url)
    click.echo(f"Restored {await _server_count(url)} server(s) to {database_name(url)}.")


async def prune(*, confirmed: bool) -> None:
    await migrate(url := await _database_in_use())
    since = f"dropped the bot over {departures.GRACE_DAYS} days ago"
    if not (ids := await departures.prunable(url)):
        click.echo(f"No server {since}.")
        return
    click.echo(f"{len(ids)} server(s) {since}: {', '.join(map(str, ids))}")
    _confirm("Delete their Loges, characters and journals? This cannot be undone.", confirmed)
    click.echo(f"Deleted {await departures.prune(url, ids)} server(s).")


async def _database_in_use() -> str:
    """A mistyped path must not give a new database, or an empty backup."""
    url = database_url()
    file = sqlite_file(url)
    if (file and not file.exists()) or (revision := await stored_revision(url)) is None:
        raise HostError(f"The bot has stored nothing in {database_name(url)}. Check DATABASE_URL.")
    refuse_newer(revision)
    return url


async def _server_count(url: str) -> int:
    async with transaction(url) as connection:
        return (await connection.execute(select(func.count()).select_from(servers))).scalar_one()


def _confirm(question: str, confirmed: bool) -> None:
    if not confirmed:
        click.confirm(question, abort=True)
