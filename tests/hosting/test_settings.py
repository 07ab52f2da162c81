import os
import re
from pathlib import Path

import pytest
from sqlalchemy import make_url

from bot.hosting import env_file, settings
from bot.hosting.errors import HostError
from bot.hosting.login import TokenRefused

ENV = Path(".env")
EXAMPLE = Path(__file__).parents[2] / ".env.example"


@pytest.fixture(autouse=True)
def _nothing_set(monkeypatch):
    monkeypatch.delenv("DISCORD_TOKEN")
    monkeypatch.delenv("DATABASE_URL")
    monkeypatch.delenv("BACKUPS_KEPT")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line", ["DISCORD_TOKEN=a.b-c", 'DISCORD_TOKEN = "a.b-c" ', "export discord_token=Bot a.b-c"])
def test_an_env_file_reads_as_editors_and_powershell_save_it(encoding, line, tmp_path):
    ENV.write_bytes(f"{line}\r\n# Séance\r\nDATABASE_URL=sqlite:///Éloïse/ordo.db\r\n".encode(encoding))
    assert settings.discord_token() == "a.b-c"
    assert make_url(settings.database_url()).database == str(tmp_path / "Éloïse" / "ordo.db")


@pytest.mark.parametrize(("encoding", "comment"), [("utf-16-be", ""), ("cp1252", "Séance")])
def test_an_env_file_in_another_encoding_is_refused_in_one_line_and_left_alone(encoding, comment):
    content = f"DISCORD_TOKEN=hush\r\n# {comment}\r\n".encode(encoding)
    ENV.write_bytes(content)
    with pytest.raises(HostError, match="as UTF-8") as refusal:
        settings.discord_token()
    assert "hush" not in refusal.value.message and "\n" not in refusal.value.message
    with pytest.raises(HostError, match="as UTF-8"):
        settings.save_token("abc")
    assert ENV.read_bytes() == content


def test_the_environment_wins_unless_it_is_empty(monkeypatch):
    ENV.write_text("DISCORD_TOKEN=filed")
    monkeypatch.setenv("DISCORD_TOKEN", "exported")
    assert settings.discord_token() == "exported"
    monkeypatch.setenv("DISCORD_TOKEN", "")
    assert settings.discord_token() == "filed"


def test_the_example_file_gives_no_token_and_the_default_database(tmp_path):
    ENV.write_bytes(EXAMPLE.read_bytes())
    assert not settings.has_token()
    assert settings.database_url() == f"sqlite+aiosqlite:///{tmp_path}/data/ordo/ordo.db"


def test_a_file_that_notepad_misnamed_is_pointed_out():
    Path(".env.txt").write_text("DISCORD_TOKEN=abc")
    with pytest.raises(HostError, match="rename"):
        settings.discord_token()


def test_a_mangled_token_is_refused_without_being_shown():
    with pytest.raises(HostError) as refusal:
        settings.checked_token("hush hush\x16")
    assert "hush" not in refusal.value.message


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+asyncpg"])
def test_a_providers_postgresql_url_works_and_its_password_is_never_shown(scheme):
    ENV.write_text(f"DATABASE_URL={scheme}://me:hush%40${{x}}@localhost:5433/ordo?sslmode=require")
    url = make_url(settings.database_url())
    assert (url.drivername, url.password, url.query) == ("postgresql+asyncpg", "hush@${x}", {"ssl": "require"})
    assert "hush" not in settings.database_name(settings.database_url())


@pytest.mark.parametrize(
    "written",
    [
        "ordo.db",
        "sqlite://",
        "sqlite://ordo.db",
        "sqlite:///:memory:",
        r'"sqlite:///C:\new\ordo.db"',
        "mysql://me:hush@localhost/ordo",
        "postgresql://me:hush@localhost:port/ordo",
        "postgresql://me:hush@localhost/ordo?channel_binding=require",
    ],
)
def test_a_url_that_would_lose_data_or_crash_is_refused(written):
    ENV.write_text(f"DATABASE_URL={written}")
    with pytest.raises(HostError, match="DATABASE_URL") as refusal:
        settings.database_url()
    assert "hush" not in refusal.value.message


def test_saving_the_token_keeps_the_other_lines_and_makes_the_file_private():
    ENV.write_text("DISCORD_TOKEN=\nDATABASE_URL=sqlite:///été.db", encoding="utf-8-sig", newline="\r\n")
    settings.save_token("abc")
    assert ENV.read_text(encoding="utf-8").splitlines() == ["DATABASE_URL=sqlite:///été.db", "DISCORD_TOKEN=abc"]
    assert os.name != "posix" or ENV.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("shards", ["--shards 0", "--shards 2 --shard-count 2", "--shards 1-0 --shard-count 2"])
