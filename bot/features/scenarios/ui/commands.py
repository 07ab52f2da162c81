"""/scenario import and export."""

from functools import partial
from pathlib import PurePosixPath

import discord

from bot.core.actions import Call
from bot.core.reading.texts import clean_line
from bot.features.scenarios import exporting, receiving
from bot.pictures.intake import Incoming
from bot.ui.commands.descriptions import group, slash
from bot.ui.delivery import uploads
from bot.ui.delivery.dispatcher import play
from bot.ui.delivery.requests import Interaction, download, request_of

SCENARIO = group("scenario")


@slash("import", SCENARIO)
async def import_scenario(interaction: Interaction, file: discord.Attachment) -> None:
    await play(interaction, partial(receive, interaction, file), private=True)


@slash("export", SCENARIO)
async def export_scenario(interaction: Interaction) -> None:
    await play(interaction, exporting.export(), private=True)


async def receive(interaction: Interaction, file: discord.Attachment) -> Call:
    """Discord takes the accents out of a file's name, and keeps them in its title."""
    name = f"{file.title}{PurePosixPath(file.filename).suffix}" if file.title else file.filename
    upload = Incoming(clean_line(name), file.size, partial(download, file))
    game = interaction.client.dispatcher.game
    return await receiving.receive(game, request_of(interaction), uploads.intake(interaction), upload)
