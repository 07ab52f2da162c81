"""/confront, /npc and /damage."""

import discord
from discord.app_commands import Range

from bot.features.cast.ui.options import Cover, LevelOrNpc, Surprised, Targets
from bot.features.combat.exchanges import challenges, damage, npc_sides
from bot.features.rolls import rolls
from bot.ui.commands.descriptions import slash
from bot.ui.commands.options import (
    AptitudeName,
    Difficulty,
    Magisters,
    Name,
    Played,
    Points,
    Rollable,
    RolledDifficulty,
    SpecialityName,
    WeaponName,
)
from bot.ui.delivery.dispatcher import play
from bot.ui.delivery.requests import Interaction, manages_server, person
from ordo_rules.npcs import MAX_NPCS


@slash("confront")
async def confront(
    interaction: Interaction,
    opponent: discord.User,
    aptitude: Rollable,
    speciality: SpecialityName | None = None,
    weapon: WeaponName | None = None,
    difficulty: RolledDifficulty | None = None,
    cover: Cover | None = None,
    obscur: Points = 0,
    character: Played | None = None,
) -> None:
    member, is_manager = person(opponent), manages_server(opponent)
    call = challenges.confront(member, aptitude, speciality, weapon, difficulty, cover, obscur, character, is_manager)
    await play(interaction, call, private=True)  # even with no pledge, or the table could tell when there is one


@slash("npc")
async def npc(
    interaction: Interaction,
    level: LevelOrNpc,
    difficulty: Difficulty | None = None,
    name: Name | None = None,
    against: Magisters | None = None,
    aptitude: AptitudeName | None = None,
    count: Range[int, 1, MAX_NPCS] = 1,
    weapon: WeaponName | None = None,
    secret: bool = False,
    surprise: Surprised | None = None,
    cover: Cover | None = None,
) -> None:
    if against:
        attack = npc_sides.attack(level, against, difficulty, name, aptitude, count, weapon, secret, surprise, cover)
        await play(interaction, attack, private=secret)
    else:
        roll = rolls.roll_npcs(level, difficulty, name, aptitude, count, weapon, secret, bool(surprise or cover))
        await play(interaction, roll, private=secret)


@slash("damage")
async def roll_damage(
    interaction: Interaction,
    weapon: WeaponName,
    target: Targets | None = None,
    full_force: bool = False,
    character: Played | None = None,
    attacker: LevelOrNpc | None = None,
) -> None:
    await play(interaction, damage.roll_damage(weapon, target, full_force, character, attacker))
