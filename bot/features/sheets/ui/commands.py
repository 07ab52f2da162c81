"""/character."""

import asyncio
from functools import partial
from typing import Literal

import discord

from bot.core.actions import Call
from bot.features.sheets import characters, pasting, sheet_file
from bot.features.sheets.drafting import drafts
from bot.features.sheets.reserve import offer as offer_sheet
from bot.ui.commands.descriptions import group, slash
from bot.ui.commands.options import Filed, Held, Name, Played, Reserved
from bot.ui.delivery.dispatcher import play
from bot.ui.delivery.requests import Interaction, download, person
from bot.ui.delivery.uploads import with_picture

CHARACTER = group("character")


@slash("create", CHARACTER)
async def create(
    interaction: Interaction,
    name: Name | None = None,
    random: bool = False,
    reserve: bool = False,
    image: discord.Attachment | None = None,
) -> None:
    await play(
        interaction, with_picture(interaction, image, partial(drafts.create, name, random, reserve)), private=True
    )


@slash("show", CHARACTER)
async def show(interaction: Interaction, character: Filed | None = None) -> None:
    await play(interaction, characters.show(character), private=True)


@slash("edit", CHARACTER)
async def edit(
    interaction: Interaction, character: Filed | None = None, image: discord.Attachment | None = None
) -> None:
    await play(interaction, with_picture(interaction, image, partial(drafts.edit, character)), private=True)


@slash("list", CHARACTER)
async def list_characters(interaction: Interaction) -> None:
    await play(interaction, characters.list_characters(), private=True)


@slash("switch", CHARACTER)
async def switch(interaction: Interaction, character: Held) -> None:
    await play(interaction, characters.switch(character))


@slash("import", CHARACTER)
async def import_sheet(
    interaction: Interaction, file: discord.Attachment, name: Name | None = None, reserve: bool = False
) -> None:
    async def read() -> Call:
        sheet_file.require_size(file.size)
        return await asyncio.to_thread(pasting.receive, file.filename, await download(file), name, reserve)

    await play(interaction, read)


@slash("export", CHARACTER)
async def export(
    interaction: Interaction, format: Literal["json", "pdf"] = "json", character: Filed | None = None
) -> None:
    await play(interaction, characters.export(format == "pdf", character), private=True)


@slash("offer", CHARACTER)
async def offer(interaction: Interaction, character: Reserved) -> None:
    await play(interaction, offer_sheet(character))


@slash("lend", CHARACTER)
async def lend(interaction: Interaction, member: discord.User, character: Played | None = None) -> None:
    await play(interaction, characters.lend(person(member), character))


@slash("give", CHARACTER)
async def give(interaction: Interaction, member: discord.User, character: Filed | None = None) -> None:
    await play(interaction, characters.give(person(member), character))


@slash("delete", CHARACTER)
async def delete(interaction: Interaction, character: Filed | None = None) -> None:
    await play(interaction, characters.delete(character), private=True)