async def test_shards_out_of_range_are_refused(ordo, shards):
    result = await ordo("run", *shards.split())
    assert result.exit_code == 2 and "Error: --shards" in result.output


@pytest.mark.parametrize(
    "line",
    [
        "$env:DATABASE_URL=postgresql://me:hush@localhost/ordo",
        '$env:DATABASE_URL = "sqlite:///hush.db"',
        '"DATABASE_URL=sqlite:///hush.db"',
        "'DATABASE_URL=sqlite:///hush.db'",
        'DATABASE_URL="sqlite:///hush.db',
        "set DATABASE_URL=sqlite:///hush.db",
        "DATABASE_URL: sqlite:///hush.db",
        "DATABASE URL=sqlite:///hush.db",
        "DATABASE_URL",
        "sqlite:///hush.db",
        "DATABSE_URL=hush.db",
        "database-url=hush.db",
        "DB_PATH=hush.db",
        "BASE=postgres://me:hush@localhost/ordo",
        "DISCORD_TOKN=hush",
        "TOKEN=hush",
        "BACKUP_KEPT=3",
    ],
)
def test_a_line_that_would_be_skipped_is_refused_by_its_number_without_its_value(line):
    ENV.write_bytes(f"# Mine\r\nTZ=Europe/Paris\r\n\r\n  \r\n{line}\r\n".encode())
    with pytest.raises(HostError, match=r"\.env, line 5\b") as refusal:
        settings.database_url()
    assert "hush" not in refusal.value.message


def test_other_programs_lines_and_an_empty_repeat_leave_the_settings_alone(tmp_path):
    others = "POSTGRES_PASSWORD=x\nCOMPOSE_PROJECT_NAME=ordo\nTEST_POSTGRES_URL=postgresql://localhost/x\n"
    ENV.write_text(f"DATABASE_URL=sqlite:///mine.db\n{others}{EXAMPLE.read_text()}\nDATABASE_URL=\n")
    assert make_url(settings.database_url()).database == str(tmp_path / "mine.db")


def test_a_refused_token_is_traced_to_where_it_was_read(monkeypatch, tmp_path):
    ENV.write_text("DISCORD_TOKEN=fresh.hush")
    assert f"comes from {tmp_path / '.env'}." in TokenRefused().message
    monkeypatch.setenv("DISCORD_TOKEN", "stale.hush")
    assert "comes from the environment, which hides the other one in" in TokenRefused().message
    assert "hush" not in TokenRefused().message
    ENV.unlink()
    assert "comes from the environment." in TokenRefused().message


def test_the_number_of_backups_is_seven_unless_set():
    assert settings.backups_kept() == 7
    ENV.write_text("BACKUPS_KEPT=0")
    assert settings.backups_kept() == 0
    ENV.write_text("BACKUPS_KEPT=-1")
    with pytest.raises(HostError, match="BACKUPS_KEPT"):
        settings.backups_kept()


def test_compose_hands_every_setting_to_the_bot():
    compose = EXAMPLE.with_name("compose.yaml").read_text()
    given = re.findall(r"^ +(DISCORD_TOKEN|DATABASE_URL|BACKUPS_KEPT): (.*)", compose, re.MULTILINE)
    assert {name for name, _ in given} == set(env_file.NAMES)
    assert [value for name, value in given if not value.startswith(f"${{{name}:")] == []


@pytest.mark.parametrize("name", ["DATABSE_URL", "database_url", "DB_URL"])
def test_under_compose_a_misspelt_name_is_refused_too(monkeypatch, name):
    compose = EXAMPLE.with_name("compose.yaml").read_text()
    assert re.search(r"env_file:\s+- path: \.env", compose) and 'ORDO_COMPOSE: "1"' in compose
    container = {"ORDO_COMPOSE": "1", "POSTGRES_PASSWORD": "hush", "XDG_DATA_HOME": "/data", "DATABASE_URL": ""}
    monkeypatch.setattr(os, "environ", container)
    assert not settings.names_database()
    container[name] = "postgresql://ordo:hush@host/ordo"
    with pytest.raises(HostError, match=f"{name}. Write DATABASE_URL") as refusal:
        settings.database_url()
    assert "hush" not in refusal.value.message
