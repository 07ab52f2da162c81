"""``ordo run`` as a real process."""

import asyncio
import os
import shlex
import shutil
import signal
import socket
import sqlite3
import subprocess
from contextlib import closing

import psutil
import pytest

from bot.db.engine import sqlite_file

from ..databases import contents, of_kind
from ..stage import sheet_file
from .running import ending, one_line, until_said


@pytest.fixture
def refusing(dc, monkeypatch):
    monkeypatch.setattr(dc._rest, "_route", lambda *_: (401, {"message": "401: Unauthorized", "code": 0}))


async def paste_token(start, token):
    keyboard, terminal = os.openpty()
    process = await start(stdin=terminal, DISCORD_TOKEN="")
    assert "discord.com/developers" in await until_said(process, "show): ")
    os.write(keyboard, f"{token}\n".encode())
    said = await until_said(process, "Saved")
    os.close(keyboard)
    os.close(terminal)
    assert token not in said
    return process


async def test_a_missing_token_is_one_line(start, dc):
    assert "DISCORD_TOKEN" in await one_line(await start(DISCORD_TOKEN=""))
    assert not dc.calls


async def test_a_refused_token_is_one_line_that_does_not_show_it(start, refusing):
    line = await one_line(await start())
    assert "refused DISCORD_TOKEN" in line and "fake-token" not in line


async def test_an_unreachable_discord_is_one_line(start):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        assert "Cannot reach Discord" in await one_line(await start(port=closed.getsockname()[1]))


async def test_a_bad_database_is_one_line_and_costs_no_login(start, dc, tmp_path):
    (tmp_path / "notes.txt").write_text("notes" * 100)
    assert "DATABASE_URL" in await one_line(await start(DATABASE_URL="sqlite:///notes.txt"))
    assert not dc.calls and (tmp_path / "notes.txt").read_text() == "notes" * 100


async def test_a_first_start_asks_for_the_token_and_keeps_every_file_private(start, dc, sqlite_url, tmp_path):
    sqlite_file(sqlite_url).chmod(0o644)
    process = await paste_token(start, "pasted.token")
    assert await dc.until(lambda: dc.identify, 30)
    assert (dc.identify["token"], dc.identify["intents"]) == ("pasted.token", 1)  # guilds alone: none is privileged
    assert "roll" in [command["name"] for command in dc.commands[None]]
    assert (tmp_path / ".env").read_text() == "DISCORD_TOKEN=pasted.token\n"
    files = [tmp_path / name for name in (".env", "ordo.db", "ordo.db-wal", "ordo.db-shm")]
    assert {file.stat().st_mode & 0o777 for file in files} == {0o600}
    process.send_signal(signal.SIGINT)
    code, output = await ending(process)
    assert code == 0 and "https://discord.com/oauth2/authorize?client_id=" in output
    assert not [word for word in ("pasted.token", "voice", "WARNING", "ERROR", "Traceback") if word in output]


async def test_a_pasted_token_that_is_refused_is_not_kept(start, refusing, tmp_path):
    assert (await ending(await paste_token(start, "wrong.token")))[0] == 1
    assert "wrong.token" not in (tmp_path / ".env").read_text()


async def test_sigterm_finishes_the_command_in_hand(start, dc, sqlite_url):
    process = await start()
    assert await dc.until(lambda: dc.identify, 30)
    with closing(sqlite3.connect(sqlite_file(sqlite_url))) as other:
        other.execute("BEGIN IMMEDIATE")
        importing = asyncio.create_task(dc.slash(dc.user("ana"), "character import", file=sheet_file()))
        assert await dc.until(lambda: any(call.path.endswith("/callback") for call in dc.calls))  # deferred
        process.terminate()
        await until_said(process, "Stopping")
    code, output = await ending(process)
    assert "Livia" in (await importing).text
    assert (code, "Traceback" in output) == (0, False)
    assert len(of_kind((await contents(sqlite_url)), "character")) == 1


async def test_the_lasting_process_migrates_without_loading_alembic(start, dc, tmp_path):
    process = await start(DATABASE_URL="", XDG_DATA_HOME=str(tmp_path / "data"), PYTHONPROFILEIMPORTTIME="1")
    reading = asyncio.create_task(ending(process))
    assert await dc.until(lambda: dc.identify, 30)
    assert not psutil.Process(process.pid).children()
    process.terminate()
    _, imports = await reading
    assert "bot.db.play.store" in imports and "alembic" not in imports
    assert (tmp_path / "data" / "ordo" / "ordo.db").stat().st_mode & 0o777 == 0o600


async def test_a_read_only_database_stops_the_bot_with_a_remedy_that_works(start, dc, sqlite_url, tmp_path):
    as_anyone = ["setpriv", "--bounding-set=-dac_override"] if os.getuid() == 0 else []  # root writes any file
    for file in (sqlite_file(sqlite_url), tmp_path / "ordo.db-wal", tmp_path / "ordo.db-shm"):
        file.touch()
        file.chmod(0o400)
    line = await one_line(await start(under=as_anyone))
    assert "read-only" in line and not dc.calls
    subprocess.run(shlex.split(line.partition("Run: ")[2]), check=True)
    await start(under=as_anyone)
    assert await dc.until(lambda: dc.identify, 30)
    await dc.slash(dc.user("ana"), "character import", file=sheet_file())
    assert len(of_kind(await contents(sqlite_url), "character")) == 1


async def test_a_backup_from_another_folder_never_copies_a_leftover_default_database(start, dc, sqlite_url, tmp_path):
    (elsewhere := tmp_path / "data" / "ordo").mkdir(parents=True)
    shutil.copy(sqlite_file(sqlite_url), elsewhere / "ordo.db")
    (tmp_path / ".env").write_text(f"DATABASE_URL={sqlite_url}")
    await start(DATABASE_URL="")
    assert await dc.until(lambda: dc.identify, 30)
    line = await one_line(await start("backup", "cron.bak", cwd=elsewhere, DATABASE_URL=""))
    assert f"last ran on {sqlite_file(sqlite_url)}, from {tmp_path}" in line
    assert not (elsewhere / "cron.bak").exists()


async def test_refused_commands_are_named_with_their_faulty_fields(start, dc, monkeypatch):
    route, fault = dc._rest._route, {"_errors": [{"code": "BASE_TYPE_BAD_LENGTH", "message": "Too long"}]}

    def refuse_commands(call, *rest):
        if call.method != "PUT":
            return route(call, *rest)
        roll = next(str(at) for at, each in enumerate(call.body) if each["name"] == "roll")
        errors = {roll: {"options": {"1": {"description": fault}}}}
        return 400, {"code": 50035, "message": "Invalid Form Body", "errors": errors}

    monkeypatch.setattr(dc._rest, "_route", refuse_commands)
    line = await one_line(await start())
    assert "/roll.options.1.description: BASE_TYPE_BAD_LENGTH" in line and "discordstatus" not in line
