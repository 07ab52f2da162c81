import asyncio
import logging
import shutil

import pytest
from hypothesis import settings

from bot.db.migrate import migrate

from .stage import Stage
from .standin import FakeDiscord

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    file = tmp_path_factory.mktemp("schema") / "empty.db"
    asyncio.run(migrate(f"sqlite+aiosqlite:///{file}"))
    return file


@pytest.fixture
def database_url(migrated_file, tmp_path):
    """An empty, migrated, throwaway database."""
    return f"sqlite+aiosqlite:///{shutil.copy(migrated_file, tmp_path / 'ordo.db')}"


@pytest.fixture
async def dc():
    """The stand-in. A payload past Discord's limits, or a call to an unknown route, fails the test."""
    async with FakeDiscord() as fake:
        yield fake
    assert not fake.violations
    assert not fake.unhandled


@pytest.fixture
async def stage(dc, database_url, caplog):
    """The running bot. An error in its log fails the test, unless the test has cleared ``caplog``."""
    stage = Stage(dc, database_url)
    await stage.start()
    yield stage
    await stage.stop()
    records = (*caplog.get_records("setup"), *caplog.get_records("call"))
    assert not [record.getMessage() for record in records if record.levelno >= logging.ERROR]


@pytest.fixture
def orator(stage):
    """Manages the server, and so stands in as Orator until one is named."""
    return stage.member("olga", admin=True)


@pytest.fixture
async def ana(stage):
    """Plays Livia, of ``samples/livia.json``."""
    return await stage.player("ana", "Livia")


@pytest.fixture
async def ben(stage):
    """Plays Marc, whose numbers are Livia's."""
    return await stage.player("ben", "Marc")
