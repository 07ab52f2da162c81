"""What a host reads when something is wrong: one line that names the cause and the way out."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

import click
from sqlalchemy.exc import DBAPIError

from bot.db.errors import LogInUse
from bot.db.upkeep.migrate import SchemaError

_MAY_NOT_WRITE = ("25006", "42501")  # PostgreSQL's read-only transaction, and insufficient privilege


class HostError(click.ClickException):
    """Ends the command with a non-zero status and no traceback."""


@contextmanager
def storage_explained() -> Iterator[None]:
    try:
        yield
    except SchemaError as error:
        raise HostError(str(error)) from error
    except LogInUse as error:
        raise HostError(
            "Another program is reading the database, so its -wal file still holds what was deleted. Close it."
        ) from error
    except (DBAPIError, sqlite3.Error, OSError) as error:
        raise HostError(_storage_fault(getattr(error, "orig", error))) from error


def _storage_fault(error: Exception) -> str:
    cause = str(error).partition("\n")[0] or type(error).__name__  # the next lines may quote a row
    if isinstance(error, OSError) and error.filename:
        return f"Cannot use {error.filename} ({error.strerror}). Check the path, its permissions and the free space."
    if isinstance(error, TimeoutError):
        return "The database does not answer. Check DATABASE_URL, and that its server is running."
    if getattr(error, "sqlstate", None) in _MAY_NOT_WRITE:
        return f"The bot may not write to the database ({cause}). Name the primary server, and a role that owns it."
    if type(error) is sqlite3.DatabaseError:
        return (
            f"The database is damaged ({cause}). Check DATABASE_URL, or move the file away, "
            "with its -wal and -shm files, and run `ordo restore` on a backup."
        )
    if isinstance(error, sqlite3.Error):
        return f"Cannot use the database ({cause}). Check DATABASE_URL, the file's permissions and the free space."
    return f"Cannot use the database ({cause}). Check DATABASE_URL, and that its server is running."
