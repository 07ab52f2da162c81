"""/atout."""

from discord.app_commands import Range

from bot.features.rolls import atouts
from bot.ui.commands.descriptions import group, slash
from bot.ui.commands.options import AtoutName, Name, Played, RolledDifficulty
from bot.ui.delivery.dispatcher import play
from bot.ui.delivery.requests import Interaction
from ordo_rules.character import MAX_LEVEL

ATOUT = group("atout")
Level = Range[int, 1, MAX_LEVEL]


@slash("use", ATOUT)
async def use(
    interaction: Interaction,
    name: AtoutName,
    difficulty: RolledDifficulty | None = None,
    character: Played | None = None,
) -> None:
    await play(interaction, atouts.use(name, difficulty, character))


@slash("list", ATOUT)
async def list_atouts(interaction: Interaction, character: Played | None = None) -> None:
    await play(interaction, atouts.list_atouts(character), private=True)


@slash("add", ATOUT)
async def add(
    interaction: Interaction, name: Name, speciality: Name, level: Level | None = None, character: Played | None = None
) -> None:
    await play(interaction, atouts.add(name, speciality, level, character))


@slash("lose", ATOUT)
async def lose(
    interaction: Interaction, name: AtoutName, levels: Level | None = None, character: Played | None = None
) -> None:
    await play(interaction, atouts.lose(name, levels, character))


@slash("rename", ATOUT)
async def rename(interaction: Interaction, name: AtoutName, new_name: Name, character: Played | None = None) -> None:
    await play(interaction, atouts.rename(name, new_name, character))
