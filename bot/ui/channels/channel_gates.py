"""Each channel's gates, from the cached channels and roles, and the roles that members last came with."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import discord
from discord.abc import GuildChannel

from bot.model.places.gates import Gate, Gates
from bot.ui.delivery.recent import Recent

_SERVERS = 4096  # remembered
_MEMBERS = 16384

Overwrites = dict[discord.Role | discord.Member | discord.Object, discord.PermissionOverwrite]


class Standing(NamedTuple):
    roles: frozenset[int]
    administrator: bool


class ChannelGates:
    """Reading a channel's overwrites takes longer than a roll, so they are kept until its server changes."""

    def __init__(self) -> None:
        self._gates: Recent[int, dict[int, tuple[GuildChannel, Gates | None]]] = Recent(_SERVERS)
        self._members: Recent[tuple[int, int], Standing] = Recent(_MEMBERS)

    def of(self, channel: GuildChannel) -> Gates | None:
        """None for a channel that the bot cannot view."""
        kept = self._gates.get_or_make(channel.guild.id, lambda _: {})
        if channel.id not in kept or kept[channel.id][0] is not channel:  # a new session makes new objects
            kept[channel.id] = channel, _gates(channel)
        return kept[channel.id][1]

    def forget(self, server: int) -> None:
        """One of its channels or roles has changed."""
        self._gates.put(server, {})

    def meet(self, member: discord.Member, administrator: bool) -> None:
        roles = frozenset(each.id for each in member.roles)
        self._members.put((member.guild.id, member.id), Standing(roles, administrator))

    def standing(self, server: int, user: int) -> Standing | None:
        return self._members.get((server, user))


def _gates(channel: GuildChannel) -> Gates | None:
    """Of a channel that the bot cannot view, Discord gives one overwrite, which shuts everyone out."""
    guild, overwrites = channel.guild, channel.overwrites
    everyone = guild.default_role
    if not everyone or (overwrites.keys() == {everyone} and overwrites[everyone].view_channel is False):
        return None
    view, history = _gate(guild, overwrites, "view_channel"), _gate(guild, overwrites, "read_message_history")
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        return Gates(view, history, _gate(guild, overwrites, "connect"))
    return Gates(view, history)


def _gate(guild: discord.Guild, overwrites: Overwrites, permission: str) -> Gate:
    """Bots and administrators' roles are left out: the first are no readers, and the others read everything."""
    said = {target: getattr(each, permission) for target, each in overwrites.items() if _counts(guild, target)}
    for_all = said.pop(guild.default_role, None)
    everyone = getattr(guild.default_role.permissions, permission) if for_all is None else for_all
    holders = guild.roles if for_all is None and not everyone else ()

    def those(verdict: bool, kind: Callable[[object], bool]) -> frozenset[int]:
        return _ids(target for target, each in said.items() if each is verdict and kind(target))

    return Gate(
        everyone,
        granted=_ids(each for each in holders if getattr(each.permissions, permission) and _counts(guild, each)),
        denied=those(False, _is_role),
        allowed=those(True, _is_role),
        members_out=those(False, _is_member),
        members_in=those(True, _is_member),
    )


def _counts(guild: discord.Guild, target: discord.abc.Snowflake) -> bool:
    if isinstance(target, discord.Role):
        return target.is_default() or not (target.is_bot_managed() or target.permissions.administrator)
    return not guild.me or target.id != guild.me.id


def _is_role(target: object) -> bool:
    return isinstance(target, discord.Role) or (isinstance(target, discord.Object) and target.type is discord.Role)


def _is_member(target: object) -> bool:
    return not _is_role(target)


def _ids(targets: Iterable[discord.abc.Snowflake]) -> frozenset[int]:
    return frozenset(each.id for each in targets)
