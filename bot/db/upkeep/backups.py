"""Backups. Whichever database it comes from, a backup is one SQLite file, and it can be restored to either."""

import errno
import shutil
import sqlite3
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import URL, MetaData, Table, delete, insert, select, update
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db.engine import reading, sqlite_file, sqlite_url, transaction
from bot.db.play.state import stamp_of_new_era
from bot.db.removal.removals import latest
from bot.db.schema import run_scripts
from bot.db.tables import erased, erasures, loges, metadata, pictures, removals, servers

from .folders import data_folder, scratch_folder
from .inspection import is_whole, unreadable_in
from .migrate import SchemaError, migrate, refuse_newer, revision_of
from .snapshots import snapshot

STAMP = "%Y%m%d-%H%M%S-%f"
_ROWS_AT_ONCE, _PICTURES_AT_ONCE = 1000, 4
_SPARE = 32 << 20  # bytes that a backup leaves free, for play to go on
_SMALLEST_PAGE = 512
_NOT_THE_FILE = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_BUSY)


class BadBackup(SchemaError):
    def __init__(self, file: Path, fault: str, otherwise: str = "") -> None:
        super().__init__(f"{file} cannot be restored: {fault}. Nothing was changed; try another backup{otherwise}.")


def namesake(url: str | URL) -> Path:
    """The backups that the bot takes by itself go beside this path, and bear its name."""
    return sqlite_file(url) or data_folder() / "postgresql"


def safety_file(url: str | URL, occasion: str) -> Path:
    file = namesake(url)
    return file.with_name(f"{file.name}.{occasion}.{datetime.fromtimestamp(time.time(), UTC):{STAMP}}.bak")


def require_room(url: str | URL, folder: Path) -> None:
    """For a copy of an SQLite database, and for play to go on."""
    if (file := sqlite_file(url)) is None:
        return
    size = sum(each.stat().st_size for each in (file, Path(f"{file}-wal")) if each.exists())
    if (free := shutil.disk_usage(folder).free) < (needed := size + _SPARE):
        raise OSError(errno.ENOSPC, f"a backup needs {needed >> 20} MiB free, and there are {free >> 20}", str(folder))


@asynccontextmanager
async def copy_of(url: str | URL, folder: Path) -> AsyncIterator[Path]:
    """The database as of one instant, taken without stopping its writers. Move the file to keep it."""
    with scratch_folder(folder) as scratch:
        require_room(url, folder)
        await snapshot(sqlite_file(url) or await _as_sqlite(url, scratch / "rows.db"), copy := scratch / "copy.db")
        yield copy


async def back_up(url: str | URL, file: Path) -> None:
    """The file appears whole or not at all."""
    async with copy_of(url, file.parent) as copy:
        copy.replace(file)


@asynccontextmanager
async def opened(file: Path, url: str | URL, *, accept_damage: bool = False) -> AsyncIterator[Path]:
    """A whole copy of a backup, at the current schema, ready to go into ``url``. The file itself is only read."""
    with scratch_folder(namesake(url).parent) as scratch:
        with _blaming(file):
            if file.stat().st_size % _SMALLEST_PAGE:  # SQLite reads the missing end of a page as zeros
                raise BadBackup(file, "it is cut short")
            async with reading(file) as connection:
                if (revision := await connection.run_sync(revision_of)) is None:
                    raise BadBackup(file, "it is not one of this bot's backups")
                if not await is_whole(connection):
                    raise BadBackup(file, "it fails its integrity check")
            refuse_newer(revision)
            await snapshot(file, copy := scratch / "copy.db")
            await migrate(sqlite_url(copy))
            async with reading(copy) as connection:
                if not accept_damage and (unreadable := await unreadable_in(connection)):
                    raise BadBackup(file, f"it holds {unreadable}", ", or add --accept-damage")
        yield copy


async def replace_with(copy: Path, url: str | URL) -> None:
    """Replace all that the database holds with an ``opened`` backup, in one transaction."""
    await migrate(url)
    async with reading(copy) as source, transaction(url) as target:
        for table in (servers, erasures, erased, removals):
            await target.execute(delete(table))
        await _copy_rows(source, target, metadata.sorted_tables)
        await target.execute(update(servers).values(revision=time.time_ns()))  # past anything in memory
        await target.execute(update(loges).values(stamp=stamp_of_new_era()))


async def loges_deleted_since(copy: Path, url: str | URL) -> int:
    """How many of an ``opened`` backup's Loges the database has deleted."""
    async with reading(copy) as source, transaction(url) as target:
        if await latest(target.execute) <= await latest(source.execute):
            return 0
        held = select(loges.c.id).where(loges.c.server_id > 0)
        return len(set(await source.scalars(held)) - set(await target.scalars(held)))


@contextmanager
def _blaming(file: Path) -> Iterator[None]:
    """So that a fault of the backup is never told as one of the live database."""
    try:
        yield
    except BadBackup:
        raise
    except SchemaError as error:
        raise SchemaError(f"{file} cannot be restored, and nothing was changed. {error}") from error
    except DBAPIError as error:
        if getattr(error.orig, "sqlite_errorcode", 0) & 0xFF in _NOT_THE_FILE:
            raise
        plain = type(error.orig) is sqlite3.DatabaseError  # others quote rows
        raise BadBackup(file, f"it is damaged or cut short ({error.orig})" if plain else "it cannot be read") from error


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
        at_once = _PICTURES_AT_ONCE if table.name == pictures.name else _ROWS_AT_ONCE
        async with source.stream(select(table).execution_options(yield_per=at_once)) as rows:
            async for part in rows.mappings().partitions(at_once):
                await target.execute(insert(table), [dict(row) for row in part])
