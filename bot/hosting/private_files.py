"""The files that only their owner may read, and that the bot must be able to write."""

import glob
import logging
import os
import shlex
from pathlib import Path

from bot.db.engine import sqlite_file

from .errors import HostError

log = logging.getLogger(__name__)

_LIVE = ("", "-wal", "-shm")


def database_files(url: str, endings: tuple[str, ...] = (*_LIVE, ".*.bak")) -> list[Path]:
    """An SQLite database, its log and the backups that the bot put beside it."""
    if (file := sqlite_file(url)) is None:
        return []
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


def require_writable(url: str) -> None:
    """Before SQLite opens the file: it would do so read-only, in silence, and give its log the same mode."""
    files = database_files(url, _LIVE)
    if locked := [path for path in (*files, *{file.parent for file in files}) if not os.access(path, os.W_OK)]:
        paths = shlex.join(map(str, locked))
        remedy = f"Run: chmod u+w {paths}" if os.name == "posix" else f"Clear Read-only in the Properties of {paths}"
        raise HostError(
            f"The database is read-only. It must belong to the bot's user, on a disk that can be written. {remedy}"
        )
