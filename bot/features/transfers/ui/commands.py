"""/loge export, import and delete."""

import discord

from bot.core.actions import Call
from bot.features.campaign import loges
from bot.features.campaign.ui.places import place_of
from bot.features.transfers import loge_file, loge_zip, transfers
from bot.ui.commands.descriptions import group, slash
from bot.ui.commands.options import Name
from bot.ui.delivery.dispatcher import play
from bot.ui.delivery.requests import Interaction, download, request_of
from bot.ui.delivery.uploads import intake

LOGE = group("loge")


@slash("export", LOGE)
async def export(interaction: Interaction) -> None:
    await play(interaction, transfers.export(interaction.client.dispatcher.game.store), private=True)


@slash("import", LOGE)
async def import_loge(interaction: Interaction, file: discord.Attachment, name: Name | None = None) -> None:
    async def read() -> Call:
        game, request = interaction.client.dispatcher.game, request_of(interaction)
        loges.require_manager(await game.look(request))
        loge_file.require_size(file.size, limits := loge_file.in_discord(interaction.filesize_limit))
        content, place = await download(file), place_of(interaction)
        return await loge_zip.receive(game, request, content, limits, name, place, intake(interaction))

    await play(interaction, read)


@slash("delete", LOGE)
async def delete(interaction: Interaction) -> None:
    await play(interaction, transfers.delete(), private=True)
