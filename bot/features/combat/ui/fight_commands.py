"""/fight."""

from discord.app_commands import Range

from bot.features.cast.ui.options import Cover, Surprised
from bot.features.combat.fights import opening
from bot.features.combat.foes.foes import MAX_FOES_TEXT
from bot.ui.commands.descriptions import group, slash
from bot.ui.commands.options import Magisters
from bot.ui.delivery.dispatcher import play
from bot.ui.delivery.requests import Interaction

FIGHT = group("fight")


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
