"""The files that only their owner may read."""

import glob
import logging
import os
from pathlib import Path

from bot.db.engine import sqlite_file

log = logging.getLogger(__name__)


def database_files(url: str) -> list[Path]:
    """An SQLite database, its log and the backups that the bot put beside it."""
    if (file := sqlite_file(url)) is None:
        return []
    endings = ("", "-wal", "-shm", ".*.bak")
    return [each for ending in endings for each in file.parent.glob(glob.escape(file.name) + ending)]


def exposed(files: list[Path]) -> list[Path]:
    """Windows has no modes: there, a file takes the rights of its folder."""
    return [file for file in files if os.name == "posix" and file.is_file() and file.stat().st_mode & 0o077]


def make_private(files: list[Path]) -> None:
    for file in exposed(files):
        try:
            file.chmod(0o600)
        except OSError as error:
            log.warning("Other users can read %s, and its mode cannot be changed (%s).", file, error.strerror)
