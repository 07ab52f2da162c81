"""What is left, and what is still owed, when an erasure or a deletion ends or is cut short."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.db.removal import removals, staging
from bot.hosting.housekeeping import Housekeeping

from ..databases import contents
from ..stage import sheet_file
from ..standin import text
from .files import holding

SECRET = "zanzibar"


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


@pytest.fixture(params=["privacy erase", "loge delete"])
async def removal(request, stage):
    """Someone with a secret has been asked to confirm. Gives them, the button, and the words that say it is done."""
    ana = stage.member("ana", admin=True)
    await ana.slash("character import", file=sheet_file(imago=SECRET))
    await ana.slash("roll", aptitude="agir", note=SECRET)
    assert "ordo.db-wal" in holding(SECRET)
    await ana.slash(request.param)
    return (ana, "Confirmer", "sont effacées") if "erase" in request.param else (ana, "Confirmer", "a supprimé")


async def test_once_it_says_done_no_live_file_holds_the_secret(removal):
    ana, button, done = removal
    assert done in await ana.press(button)
    assert holding(SECRET) == []


async def test_it_does_not_say_done_while_a_reader_keeps_the_log_and_play_goes_on(stage, removal):
    ana, button, done = removal
    zoe = stage.dc.user("zoe", place=stage.dc.guild())
    with closing(sqlite3.connect("ordo.db")) as reader:
        reader.executescript("BEGIN; SELECT * FROM records")
        pressing = asyncio.create_task(ana.press(button))
        assert await stage.dc.until(lambda: "en cours" in ana.sees())
        for _ in range(5):
            assert "4D" in text((await stage.dc.slash(zoe, "roll", aptitude="4D")).message)
            await asyncio.sleep(0.05)
        assert SECRET not in str(await contents(stage.url))
        assert done not in ana.sees() and holding(SECRET)
    assert done in await pressing
    assert holding(SECRET) == []


async def test_a_log_that_stays_in_use_is_told_and_emptied_later(stage, removal, monkeypatch):
    ana, button, done = removal
    monkeypatch.setattr(removals, "LOG_PATIENCE", 0.1)
    with closing(sqlite3.connect("ordo.db")) as reader:
        reader.executescript("BEGIN; SELECT * FROM records")
        answer = await ana.press(button)
    assert done not in answer and "de lui-même" in answer
    await Housekeeping(stage.store, stage.url, 7).finish_deletions()
    assert holding(SECRET) == []


async def test_a_deletion_that_was_cut_short_is_finished_unasked(stage, orator, ana, monkeypatch):
    async def crashed(_store):
        pass

    await orator.slash("loge delete")
    with monkeypatch.context() as patch:
        patch.setattr(staging, "purge", crashed)
        await orator.press("Confirmer")
    assert holding("Livia")
    await Housekeeping(stage.store, stage.url, 7).finish_deletions()
    assert holding("Livia") == []
