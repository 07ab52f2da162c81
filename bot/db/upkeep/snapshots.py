"""Copy an SQLite file as of one instant, on a thread, without stopping its writers."""

import asyncio
import os
import threading
from pathlib import Path
from typing import Any

from sqlalchemy import URL, NullPool, create_engine

from bot.db.engine import SMALL_CACHE

_STEPS = 5000  # of SQLite's virtual machine: about a thousand rows


async def snapshot(source: Path, copy: Path) -> None:
    """If this is cancelled, the thread has let go of the copy by the time that it returns."""
    stop = threading.Event()
    copying = asyncio.get_running_loop().run_in_executor(None, _copy, source, copy, stop)
    try:
        await asyncio.shield(copying)
    finally:
        stop.set()
        await asyncio.gather(copying, return_exceptions=True)


def _copy(source: Path, copy: Path, stop: threading.Event) -> None:
    copy.touch(mode=0o600)
    engine = create_engine(URL.create("sqlite", database=str(source)), poolclass=NullPool)
    with copy.open("r+b") as written, engine.connect() as connection:

        def flush() -> bool:
            """A little at a time: the players' commits would wait behind one large flush."""
            os.fsync(written.fileno())
            return stop.is_set()

        driver: Any = connection.connection.driver_connection
        driver.set_progress_handler(flush, _STEPS)
        connection.exec_driver_sql(SMALL_CACHE)
        connection.exec_driver_sql("VACUUM INTO ?", (str(copy),))
        flush()
