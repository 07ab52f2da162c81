"""Backups and erasures, across the starts and stops of real processes."""

import asyncio
import signal
import sqlite3
import time
from contextlib import closing

import pytest

from bot.db.engine import sqlite_file
from bot.db.engine import sqlite_url as url_of

from ..databases import contents, of_kind
from ..hosting.files import holding
from ..hosting.filled import fill
from ..hosting.relay import relayed
from ..stage import sheet_file
from .running import ending, one_line, until_said


async def test_two_shard_processes_take_one_backup_as_they_start(start, dc, sqlite_url, tmp_path):
    await fill(sqlite_url)
    shards = [await start("run", "--shards", shard, "--shard-count", "2") for shard in "01"]
    await asyncio.gather(*(until_said(each, "Logged in") for each in shards))
    assert await dc.until(lambda: list(tmp_path.glob("*.bak")), 5)
    for each in shards:
        each.terminate()
    for _, output in await asyncio.gather(*map(ending, shards)):
        assert "ERROR" not in output, output
    assert len(list(tmp_path.glob("*.bak"))) == 1 and not list(tmp_path.glob(".ordo-*"))


@pytest.mark.parametrize(
    ("command", "number"),
    [("backup x.bak", signal.SIGTERM), ("run", signal.SIGTERM), ("backup x.bak", signal.SIGKILL)],
)
async def test_a_backup_that_is_stopped_leaves_no_copy(start, sqlite_url, tmp_path, command, number):
    await fill(sqlite_url)
    with closing(sqlite3.connect(sqlite_file(sqlite_url))) as connection:  # so that the copy lasts
        rows = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 1000000) SELECT i FROM n"
        connection.execute(f"CREATE TABLE ballast AS {rows}")
    process = await start(*command.split())
    async with asyncio.timeout(30):
        while not list(tmp_path.glob(".ordo-*/copy.db")):
            await asyncio.sleep(0.002)
    process.send_signal(number)
    assert "Traceback" not in (await ending(process))[1]
    assert not (tmp_path / "x.bak").exists()
    for file in tmp_path.glob("*.bak"):  # the running bot lets a copy end, if that is a matter of moments
        assert len((await contents(url_of(file)))["journal"]) == len((await contents(sqlite_url))["journal"])
    if number == signal.SIGKILL:
        assert list(tmp_path.glob(".ordo-*/copy.db"))
        await until_said(await start(BACKUPS_KEPT="0"), "Logged in")
    assert not list(tmp_path.glob(".ordo-*"))


async def test_an_erasure_cut_by_a_crash_finishes_at_the_next_start(start, dc, sqlite_url, tmp_path):
    process, ana = await start(BACKUPS_KEPT="0"), dc.user("ana")
    assert await dc.until(lambda: dc.identify, 30)
    await dc.slash(ana, "character import", file=sheet_file())
    question = await dc.slash(ana, "privacy erase")
    dc.patience = 0
    dc.hold_next("callback")  # the bot waits there, between saying that it has begun and doing so
    pressing = asyncio.create_task(dc.click(ana, question.message, "Confirmer"))
    assert await dc.until(lambda: owed_erasures(sqlite_url))
    process.kill()
    await process.wait()
    pressing.cancel()
    assert of_kind(await contents(sqlite_url), "character")
    await until_said(await start(BACKUPS_KEPT="0"), "Finished an erasure")
    assert not holding("Livia", folder=tmp_path) and not holding(str(ana.id), folder=tmp_path)
    assert not owed_erasures(sqlite_url)


async def test_an_erasure_that_sigterm_meets_is_finished_by_the_next_start(start, dc, sqlite_url, tmp_path):
    process, ana = await start(BACKUPS_KEPT="0"), dc.user("ana")
    assert await dc.until(lambda: dc.identify, 30)
    await dc.slash(ana, "character import", file=sheet_file())
    question = await dc.slash(ana, "privacy erase")
    dc.patience = 0
    dc.hold_next("callback")  # for longer than a stop waits
    pressing = asyncio.create_task(dc.click(ana, question.message, "Confirmer"))
    assert await dc.until(lambda: owed_erasures(sqlite_url))
    process.terminate()
    code, output = await ending(process)
    pressing.cancel()
    assert code == 0, output
    assert owed_erasures(sqlite_url)
    await until_said(await start(BACKUPS_KEPT="0"), "Finished an erasure")
    assert not holding("Livia", folder=tmp_path) and not holding(str(ana.id), folder=tmp_path)
    assert not owed_erasures(sqlite_url)


def owed_erasures(url):
    with closing(sqlite3.connect(sqlite_file(url))) as connection:
        return connection.execute("SELECT * FROM erasures").fetchall()


@pytest.mark.postgres
async def test_sigterm_is_heeded_though_postgresql_is_silent(start, dc, database_url):
    async with relayed(database_url) as relay:
        process = await start(DATABASE_URL=relay.url)
        assert await dc.until(lambda: dc.identify, 30)
        relay.flowing.clear()
        dc.patience = 0
        await dc.slash(dc.user("ana"), "roll", aptitude="4D")
        began = time.monotonic()
        process.terminate()
        assert "Traceback" not in (await ending(process))[1]
        assert time.monotonic() - began < 12


async def test_a_clean_stop_backs_the_evening_up_and_an_emptied_file_then_stops_the_bot(
    start, dc, sqlite_url, tmp_path
):
    await fill(sqlite_url)
    process, ana = await start(), dc.user("ana")
    assert await dc.until(lambda: dc.identify and list(tmp_path.glob("*.bak")), 30)
    await dc.slash(ana, "character import", file=sheet_file("Dernière"))
    process.terminate()
    code, output = await ending(process)
    assert code == 0, output
    last = max(tmp_path.glob("*.bak"))
    assert holding("Dernière", "*.bak", tmp_path) == [last.name]
    sqlite_file(sqlite_url).write_bytes(b"")
    assert f"ordo restore {last}" in await one_line(await start())
    assert sqlite_file(sqlite_url).stat().st_size == 0
