import asyncio
import socket
import ssl
import subprocess
from pathlib import Path

import discord.http
import pytest

from bot.db.engine import sqlite_file
from tests.standin.server import rest

from ..databases import execute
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


async def test_a_python_that_cannot_verify_discords_certificate_is_told_so(ordo, monkeypatch):
    made = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost -keyout key -out cert"
    subprocess.run(["openssl", *made.split()], check=True, capture_output=True)
    untrusted = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    untrusted.load_cert_chain("cert", "key")
    async with await asyncio.start_server(lambda *_: None, "127.0.0.1", 0, ssl=untrusted) as server:
        monkeypatch.setattr(discord.http.Route, "BASE", f"https://127.0.0.1:{server.sockets[0].getsockname()[1]}")
        assert "Install Certificates.command" in to_fix(await ordo("doctor"))


async def test_the_guide_turns_public_bot_off_and_doctor_notes_if_it_is_on(ordo, monkeypatch):
    guide = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")
    assert guide.index("**Install Link** to **None**") < guide.index("**Public Bot** off") < guide.index("### 2.")
    assert "Anyone can add this bot" in (await ordo("doctor")).output
    monkeypatch.setitem(rest.APPLICATION, "bot_public", False)
    assert "Anyone can add this bot" not in (await ordo("doctor")).output


async def test_a_record_that_cannot_be_read_is_named(ordo, database_url, stage, ana):
    await execute(database_url, "UPDATE records SET data = '{}' WHERE kind = 'character'")
    ((loge, number),) = await execute(database_url, "SELECT loge_id, id FROM records WHERE kind = 'character'")
    assert f"character {number} (livia) of Loge {loge}" in to_fix(await ordo("doctor"))
