"""/orator."""

from bot.features.screen import screen
from bot.ui.commands.descriptions import slash
from bot.ui.delivery.dispatcher import play
from bot.ui.delivery.requests import Interaction


@slash("orator")
async def orator(interaction: Interaction) -> None:
    await play(interaction, screen.show(), private=True)
