"""/fight and /cast."""

from discord.app_commands import Range

from bot.game.cast import editing
from bot.game.fights import opening
from bot.game.fights.foes import MAX_FOES_TEXT
from bot.model.links import MAX_LINK
from bot.ui.descriptions import group, slash
from bot.ui.dispatcher import play
from bot.ui.fight_options import CastName, Cover, Level, Surprised
from bot.ui.options import Magisters, Name, Remark, WeaponName
from bot.ui.requests import Interaction
from ordo_rules.npcs import MAX_SANG

FIGHT = group("fight")
CAST = group("cast")


@slash("start", FIGHT)
async def start(
    interaction: Interaction,
    foes: Range[str, 1, MAX_FOES_TEXT] | None = None,
    who: Magisters | None = None,
    surprise: Surprised | None = None,
    cover: Cover | None = None,
) -> None:
    await play(interaction, opening.start(foes, who, surprise, cover))


@slash("show", FIGHT)
async def show(interaction: Interaction) -> None:
    await play(interaction, opening.show())


@slash("end", FIGHT)
async def end(interaction: Interaction) -> None:
    await play(interaction, opening.end())


@slash("add", CAST)
async def add(
    interaction: Interaction,
    name: Name,
    level: Level,
    weapon: WeaponName | None = None,
    sang: Range[int, 1, MAX_SANG] | None = None,
    note: Remark | None = None,
    portrait: Range[str, 1, MAX_LINK] | None = None,
) -> None:
    await play(interaction, editing.add(name, level, weapon, sang, note, portrait), private=True)


@slash("list", CAST)
async def list_cast(interaction: Interaction) -> None:
    await play(interaction, editing.show(), private=True)


@slash("edit", CAST)
async def edit(interaction: Interaction, name: CastName) -> None:
    await play(interaction, editing.edit(name), private=True)


@slash("remove", CAST)
async def remove(interaction: Interaction, name: CastName) -> None:
    await play(interaction, editing.remove(name), private=True)
