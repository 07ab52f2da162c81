"""The options that name NPCs, or several fighters."""

from typing import Any

from discord.app_commands import Range, Transform

from bot.game.cast import npcs
from bot.game.combat import damage
from bot.game.shared import fight_turns
from bot.game.shared.context import Context
from bot.game.shared.vocabulary import LEVEL_WORDS
from bot.i18n import text
from ordo_rules.checks import IMPOSSIBLE
from ordo_rules.npcs import NpcLevel
from ordo_rules.tours import Surprise

from .options import OneOf, Suggested, SuggestedList, listed, living


def _cast(ctx: Context, given: Any) -> dict[str, str]:
    """Only an Orator has any use for these, and so nobody else is told a level."""
    cast = npcs.known(ctx) if ctx.is_orator else {}
    return {name: f"{name} · {text(ctx.language, f'npclevel-{npc.level}')}" for name, npc in cast.items()}


def _levels_and_cast(ctx: Context, given: Any) -> dict[str, str]:
    return {each.value: text(ctx.language, f"npclevel-{each}") for each in NpcLevel} | _cast(ctx, given)


def _attackers(ctx: Context, given: Any) -> dict[str, str]:
    fight = fight_turns.here(ctx)
    return {each.who.name: each.who.name for each in (fight.npcs.values() if fight else ())} | _levels_and_cast(
        ctx, given
    )


Level = Transform[str, listed(NpcLevel)]
CastName = Transform[str, Suggested(_cast)]
LevelOrNpc = Transform[str, Suggested(_levels_and_cast, LEVEL_WORDS)]
Attacker = Transform[str, Suggested(_attackers, LEVEL_WORDS)]
Targets = Transform[str, SuggestedList(lambda ctx, given: [*living(ctx, given), *damage.npc_targets(ctx)])]
Surprised = Transform[Surprise, OneOf(Surprise)]
Cover = Range[int, 2, IMPOSSIBLE]
