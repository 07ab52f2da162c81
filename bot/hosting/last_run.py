"""A note beside the default database, which tells from any folder whether the bot runs on it."""

import json
import logging
from pathlib import Path

from . import settings
from .errors import HostError

log = logging.getLogger(__name__)


def _note() -> Path:
    return settings.default_database().with_name("last-run.json")


def note(url: str) -> None:
    """Without a default database, no command can mistake it for the real one."""
    if not settings.default_database().exists():
        return
    if other := other_database():
        log.warning("%s It now runs on the default database, since DATABASE_URL is not set.", other)
    try:
        _note().touch(mode=0o600)
        _note().write_text(json.dumps([settings.database_name(url), str(Path.cwd())]), encoding="utf-8")
    except OSError as error:
        log.warning("Cannot write %s (%s).", _note(), error.strerror)


def other_database(*, from_elsewhere: bool = False) -> str | None:
    """A sentence that names the bot's database, if the settings here fall back on the default one instead."""
    if settings.names_database():
        return None
    try:
        name, folder = json.loads(_note().read_text(encoding="utf-8"))
    except (FileNotFoundError, ValueError):
        return None
    if from_elsewhere and folder == str(Path.cwd()):
        return None
    return None if name == str(settings.default_database()) else f"The bot last ran on {name}, from {folder}."


def require_same_database() -> None:
    """Under cron, or in another folder, ``.env`` is out of sight, and the default database may be a leftover."""
    if settings.names_database():
        return
    way_out = "Run this in the folder that holds the bot's .env, or set DATABASE_URL."
    if other := other_database():
        raise HostError(f"{other} Here, DATABASE_URL is not set. {way_out} If it has moved, start it once first.")
    if not (_note().exists() or settings.has_token()):
        raise HostError(f"None of the bot's settings is in {Path.cwd()} or in the environment. {way_out}")
