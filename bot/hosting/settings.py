"""The settings. Each comes from the environment, or else from ``.env``."""

import os
import re
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from bot.db.engine import sqlite_url
from bot.db.upkeep.folders import data_folder

from . import env_file
from .errors import HostError

TOKEN_SOURCE = "https://discord.com/developers/applications (your application, Bot, Reset Token)"
BACKUPS_KEPT = 7

_URL_FORMS = "Write sqlite:///path/to/ordo.db or postgresql://user:password@host/database, or leave it empty."


def discord_token() -> str:
    if written := _setting("DISCORD_TOKEN"):
        return checked_token(written, token_origin)
    misnamed = " Your editor saved .env.txt: rename it to .env." if Path(".env.txt").exists() else ""
    raise HostError(
        f"DISCORD_TOKEN is not set. Get a token at {TOKEN_SOURCE}, then put it in .env or the environment.{misnamed}"
    )


def has_token() -> bool:
    return bool(_setting("DISCORD_TOKEN"))


def checked_token(written: str, origin: Callable[[], str] = lambda: "It is not saved.") -> str:
    token = written.strip().strip("\"'").removeprefix("Bot ")
    if not re.fullmatch(r"[\w.=+/-]+", token, re.ASCII):
        raise HostError(
            f"DISCORD_TOKEN holds a space or another stray character. {origin()} Copy it again from {TOKEN_SOURCE}."
        )
    return token


def token_origin() -> str:
    """Where the token in use comes from, and so where to put a new one."""
    file = env_file.ENV_FILE.resolve()
    if not (exported := os.environ.get("DISCORD_TOKEN", "").strip()):
        return f"It comes from {file}."
    if env_file.read().get("DISCORD_TOKEN", exported) != exported:
        return f"It comes from the environment, which hides the other one in {file}: unset it there to use that one."
    return "It comes from the environment."


def save_token(token: str) -> None:
    env_file.save("DISCORD_TOKEN", token)


def backups_kept() -> int:
    written = _setting("BACKUPS_KEPT") or str(BACKUPS_KEPT)
    if not re.fullmatch(r"[0-9]{1,4}", written):
        raise HostError("BACKUPS_KEPT is the number of automatic backups to keep, such as 7. Write 0 to take none.")
    return int(written)


def default_database() -> Path:
    return data_folder() / "ordo.db"


def names_database() -> bool:
    return bool(_setting("DATABASE_URL"))


def database_url() -> str:
    """With its driver named and its path absolute. It holds the password: show ``database_name`` instead."""
    written = _setting("DATABASE_URL")
    url = _normalised(written) if written else sqlite_url(default_database())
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
    return os.environ.get(name, "").strip() or env_file.read().get(name, "")
