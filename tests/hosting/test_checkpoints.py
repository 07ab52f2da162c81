"""SQLite's log is copied into the database only while nobody can commit."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import text

from bot.db.engine import LOG_SIZE
from bot.db.removal import departures, removals
from bot.db.upkeep import checkpoints
from bot.db.upkeep.checkpoints import Log

from ..databases import execute
from .files import holding

DATABASE = Path("ordo.db")


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


async def test_no_connection_checkpoints_by_itself(stage):
    assert (await stage.store.query(text("PRAGMA wal_autocheckpoint"))).scalar() == 0
    assert await stage.store.rewrite(None, lambda writer: writer.scalar(text("PRAGMA wal_autocheckpoint"))) == 0
    assert await execute(stage.url, "PRAGMA wal_autocheckpoint") == [(0,)]


async def test_nothing_is_copied_while_another_connection_writes(ana, monkeypatch):
    monkeypatch.setattr(checkpoints, "_PATIENCE", 0.01)
    with closing(sqlite3.connect(DATABASE)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        await Log(DATABASE).checkpoint()
        assert not await Log(DATABASE).empty()
        assert holding("Livia") == ["ordo.db-wal"]
    assert await Log(DATABASE).empty()
    assert holding("Livia") == ["ordo.db"]


@pytest.mark.parametrize("job", [removals.empty_log, lambda url: departures.prune(url, [])], ids=["bot", "prune"])
async def test_nobody_can_write_while_a_checkpoint_runs(stage, ana, monkeypatch, job):
    connect, locked = Log._connect, []

    def try_to_write():
        with closing(sqlite3.connect(DATABASE, timeout=0)) as other, pytest.raises(sqlite3.OperationalError):
            other.execute("BEGIN IMMEDIATE")
        locked.append(True)

    def watched(log):
        connection = connect(log)
        connection.set_trace_callback(lambda sql: "wal_checkpoint" in sql and try_to_write())
        return connection

    monkeypatch.setattr(Log, "_connect", watched)
    await job(stage.url)
    assert locked


async def test_the_log_stays_short_through_long_play(stage):
    await execute(stage.url, "CREATE TABLE ballast (data)")
    longest, write = 0, text(f"INSERT INTO ballast VALUES (zeroblob({LOG_SIZE // 8}))")
    for _ in range(40):
        await stage.store.rewrite(None, lambda writer: writer.execute(write))
        longest = max(longest, Path("ordo.db-wal").stat().st_size)
    assert LOG_SIZE < longest < 2 * LOG_SIZE


async def test_a_long_log_is_copied_once_and_the_writer_then_rests(stage):
    write = text(f"CREATE TABLE ballast AS SELECT zeroblob({2 * LOG_SIZE})")
    await stage.store.rewrite(None, lambda writer: writer.execute(write))
    await asyncio.wait_for(stage.store._writer.queue.idle(), 20)
    assert DATABASE.stat().st_size > 2 * LOG_SIZE
