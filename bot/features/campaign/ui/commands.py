"""/session, /scenario, /rest and /help."""

from discord.app_commands import Range, Transform

from bot.features.campaign import seances
from bot.features.evolution import awards
from bot.features.evolution.awards import MAX_AWARD
from bot.features.help import help
from bot.features.help.help import Topic
from bot.ui.commands.descriptions import group, slash
from bot.ui.commands.options import Magisters, OneOf, Passage
from bot.ui.delivery.dispatcher import play
from bot.ui.delivery.requests import Interaction

SESSION = group("session")
SCENARIO = group("scenario")
Duration = Range[int, 0, 99999]


@slash("start", SESSION)
async def start_seance(interaction: Interaction) -> None:
    await play(interaction, seances.start())


@slash("end", SESSION)
async def end_seance(interaction: Interaction, summary: Passage | None = None) -> None:
    await play(interaction, seances.end(summary))


@slash("end", SCENARIO)
async def end_scenario(interaction: Interaction, points: Range[int, 0, MAX_AWARD]) -> None:
    await play(interaction, awards.end_scenario(points))


@slash("rest")
async def rest(
    interaction: Interaction,
    days: Duration | None = None,
    hours: Duration | None = None,
    nights: Duration | None = None,
    character: Magisters | None = None,
) -> None:
    await play(interaction, seances.rest(days, hours, nights, character))


@slash("help", in_dms=True)
async def show_help(interaction: Interaction, topic: Transform[Topic, OneOf(Topic)] | None = None) -> None:
    await play(interaction, help.show(topic or Topic.START), private=True)
