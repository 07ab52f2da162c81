"""Which failures of the database are worth another try, and what became of a commit whose answer was lost."""

import asyncio
import time
from contextlib import suppress

from sqlalchemy import func, select
from sqlalchemy.exc import DBAPIError, OperationalError

from ordo_rules.errors import RuleError

from .loading import Execute

PATIENCE = 10.0  # seconds
_FIRST_PAUSE, _LONGEST_PAUSE = 0.01, 0.5
_LOCK_NOT_AVAILABLE = "55P03"


class Locked(DBAPIError):
    """Another connection holds a server's row in PostgreSQL."""

    def __init__(self) -> None:
        super().__init__(None, None, TimeoutError("another connection holds a lock"))


def met_a_lock(error: Exception) -> bool:
    return isinstance(error, Locked) or getattr(getattr(error, "orig", None), "sqlstate", "") == _LOCK_NOT_AVAILABLE


def is_outage(error: Exception) -> bool:
    """The database is out of reach, full, or was locked whole for too long: no job is at fault."""
    lost = isinstance(error, DBAPIError) and error.connection_invalidated
    return lost or (isinstance(error, OperationalError) and not met_a_lock(error))


class Retries:
    """Of one job. Its pauses double, and its patience runs from its first failure."""

    def __init__(self, patience: float) -> None:
        self._patience, self._pause = patience, _FIRST_PAUSE
        self._deadline: float | None = None
        self._failed_before = False

    async def pause(self, giving_up: Exception) -> None:
        self._deadline = self._deadline or time.monotonic() + self._patience
        if time.monotonic() > self._deadline:
            raise giving_up
        await asyncio.sleep(self._pause)
        self._pause = min(2 * self._pause, _LONGEST_PAUSE)

    async def after(self, error: DBAPIError) -> None:
        """A lock is waited for. A lost connection, a deadlock or a race for a server's first row gets one more try."""
        if met_a_lock(error):
            await self.pause(error)
        elif self._failed_before or (is_outage(error) and not error.connection_invalidated):
            raise error
        else:
            self._failed_before = True


async def was_committed(query: Execute, transaction: int) -> bool:
    """It waits long enough for PostgreSQL to end a transaction whose commit never came."""
    retries = Retries(3 * PATIENCE)
    while True:
        with suppress(DBAPIError):
            if (status := (await query(select(func.txid_status(transaction)))).scalar()) in ("committed", "aborted"):
                return bool(status == "committed")
        await retries.pause(RuleError("storage-uncertain"))
