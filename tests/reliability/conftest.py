"""The bot as a real process."""

import sys

import pytest

from . import fight_controls  # noqa: F401  (it adds its cases)


@pytest.fixture
def launch(dc, database_url, tmp_path):
    return lambda: dc.launch([sys.executable, "-m", "bot", "run"], {"DATABASE_URL": database_url}, tmp_path)
