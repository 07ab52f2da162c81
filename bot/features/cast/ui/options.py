"""The options that name NPCs, or several fighters."""

from typing import Any

from discord.app_commands import Range, Transform

from bot.core.context import Context
from bot.core.reading.vocabulary import LEVEL_WORDS
from bot.features.cast import npcs
from bot.i18n import text
from bot.model.cast import Npc
from bot.ui.commands.options import OneOf, Suggested, SuggestedList, everyone, listed, living, played
from ordo_rules.checks import IMPOSSIBLE
from ordo_rules.npcs import NpcLevel
from ordo_rules.tours import Surprise


def _npcs(ctx: Context) -> dict[str, Npc]:
    """Only an Orator has any use for these, and so nobody else is told a level."""
    return npcs.within_reach(ctx) if ctx.reads_secrets else {}


def _labelled(ctx: Context, named: dict[str, Npc]) -> dict[str, str]:
    levels = {each: f" · {text(ctx.language, f'npclevel-{each}')}" for each in NpcLevel}
    return {name: name + levels[npc.level] if npc.level else name for name, npc in named.items()}


def _cast(ctx: Context, given: Any) -> dict[str, str]:
    return _labelled(ctx, npcs.known(ctx) if ctx.reads_secrets else {})


def levels_and_cast(ctx: Context, given: Any) -> dict[str, str]:
    return {each.value: text(ctx.language, f"npclevel-{each}") for each in NpcLevel} | _labelled(ctx, _npcs(ctx))


Level = Transform[str, listed(NpcLevel)]
CastName = Transform[str, Suggested(_cast)]
LevelOrNpc = Transform[str, Suggested(levels_and_cast, LEVEL_WORDS)]
Targets = Transform[str, SuggestedList(lambda ctx, given: [*living(ctx, given), *npcs.within_reach(ctx)])]
Exposed = Transform[str, SuggestedList(lambda ctx, given: [*played(ctx, given), *_npcs(ctx)])]
Opponent = Transform[
    str, Suggested(lambda ctx, _: [*NpcLevel, *everyone(ctx, _), *npcs.within_reach(ctx)], LEVEL_WORDS)
]
Surprised = Transform[Surprise, OneOf(Surprise)]
Cover = Range[int, 2, IMPOSSIBLE]
