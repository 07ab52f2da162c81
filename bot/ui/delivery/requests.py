"""Who is asking, and where."""

from typing import Any

import aiohttp
import discord

from bot.core.context import Actor
from bot.core.play import Request
from bot.core.reading.texts import clean_line
from bot.db.play.store import Address
from bot.model.cards import Click
from bot.model.loge import Language, Posted
from bot.model.people import Member
from bot.ui.channels.rights import MemberRights
from ordo_rules.errors import RuleError, require

from .custom_ids import CustomId

Interaction = discord.Interaction[Any]

LANGUAGES: dict[discord.Locale, Language] = {discord.Locale.french: "fr"}
"""By the locale of a Discord client. Any other gets English."""


def request_of(interaction: Interaction, control: CustomId | None = None) -> Request:
    places, rights = places_of(interaction), interaction.permissions
    actor = Actor(
        member_of(interaction.user),
        LANGUAGES.get(interaction.locale, "en"),
        rights.manage_guild or rights.administrator,
        MemberRights(interaction),
        place=interaction.channel_id or 0,
    )
    if control is None:
        return Request(Address(interaction.guild_id or 0, places), actor, key=interaction.id)
    message = interaction.message
    posted = Posted(message.channel.id, message.id) if message and not message.flags.ephemeral else None
    address = Address(interaction.guild_id or 0, places, control.loge, control.card, message.id if message else 0)
    click = Click(control.card, control.seat, posted)
    return Request(address, actor, click, interaction.id, control.aside and not posted, era=control.era)


def member_of(user: discord.User | discord.Member) -> Member:
    return Member(user.id, clean_line(user.display_name))


def person(user: discord.User | discord.Member) -> Member:
    require(not user.bot, "member-is-a-bot")
    return member_of(user)


def manages_server(user: discord.User | discord.Member) -> bool:
    """Of a member given as an option."""
    rights = user.resolved_permissions if isinstance(user, discord.Member) else None
    return rights is not None and (rights.manage_guild or rights.administrator)


async def download(file: discord.Attachment) -> bytes:
    try:
        return await file.read()
    except (discord.HTTPException, aiohttp.ClientError):
        raise RuleError("file-unreachable") from None


def places_of(interaction: Interaction) -> tuple[int, int]:
    """The channel, or the one that holds the thread or forum post, then its category."""
    channel = interaction.channel
    if isinstance(channel, discord.Thread):
        return channel.parent_id, getattr(channel.parent, "category_id", None) or 0
    return interaction.channel_id or 0, getattr(channel, "category_id", None) or 0
