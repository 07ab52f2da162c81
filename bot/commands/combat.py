"""/confront, /npc and /damage."""

import discord
from discord.app_commands import Range, Transform

from bot.game.combat import damage, fights
from bot.game.rolling import rolls
from bot.ui.descriptions import slash
from bot.ui.dispatcher import play
from bot.ui.options import (
    Anyone,
    AptitudeName,
    Difficulty,
    Name,
    OneOf,
    Played,
    Points,
    Rollable,
    RolledDifficulty,
    SpecialityName,
    WeaponName,
)
from bot.ui.requests import Interaction, manages_server, person
from ordo_rules.checks import IMPOSSIBLE
from ordo_rules.npcs import MAX_NPCS, NpcLevel


@slash("confront")
async def confront(
    interaction: Interaction,
    opponent: discord.User,
    aptitude: Rollable,
    speciality: SpecialityName | None = None,
    weapon: WeaponName | None = None,
    difficulty: RolledDifficulty | None = None,
    cover: Range[int, 2, IMPOSSIBLE] | None = None,
    obscur: Points = 0,
    character: Played | None = None,
) -> None:
    member, is_manager = person(opponent), manages_server(opponent)
    call = fights.confront(member, aptitude, speciality, weapon, difficulty, cover, obscur, character, is_manager)
    await play(interaction, call)


@slash("npc")
async def npc(
    interaction: Interaction,
    level: Transform[NpcLevel, OneOf(NpcLevel)],
    difficulty: Difficulty | None = None,
    name: Name | None = None,
    against: Anyone | None = None,
    aptitude: AptitudeName | None = None,
    count: Range[int, 1, MAX_NPCS] = 1,
    weapon: WeaponName | None = None,
    secret: bool = False,
) -> None:
    if against:
        attack = fights.npc_attack(level, against, difficulty, name, aptitude, count, weapon, secret)
        await play(interaction, attack)
    else:
        roll = rolls.roll_npcs(level, difficulty, name, aptitude, count, weapon, secret)
        await play(interaction, roll, private=secret)


@slash("damage")
async def roll_damage(
    interaction: Interaction,
    weapon: WeaponName,
    target: Anyone | None = None,
    full_force: bool = False,
    character: Played | None = None,
) -> None:
    await play(interaction, damage.roll_damage(weapon, target, full_force, character))
