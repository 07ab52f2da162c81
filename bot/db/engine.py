"""Engines, set up so that a commit is on the disk and a database file is its owner's alone."""

from pathlib import Path
from typing import Any

from sqlalchemy import URL, event, make_url
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

LOCK_PATIENCE = 30  # seconds; the interaction is deferred long before
_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")


def sqlite_file(url: str | URL) -> Path | None:
    url = make_url(url)
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


def open_engine(url: str | URL, **options: Any) -> AsyncEngine:
    """Errors leave out the statement's parameters, which may hold a player's secrets."""
    if (file := sqlite_file(url)) is None:
        return create_async_engine(url, hide_parameters=True, **options)
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not file.exists():
        file.touch(mode=0o600)  # SQLite gives its -wal and -shm files the same mode
    # The driver opens a transaction at the first write, and the write path's first statement is one.
    connect = {"timeout": LOCK_PATIENCE, "isolation_level": "IMMEDIATE"}
    engine = create_async_engine(url, hide_parameters=True, connect_args=connect, **options)
    event.listen(engine.sync_engine, "connect", _configure_sqlite)
    return engine


def _configure_sqlite(connection: Any, _record: object) -> None:
    cursor = connection.cursor()
    for pragma in _PRAGMAS:
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()
