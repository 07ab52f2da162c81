"""How the database fails."""

from sqlalchemy.exc import DBAPIError

StorageError = DBAPIError


class LogInUse(Exception):
    """SQLite's log could not be emptied, and may still hold what was removed."""
