"""The bot as a real process."""

import sys

import pytest


@pytest.fixture
def launch(dc, database_url, tmp_path):
    return lambda: dc.launch([sys.executable, "-m", "bot", "run"], {"DATABASE_URL": database_url}, tmp_path)
