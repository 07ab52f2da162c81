import asyncio
import time

from bot.db.play.store import Store
from bot.db.removal import departures
from bot.db.removal.departures import Departures

from ..databases import contents, execute
from .files import holding


async def gone(url):
    return {str(key) for (key,) in await execute(url, "SELECT id FROM servers WHERE left_at IS NOT NULL")}


async def send(stage, event, data, awaited):
    seen = asyncio.create_task(stage.bot.wait_for(awaited, timeout=5))
    await asyncio.sleep(0)
    await stage.dc.dispatch(event, data)
    await seen
    await stage.bot.departures.idle()


async def left(url, server_id, days):
    await execute(url, f"UPDATE servers SET left_at = {int(time.time() - days * 86400)} WHERE id = {server_id}")


async def last_played(url, server_id, days):
    theirs = f"loge_id IN (SELECT id FROM loges WHERE server_id = {server_id})"
    await execute(url, f"UPDATE journal SET at = {int(time.time() - days * 86400)} WHERE {theirs}")


async def test_a_removal_is_recorded_and_a_quick_reinvite_loses_nothing(stage, dc, ana, database_url):
    before = await contents(database_url)
    await send(stage, "GUILD_DELETE", {"id": dc.home.id}, "guild_remove")
    assert await gone(database_url) == {dc.home.id}
    await send(stage, "GUILD_CREATE", dc.home.payload() | {"unavailable": None}, "guild_join")
    assert await contents(database_url) == before


async def test_an_outage_is_not_a_departure(stage, dc, ana, database_url):
    await send(stage, "GUILD_DELETE", {"id": dc.home.id, "unavailable": True}, "guild_unavailable")
    await stage.bot.on_shard_ready(0)
    assert not await gone(database_url)


async def test_a_start_catches_up_with_who_left_and_who_came_back(stage, dc, ana, database_url):
    await left(database_url, dc.home.id, 40)
    await execute(database_url, "INSERT INTO servers VALUES (7, 1, NULL), (8, 1, 1000), (-9, 1, NULL)")
    await stage.restart()
    await stage.bot.departures.idle()
    assert await gone(database_url) == {"7", "8"}
    assert await execute(database_url, "SELECT left_at FROM servers WHERE id = 8") == [(1000,)]


async def test_a_process_judges_its_own_shards_only(database_url):
    ids = [(380_000_000_000 + number << 22) + 4_194_303 for number in range(8)]
    await execute(database_url, f"INSERT INTO servers VALUES {', '.join(f'({key}, 1, NULL)' for key in ids)}")
    async with Store(database_url) as store:
        await Departures(store, lambda _: False).check_shard(1, 4)
    assert await gone(database_url) == {str(ids[1]), str(ids[5])}


async def test_prune_asks_then_removes_all_of_a_server_long_gone_and_nothing_else(ordo, stage, dc, ana, database_url):
    await left(database_url, dc.home.id, 29)
    kept = await contents(database_url)
    old = dc.guild()
    zoe = await stage.player("zoe", "Zéphyrine", place=old)
    await zoe.slash("atout use", name="Papa")
    await left(database_url, old.id, 31)
    await last_played(database_url, old.id, 31)
    everything = await contents(database_url)
    assert old.id in (await ordo("prune", typed="n\n")).output
    assert await contents(database_url) == everything != kept
    assert (await ordo("prune", typed="y\n")).exit_code == 0
    assert await contents(database_url) == kept
    assert "Zéphyrine" not in await zoe.slash("character list")
    assert not holding("phyrine")


async def test_a_server_that_comes_back_while_the_host_hesitates_is_kept(database_url):
    await execute(database_url, "INSERT INTO servers VALUES (7, 1, 1000), (8, 1, 1000)")
    listed = await departures.prunable(database_url)
    await execute(database_url, "UPDATE servers SET left_at = NULL WHERE id = 7")
    assert await departures.prune(database_url, listed) == 1
    assert await execute(database_url, "SELECT id FROM servers") == [(7,)]


async def test_a_server_marked_as_gone_is_not_pruned_while_it_plays(ordo, stage, dc, ana, database_url):
    await left(database_url, dc.home.id, 400)
    await last_played(database_url, dc.home.id, 29)
    assert "No server" in (await ordo("prune", "--yes")).output
    await last_played(database_url, dc.home.id, 31)
    listed = await departures.prunable(database_url)
    assert listed == [int(dc.home.id)]
    await ana.slash("roll", aptitude="agir")
    assert await departures.prune(database_url, listed) == 0
    assert "Livia" in await ana.slash("character list")
