"""Loges bound to categories and forums, played in simcord since the stand-in has neither."""

import logging
from contextlib import AsyncExitStack

import discord
import pytest
import simcord

from bot.client import Bot
from bot.core.play import Game
from bot.db.play.store import Store
from tests.stage import reads, sheet_file


class Server:
    def __init__(self, env):
        self.env, self.guild = env, env.create_guild("ORDO")
        manager = self.guild.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
        self.olga = self.guild.add_member(env.create_user("olga"), roles=[manager])

    async def slash(self, place, path, /, **options):
        return self.answer(await self.olga.slash(place, path, **options))

    def answer(self, result):
        """simcord lets a handler that never answers pass."""
        assert result.acknowledged
        shown = list(filter(None, (result.response, *result.followups)))  # a bare acknowledgement is deleted
        self.latest = shown[0]
        return "\n".join(reads({"components": each.components}) for each in shown)

    async def loge_at(self, place):
        return (await self.slash(place, "loge show")).splitlines()[0].removeprefix("### ")

    async def thread_in(self, parent, **post):
        await self.env.settle()
        await self.env.bot.get_channel(parent.id).create_thread(name="fil", **post)
        await self.env.settle()
        return parent.threads[-1]


@pytest.fixture
async def server(database_url, caplog):
    """Not ``simcord.run``, which must end in the task where it began, as a fixture does not."""
    async with Store(database_url) as store, AsyncExitStack() as running:
        env = simcord.Env(Bot(Game(store), shard_count=1))
        await env.start()
        running.push_async_callback(env.shutdown)
        server = Server(env)
        server.hall = server.guild.create_text_channel("hall")
        await server.slash(server.hall, "loge create", name="Nuit")
        yield server
    records = (*caplog.get_records("setup"), *caplog.get_records("call"))
    assert not [record.getMessage() for record in records if record.levelno >= logging.ERROR]


async def test_a_category_gives_its_loge_to_its_channels_and_their_threads_but_a_bound_channel_keeps_its_own(server):
    category = server.guild.create_category("campagne")
    apart = server.guild.create_text_channel("à part", category=category)
    await server.slash(server.hall, "loge bind", channel=category)
    await server.slash(apart, "loge create", name="Jour")
    later = server.guild.create_text_channel("plus tard", category=category)
    thread = await server.thread_in(later, type=discord.ChannelType.public_thread)
    places = (later, thread, apart, server.guild.create_text_channel("ailleurs"))
    assert [await server.loge_at(each) for each in places] == ["Nuit", "Nuit", "Jour", "Loge principale"]


async def test_binding_a_category_asks_first_if_one_of_its_channels_has_been_played_in(server):
    category = server.guild.create_category("campagne")
    played = server.guild.create_text_channel("table", category=category)
    await server.slash(played, "roll", aptitude="4D")
    assert "déjà joué" in await server.slash(server.hall, "loge bind", channel=category)
    question = server.latest
    assert await server.loge_at(played) == "Loge principale"
    server.answer(await server.olga.click(question, label="Confirmer"))
    assert await server.loge_at(played) == "Nuit"


async def test_field_report_forum_posts_share_their_forums_loge(server):
    await server.slash(server.hall, "character import", file=sheet_file("Livia"))
    forum = server.guild.create_forum_channel("récits")
    first, second = [await server.thread_in(forum, content="Il était une fois") for _ in range(2)]
    assert await server.loge_at(first) == "Loge principale"
    await server.slash(first, "loge bind")
    assert "Livia · Agir" in await server.slash(second, "roll", aptitude="agir")
