import logging
import shutil

import pytest
from hypothesis import settings

from bot.db.upkeep.upgrade import upgrade
from bot.ui.drawing.wording import UNKNOWN_PHRASE

from . import shortcuts
from .databases import POSTGRES, postgres_database, wait_for
from .stage import Stage
from .standin import FakeDiscord

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


def pytest_runtest_setup(item):
    if item.get_closest_marker("postgres") and not POSTGRES:
        pytest.skip("TEST_POSTGRES_URL is not set")


@pytest.fixture(scope="session", autouse=True)
def _away_from_the_host(tmp_path_factory):
    """With its settings in the environment, no test and no child process opens ``.env`` or the default database."""
    folder = tmp_path_factory.mktemp("host")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DISCORD_TOKEN", "fake-token")
        patch.setenv("DATABASE_URL", f"sqlite:///{folder}/unclaimed.db")
        patch.setenv("BACKUPS_KEPT", "7")
        patch.setenv("XDG_DATA_HOME", str(folder))
        yield


@pytest.fixture(scope="session", autouse=True)
def _shortcuts():
    with pytest.MonkeyPatch.context() as patch:
        shortcuts.translate_commands_once(patch)
        shortcuts.commit_without_waiting_for_the_disk(patch)
        shortcuts.collect_less_garbage()
        yield


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    file = tmp_path_factory.mktemp("schema") / "empty.db"
    wait_for(upgrade(f"sqlite+aiosqlite:///{file}"))
    return file


@pytest.fixture(scope="session")
def migrated_postgres():
    with postgres_database() as url:
        wait_for(upgrade(url))
        yield url


@pytest.fixture
def sqlite_url(migrated_file, tmp_path):
    """An empty, migrated, throwaway SQLite file."""
    return f"sqlite+aiosqlite:///{shutil.copy(migrated_file, tmp_path / 'ordo.db')}"


@pytest.fixture
def database_url(request):
    """An empty, migrated, throwaway database: on PostgreSQL if TEST_POSTGRES_URL is set."""
    if POSTGRES:
        with postgres_database(like=request.getfixturevalue("migrated_postgres")) as url:
            yield url
    else:
        yield request.getfixturevalue("sqlite_url")


@pytest.fixture
def blank_url(tmp_path):
    """Likewise, with no schema yet."""
    if POSTGRES:
        with postgres_database() as url:
            yield url
    else:
        yield f"sqlite+aiosqlite:///{tmp_path / 'blank' / 'ordo.db'}"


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
    assert not [each.getMessage() for each in records if each.levelno >= logging.ERROR or each.msg == UNKNOWN_PHRASE]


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
