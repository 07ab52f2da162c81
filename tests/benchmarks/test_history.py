from benchmarks import history
from benchmarks.harness import sqlite_url
from bot.db.engine import transaction
from bot.db.play.store import Address, Store
from bot.db.upkeep.inspection import unreadable_in


async def test_the_copied_past_is_one_that_the_bot_can_read(tmp_path):
    await history.build(file := tmp_path / "past.db", [1, 2], 300)
    async with transaction(sqlite_url(file)) as connection:
        assert not await unreadable_in(connection)
    async with Store(sqlite_url(file)) as store:
        assert [(await store.read(Address(server))).state.entries for server in (1, 2)] == [300, 100]
