"""/session and /rest."""

from discord.app_commands import Range

from bot.features.campaign import seances
from bot.ui.commands.descriptions import group, slash
from bot.ui.commands.options import Magisters, Passage
from bot.ui.delivery.dispatcher import play
from bot.ui.delivery.requests import Interaction

SESSION = group("session")
Duration = Range[int, 0, 99999]


@slash("start", SESSION)
async def start_seance(interaction: Interaction) -> None:
    await play(interaction, seances.start())


@slash("end", SESSION)
async def end_seance(interaction: Interaction, summary: Passage | None = None) -> None:
    await play(interaction, seances.end(summary))


@slash("rest")
async def rest(
    interaction: Interaction,
    days: Duration | None = None,
    hours: Duration | None = None,
    nights: Duration | None = None,
    character: Magisters | None = None,
) -> None:
    await play(interaction, seances.rest(days, hours, nights, character))
