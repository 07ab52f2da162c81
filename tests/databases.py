"""Throwaway databases: SQLite files, or PostgreSQL databases on the server named by TEST_POSTGRES_URL."""

import asyncio
import os
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from sqlalchemy import make_url, select

from bot.db.engine import transaction
from bot.db.tables import erased, metadata, records, removals
from bot.db.upkeep import backups

POSTGRES = os.environ.get("TEST_POSTGRES_URL")


def wait_for(coroutine):
    """For plain fixtures, which may be called while a test's loop runs."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


@contextmanager
def postgres_database(like=None):
    """The URL of a new database: blank, or a copy of the one at ``like``."""
    server = make_url(POSTGRES).set(drivername="postgresql+asyncpg")
    name = f"ordo_test_{uuid.uuid4().hex}"
    template = make_url(like).database if like else "template0"
    wait_for(execute(server, f"CREATE DATABASE {name} TEMPLATE {template}"))
    try:
        yield server.set(database=name).render_as_string(hide_password=False)
    finally:
        wait_for(execute(server, f"DROP DATABASE {name} WITH (FORCE)"))


async def execute(url, statement):
    async with transaction(url, isolation_level="AUTOCOMMIT") as connection:
        result = await connection.exec_driver_sql(statement)
        return result.all() if result.returns_rows else None


async def contents(url):
    """Every row by table, but for revisions, stamps and removals' traces, which only date what was written."""
    async with transaction(url) as connection:
        found = {}
        for table in (each for each in metadata.sorted_tables if each not in (removals, erased)):
            columns = [column for column in table.c if column.name not in ("revision", "stamp")]
            found[table.name] = (await connection.execute(select(*columns).order_by(*table.primary_key))).all()
        return found


def of_kind(stored, kind):
    """Of ``contents``, the rows of one kind of record."""
    return [row for row in stored["records"] if row.kind == kind]


def documents(kind):
    return select(records.c.data).filter_by(kind=kind)


async def restore(file, url):
    async with backups.opened(file, url) as copy:
        await backups.replace_with(copy, url)


async def put_in_place(file, url):
    """As a database that was upgraded where it stood, and so never restored: its stamps are new, and of no era."""
    await restore(file, url)
    await execute(url, f"UPDATE loges SET stamp = stamp / {2**32}")
