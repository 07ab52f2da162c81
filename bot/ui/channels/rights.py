"""Who can see or manage a channel, from the interaction's member and the cached channels. Discord is never asked.

Nobody is taken to read or manage a channel that the bot cannot view, unless the interaction itself says so.
"""

from collections.abc import Callable
from functools import cached_property
from typing import Any, cast

import discord
from discord.abc import GuildChannel

from bot.core.secrets.rights import Rights
from bot.model.places.gates import Gates
from bot.model.places.sight import Sight, Venue

from .channel_gates import ChannelGates


class PlaceRights(Rights):
    """Those of whoever reads a message in one place."""

    def __init__(self, client: Any, guild: discord.Guild | None, place: object, place_id: int) -> None:
        self._client, self._guild = client, guild
        self._known: ChannelGates = client.gates
        thread = place if isinstance(place, discord.Thread) else None
        self._channel = thread.parent_id if thread else place_id
        self._private_thread = place_id if thread and thread.is_private() else 0

    def here(self) -> Venue:
        is_open = (gates := self.gates(self._channel)) and gates.is_open
        return Venue(self._channel, self._private_thread or (0 if is_open else self._channel))

    def channels(self) -> frozenset[int]:
        return _channels(self._guild)

    def gates(self, channel: int) -> Gates | None:
        found = self._guild.get_channel(channel) if self._guild else None
        return self._known.of(found) if found else None

    def is_gone(self, place: int) -> bool:
        if not (self._guild and self._guild.channels) or place in (self._channel, self._private_thread):
            return False
        return self._guild.get_channel_or_thread(place) is None

    def admits(self, gates: Gates, user: int) -> bool | None:
        """An administrator is never shut out, but that does not make every aside theirs."""
        standing = self._known.standing(self._guild.id, user) if self._guild else None
        admitted = gates.admits(user, standing.roles if standing else None)
        return admitted or None if standing and standing.administrator else admitted


class MemberRights(PlaceRights):
    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        super().__init__(interaction.client, interaction.guild, interaction.channel, interaction.channel_id or 0)
        self._member, self._here = interaction.user, interaction.permissions
        self._channels_given = cast(dict[str, Any], interaction.data or {}).get("resolved", {}).get("channels")
        if isinstance(self._member, discord.Member):
            self._known.meet(self._member, self._here.administrator)

    def reads_history(self) -> bool:
        return self._here.read_message_history or self._here.administrator

    def sight(self) -> Sight:
        return self._sight

    def sight_on(self, server: int) -> Sight:
        """Their roles on another server are not known."""
        if self._guild and self._guild.id == server:
            return self._sight
        return _sight(self._client.get_guild(server), self._surely_reads)

    def manages(self, channel: int) -> bool:
        if channel == self._channel:
            rights = self._here
        elif given := self._channels_given and self._channels_given.get(str(channel)):
            rights = discord.Permissions(int(given["permissions"]))
        else:
            rights = self._on(self._guild.get_channel(channel) if self._guild else None)
        return rights.manage_channels or rights.administrator

    @cached_property
    def _sight(self) -> Sight:
        """Who is in a private thread takes a privileged intent to know: one reads it from inside, or as a moderator."""
        threads = self._guild.threads if self._guild else ()
        private = (each for each in threads if each.is_private() and each.parent and self._reads(each.parent))
        moderated = [each.id for each in private if self._on(each.parent).manage_threads]
        inside = (self._channel, self._private_thread) if self.reads_history() else ()
        sight = _sight(self._guild, self._reads, *inside, *moderated)
        return sight if inside else Sight(sight.seen - {self._channel}, sight.hidden | {self._channel})

    def _reads(self, channel: GuildChannel) -> bool:
        rights, is_voice = self._on(channel), isinstance(channel, discord.VoiceChannel | discord.StageChannel)
        return rights.view_channel and rights.read_message_history and (rights.connect or not is_voice)

    def _surely_reads(self, channel: GuildChannel) -> bool:
        return bool((gates := self._known.of(channel)) and gates.admits(self._member.id, None))

    def _on(self, channel: GuildChannel | None) -> discord.Permissions:
        if self._here.administrator:
            return discord.Permissions.all()
        if channel and isinstance(self._member, discord.Member):
            return channel.permissions_for(self._member)
        return discord.Permissions.none()


def _channels(guild: discord.Guild | None) -> frozenset[int]:
    return frozenset(each.id for each in guild.channels) if guild else frozenset()


def _sight(guild: discord.Guild | None, reads: Callable[[GuildChannel], bool], *also: int) -> Sight:
    channels = guild.channels if guild else ()
    seen = frozenset((*(each.id for each in channels if reads(each)), *filter(None, also)))
    return Sight(seen, _channels(guild) - seen)
