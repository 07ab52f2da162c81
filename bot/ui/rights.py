"""Who can see or manage a channel, from the interaction's member and the cached channels. Discord is never asked.

Of a channel that the bot cannot view, Discord gives one overwrite, which shuts everyone out. So nobody is taken to read
or manage it, unless the interaction itself says so.
"""

from collections.abc import Callable
from functools import cached_property
from typing import Any, cast

import discord
from discord.abc import GuildChannel

from bot.game.shared.rights import Rights
from bot.model.sight import Sight, Venue

_TO_READ = discord.Permissions(view_channel=True).value
_TO_READ_VOICE = discord.Permissions(view_channel=True, connect=True).value


class PlaceRights(Rights):
    """Those of whoever reads a message in one place."""

    def __init__(self, guild: discord.Guild | None, place: object, place_id: int) -> None:
        self._guild = guild
        thread = place if isinstance(place, discord.Thread) else None
        self._channel = thread.parent_id if thread else place_id
        self._private_thread = place_id if thread and thread.is_private() else 0

    def venue(self) -> Venue:
        channel = self._guild and self._guild.get_channel(self._channel)
        return Venue(self._channel, self._private_thread or (0 if channel and _is_open(channel) else self._channel))

    def common_sight(self) -> Sight:
        return self._common_sight

    @cached_property
    def _common_sight(self) -> Sight:
        return _sight(self._guild, _is_open, self._channel, self._private_thread)


class MemberRights(PlaceRights):
    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        super().__init__(interaction.guild, interaction.channel, interaction.channel_id or 0)
        self._client, self._member, self._here = interaction.client, interaction.user, interaction.permissions
        self._data = cast(dict[str, Any], interaction.data or {})

    def sight(self) -> Sight:
        return self._sight

    def sight_on(self, server: int) -> Sight:
        """Their roles on another server are not known."""
        here = self._guild and self._guild.id == server
        return self._sight if here else _sight(self._client.get_guild(server), _is_open)

    def manages(self, channel: int) -> bool:
        if channel == self._channel:
            rights = self._here
        elif given := self._data.get("resolved", {}).get("channels", {}).get(str(channel)):  # as an option
            rights = discord.Permissions(int(given["permissions"]))
        else:
            rights = self._on(self._guild.get_channel(channel) if self._guild else None)
        return rights.manage_channels or rights.administrator

    @cached_property
    def _sight(self) -> Sight:
        """Who is in a private thread takes a privileged intent to know: one reads it from inside, or as a moderator."""
        threads = self._guild.threads if self._guild else ()
        moderated = (each.id for each in threads if each.is_private() and self._on(each.parent).manage_threads)
        return _sight(self._guild, self._reads, self._channel, self._private_thread, *moderated)

    def _reads(self, channel: GuildChannel) -> bool:
        return self._on(channel).value & (needed := _needed(channel)) == needed

    def _on(self, channel: GuildChannel | None) -> discord.Permissions:
        if self._here.administrator:
            return discord.Permissions.all()
        if channel and isinstance(self._member, discord.Member):
            return channel.permissions_for(self._member)
        return discord.Permissions.none()


def _sight(guild: discord.Guild | None, reads: Callable[[GuildChannel], bool], *also: int) -> Sight:
    channels = guild.channels if guild else ()
    seen = frozenset((*(each.id for each in channels if reads(each)), *filter(None, also)))
    return Sight(seen, frozenset(each.id for each in channels) - seen)


def _needed(channel: GuildChannel) -> int:
    return _TO_READ_VOICE if isinstance(channel, discord.VoiceChannel | discord.StageChannel) else _TO_READ


def _is_open(channel: GuildChannel) -> bool:
    """@everyone can read it, and nobody but the bot is shut out."""
    guild, needed = channel.guild, _needed(channel)
    everyone = guild.default_role
    if not everyone or GuildChannel.permissions_for(channel, everyone).value & needed != needed:
        return False
    # Every action asks this, and the public ``overwrites`` builds an object with fifty flags for each of them.
    shut_out = {each.id for each in channel._overwrites if each.deny & ~each.allow & needed}
    return not shut_out or shut_out <= {each.id for each in (guild.me, guild.self_role) if each}
