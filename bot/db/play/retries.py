"""Writes that PostgreSQL leaves hanging: their server is locked, or the answer to their commit is lost.

The writer serves every server, so it hands such a job back at once, and the job does its waiting here.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from sqlalchemy import func, select
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection

from ordo_rules.errors import RuleError

from .loading import Execute

PATIENCE = 10.0  # seconds
_FIRST_PAUSE, _LONGEST_PAUSE = 0.005, 0.5
_LOCK_NOT_AVAILABLE = "55P03"
_TRANSACTION = select(func.txid_current())


class Locked(DBAPIError):
    """Nothing was written, since another connection holds a row."""

    def __init__(self) -> None:
        super().__init__(None, None, TimeoutError("another connection holds a lock"))


class Unanswered(Exception):
    """In place of a job's result, which stands only if its transaction was committed."""

    def __init__(self, transaction: int, result: object) -> None:
        self.transaction, self.result = transaction, result


def met_a_lock(error: Exception) -> bool:
    return isinstance(error, Locked) or getattr(getattr(error, "orig", None), "sqlstate", "") == _LOCK_NOT_AVAILABLE


async def commit(connection: AsyncConnection) -> int | None:
    """The transaction's id, if the connection was lost on the way and nobody knows yet what became of it."""
    transaction = await connection.scalar(_TRANSACTION) if connection.dialect.name == "postgresql" else None
    try:
        await connection.commit()
    except DBAPIError as error:
        if transaction is None or not error.connection_invalidated:
            raise
        await connection.rollback()
        return int(transaction)
    return None


async def until_settled(submit: Callable[[], Awaitable[Any]], query: Execute) -> Any:
    deadline, pause = time.monotonic() + PATIENCE, _FIRST_PAUSE
    while True:
        try:
            return await submit()
        except Locked:
            if time.monotonic() > deadline:
                raise
        except Unanswered as lost:
            if await _was_committed(query, lost.transaction):
                if isinstance(lost.result, Exception):
                    raise lost.result from None
                return lost.result
            if time.monotonic() > deadline:
                raise RuleError("storage-failed") from None
        await asyncio.sleep(pause := min(2 * pause, _LONGEST_PAUSE))


async def _was_committed(query: Execute, transaction: int) -> bool:
    """It waits long enough for PostgreSQL to end a transaction whose commit never came."""
    deadline, pause = time.monotonic() + 3 * PATIENCE, _FIRST_PAUSE
    while time.monotonic() < deadline:
        with suppress(DBAPIError):
            if (status := (await query(select(func.txid_status(transaction)))).scalar()) in ("committed", "aborted"):
                return bool(status == "committed")
        await asyncio.sleep(pause := min(2 * pause, _LONGEST_PAUSE))
    raise RuleError("storage-uncertain")
