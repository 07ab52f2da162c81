"""/hazard."""

from discord.app_commands import Range, Transform

from bot.game.combat import hazards
from bot.ui.descriptions import group, slash
from bot.ui.dispatcher import play
from bot.ui.options import OneOf, Played, Points
from bot.ui.requests import Interaction
from ordo_rules.hazards import Fire, Vehicle

HAZARD = group("hazard")


@slash("fall", HAZARD)
async def fall(interaction: Interaction, metres: float, obscur: Points = 0, character: Played | None = None) -> None:
    await play(interaction, hazards.fall(metres, obscur, character))


@slash("fire", HAZARD)
async def fire(interaction: Interaction, size: Transform[Fire, OneOf(Fire)], character: Played | None = None) -> None:
    await play(interaction, hazards.fire(size, character))


@slash("collision", HAZARD)
async def collision(
    interaction: Interaction,
    vehicle: Transform[Vehicle, OneOf(Vehicle)],
    speed: Range[int, 0, 9999] | None = None,
    obscur: Points = 0,
    character: Played | None = None,
) -> None:
    await play(interaction, hazards.collision(vehicle, speed, obscur, character))


@slash("asphyxia", HAZARD)
async def asphyxia(interaction: Interaction, obscur: Points = 0, character: Played | None = None) -> None:
    await play(interaction, hazards.asphyxia(obscur, character))
