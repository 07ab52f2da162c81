"""A database that is gone while its backups remain."""

import shlex

from bot.db import automatic_backups
from bot.db.engine import sqlite_file

from .errors import HostError


def require_not_lost(url: str) -> None:
    """An empty one would hide the loss, and within a week its own backups would push the good ones out."""
    file = sqlite_file(url)
    if file and not file.exists() and (last := automatic_backups.latest(url, automatic_backups.DAILY)):
        raise HostError(
            f"{file} is missing, but its backups are there. To start afresh, move them to another folder. "
            f"To get it back, run: ordo restore {shlex.quote(str(last.file))}"
        )
