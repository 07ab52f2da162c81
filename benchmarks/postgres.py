"""The same load on PostgreSQL, with one shard process and with two. It needs TEST_POSTGRES_URL."""

import contextlib
from pathlib import Path

from tests.databases import POSTGRES, postgres_database
from tests.standin import FakeDiscord

from .harness import BOT
from .load import Contender, compare, show_rows


async def run(folder: Path) -> None:
    if not POSTGRES:
        print("\nPostgreSQL is skipped: set TEST_POSTGRES_URL to a server on which databases may be created.")
        return
    async with contextlib.AsyncExitStack() as stack:
        contenders = []
        for count in (1, 2):
            url = stack.enter_context(postgres_database())
            dc = await stack.enter_async_context(FakeDiscord())
            bot = Contender(f"{count} process{'es' * (count > 1)}", dc, guilds=50, players=4)
            bot.names = [f"shard{shard}" for shard in range(count)]
            for shard, name in enumerate(bot.names):
                argv = [*BOT, "--shards", str(shard), "--shard-count", str(count)]
                await dc.launch(argv, {"DATABASE_URL": url}, folder, name=name)
            await bot.add()
            contenders.append(bot)
        show_rows("PostgreSQL", await compare(contenders, [1, 50], rounds=3, count=2000, seconds=1.2))
