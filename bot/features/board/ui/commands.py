"""/loge show."""

from bot.features.board import board
from bot.ui.commands.descriptions import group, slash
from bot.ui.delivery.dispatcher import play
from bot.ui.delivery.requests import Interaction


@slash("show", group("loge"))
async def show(interaction: Interaction) -> None:
    await play(interaction, board.show())
