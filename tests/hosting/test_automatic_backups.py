import asyncio
import shutil
import time
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import discord.http
import pytest

from bot.db.engine import sqlite_url as url_of
from bot.db.tables import journal
from bot.db.upkeep import automatic_backups, backups
from bot.hosting import housekeeping as housekeeping_module
from bot.hosting.housekeeping import Housekeeping
from tests.playing import erase

from ..databases import contents, execute
from .files import holding


@pytest.fixture
def database_url(sqlite_url, later):
    return sqlite_url


@pytest.fixture
def look(stage):
    """One round of what the running bot does unasked. Gives the backups that are then beside the database."""

    running = cache(lambda kept: Housekeeping(stage.store, stage.url, kept))

    async def look(kept=7):
        housekeeping = running(kept)
        await housekeeping.back_up()
        await housekeeping.expire()
        return sorted(Path().glob("*.bak"))

    return look


@pytest.fixture
def doctor(ordo, dc, monkeypatch):
    async def backups_line(**env):
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{dc.port}/stage/api/v10")
        (line,) = (each for each in (await ordo("doctor", **env)).output.splitlines() if " Backups: " in each)
        return line

    return backups_line


async def test_one_is_taken_on_each_day_that_finds_something_changed(stage, look, later, ordo, blank_url):
    assert await look() == []
    ana = await stage.player("ana", "Livia")
    (first,) = await look()
    assert first.stat().st_mode & 0o077 == 0 and list(Path().glob(f"{first.name}*")) == [first]
    await ana.slash("obscur spend", amount=1)
    assert await look() == [first]
    later(days=1)
    _, second = await look()
    await ana.slash("character show")
    later(days=3)
    assert await look() == [first, second]
    assert (await ordo("restore", second, DATABASE_URL=blank_url)).exit_code == 0
    assert await contents(blank_url) == await contents(stage.url)


@pytest.mark.parametrize(("kept", "left"), [(7, 7), (2, 2), (0, 0)])
async def test_the_last_ones_are_kept_and_no_other_file_goes(ana, look, later, kept, left):
    others = [Path(name) for name in ("ordo.db.mine.bak", "other.db.daily.20200101-000000-000000.bak")]
    others.append(backups.safety_file("sqlite:///ordo.db", "before-0002"))
    for file in others:
        file.touch()
    taken = set()
    for _ in range(9):
        await ana.slash("roll", aptitude="agir")
        later(days=1)
        taken |= set(await look(kept)) - set(others)
    assert len(taken) == (9 if kept else 0)
    assert await look(kept) == sorted([*others, *sorted(taken)[9 - left :]])


@pytest.mark.parametrize("removal", ["erasure", "deletion"])
async def test_a_removal_makes_one_due_and_the_earlier_ones_go_seven_days_later(
    stage, ana, orator, look, later, ordo, removal
):
    await backups.back_up(stage.url, backups.safety_file(stage.url, "before-0002"))
    await ordo("backup", "by-hand.bak")
    before = await look()
    later(hours=1)
    if removal == "erasure":
        assert "sont effacées" in await erase(ana)
    else:
        await orator.slash("loge delete")
        await orator.press("Confirmer")
    (after,) = set(await look()) - set(before)
    assert holding("Livia", "*.bak") == [file.name for file in before] and len(before) == 3
    later(days=6, hours=23)
    assert "sont effacées" in await erase(await stage.player("ben", "Marc"))  # which puts nothing off
    assert set(await look()) > {*before, after}
    later(hours=2)
    assert after in await look(kept=0)
    assert holding("Livia", "*.bak") == ["by-hand.bak"]


async def test_a_restore_brings_no_erased_person_back_and_the_old_backups_still_go(stage, ana, ben, look, later, ordo):
    (old,) = await look()
    assert "sont effacées" in await erase(ana)
    for _ in range(2):
        said = (await ordo("restore", old, "--yes")).output
        assert "1 person(s) erased their data" in said and "brings back" not in said
        assert holding("Livia") == [old.name] == holding(ana.id) and "Marc" in await ben.slash("character list")
    later(days=8)
    assert old not in await look()


