"""Backups. Whichever database it comes from, a backup is one SQLite file, and it can be restored to either."""

import asyncio
import os
import sqlite3
import time
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, MetaData, Table, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from .engine import sqlite_file, sqlite_url, transaction
from .folders import data_folder
from .migrate import SchemaError, migrate, revision_of, stored_revision
from .schema import run_scripts
from .tables import metadata, servers

_ROWS_AT_ONCE = 1000


def safety_file(url: str | URL, occasion: str) -> Path:
    """Where a backup that the bot takes by itself goes."""
    file = sqlite_file(url) or data_folder() / "postgresql"
    return file.with_name(f"{file.name}.{occasion}.{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.bak")


async def back_up(url: str | URL, file: Path) -> None:
    """Copy the database as of one instant, without stopping its writers. The file appears whole or not at all."""
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".ordo-", dir=file.parent) as folder:
        source = sqlite_file(url) or await _as_sqlite(url, Path(folder, "rows.db"))
        copy = Path(folder, "copy.db")
        await asyncio.to_thread(_snapshot, source, copy)
        copy.replace(file)


async def restore(file: Path, url: str | URL) -> None:
    """Replace all that the database holds, in one transaction. The file, which may be older, is only read."""
    with TemporaryDirectory(prefix="ordo-") as folder:
        copy = Path(folder, "copy.db")
        try:
            await asyncio.to_thread(_snapshot, file, copy)
        except sqlite3.DatabaseError as error:
            raise SchemaError(f"{file} cannot be read ({error}). Nothing was changed; try another backup.") from error
        if await stored_revision(sqlite_url(copy)) is None:
            raise SchemaError(f"{file} is not one of this bot's backups. Nothing was changed.")
        await migrate(sqlite_url(copy))
        await migrate(url)
        async with transaction(sqlite_url(copy)) as source, transaction(url) as target:
            await target.execute(delete(servers))
            await _copy_rows(source, target, metadata.sorted_tables)
            await target.execute(update(servers).values(revision=time.time_ns()))  # past any snapshot in memory


def _snapshot(source: Path, copy: Path) -> None:
    copy.touch(mode=0o600)
    with closing(sqlite3.connect(source)) as connection:
        connection.execute("VACUUM INTO ?", [str(copy)])
    with copy.open("r+b") as written:
        os.fsync(written.fileno())


async def _as_sqlite(url: str | URL, file: Path) -> Path:
    """The tables are reflected, since before a migration they are not yet those of ``tables``."""
    async with transaction(url, isolation_level="REPEATABLE READ") as source, transaction(sqlite_url(file)) as target:
        revision = await source.run_sync(revision_of)
        await target.run_sync(run_scripts, revision or "base")
        stored = MetaData()
        await target.run_sync(stored.reflect, only=lambda name, _: name != "alembic_version")
        await _copy_rows(source, target, stored.sorted_tables)
    return file


async def _copy_rows(source: AsyncConnection, target: AsyncConnection, tables: list[Table]) -> None:
    for table in tables:
        async with source.stream(select(table)) as rows:
            async for part in rows.mappings().partitions(_ROWS_AT_ONCE):
                await target.execute(insert(table), [dict(row) for row in part])
