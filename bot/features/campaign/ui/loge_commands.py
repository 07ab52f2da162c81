"""/loge create, bind, orator and settings."""

import discord
from discord.app_commands import Range, Transform

from bot.core.reading.texts import MAX_BOND
from bot.features.campaign import loges, time_zones
from bot.model.loge import Language
from bot.ui.commands.descriptions import group, slash
from bot.ui.commands.options import Name, Suggested
from bot.ui.delivery.dispatcher import play
from bot.ui.delivery.requests import Interaction, member_of, person
from ordo_rules.house_rules import MAX_APTITUDE_POINTS, MAX_ATOUT_POINTS, MAX_SPECIALITY_POINTS, MIN_APTITUDE_POINTS

from .places import Bindable, place_of

LOGE = group("loge")
LogeName = Transform[str, Suggested(lambda ctx, _: list(loges.by_name(ctx)))]
TimeZone = Transform[str, Suggested(lambda *_: time_zones.known(), time_zones.cities())]


@slash("create", LOGE)
async def create(interaction: Interaction, name: Name) -> None:
    await play(interaction, loges.create(name, place_of(interaction)))


@slash("bind", LOGE)
async def bind(interaction: Interaction, loge: LogeName | None = None, channel: Bindable | None = None) -> None:
    await play(interaction, loges.bind(place_of(interaction, channel), loge))


@slash("orator", LOGE)
async def orator(interaction: Interaction, member: discord.User, remove: bool = False) -> None:
    named = member_of(member) if remove else person(member)
    await play(interaction, loges.name_orator(named, remove))


@slash("settings", LOGE)
async def settings(
    interaction: Interaction,
    language: Language | None = None,
    bond: Range[str, 1, MAX_BOND] | None = None,
    timezone: TimeZone | None = None,
    obscur_after_throw: bool | None = None,
    hold_difficulty: bool | None = None,
    damage_explodes: bool | None = None,
    aptitude_points: Range[int, MIN_APTITUDE_POINTS, MAX_APTITUDE_POINTS] | None = None,
    speciality_points: Range[int, 0, MAX_SPECIALITY_POINTS] | None = None,
    atout_points: Range[int, 0, MAX_ATOUT_POINTS] | None = None,
) -> None:
    # Each other option is a field of HouseRules, and the namespace holds only those that were given.
    rules = {name: value for name, value in interaction.namespace if name not in ("language", "bond", "timezone")}
    await play(
        interaction,
        loges.configure(language, rules, bond, timezone),
        private=not (language or rules or bond or timezone),
    )
