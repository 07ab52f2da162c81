"""/roll, /ask and /odds."""

from typing import Any

from discord.app_commands import Transform

from bot.core.context import Context
from bot.core.reading import notation
from bot.features.cast.ui.options import Opponent
from bot.features.presence import scenes
from bot.features.rolls import asks, odds, rolls
from bot.ui.commands.descriptions import slash
from bot.ui.commands.options import (
    Difficulty,
    Magisters,
    Played,
    Points,
    Remark,
    Rollable,
    SpecialityName,
    SuggestedRoll,
)
from bot.ui.delivery.dispatcher import play
from bot.ui.delivery.requests import Interaction


def _asked(ctx: Context, given: Any) -> list[str]:
    asked = scenes.here(ctx) if ctx.is_orator else []  # a player is told no one else's Spécialités
    own = (each.name for magister in asked for each in magister.sheet.specialities)
    return [*notation.APTITUDES, *own, *notation.rollable(None)]


Askable = Transform[str, SuggestedRoll(_asked, notation.ROLLABLE_WORDS)]


@slash("roll", in_dms=True)
async def roll(
    interaction: Interaction,
    aptitude: Rollable,
    difficulty: Difficulty | None = None,
    speciality: SpecialityName | None = None,
    obscur: Points = 0,
    note: Remark | None = None,
    secret: bool = False,
    character: Played | None = None,
) -> None:
    call = rolls.roll(aptitude, difficulty, speciality, obscur, note, secret, character)
    await play(interaction, call, private=secret)


@slash("ask")
async def ask(
    interaction: Interaction,
    aptitude: Askable,
    difficulty: Difficulty | None = None,
    who: Magisters | None = None,
    note: Remark | None = None,
    secret: bool = False,
) -> None:
    await play(interaction, asks.ask(aptitude, difficulty, secret, who, note))


@slash("odds", in_dms=True)
async def compute_odds(
    interaction: Interaction,
    aptitude: Rollable,
    difficulty: Difficulty | None = None,
    against: Opponent | None = None,
    speciality: SpecialityName | None = None,
    character: Played | None = None,
) -> None:
    await play(interaction, odds.compute(aptitude, difficulty, against, speciality, character), private=True)
