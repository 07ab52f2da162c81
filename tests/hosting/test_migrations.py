import asyncio
import shutil
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import inspect
from sqlalchemy.exc import DBAPIError

from bot.db import schema
from bot.db.engine import sqlite_url, transaction
from bot.db.tables import metadata
from bot.db.upkeep import backups
from bot.db.upkeep.migrate import HEAD, SchemaError, migrate, stored_revision
from bot.db.upkeep.upgrade import upgrade

from ..databases import contents, execute
from .filled import fill

NEXT = f"{int(HEAD) + 1:04}"
REBUILD = 'with op.batch_alter_table("loges", recreate="always" if sqlite else "auto") as t: t.add_column(motto)'


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    """Adds a migration made of the given statements."""
    scripts = shutil.copytree(schema.SCRIPTS, tmp_path / "scripts")

    def add(*statements):
        monkeypatch.setattr(schema, "SCRIPTS", scripts)
        head = f"import sqlalchemy as sa\nfrom alembic import op\nrevision, down_revision = {NEXT!r}, {HEAD!r}\n"
        known = 'motto, sqlite = sa.Column("motto", sa.Text), op.get_bind().dialect.name == "sqlite"'
        (scripts / "versions" / f"{NEXT}_motto.py").write_text(
            "\n    ".join([f"{head}def upgrade():", known, *statements])
        )

    return add


async def columns(url):
    def read(connection):
        tables = inspect(connection).get_multi_columns()
        return {(table, column["name"]) for (_, table), found in tables.items() for column in found}

    async with transaction(url) as connection:
        return await connection.run_sync(read)


def test_the_head_that_start_up_expects_is_the_latest_script_and_revisions_sort_in_order():
    revisions = [script.revision for script in ScriptDirectory(str(schema.SCRIPTS)).walk_revisions()]
    assert revisions == [f"{number:04}" for number in range(int(HEAD), 0, -1)]


def test_a_new_script_is_the_head_with_no_other_edit(next_release):
    next_release("pass")
    assert schema.latest_revision() == NEXT


async def test_the_migrations_build_exactly_the_tables(database_url):
    def differences(connection):
        keys = {name: inspect(connection).get_pk_constraint(name)["constrained_columns"] for name in metadata.tables}
        assert keys == {name: table.primary_key.columns.keys() for name, table in metadata.tables.items()}
        return compare_metadata(MigrationContext.configure(connection), metadata)

    async with transaction(database_url) as connection:
        assert await connection.run_sync(differences) == []


async def test_a_migration_that_rebuilds_a_table_keeps_every_row_and_is_backed_up_first(database_url, next_release):
    before = await fill(database_url)
    next_release(REBUILD)
    await upgrade(database_url, NEXT)
    assert ("loges", "motto") in await columns(database_url)
    assert await contents(database_url) == before
    (backup,) = Path().rglob(f"*.before-{NEXT}.*.bak")
    assert backup.stat().st_mode & 0o077 == 0
    assert await stored_revision(sqlite_url(backup)) == HEAD
    assert await contents(sqlite_url(backup)) == before


async def test_a_failed_migration_leaves_the_database_as_it_was(database_url, next_release):
    before = await fill(database_url), await columns(database_url), HEAD
    created = 'op.create_table("extra", sa.Column("id", sa.Integer))'
    next_release(created, REBUILD, 'op.execute("DELETE FROM journal")', 'op.execute("SELECT * FROM absent")')
    with pytest.raises(DBAPIError):
        await upgrade(database_url, NEXT)
    assert (await contents(database_url), await columns(database_url), await stored_revision(database_url)) == before


async def test_a_migration_that_orphans_rows_is_rolled_back(sqlite_url, next_release):
    before = await fill(sqlite_url)
    next_release('op.execute("DELETE FROM loges")')
    with pytest.raises(SchemaError):
        await upgrade(sqlite_url, NEXT)
    assert await contents(sqlite_url) == before


async def test_without_its_backup_a_migration_does_not_run(database_url, next_release, monkeypatch):
    def full_disk(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(backups, "snapshot", full_disk)
    next_release(REBUILD)
    with pytest.raises(OSError, match="No space"):
        await upgrade(database_url, NEXT)
    assert await stored_revision(database_url) == HEAD
    assert not [*Path().rglob("*.bak"), *Path().rglob(".ordo-*")]


async def test_a_database_from_a_newer_release_is_refused(database_url):
    await execute(database_url, f"UPDATE alembic_version SET version_num = '{NEXT}'")
    with pytest.raises(SchemaError, match="newer release"):
        await migrate(database_url)


async def test_another_programs_database_is_left_alone_and_the_cause_is_told(blank_url):
    await execute(blank_url, "CREATE TABLE journal (day INTEGER)")
    with pytest.raises(SchemaError, match=r"journal.* already exists"):
        await migrate(blank_url)
    assert await columns(blank_url) == {("journal", "day")}


async def test_two_processes_migrate_at_once(blank_url):
    await asyncio.gather(migrate(blank_url), migrate(blank_url))
    assert await execute(blank_url, "SELECT * FROM alembic_version") == [(HEAD,)]
