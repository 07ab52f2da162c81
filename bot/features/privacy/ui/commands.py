"""/privacy."""

from bot.features.privacy import own_data
from bot.ui.commands.descriptions import group, slash
from bot.ui.delivery.dispatcher import play
from bot.ui.delivery.requests import Interaction

PRIVACY = group("privacy", in_dms=True)


@slash("export", PRIVACY, in_dms=True)
async def export(interaction: Interaction) -> None:
    await play(interaction, own_data.export(interaction.client.dispatcher.game.store), private=True)


@slash("erase", PRIVACY, in_dms=True)
async def erase(interaction: Interaction) -> None:
    await play(interaction, own_data.ask_erasure(), private=True)
