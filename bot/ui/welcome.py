"""The bot's first words on a server."""

import discord

from bot.i18n import text

from .answer import failure
from .posts import Post, layout


async def welcome(guild: discord.Guild) -> None:
    """In French, the default, with a line in English: an ordinary server's locale is always English."""
    channels = filter(None, (guild.system_channel, *guild.text_channels))
    writable = (each for each in channels if guild.me and each.permissions_for(guild.me).send_messages)
    if channel := next(writable, None):
        await failure(channel.send(view=layout(Post([text("fr", "welcome"), text("en", "welcome-aside")]))))
