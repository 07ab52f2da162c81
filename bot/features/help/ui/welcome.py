"""The bot's first words on a server."""

import discord

from bot.ui.delivery import custom_ids
from bot.ui.delivery.answer import failure
from bot.ui.drawing import components
from bot.ui.drawing.posts import Post, layout
from bot.ui.drawing.renderer import MAIN
from bot.ui.drawing.wording import Wording
from bot.ui.pieces.my_sheet import BY_ROLE


async def welcome(guild: discord.Guild) -> None:
    """In French, the default, with a line in English: an ordinary server's locale is always English."""
    channels = filter(None, (guild.system_channel, *guild.text_channels))
    writable = (each for each in channels if guild.me and each.permissions_for(guild.me).send_messages)
    if channel := next(writable, None):
        say = Wording("fr")
        my_sheet = components.button(say("button-my-sheet"), custom_ids.write(BY_ROLE, 0, 0, 0, ()), MAIN)
        post = Post([say("welcome"), Wording("en")("welcome-aside")], [my_sheet])
        await failure(channel.send(view=layout(post)), "the welcome")
