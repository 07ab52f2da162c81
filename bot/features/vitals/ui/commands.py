"""/obscur and /sang."""

from bot.features.cast.ui.options import Exposed
from bot.features.vitals import aid, gauges
from bot.ui.commands.descriptions import group, slash
from bot.ui.commands.options import (
    Amount,
    Anyone,
    AtoutName,
    Played,
    Points,
    Remark,
    RolledDifficulty,
    SeveralPlayed,
    SpecialityName,
)
from bot.ui.delivery.dispatcher import play
from bot.ui.delivery.requests import Interaction

OBSCUR = group("obscur")
SANG = group("sang")


@slash("spend", OBSCUR)
async def spend(
    interaction: Interaction, amount: Points, reason: Remark | None = None, character: SeveralPlayed | None = None
) -> None:
    await play(interaction, gauges.spend(amount, reason, character))


@slash("gain", OBSCUR)
async def gain(interaction: Interaction, amount: Amount, character: SeveralPlayed | None = None) -> None:
    await play(interaction, gauges.gain(amount, character))


@slash("regain", OBSCUR)
async def regain(interaction: Interaction, amount: Amount, character: SeveralPlayed | None = None) -> None:
    await play(interaction, gauges.regain(amount, character))


@slash("sacrifice", OBSCUR)
async def sacrifice(interaction: Interaction, character: SeveralPlayed | None = None) -> None:
    await play(interaction, gauges.sacrifice(character))


@slash("wound", SANG)
async def wound(interaction: Interaction, amount: Amount, character: Exposed | None = None) -> None:
    await play(interaction, gauges.wound(amount, character))


@slash("heal", SANG)
async def heal(interaction: Interaction, amount: Amount, character: Exposed | None = None) -> None:
    await play(interaction, gauges.heal(amount, character))


@slash("ritual", SANG)
async def ritual(
    interaction: Interaction, amount: Amount, reason: Remark | None = None, character: SeveralPlayed | None = None
) -> None:
    await play(interaction, gauges.ritual(amount, character, reason))


@slash("aid", SANG)
async def first_aid(
    interaction: Interaction,
    patient: Anyone,
    difficulty: RolledDifficulty | None = None,
    speciality: SpecialityName | None = None,
    obscur: Points = 0,
    atout: AtoutName | None = None,
    character: Played | None = None,
) -> None:
    await play(interaction, aid.give_aid(patient, difficulty, speciality, obscur, character, atout))
