"""/hazard."""

from discord.app_commands import Range, Transform

from bot.core.reading import notation
from bot.features.cast.ui.options import Exposed
from bot.features.hazards import hazards
from bot.ui.commands.descriptions import group, slash
from bot.ui.commands.options import Points, listed
from bot.ui.delivery.dispatcher import play
from bot.ui.delivery.requests import Interaction
from ordo_rules.hazards import Fire, Vehicle

HAZARD = group("hazard")
FireName = Transform[str, listed(Fire)]
VehicleName = Transform[str, listed(Vehicle)]


@slash("fall", HAZARD)
async def fall(
    interaction: Interaction, metres: Range[str, 1, 20], obscur: Points = 0, character: Exposed | None = None
) -> None:
    """The height is text: in a number option, Discord's client may send 4,5 as 45."""
    await play(interaction, hazards.fall(notation.metres(metres), obscur, character))


@slash("fire", HAZARD)
async def fire(interaction: Interaction, size: FireName, character: Exposed | None = None) -> None:
    await play(interaction, hazards.fire(notation.one_of(Fire, size, "fire"), character))


@slash("collision", HAZARD)
async def collision(
    interaction: Interaction,
    vehicle: VehicleName,
    speed: Range[int, 0, 9999] | None = None,
    obscur: Points = 0,
    character: Exposed | None = None,
) -> None:
    await play(interaction, hazards.collision(notation.one_of(Vehicle, vehicle, "vehicle"), speed, obscur, character))


@slash("asphyxia", HAZARD)
async def asphyxia(interaction: Interaction, obscur: Points = 0, character: Exposed | None = None) -> None:
    await play(interaction, hazards.asphyxia(obscur, character))
