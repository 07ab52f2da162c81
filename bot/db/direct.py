"""Send rows through the driver's own ``executemany``, which aiosqlite and asyncpg both have.

Through SQLAlchemy a statement costs three hops to aiosqlite's thread (open a cursor, run, close it), and the
hops are most of a lone player's wait. This takes one. SQLAlchemy still writes the SQL and owns the transaction.
"""

from collections.abc import Callable
from functools import lru_cache
from operator import itemgetter
from typing import Any

from sqlalchemy import Dialect
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection
from sqlalchemy.sql.dml import UpdateBase

from .rows import Values


async def execute_many(connection: AsyncConnection, statement: UpdateBase, rows: list[Values]) -> None:
    """The transaction must have begun. The values are numbers and texts, which need no conversion."""
    sql, in_order = _compiled(statement, connection.dialect, tuple(rows[0]))
    driver: Any = (await connection.get_raw_connection()).driver_connection
    try:
        await driver.executemany(sql, list(map(in_order, rows)))
    except Exception as error:
        raise DBAPIError(sql, None, error) from error


@lru_cache(maxsize=64)
def _compiled(statement: UpdateBase, dialect: Dialect, keys: tuple[str, ...]) -> tuple[str, Callable[[Values], Any]]:
    compiled: Any = statement.compile(dialect=dialect, column_keys=list(keys), for_executemany=True)
    return compiled.string, itemgetter(*compiled.positiontup)
