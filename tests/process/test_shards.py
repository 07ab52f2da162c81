import asyncio
import sys

from ..databases import contents
from ..dice_emojis import FACE_NAMED
from ..stage import sheet_file


async def test_two_shard_processes_start_at_once_on_a_blank_database_and_each_serves_its_own(dc, blank_url, tmp_path):
    def launch(shard):
        argv = [sys.executable, "-m", "bot", "run", "--shards", str(shard), "--shard-count", "2"]
        return dc.launch(argv, {"DATABASE_URL": blank_url}, tmp_path, 60, name=f"shard-{shard}")

    guilds = [dc.home, dc.guild()]
    assert [(int(guild.id) >> 22) % 2 for guild in guilds] == [0, 1]
    await asyncio.gather(launch(0), launch(1))
    players = [dc.user("ana", place=guild) for guild in guilds]
    await asyncio.gather(*(dc.slash(each, "character import", file=sheet_file()) for each in players))
    spends = await asyncio.gather(*(dc.slash(each, "obscur spend", amount=1) for each in players * 3))
    assert not any(reply.ephemeral for reply in spends)
    assert await dc.until(lambda: len(dc.emojis) == len(FACE_NAMED))
    await dc.kill("shard-0")
    assert "3/6" in (await dc.slash(players[1], "character show")).text
    await dc.stop()
    stored = await contents(blank_url)
    assert [server.left_at for server in stored["servers"]] == [None, None] and len(stored["journal"]) == 8
    assert sum(call.method == "PUT" for call in dc.calls) == 1
    assert len(dc.calls_to("emoji-create")) == len(FACE_NAMED)
    assert "Traceback" not in dc.log
