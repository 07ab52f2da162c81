"""/help."""

from discord.app_commands import Transform

from bot.features.help import help
from bot.features.help.help import Topic
from bot.ui.commands.descriptions import slash
from bot.ui.commands.options import OneOf
from bot.ui.delivery.dispatcher import play
from bot.ui.delivery.requests import Interaction


@slash("help", in_dms=True)
async def show_help(interaction: Interaction, topic: Transform[Topic, OneOf(Topic)] | None = None) -> None:
    await play(interaction, help.show(topic or Topic.START), private=True)
