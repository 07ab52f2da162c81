"""Engines, set up so that a commit is on the disk and a database file is its owner's alone."""

import sqlite3
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any

from sqlalchemy import URL, NullPool, event, make_url
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from . import sqlite_cursors

LOCK_PATIENCE = 30  # seconds; the interaction is deferred long before
LOG_SIZE = 4 << 20  # bytes of the -wal file, past which it is copied into the database
SMALL_CACHE = "PRAGMA cache_size=-512"  # KiB for each connection. The system's own cache holds the rest, for all.


def sqlite_file(url: str | URL) -> Path | None:
    url = make_url(url)
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


def sqlite_url(file: Path) -> URL:
    return URL.create("sqlite+aiosqlite", database=str(file))


def open_engine(url: str | URL, *, foreign_keys: bool = True, timed: bool = True, **options: Any) -> AsyncEngine:
    """Errors leave out the statement's parameters, which may hold a player's secrets."""
    if (file := sqlite_file(url)) is None:
        from .postgres import open_postgres  # a host on SQLite never loads that dialect

        return open_postgres(make_url(url), timed=timed, **options)
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not file.exists():
        file.touch(mode=0o600)  # SQLite gives its -wal and -shm files the same mode
    # The driver opens a transaction at the first write, and the write path's first statement is one.
    connect = {"timeout": LOCK_PATIENCE, "isolation_level": "IMMEDIATE"}
    options |= (
        {"async_creator": partial(sqlite_cursors.connect, file, **connect)} if timed else {"connect_args": connect}
    )
    engine = create_async_engine(url, hide_parameters=True, **options)
    event.listen(engine.sync_engine, "connect", partial(_configure_sqlite, foreign_keys))
    return engine


@asynccontextmanager
async def transaction(url: str | URL, **options: Any) -> AsyncIterator[AsyncConnection]:
    """One transaction on a connection of its own, for the host's one-off jobs, whose statements may be long."""
    engine = open_engine(url, timed=False, **options)
    try:
        async with engine.begin() as connection:
            yield connection
    finally:
        await engine.dispose()


@asynccontextmanager
async def reading(file: Path) -> AsyncIterator[AsyncConnection]:
    """A backup, which stays one file: ``open_engine`` would give it a log."""
    async with create_async_engine(sqlite_url(file), hide_parameters=True, poolclass=NullPool).connect() as connection:
        await connection.exec_driver_sql(SMALL_CACHE)
        yield connection


def _configure_sqlite(foreign_keys: bool, connection: Any, _record: object) -> None:
    cursor = connection.cursor()
    _use_wal(cursor)
    for pragma in ("synchronous=FULL", f"foreign_keys={foreign_keys:d}", "secure_delete=ON"):
        cursor.execute(f"PRAGMA {pragma}")
    for pragma in ("wal_autocheckpoint=0", f"journal_size_limit={LOG_SIZE}"):  # see ``checkpoints``
        cursor.execute(f"PRAGMA {pragma}")
    cursor.execute(SMALL_CACHE)
    cursor.close()


def _use_wal(cursor: Any) -> None:
    """When two processes switch a new file at once, SQLite refuses one of them without waiting."""
    deadline = time.monotonic() + LOCK_PATIENCE
    while True:
        try:
            cursor.execute("PRAGMA journal_mode=WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
