"""/dossier."""

from bot.features.dossier import browsing
from bot.ui.commands.descriptions import slash
from bot.ui.delivery.dispatcher import play
from bot.ui.delivery.requests import Interaction


@slash("dossier")
async def show(interaction: Interaction) -> None:
    await play(interaction, browsing.show(), private=True)
