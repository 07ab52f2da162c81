"""Of a channel that is hidden from the bot, Discord promises only ``id``, ``type``, ``position`` and ``parent_id``.

discord.py 2.7 fails on a channel that lacks some other keys, and with it on the whole server. They are filled in first.
"""

from collections.abc import Callable
from typing import Any

import discord

Payload = dict[str, Any]

_ASSUMED: Payload = {"name": "", "position": 0, "bitrate": 0, "user_limit": 0}
_VIEW = str(discord.Permissions(view_channel=True).value)


def tolerate(client: discord.Client) -> None:
    """discord.py has no public hook before it parses an event, so its version has an upper bound."""
    parsers = client._connection.parsers
    for event, complete in _EVENTS.items():
        parsers[event] = _after(complete, parsers[event])


def _after(complete: Callable[[Payload], None], parse: Callable[[Payload], None]) -> Callable[[Payload], None]:
    def parse_completed(data: Payload) -> None:
        complete(data)
        parse(data)

    return parse_completed


def _complete(channel: Payload, server: str | None) -> None:
    """With no overwrites it would pass for open to all."""
    shut = [{"id": server or 0, "type": 0, "allow": "0", "deny": _VIEW}]
    channel |= _ASSUMED | {"permission_overwrites": shut} | channel


def _of_server(server: Payload) -> None:
    for channel in server.get("channels", ()):
        _complete(channel, server["id"])


def _of_channel(channel: Payload) -> None:
    _complete(channel, channel.get("guild_id"))


def _of_interaction(interaction: Payload) -> None:
    if "channel" in interaction:
        _complete(interaction["channel"], interaction.get("guild_id"))


_EVENTS = {
    "GUILD_CREATE": _of_server,
    "GUILD_UPDATE": _of_server,
    "CHANNEL_CREATE": _of_channel,
    "CHANNEL_UPDATE": _of_channel,
    "INTERACTION_CREATE": _of_interaction,
}
