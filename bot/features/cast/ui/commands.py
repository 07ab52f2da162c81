"""/cast."""

from functools import partial

import discord
from discord.app_commands import Range

from bot.features.cast import editing
from bot.features.cast.ui.options import CastName, Level
from bot.model.links import MAX_LINK
from bot.ui.commands.descriptions import group, slash
from bot.ui.commands.options import Name, Passage, Remark, WeaponName
from bot.ui.delivery import uploads
from bot.ui.delivery.dispatcher import play
from bot.ui.delivery.requests import Interaction
from ordo_rules.npcs import MAX_SANG

CAST = group("cast")


@slash("add", CAST)
async def add(
    interaction: Interaction,
    name: Name,
    level: Level | None = None,
    weapon: WeaponName | None = None,
    sang: Range[int, 1, MAX_SANG] | None = None,
    note: Remark | None = None,
    portrait: Range[str, 1, MAX_LINK] | None = None,
    description: Passage | None = None,
    image: discord.Attachment | None = None,
) -> None:
    call = partial(editing.add, name, level, weapon, sang, note, portrait, description)
    await play(interaction, uploads.with_picture(interaction, image, call), private=True)


@slash("list", CAST)
async def list_cast(interaction: Interaction) -> None:
    await play(interaction, editing.show(), private=True)


@slash("edit", CAST)
async def edit(interaction: Interaction, name: CastName) -> None:
    await play(interaction, editing.edit(name), private=True)


@slash("remove", CAST)
async def remove(interaction: Interaction, name: CastName) -> None:
    await play(interaction, editing.remove(name), private=True)
