"""Where the bot keeps its files unless told otherwise, and the folders in which it prepares them."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_data_path

_SCRATCH = ".ordo-"
_DRAFTS = ("copy.db", "rows.db", "env")  # how the names of the files in such a folder start


def data_folder() -> Path:
    return user_data_path("ordo", appauthor=False)


@contextmanager
def file_lock(file: Path) -> Iterator[bool]:
    """Whether this process got the lock. It is SQLite's, which works on every system and ends with its process."""
    if not file.exists():
        file.touch(mode=0o600)
    with closing(sqlite3.connect(file, timeout=0)) as connection:
        try:
            connection.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
        yield connection.in_transaction


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """A private folder for files that are not yet whole. If a crash leaves it, the next ``sweep`` removes it."""
    parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    sweep(parent)
    with TemporaryDirectory(prefix=_SCRATCH, dir=parent) as folder, file_lock(Path(folder, "lock")):
        yield Path(folder)


def sweep(parent: Path) -> None:
    """Remove the scratch folders whose process has died. One that holds only its lock may be about to take it."""
    for folder in parent.glob(f"{_SCRATCH}*"):
        with suppress(OSError, sqlite3.Error):  # it is another user's, or has just gone
            names = {file.name for file in folder.iterdir()} - {"lock"}
            if not names or not all(name.startswith(_DRAFTS) for name in names):
                continue
            with file_lock(folder / "lock") as abandoned:
                pass
            if abandoned:
                shutil.rmtree(folder)
