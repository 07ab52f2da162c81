"""The Alembic scripts, and how to run them on a connection."""

from pathlib import Path

from sqlalchemy import Connection

_PACKAGE = Path(__file__).parent.parent
# The wheel holds the migrations inside the package; a checkout holds them beside it.
SCRIPTS = _PACKAGE / "migrations" if (_PACKAGE / "migrations").is_dir() else _PACKAGE.parent / "migrations"


def latest_revision() -> str:
    """Revisions are numbered in order, and a script's name starts with its own: ``0002_records.py``."""
    return max(script.name[:4] for script in SCRIPTS.glob("versions/[0-9][0-9][0-9][0-9]*.py"))


def run_scripts(connection: Connection, revision: str) -> None:
    from alembic import command  # which the running bot never needs
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
    command.upgrade(config, revision)
