"""How the database fails."""

from sqlalchemy.exc import DBAPIError

StorageError = DBAPIError
