"""Bring a database to the current schema, without loading Alembic into a process that lasts."""

import asyncio
import subprocess
import sys

from sqlalchemy import URL, Connection, inspect, make_url, text

from bot.db.engine import transaction
from bot.db.schema import latest_revision

HEAD = latest_revision()


class SchemaError(Exception):
    """Why a database cannot be used, in one line for the host."""


def revision_of(connection: Connection) -> str | None:
    """None for a database that has no schema yet."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.execute(text("SELECT version_num FROM alembic_version")).scalar()


async def stored_revision(url: str | URL) -> str | None:
    async with transaction(url) as connection:
        return await connection.run_sync(revision_of)


def refuse_newer(revision: str | None, head: str = HEAD) -> None:
    if revision is not None and revision > head:
        raise SchemaError(
            f"The database comes from a newer release (schema {revision}; this one stops at {head}). "
            "Upgrade the bot, or go back to a backup made by this release."
        )


async def migrate(url: str | URL) -> None:
    revision = await stored_revision(url)
    refuse_newer(revision)
    if revision != HEAD:
        await asyncio.to_thread(_upgrade_in_a_child, make_url(url))


def _upgrade_in_a_child(url: URL) -> None:
    """A pipe keeps the password out of the process list, and -P keeps a stray ``bot.py`` from being run."""
    command = [sys.executable, "-P", "-X", "utf8", "-m", "bot.db.upkeep.upgrade"]
    given = url.render_as_string(hide_password=False)
    done = subprocess.run(command, input=given, capture_output=True, encoding="utf-8")
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2] or f"exit code {done.returncode}"
        raise SchemaError(f"The migration failed, and the database is as it was: {cause}")
