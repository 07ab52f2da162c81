"""/scenario end and /evolve."""

from discord.app_commands import Range

from bot.features.evolution import awards, evolution
from bot.features.evolution.awards import MAX_AWARD
from bot.ui.commands.descriptions import group, slash
from bot.ui.commands.options import Played
from bot.ui.delivery.dispatcher import play
from bot.ui.delivery.requests import Interaction


@slash("end", group("scenario"))
async def end_scenario(interaction: Interaction, points: Range[int, 0, MAX_AWARD]) -> None:
    await play(interaction, awards.end_scenario(points))


@slash("evolve")
async def evolve(interaction: Interaction, character: Played | None = None) -> None:
    await play(interaction, evolution.browse(character), private=True)
