"""The stand-in refuses what Discord does, as discord.py sees it. Other tests would prove nothing otherwise."""

import asyncio

import discord
import pytest

from ..standin import APP_ID, Refused
from ..standin.permissions import CONNECT, MANAGE_CHANNELS, SEND, VIEW


def by_channel(stage, message):
    return stage.bot.get_partial_messageable(int(message["channel_id"])).get_partial_message(int(message["id"]))


async def code_of(call):
    with pytest.raises(discord.HTTPException) as refused:
        await call
    return refused.value.code


async def test_permissions_are_those_that_discord_py_computes(stage, ana, ben):
    dc, role = stage.dc, stage.dc.role("joueurs")
    private = dc.channel(category=dc.category(only=[role]))
    dc.overwrite(private, ana.user, allow=MANAGE_CHANNELS, deny=SEND)
    rolled = await ana.at(private, roles=[role]).slash("roll", aptitude="4D")
    member = rolled.reply.request["member"]
    assert int(member["permissions"]) & (VIEW | SEND | MANAGE_CHANNELS) == VIEW | MANAGE_CHANNELS
    assert not int(rolled.reply.request["app_permissions"]) & VIEW
    channel = stage.bot.get_channel(int(private.id))
    assert not channel.permissions_for(channel.guild.me).view_channel
    assert not channel.permissions_for(channel.guild.get_role(int(role.id))).view_channel  # it is obfuscated
    dc.overwrite(private, APP_ID, allow=VIEW)
    assert await dc.until(lambda: channel.permissions_for(channel.guild.get_role(int(role.id))).view_channel)
    assert rolled.message in dc.visible_to(ana.user)
    assert rolled.message not in dc.visible_to(ben.user)
    assert rolled.reply.request["data"] in dc.options_readable_by(ana.user)
    assert rolled.reply.request["data"] not in dc.options_readable_by(ben.user)
    with pytest.raises(Refused):
        await ben.at(private).slash("roll", aptitude="4D")


async def test_the_channel_route_needs_access(stage):
    dc, ana = stage.dc, stage.member("ana")
    voice, archived, locked = dc.channel(voice=True), dc.thread(dc.home.channel), dc.thread(dc.home.channel)
    dc.overwrite(voice, APP_ID, deny=CONNECT)
    hidden = [dc.channel(only=[ana.user]), dc.thread(dc.home.channel, only=[ana.user]), dc.guild(bot=False), voice]
    cards = [(await ana.at(each).slash("roll", aptitude="4D")).message for each in (*hidden, archived, locked)]
    dc.archive(archived)
    dc.archive(locked, locked=True)
    assert [await code_of(by_channel(stage, each).edit()) for each in cards] == [*[50001] * 4, 50083, 160005]


async def test_a_token_lasts_15_minutes(stage):
    reply = (await stage.member("ana").slash("roll", aptitude="4D")).reply
    webhook = discord.Webhook.partial(int(APP_ID), reply.id, client=stage.bot)
    stage.dc.advance(890)
    await webhook.edit_message("@original")
    assert await code_of(webhook.edit_message(int(reply.message["id"]))) == 10008  # ids are for follow-ups
    stage.dc.advance(20)
    assert await code_of(webhook.edit_message("@original")) == 50027


async def test_rate_limits(stage):
    card = by_channel(stage, (await stage.member("ana").slash("roll", aptitude="4D")).message)
    stage.dc.limit_rates(window=0.5)
    stage.dc.advance(3601)
    for _ in range(4):
        await card.edit()
    assert [(call.status, call.code) for call in stage.dc.refused] == [(429, 30046)]
    assert stage.dc.calls[-1].answer_headers["X-RateLimit-Limit"] == "5"


async def test_a_held_call_lands_after_later_ones(stage):
    ana, hold = stage.member("ana"), stage.dc.hold_next("callback")
    first = asyncio.create_task(stage.dc.slash(ana.user, "roll", aptitude="4D"))
    await hold.arrived.wait()
    second = await stage.dc.slash(ana.user, "roll", aptitude="5D")
    hold.release()
    assert int((await first).message["id"]) > int(second.message["id"])


async def test_application_emojis(stage):
    stage.dc.fail_next("emoji-create", 429)
    emoji = await stage.bot.create_application_emoji(name="essai", image=b"\x89PNG\r\n\x1a\n")
    assert emoji in await stage.bot.fetch_application_emojis()
    await emoji.delete()
    assert await code_of(emoji.delete()) == 10014
