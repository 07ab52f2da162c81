"""Copy SQLite's log into its database, never beside a write.

In SQLite 3.7.0 to 3.51.2, a checkpoint that starts as another connection commits can lose commits ("the WAL-reset
bug", sqlite.org/wal.html). So no connection checkpoints by itself, and here one holds the write lock while another
copies. The modes that take that lock themselves will not do: they go on without it when it is busy.
"""

import asyncio
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from bot.db.engine import LOG_SIZE

_PATIENCE = 1.0  # seconds to wait for the write lock; a checkpoint that is put off is tried again


class Log:
    """The ``-wal`` file of a database."""

    def __init__(self, database: Path) -> None:
        self._database, self._file = database, Path(f"{database}-wal")
        self._claimed = 0  # its size at the latest checkpoint, until it starts again

    def claim_checkpoint(self) -> bool:
        """True as the log outgrows its size, and each time that a long reader lets it grow by a quarter of that."""
        size = self._size()
        if size <= LOG_SIZE:
            self._claimed = 0
        elif size > self._claimed + LOG_SIZE // 4:
            self._claimed = size
            return True
        return False

    async def checkpoint(self) -> None:
        await asyncio.to_thread(self._copy, then_cut=False)

    async def empty(self) -> bool:
        """False while a reader or a writer is in the way."""
        return await asyncio.to_thread(self._copy, then_cut=True)

    def _copy(self, *, then_cut: bool) -> bool:
        with closing(self._connect()) as holder, closing(self._connect()) as copier:
            try:
                holder.execute("BEGIN IMMEDIATE")
                busy, written, copied = copier.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
                holder.rollback()
                return not busy and written == copied and (not then_cut or self._cut(holder))
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY:
                    raise
                return False

    def _cut(self, connection: sqlite3.Connection) -> bool:
        """The first commit after a whole copy starts the log again, and cuts off the rest. This one writes one page."""
        page: int = connection.execute("PRAGMA page_size").fetchone()[0]
        connection.executescript("PRAGMA journal_size_limit=0; PRAGMA user_version=0")
        return self._size() < 2 * page

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self._database, timeout=_PATIENCE, isolation_level=None)
        connection.execute("PRAGMA wal_autocheckpoint=0")
        return connection

    def _size(self) -> int:
        with suppress(FileNotFoundError):
            return self._file.stat().st_size
        return 0
