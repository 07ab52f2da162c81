"""The two settings. Each comes from the environment, or else from ``.env``, which is opened only then."""

import io
import os
import re
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from bot.db.engine import sqlite_url
from bot.db.folders import data_folder

from .errors import HostError

ENV_FILE = Path(".env")
TOKEN_SOURCE = "https://discord.com/developers/applications (your application, Bot, Reset Token)"

_TOKEN_LINE = re.compile(r"\s*(export\s+)?DISCORD_TOKEN\s*=", re.IGNORECASE)
_NOT_UTF8 = ".env is not UTF-8 text. Save it again as UTF-8 (in Notepad: File, Save As, Encoding)."
_URL_FORMS = "Write sqlite:///path/to/ordo.db or postgresql://user:password@host/database, or leave it empty."


def discord_token() -> str:
    if written := _setting("DISCORD_TOKEN"):
        return checked_token(written)
    misnamed = " Your editor saved .env.txt: rename it to .env." if Path(".env.txt").exists() else ""
    raise HostError(
        f"DISCORD_TOKEN is not set. Get a token at {TOKEN_SOURCE}, then put it in .env or the environment.{misnamed}"
    )


def has_token() -> bool:
    return bool(_setting("DISCORD_TOKEN"))


def checked_token(written: str) -> str:
    token = written.strip().strip("\"'").removeprefix("Bot ")
    if not re.fullmatch(r"[\w.=+/-]+", token, re.ASCII):
        raise HostError(f"DISCORD_TOKEN holds a space or another stray character. Copy it again from {TOKEN_SOURCE}.")
    return token


def save_token(token: str) -> None:
    """The file keeps its other lines, and is never readable by others, even for an instant."""
    lines = [line for line in _env_text().splitlines() if not _TOKEN_LINE.match(line)]
    file = ENV_FILE.resolve()
    with TemporaryDirectory(prefix=".ordo-", dir=file.parent) as folder:
        draft = Path(folder, "env")
        draft.touch(mode=0o600)
        draft.write_text("\n".join([*lines, f"DISCORD_TOKEN={token}", ""]), encoding="utf-8")
        draft.replace(file)


def database_url() -> str:
    """With its driver named and its path absolute. It holds the password: show ``database_name`` instead."""
    written = _setting("DATABASE_URL")
    url = _normalised(written) if written else sqlite_url(data_folder() / "ordo.db")
    return url.render_as_string(hide_password=False)


def database_name(url: str) -> str:
    parsed = make_url(url)
    return str(parsed.database if parsed.get_backend_name() == "sqlite" else parsed.set(query={}))


def _normalised(written: str) -> URL:
    if not written.isprintable():  # between double quotes, the \n of C:\new is a line break
        raise HostError("DATABASE_URL holds a control character. In .env, write a path with / and not \\.")
    try:
        url = make_url(written)
    except (ArgumentError, ValueError):
        raise HostError(f"DATABASE_URL is not a URL. {_URL_FORMS}") from None
    match url.get_backend_name():
        case "sqlite" if url.database and url.database != ":memory:" and not (url.host or url.query):
            return sqlite_url(Path(url.database).expanduser().absolute())
        case "postgresql" | "postgres":
            return _for_asyncpg(url)
    raise HostError(f"DATABASE_URL names neither an SQLite file nor a PostgreSQL database. {_URL_FORMS}")


def _for_asyncpg(url: URL) -> URL:
    if find_spec("asyncpg") is None:
        raise HostError('PostgreSQL needs its driver. In the bot\'s folder, run: pip install ".[postgres]"')
    if "@" in (url.host or ""):
        raise HostError("DATABASE_URL has an @ in its password. Write it %40.")
    # Providers hand out libpq's spelling.
    query = {"ssl" if key == "sslmode" else key: value for key, value in url.query.items()}
    if unknown := sorted(query.keys() - {"ssl", "host", "port", "prepared_statement_cache_size"}):
        raise HostError(f"DATABASE_URL has options that the driver does not take. Remove: {', '.join(unknown)}.")
    return url.set(drivername="postgresql+asyncpg", query=query)


def _setting(name: str) -> str:
    if value := os.environ.get(name, "").strip():
        return value
    from dotenv import dotenv_values

    values = dotenv_values(stream=io.StringIO(_env_text()), interpolate=False)
    return ({key.upper(): value for key, value in values.items()}.get(name) or "").strip()


def _env_text() -> str:
    """Editors write UTF-8, and Windows PowerShell UTF-16. A code page could only be guessed, so it is refused."""
    from charset_normalizer import from_bytes

    read = from_bytes(
        ENV_FILE.read_bytes() if ENV_FILE.is_file() else b"", cp_isolation=["utf_8", "utf_16"], threshold=100
    ).best()
    if read is None or "\0" in str(read):
        raise HostError(_NOT_UTF8)
    return str(read)
