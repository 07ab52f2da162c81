import asyncio
import time
from datetime import datetime, timedelta

import pytest
from click.testing import CliRunner

from bot.cli import main


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))


@pytest.fixture
def ordo(database_url):
    """Runs an ``ordo`` command in this process, on the test's database unless told otherwise."""

    async def run(*arguments, typed=None, **env):
        env = {"DATABASE_URL": database_url} | env
        invoke = CliRunner().invoke
        return await asyncio.to_thread(invoke, main, list(map(str, arguments)), typed, env, catch_exceptions=False)

    return run


@pytest.fixture
def later(monkeypatch):
    """Moves the clock on, from the next noon, so that no test meets midnight."""
    real = time.time
    shift = [(datetime.now() + timedelta(days=1)).replace(hour=12).timestamp() - real()]
    monkeypatch.setattr(time, "time", lambda: real() + sum(shift))
    return lambda **span: shift.append(timedelta(**span).total_seconds())
