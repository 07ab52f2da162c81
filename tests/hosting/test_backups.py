import asyncio
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.db.engine import sqlite_file, sqlite_url
from bot.hosting import last_run, settings

from ..databases import contents, execute, of_kind
from ..picture_files import BLUE, RED, colour_of, picture_file
from ..stage import Stage
from .filled import fill


async def test_a_backup_made_during_play_is_one_private_file_of_one_instant(ordo, stage, ana):
    async def keep_playing():
        while not done.is_set():
            await ana.slash("obscur spend", amount=1)
            await ana.slash("obscur gain", amount=1)

    done = asyncio.Event()
    playing = asyncio.create_task(keep_playing())
    for number in range(4):
        assert (await ordo("backup", f"kept/{number}.bak")).exit_code == 0
    done.set()
    await playing
    files = sorted(Path("kept").iterdir())
    assert [(file.name, file.stat().st_mode & 0o077) for file in files] == [(f"{n}.bak", 0) for n in range(4)]
    lengths = []
    for file in files:
        kept = await contents(sqlite_url(file))
        lengths.append(len(kept["journal"]))
        obscur = json.loads(of_kind(kept, "character")[0].data)["sheet"]["vitals"]["obscur"]
        assert obscur == (6 if lengths[-1] % 2 else 5)
    assert lengths[0] < lengths[-1]


async def test_restoring_asks_first_keeps_what_it_replaces_and_reaches_a_running_bot(ordo, database_url, stage, ana):
    await ordo("backup", "monday.bak")
    monday = await contents(database_url)
    await ana.slash("obscur spend", amount=4)
    tuesday = await contents(database_url)
    assert (await ordo("restore", "monday.bak", typed="n\n")).exit_code == 1
    assert await contents(database_url) == tuesday
    assert (await ordo("restore", "monday.bak", typed="y\n")).exit_code == 0
    assert await contents(database_url) == monday
    (safety,) = Path().rglob("*.before-restore.*.bak")
    assert await contents(sqlite_url(safety)) == tuesday
    await ana.slash("obscur spend", amount=1)
    assert (await stage.vitals("Livia")).obscur == 5


async def test_a_restore_brings_pictures_back_but_for_those_of_someone_erased_since(ordo, database_url, ana, ben):
    await ana.slash("character edit", image=picture_file(RED))
    await ben.slash("character edit", image=picture_file(BLUE))
    await ordo("backup", "monday.bak")
    await ben.confirm(await ben.slash("privacy erase"))
    await execute(database_url, "DELETE FROM pictures")
    assert (await ordo("restore", "monday.bak", typed="y\n")).exit_code == 0
    assert [colour_of(each.data) for each in (await contents(database_url))["pictures"]] == [RED]


async def test_a_backup_restores_whole_on_a_new_machine(ordo, database_url, blank_url):
    before = await fill(database_url)
    await ordo("backup", "all.bak")
    assert (await ordo("restore", "all.bak", DATABASE_URL=blank_url)).exit_code == 0
    assert await contents(blank_url) == before


@pytest.mark.postgres
async def test_a_host_moves_from_sqlite_to_postgresql_and_plays_on(ordo, sqlite_url, blank_url, dc):
    before = await fill(sqlite_url, server_id=dc.home.id)
    assert (await ordo("restore", sqlite_file(sqlite_url), DATABASE_URL=blank_url)).exit_code == 0
    assert await contents(blank_url) == before == await contents(sqlite_url)
    stage = Stage(dc, blank_url)
    await stage.start()
    try:
        await stage.member("olga", admin=True).slash("obscur spend", amount=2, character="Marc")
        assert (await stage.vitals("Marc")).obscur == 4
    finally:
        await stage.stop()


STATEMENTS = {
    "newer": "UPDATE alembic_version SET version_num = '9999'",
    "damaged sheet": "UPDATE records SET data = replace(data, '\"obscur\":', '\"obscur\":-')",
    "orphans": "DELETE FROM servers",
    "no table": "DROP TABLE records",
}
BYTES = {
    "text": lambda _: b"notes" * 100,
    "empty": lambda _: b"",
    "cut short": lambda whole: whole[:30000],
    "a page short": lambda whole: whole[:-4096],
    "a few bytes short": lambda whole: whole[:-20],
    "a page overwritten": lambda whole: whole[:-4096] + bytes(4096),
}


def spoil(file, fault):
    if fault in BYTES:
        file.write_bytes(BYTES[fault](file.read_bytes()))
        return
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(STATEMENTS[fault])


@pytest.mark.parametrize("fault", [*STATEMENTS, *BYTES])
async def test_a_file_that_cannot_be_restored_is_blamed_and_changes_nothing(ordo, database_url, stage, ana, fault):
    before = await contents(database_url)
    await ordo("backup", file := Path("bad.bak"))
    spoil(file, fault)
    result = await ordo("restore", file, "--yes")
    assert result.exit_code == 1 and len(result.stderr.splitlines()) == 1
    assert "bad.bak cannot be restored" in result.stderr and "Livia" not in result.stderr
    assert await contents(database_url) == before
    assert list(Path().rglob("*.bak")) == [file] and not list(Path().rglob(".ordo-*"))


async def test_a_host_with_no_better_backup_can_accept_a_damaged_record(ordo, blank_url, stage, ana):
    await ordo("backup", file := Path("bad.bak"))
    spoil(file, "damaged sheet")
    assert "--accept-damage" in (await ordo("restore", file, DATABASE_URL=blank_url)).stderr
    assert (await ordo("restore", file, "--accept-damage", DATABASE_URL=blank_url)).exit_code == 0
    assert len(of_kind(await contents(blank_url), "character")) == 1


async def test_with_no_setting_in_sight_the_default_database_is_taken_only_if_the_bot_runs_on_it(ordo, migrated_file):
    settings.default_database().parent.mkdir(parents=True)
    shutil.copy(migrated_file, settings.default_database())
    under_cron = {"DATABASE_URL": "", "DISCORD_TOKEN": ""}
    assert "folder that holds the bot's .env" in (await ordo("backup", "x.bak", **under_cron)).stderr
    last_run.note(str(sqlite_url(settings.default_database())))
    assert (await ordo("backup", "x.bak", **under_cron)).exit_code == 0


async def test_a_backup_overwrites_no_file(ordo):
    Path("notes").write_text("mine")
    assert (await ordo("backup", "notes")).exit_code == 1
    assert Path("notes").read_text() == "mine"


async def test_a_mistyped_database_gives_no_empty_backup(ordo):
    result = await ordo("backup", "x.bak", DATABASE_URL="sqlite:///typo.db")
    assert result.exit_code == 1 and "DATABASE_URL" in result.stderr
    assert not Path("x.bak").exists() and not Path("typo.db").exists()


async def test_a_newer_releases_database_is_not_restored_over(ordo, database_url):
    await ordo("backup", "x.bak")
    await execute(database_url, "UPDATE alembic_version SET version_num = '9999'")
    assert "newer release" in (await ordo("restore", "x.bak", "--yes")).stderr
