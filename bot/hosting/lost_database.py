"""A database that is gone, or blank, while its backups remain."""

import shlex
from pathlib import Path

from bot.db.engine import sqlite_file
from bot.db.upkeep import automatic_backups
from bot.db.upkeep.migrate import stored_revision

from .errors import HostError


async def require_not_lost(url: str) -> None:
    """A new one would hide the loss, and within a week its own backups would push the good ones out."""
    file = sqlite_file(url)
    if file and (last := automatic_backups.latest(url, automatic_backups.DAILY)) and await _is_lost(url, file):
        raise HostError(
            f"{file} is {'empty' if file.exists() else 'missing'}, but its backups are there. To start afresh, move "
            f"them to another folder. To get it back, run: ordo restore {shlex.quote(str(last.file))}"
        )


async def _is_lost(url: str, file: Path) -> bool:
    """A file of no size is not opened: SQLite would delete the log beside it."""
    return not (file.exists() and file.stat().st_size and await stored_revision(url))
