import socket
from pathlib import Path

import discord.http
import pytest

from bot.db.engine import sqlite_file

from ..databases import execute
from ..standin import rest
from .filled import fill


@pytest.fixture(autouse=True)
def _on_the_stand_in(dc, monkeypatch):
    monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{dc.port}/doctor/api/v10")


def to_fix(result):
    assert result.exit_code == 1
    (line,) = (line for line in result.output.splitlines() if line.startswith("FIX"))
    return line


async def test_a_sound_setup_passes_without_spending_a_login_or_registering_anything(ordo, dc):
    result = await ordo("doctor")
    assert result.exit_code == 0 and "oauth2/authorize" in result.output and "fake-token" not in result.output
    assert not dc.identify and {call.method for call in dc.calls} == {"GET"}


async def test_a_database_yet_to_be_made_is_not_made(ordo):
    assert (await ordo("doctor", DATABASE_URL="sqlite:///new/ordo.db")).exit_code == 0
    assert not Path("new").exists()


async def test_a_missing_token_is_named(ordo):
    assert "DISCORD_TOKEN" in to_fix(await ordo("doctor", DISCORD_TOKEN=""))


async def test_a_file_that_others_can_read_is_named(ordo):
    Path(".env").touch()
    Path(".env").chmod(0o644)
    assert "chmod 600 .env" in to_fix(await ordo("doctor"))


async def test_a_newer_database_is_named(ordo, database_url):
    await execute(database_url, "UPDATE alembic_version SET version_num = '9999'")
    assert "newer release" in to_fix(await ordo("doctor"))


async def test_a_damaged_file_is_found(ordo, sqlite_url):
    await fill(sqlite_url)
    with sqlite_file(sqlite_url).open("r+b") as file:
        file.seek(-4096, 2)
        file.write(b"\xff" * 4096)
    assert "ordo restore" in to_fix(await ordo("doctor", DATABASE_URL=sqlite_url))


async def test_a_postgresql_server_that_is_down_is_named_without_its_password(ordo):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        result = await ordo("doctor", DATABASE_URL=f"postgresql://me:hush@127.0.0.1:{closed.getsockname()[1]}/x")
    assert "running" in to_fix(result) and "hush" not in result.output


async def test_the_days_last_logins_are_not_spent(ordo, monkeypatch):
    monkeypatch.setitem(rest.SESSION_LIMIT, "remaining", 3)
    assert "3 of today's 1000" in to_fix(await ordo("doctor"))


async def test_an_application_that_sends_its_commands_elsewhere_is_named(ordo, monkeypatch):
    monkeypatch.setitem(rest.APPLICATION, "interactions_endpoint_url", "https://example.invalid")
    assert "Interactions Endpoint URL" in to_fix(await ordo("doctor"))
