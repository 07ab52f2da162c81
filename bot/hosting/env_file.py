"""``.env``. A line that seems meant for the bot is either understood or refused by its number, never skipped."""

import io
import os
import re
from difflib import get_close_matches
from pathlib import Path

from bot.db.upkeep.folders import scratch_folder

from .errors import HostError

ENV_FILE = Path(".env")
NAMES = ("DISCORD_TOKEN", "DATABASE_URL", "BACKUPS_KEPT")

_NOT_UTF8 = ".env is not UTF-8 text. Save it again as UTF-8 (in Notepad: File, Save As, Encoding)."
_NAME = re.compile(r"[A-Za-z_][\w.-]*", re.ASCII)
# Other names for a setting, and values that can only be one.
_SYNONYMS = {
    "DISCORD_TOKEN": r"((BOT|ORDO)_)?TOKEN=",
    "DATABASE_URL": r"(ORDO_)?(DB|DATABASE)(_(URL|URI|PATH|FILE))?=|(?!TEST_)[^=]*=(sqlite|postgres)[\w+]*:/",
    "BACKUPS_KEPT": r"((ORDO|KEEP|AUTO)_)?BACKUPS?(_(COUNT|KEEP))?=",
}


def read() -> dict[str, str]:
    """The settings that it gives a value. The lines of other programs, such as Compose, are left to them."""
    if os.environ.get("ORDO_COMPOSE"):
        _check_environment()
    if not ENV_FILE.is_file():
        return {}
    from dotenv.parser import parse_stream

    values, strangers = {}, {}
    for key, value, (written, first_line), malformed in parse_stream(io.StringIO(_text(), newline=None)):
        line = first_line + written[: -len(written.lstrip()) or None].count("\n")
        if malformed or (key and (value is None or not _NAME.fullmatch(key))):
            # The line itself is not shown, since it may hold a token or a password.
            raise HostError(
                f"{ENV_FILE.resolve()}, line {line}, is not understood. Write NAME=value, with nothing before the "
                "name (no $env: or set) and no quotes around the line, or start it with # to ignore it."
            )
        if key and value and value.strip():
            if key.upper() in NAMES:
                values[key.upper()] = value.strip()
            elif meant := _meant(key, value):
                strangers[meant] = line, key
    for meant, (line, key) in strangers.items():
        if meant not in values:
            raise _misspelt(f"{ENV_FILE.resolve()}, line {line}", key, meant)
    return values


def _check_environment() -> None:
    """Under Compose the file is out of reach, and its lines come as variables."""
    for key, value in os.environ.items():
        if key not in NAMES and value.strip() and (meant := _meant(key, value)):
            raise _misspelt("In .env", key, meant)


def _misspelt(where: str, key: str, meant: str) -> HostError:
    return HostError(
        f"{where}: the bot has no setting named {key}. Write {meant}, or start the line with # to ignore it."
    )


def _meant(key: str, value: str) -> str | None:
    synonyms = [name for name, pattern in _SYNONYMS.items() if re.match(pattern, f"{key}={value}", re.IGNORECASE)]
    return next(iter(synonyms + get_close_matches(key.upper(), NAMES, cutoff=0.8)), None)


def save(name: str, value: str) -> None:
    """The file keeps its other lines, and is never readable by others, even for an instant."""
    replaced = re.compile(rf"\s*(export\s+)?{name}\s*=", re.IGNORECASE)
    lines = [line for line in _text().splitlines() if not replaced.match(line)]
    file = ENV_FILE.resolve()
    with scratch_folder(file.parent) as folder:
        draft = folder / "env"
        draft.touch(mode=0o600)
        draft.write_text("\n".join([*lines, f"{name}={value}", ""]), encoding="utf-8")
        draft.replace(file)


def _text() -> str:
    """Editors write UTF-8, and Windows PowerShell UTF-16. A code page could only be guessed, so it is refused."""
    from charset_normalizer import from_bytes

    decoded = from_bytes(
        ENV_FILE.read_bytes() if ENV_FILE.is_file() else b"", cp_isolation=["utf_8", "utf_16"], threshold=100
    ).best()
    if decoded is None or "\0" in str(decoded):
        raise HostError(_NOT_UTF8)
    return str(decoded)
