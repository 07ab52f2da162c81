"""/note."""

from bot.features.story import notes
from bot.ui.commands.descriptions import slash
from bot.ui.commands.options import Magisters, Passage
from bot.ui.delivery.dispatcher import play
from bot.ui.delivery.requests import Interaction


@slash("note")
async def write(interaction: Interaction, text: Passage, to: Magisters | None = None, secret: bool = False) -> None:
    await play(interaction, notes.write(text, to, secret), private=bool(to or secret))
