"""The ``ordo`` command. Each subcommand imports what it needs, so that the running bot holds nothing else."""

import asyncio
import re
from pathlib import Path
from typing import Any

import click

from bot.hosting.errors import storage_explained
from bot.hosting.loge_commands import COMMANDS
from bot.stopping import run_job


class _Ordo(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        with storage_explained():
            return super().invoke(ctx)


@click.group(cls=_Ordo, commands=COMMANDS)
@click.version_option(package_name="ordo-bot")
def main() -> None:
    """An unofficial Discord bot for ORDO.

    DISCORD_TOKEN, and the optional DATABASE_URL and BACKUPS_KEPT, come from the environment, or from .env in the
    current folder.
    """


@main.command()
@click.option("--shards", metavar="FIRST[-LAST]", help="This process's shards, from 0. All of them by default.")
@click.option("--shard-count", type=click.IntRange(min=1), help="How many shards all the processes have together.")
def run(shards: str | None, shard_count: int | None) -> None:
    """Start the bot."""
    shard_ids = None if shards is None else _shard_ids(shards, shard_count)
    from bot.hosting import serving

    serving.run(shard_ids, shard_count)


def _shard_ids(written: str, count: int | None) -> list[int]:
    if count is None:
        raise click.UsageError("--shards needs --shard-count.")
    found = re.fullmatch(r"([0-9]{1,5})(?:-([0-9]{1,5}))?", written)
    ids = range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)
    if not ids or ids[-1] >= count:
        raise click.UsageError(f"--shards takes one number, or a range within 0-{count - 1}.")
    return list(ids)


@main.command()
def doctor() -> None:
    """Check the settings, the database and the token."""
    from bot.hosting.doctor import examine

    if not asyncio.run(examine()):
        raise click.exceptions.Exit(1)


@main.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Copy the database to FILE, even while the bot runs."""
    from bot.hosting import maintenance

    run_job(maintenance.backup(file))


@main.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--yes", is_flag=True, help="Do not ask first.")
@click.option("--accept-damage", is_flag=True, help="Restore it even if some of its records cannot be read.")
def restore(file: Path, yes: bool, accept_damage: bool) -> None:
    """Fill the database from a backup or an SQLite database.

    With DATABASE_URL set to PostgreSQL, this is how to move there.
    """
    from bot.hosting import maintenance

    run_job(maintenance.restore(file, confirmed=yes, accept_damage=accept_damage))


@main.command()
@click.option("--yes", is_flag=True, help="Do not ask first.")
def prune(yes: bool) -> None:
    """Delete the servers that dropped the bot over 30 days ago."""
    from bot.hosting import maintenance

    asyncio.run(maintenance.prune(confirmed=yes))
