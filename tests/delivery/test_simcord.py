"""The second imitation of Discord, which the demo runs on, takes the same redraws."""

import discord
import simcord

from bot.client import Bot
from bot.core.play import Game
from bot.db.play.store import Store

from ..stage import reads


async def test_an_older_card_is_drawn_again(database_url, caplog):
    async with Store(database_url) as store, simcord.run(Bot(Game(store), shard_count=1)) as env:
        guild = env.create_guild("ORDO")
        channel, ana = guild.create_text_channel("table"), guild.add_member(env.create_user("ana"))
        rolled = await ana.slash(channel, "roll", aptitude="4D")
        orator = guild.create_role("Orator", permissions=discord.Permissions(manage_guild=True))
        await guild.add_member(env.create_user("olga"), roles=[orator]).slash(channel, "undo")
        assert "annulée" in reads({"components": rolled.response.components})
    assert "not delivered" not in caplog.text