async def test_nor_when_the_database_is_lost(ana, ben, look, ordo):
    (old,) = await look()
    assert "sont effacées" in await erase(ana)
    Path("new").mkdir()
    for file in await look():
        shutil.copy(file, "new")
    assert (await ordo("restore", old, DATABASE_URL="sqlite:///new/ordo.db")).exit_code == 0
    assert not holding("Livia", "ordo.db", Path("new")) and holding("Marc", "ordo.db", Path("new"))


async def test_someone_who_came_back_keeps_their_new_play_whatever_the_order_of_restores(stage, ana, ben, look, ordo):
    (old,) = await look()
    assert "sont effacées" in await erase(ana)
    await stage.player("ana", "Nour")
    await ordo("backup", "new.bak")
    await ordo("restore", old, "--yes")
    assert "erased" not in (await ordo("restore", "new.bak", "--yes")).output
    assert "Nour" in await ben.slash("character list")


async def test_a_deleted_loge_comes_back_with_a_warning_but_not_who_left_after_it(ana, ben, orator, look, ordo):
    (old,) = await look()
    await orator.slash("loge delete")
    await orator.press("Confirmer")
    assert "sont effacées" in await erase(ana)
    assert "brings back 1 Loge(s)" in (await ordo("restore", old, "--yes")).output
    listed = await ben.slash("character list")
    assert "Marc" in listed and "Livia" not in listed


async def test_erasures_on_one_day_do_not_push_the_other_days_out(stage, ana, look, later):
    for _ in range(3):
        later(days=1)
        await ana.slash("roll", aptitude="agir")
        days = await look(kept=3)
    for _ in range(4):
        assert "sont effacées" in await erase(await stage.player("ben", "Marc"))
        left = await look(kept=3)
    assert left[:2] == days[:2] and len(left) == 3 and not holding("Marc", left[2].name)


async def test_a_copy_that_would_not_restore_pushes_no_sound_one_out(stage, ana, look, later, doctor):
    (sound,) = await look(kept=1)
    await execute(stage.url, "UPDATE records SET data = '{}' WHERE kind = 'character'")
    for _ in range(2):
        later(days=1)
        await execute(stage.url, "UPDATE servers SET revision = revision + 1")
        assert await automatic_backups.is_due(stage.url) and not await automatic_backups.take(stage.url, 1)
    kept, damaged = await look(kept=1)
    assert kept == sound and ".damaged." in damaged.name
    assert (await doctor()).startswith(f"FIX  Backups: {damaged.absolute()} holds damaged data")


async def test_a_nearly_full_disk_is_left_to_play_and_the_host_is_told(
    stage, ana, look, later, doctor, monkeypatch, caplog
):
    before = await look()
    await ana.slash("roll", aptitude="agir")
    later(days=1)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=20 << 20))
    async with Housekeeping(stage.store, stage.url, 7):
        assert await stage.dc.until(lambda: "Could not take a backup" in caplog.text)
    assert "MiB free" in caplog.text and (await doctor()).startswith("FIX  Backups: None can be taken")
    assert sorted(Path().glob("*.bak")) == before and not list(Path().glob(".ordo-*"))
    caplog.clear()


async def test_the_running_bot_keeps_looking(stage, monkeypatch):
    monkeypatch.setattr(housekeeping_module, "PAUSE", 0.01)
    async with Housekeeping(stage.store, stage.url, 7):
        await stage.player("ana", "Livia")
        assert await stage.dc.until(lambda: list(Path().glob("*.bak")))
    (file,) = Path().glob("*.bak")
    assert (await contents(url_of(file)))["records"] == (await contents(stage.url))["records"]


async def test_of_several_processes_one_takes_it(ana, look):
    await asyncio.gather(look(), look(), look())
    assert len(await look()) == 1


async def test_one_dated_by_a_wrong_clock_does_not_stand_for_the_latest(ana, look, later):
    later(days=400)
    await look()
    later(days=-400)
    assert len(await look()) == len(await look()) == 2


