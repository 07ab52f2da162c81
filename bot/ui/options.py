"""The options that commands share, with their autocomplete."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import Any

from discord import AppCommandOptionType, app_commands
from discord.app_commands import Choice, Range, Transform

from bot.game.campaign import loges
from bot.game.rolling import atouts
from bot.game.shared import notation, roster
from bot.game.shared.context import Context
from bot.game.shared.names import suggest
from bot.game.shared.notation import MAX_TYPED
from bot.game.shared.texts import MAX_NOTE
from bot.model.magister import Magister
from bot.model.phrases import encode
from ordo_rules.character import MAX_NAME
from ordo_rules.checks import EASY, HARDEST, IMPOSSIBLE
from ordo_rules.errors import RuleError
from ordo_rules.npcs import NpcLevel

from .descriptions import described
from .labels import WEAPON_LABELS
from .posts import clip
from .renderer import MOST_OPTIONS
from .requests import Interaction, request_of

Names = Callable[[Context, Any], Iterable[str] | dict[str, str]]
"""From the context and the options typed so far, the names to offer, perhaps each with its label."""


class Suggested(app_commands.Transformer[Any]):
    """Free text with suggestions. The use case matches it, under the lock: the player may type anything."""

    def __init__(self, names: Names) -> None:
        self._names = names

    @property
    def max_value(self) -> int:
        return MAX_TYPED

    async def transform(self, interaction: Interaction, value: str, /) -> str:
        return value

    async def autocomplete(self, interaction: Interaction, value: Any, /) -> list[Choice[Any]]:
        typed = str(value)[:MAX_TYPED]
        try:
            ctx = await interaction.client.dispatcher.game.look(request_of(interaction))
            names = self._names(ctx, interaction.namespace)
        except RuleError:
            return []
        labels = names if isinstance(names, dict) else {name: name for name in names}
        offered = suggest(typed, labels)[:MOST_OPTIONS]
        return [Choice(name=clip(labels[name], 100), value=name[:100]) for name in offered]


class OneOf(app_commands.Transformer[Any]):
    """An enumeration, as translated choices."""

    def __init__(self, kind: type[StrEnum]) -> None:
        self._kind = kind

    @property
    def type(self) -> AppCommandOptionType:
        return AppCommandOptionType.string

    @property
    def choices(self) -> list[Choice[Any]]:
        return [Choice(name=described(encode(each)["term"]), value=each.value) for each in self._kind]

    async def transform(self, interaction: Interaction, value: str, /) -> StrEnum:
        return self._kind(value)


def _actor(ctx: Context, given: Any) -> Magister | None:
    return roster.acting(ctx, given.character) if given.character else roster.active(ctx, ctx.user)


def _rollable(ctx: Context, given: Any) -> dict[str, str]:
    sheet = magister.sheet if (magister := _actor(ctx, given)) else None
    labels = {}
    for name, named in notation.rollable(sheet).items():
        dice = f" {sheet.aptitudes[named.aptitude]}D" if sheet else ""
        level = f" {named.speciality.level}R" if named.speciality else ""
        through = "" if name in notation.APTITUDES else f"{level} · {named.aptitude.label}"
        labels[name] = f"{name}{through}{dice}"
    return labels


def _specialities(ctx: Context, given: Any) -> dict[str, str]:
    held = magister.sheet.specialities if (magister := _actor(ctx, given)) else ()
    return {each.name: f"{each.name} {each.level}R · {each.aptitude.label}" for each in held}


def _atouts(ctx: Context, given: Any) -> dict[str, str]:
    reached = atouts.within_reach(ctx, given.character)
    return {name: f"{name} · {atout.speciality} {atout.level}R" for name, (_, atout) in reached.items()}


def _everyone(ctx: Context, _: Any) -> list[str]:
    return [each.sheet.name for each in roster.everyone(ctx)]


Rollable = Transform[str, Suggested(_rollable)]
AptitudeName = Transform[str, Suggested(lambda *_: list(notation.APTITUDES))]
SpecialityName = Transform[str, Suggested(_specialities)]
AtoutName = Transform[str, Suggested(_atouts)]
WeaponName = Transform[str, Suggested(lambda *_: WEAPON_LABELS)]
Played = Transform[str, Suggested(lambda ctx, _: [e.sheet.name for e in roster.everyone(ctx) if ctx.plays(e)])]
Held = Transform[str, Suggested(lambda ctx, _: [each.sheet.name for each in roster.held_by(ctx, ctx.user)])]
Anyone = Transform[str, Suggested(_everyone)]
Opponent = Transform[str, Suggested(lambda ctx, given: [*NpcLevel, *_everyone(ctx, given)])]
LogeName = Transform[str, Suggested(lambda ctx, _: list(loges.by_name(ctx)))]

Difficulty = Range[int, EASY, IMPOSSIBLE]
RolledDifficulty = Range[int, 1, HARDEST]
Amount = Range[int, 1, 999]
Points = Range[int, 0, 999]
Name = Range[str, 1, MAX_NAME]
Remark = Range[str, 1, MAX_NOTE]
Seance = Range[int, 0, 99999]
