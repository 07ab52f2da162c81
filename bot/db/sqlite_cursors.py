"""An aiosqlite connection for SQLAlchemy on which a statement takes one hop to the database's thread.

The usual cursor takes one each to open, run, fetch and close, and those hops are most of a lone player's wait.
"""

import sqlite3
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any, Self

import aiosqlite
from aiosqlite.context import contextmanager


class _Cursor(aiosqlite.Cursor):
    """It reads all its rows at once, so it cannot stream, and leaves nothing to close."""

    _rows: Iterable[sqlite3.Row] = ()

    async def execute(self, sql: str, parameters: Any = None) -> Self:
        self._rows = await self._execute(lambda: self._cursor.execute(sql, parameters or ()).fetchall())  # type: ignore[no-untyped-call]
        return self

    async def fetchall(self) -> Iterable[sqlite3.Row]:
        return self._rows

    async def close(self) -> None:
        pass


class _Connection(aiosqlite.Connection):
    @contextmanager
    async def cursor(self) -> aiosqlite.Cursor:
        return _Cursor(self, self._conn.cursor())


async def connect(file: Path, **options: Any) -> aiosqlite.Connection:
    connection = _Connection(partial(sqlite3.connect, file, check_same_thread=False, **options), iter_chunk_size=64)
    connection._thread.daemon = True  # as SQLAlchemy's own are: one left open must not keep the process alive
    return await connection