async def test_doctor_gives_the_age_of_the_latest(ana, look, later, doctor):
    assert "none yet" in await doctor()
    (file,) = await look()
    later(hours=5, minutes=1)
    assert f"ok   Backups: the latest is 5 hours old: {file.absolute()}" in await doctor()
    later(days=3)
    assert "3 days old" in await doctor()
    assert "turned off" in await doctor(BACKUPS_KEPT="0")


async def test_another_server_plays_on_while_one_is_taken_and_checked(stage, ana, look):
    await ana.slash("roll", aptitude="percevoir", difficulty=2)
    again = ", ".join({"number": "number + i", "key": "NULL"}.get(each.name, each.name) for each in journal.c)
    many = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 20000)"
    rolls = f"SELECT {again} FROM journal, n WHERE action = 'roll'"
    await execute(stage.url, f"{many} INSERT INTO journal ({', '.join(journal.c.keys())}) {rolls}")
    zoe, waits = await stage.player("zoe", "Zoé", place=stage.dc.guild()), []
    began, taking = time.monotonic(), asyncio.create_task(look())
    while not taking.done():
        waits.append((await zoe.slash("roll", aptitude="agir")).reply.latency)
        await asyncio.sleep(0.005)
    took = time.monotonic() - began
    print(f"{took:.1f} s, {len(waits)} rolls, p99 {sorted(waits)[len(waits) * 99 // 100] * 1000:.0f} ms")
    assert [".daily." in file.name for file in await taking] == [True]
    assert len(waits) > 10 and max(waits) < took / 3


async def test_the_doctor_tells_a_lost_database_from_a_new_one(ana, look, ordo):
    Path("lost").mkdir()
    backup = Path(shutil.copy(*await look(), "lost")).absolute()
    there = {"DATABASE_URL": "sqlite:///lost/ordo.db"}
    result = await ordo("doctor", DISCORD_TOKEN="", **there)
    assert f"FIX  Database: {backup.with_name('ordo.db')} is missing" in result.output
    assert f"ordo restore {backup}" in result.output
    assert list(Path("lost").iterdir()) == [Path("lost", backup.name)]
    assert (await ordo("restore", backup, **there)).exit_code == 0
    assert "ok   Database" in (await ordo("doctor", DISCORD_TOKEN="", **there)).output


async def test_one_follows_the_end_of_a_seance_and_each_day_keeps_its_evening(stage, ana, orator, look, later):
    evenings = []
    for _ in range(4):
        later(days=1)
        await orator.slash("session start")
        morning = await look(kept=3)
        await ana.slash("roll", aptitude="agir")
        assert await look(kept=3) == morning
        await orator.slash("session end")
        evenings.append((await look(kept=3))[-1])
        assert (await contents(url_of(evenings[-1])))["journal"] == (await contents(stage.url))["journal"]
    assert await look(kept=3) == evenings[1:]


async def test_a_start_takes_the_one_that_a_crash_or_a_hurried_stop_missed(stage, ana, look, caplog):
    await look()
    await ana.slash("roll", aptitude="agir")
    await Housekeeping(stage.store, stage.url, 7).back_up_at_stop(0)
    assert "no time for a last backup" in caplog.text and len(await look()) == 1
    for _ in range(2):
        await Housekeeping(stage.store, stage.url, 7).back_up()
        assert len(await look()) == 2


@pytest.mark.parametrize("opened_since", [False, True])
async def test_an_empty_file_is_a_lost_database_to_every_command(ana, look, ordo, opened_since):
    Path("lost").mkdir()
    backup, there = Path(shutil.copy(*await look(), "lost")).absolute(), {"DATABASE_URL": "sqlite:///lost/ordo.db"}
    Path("lost/ordo.db").touch()
    if opened_since:
        await execute("sqlite+aiosqlite:///lost/ordo.db", "SELECT 1")
    for command in (["doctor"], ["export-loge", 1, "loge.gz"], ["backup", "copy.bak"], ["prune", "--yes"]):
        result = await ordo(*command, DISCORD_TOKEN="", **there)
        assert result.exit_code and "is empty" in result.output and f"ordo restore {backup}" in result.output
    assert (await ordo("restore", backup, **there)).exit_code == 0
    assert "ok   Database" in (await ordo("doctor", DISCORD_TOKEN="", **there)).output
