"""The channel or category that a command binds."""

import discord

from bot.features.campaign.loges import Place
from bot.ui.delivery.requests import Interaction, places_of

Bindable = discord.app_commands.AppCommandChannel
"""As the interaction gives it: a server without the bot user has no channel in the cache."""


def place_of(interaction: Interaction, channel: Bindable | None = None) -> Place:
    """The channel or category given, or else the channel in use. A thread stands for the channel that holds it."""
    if channel is None:
        return Place(*places_of(interaction))
    held = cached.channels if isinstance(cached := channel.resolve(), discord.CategoryChannel) else ()
    return Place(channel.id, channel.category_id or 0, tuple(each.id for each in held))
