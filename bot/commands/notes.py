"""/note."""

from bot.game.story import notes
from bot.ui.descriptions import slash
from bot.ui.dispatcher import play
from bot.ui.options import Magisters, Passage
from bot.ui.requests import Interaction


@slash("note")
async def write(interaction: Interaction, text: Passage, to: Magisters | None = None, secret: bool = False) -> None:
    await play(interaction, notes.write(text, to, secret), private=bool(to or secret))
