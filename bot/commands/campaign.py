"""/session, /scenario, /rest and /help."""

from discord.app_commands import Range, Transform

from bot.game.campaign import help, seances
from bot.game.campaign.help import Topic
from bot.game.sheets import awards
from bot.game.sheets.awards import MAX_AWARD
from bot.ui.descriptions import group, slash
from bot.ui.dispatcher import play
from bot.ui.options import Magisters, OneOf, Passage
from bot.ui.requests import Interaction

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
