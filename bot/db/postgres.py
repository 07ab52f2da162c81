"""PostgreSQL for the running bot: no call waits for ever, neither for a lock nor for a server that has gone silent."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import URL
from sqlalchemy.dialects import registry
from sqlalchemy.dialects.postgresql.asyncpg import PGDialect_asyncpg
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

ANSWER_PATIENCE = 5.0  # seconds
# The writer serves every server, so it gives up on a lock at once, and the store tries again later. A transaction
# whose process was cut off must not keep its own locks.
_SETTINGS = ("lock_timeout = '100ms'", "idle_in_transaction_session_timeout = '20s'")


@contextmanager
def _dropped_if_silent(connection: Any) -> Iterator[None]:
    """asyncpg's own timeout asks the server to cancel, then waits for that answer with no limit."""
    timer = asyncio.get_running_loop().call_later(ANSWER_PATIENCE, connection.driver_connection.terminate)
    try:
        yield
    finally:
        timer.cancel()


def _timed_call(method: Callable[..., None]) -> Any:
    def timed(self: Any, connection: Any) -> None:
        with _dropped_if_silent(connection):
            method(self, connection)

    return timed


def _timed_statement(method: Callable[..., None]) -> Any:
    def timed(self: Any, cursor: Any, statement: str, parameters: Any, context: Any) -> None:
        with _dropped_if_silent(context.root_connection.connection):
            method(self, cursor, statement, parameters, context)

    return timed


class TimedDialect(PGDialect_asyncpg):
    supports_statement_cache = True

    def connect(self, *arguments: Any, **options: Any) -> Any:
        """asyncpg lets the socket's errors through as they are, and nothing would know them for the database's."""
        try:
            return super().connect(*arguments, **options)
        except OSError as error:
            raise self.loaded_dbapi.OperationalError(str(error) or "no answer") from error

    def on_connect(self) -> Callable[[Any], None]:
        set_up = super().on_connect()  # type: ignore[no-untyped-call]

        def configure(connection: Any) -> None:
            with _dropped_if_silent(connection):
                set_up(connection)
                connection.run_async(lambda driver: driver.execute("; ".join(f"SET {each}" for each in _SETTINGS)))

        return configure

    do_execute = _timed_statement(PGDialect_asyncpg.do_execute)
    do_executemany = _timed_statement(PGDialect_asyncpg.do_executemany)
    do_commit = _timed_call(PGDialect_asyncpg.do_commit)
    do_rollback = _timed_call(PGDialect_asyncpg.do_rollback)
    do_close = _timed_call(PGDialect_asyncpg.do_close)


registry.register("postgresql.timed", __name__, TimedDialect.__name__)


def open_postgres(url: URL, *, timed: bool, **options: Any) -> AsyncEngine:
    url = url.set(drivername="postgresql+timed" if timed else "postgresql+asyncpg")
    return create_async_engine(url, hide_parameters=True, connect_args={"timeout": ANSWER_PATIENCE}, **options)
