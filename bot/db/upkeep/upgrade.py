"""The short-lived process behind a migration: lock, back up, run the scripts, check, commit. The URL is on stdin."""

import sys

from sqlalchemy import URL, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db.engine import transaction
from bot.db.schema import run_scripts
from bot.stopping import run_job

from .backups import back_up, safety_file
from .migrate import HEAD, SchemaError, refuse_newer, revision_of
from .reindexing import upgrade_documents

_ADVISORY_LOCK = int.from_bytes(b"ordo")


async def upgrade(url: str | URL, head: str = HEAD) -> None:
    # With foreign keys on, rebuilding an SQLite table would delete every row that depends on it.
    async with transaction(url, foreign_keys=False) as connection:
        await _lock(connection)
        revision = await connection.run_sync(revision_of)  # another process may have done it meanwhile
        refuse_newer(revision, head)
        if revision == head:
            return
        if revision is not None:
            await back_up(url, safety_file(url, f"before-{head}"))
        await connection.run_sync(run_scripts, head)
        await upgrade_documents(connection)
        if connection.dialect.name == "sqlite" and (await connection.exec_driver_sql("PRAGMA foreign_key_check")).all():
            raise SchemaError("it would have left rows without their parent")


async def _lock(connection: AsyncConnection) -> None:
    if connection.dialect.name == "sqlite":
        await connection.exec_driver_sql("BEGIN IMMEDIATE")  # the driver opens no transaction for DDL
    else:
        await connection.execute(select(func.pg_advisory_xact_lock(_ADVISORY_LOCK)))


if __name__ == "__main__":
    try:
        run_job(upgrade(sys.stdin.read()))
    except Exception as error:  # the lines after the first may quote a row
        sys.exit(str(getattr(error, "orig", error)).partition("\n")[0] or type(error).__name__)
