"""What the start of a scenario wakes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.core.context import Context
from bot.model.phrases import term
from ordo_rules import atouts
from ordo_rules.character import Character

from . import roster


def end(ctx: Context) -> None:
    ctx.work.put(replace(ctx.loge, scenarios=ctx.loge.scenarios + 1, between_scenarios=True))
    _wake_atouts(ctx, atouts.wake)


def begin_seance(ctx: Context) -> None:
    _wake_atouts(ctx, partial(atouts.at_seance_start, scenario_ended=ctx.loge.between_scenarios))
    if ctx.loge.between_scenarios:
        ctx.work.put(replace(ctx.loge, between_scenarios=False))


def _wake_atouts(ctx: Context, rule: Callable[[Character], Character]) -> None:
    for magister in roster.living(ctx):
        if (woken := rule(magister.sheet)) != magister.sheet:
            dormant = [magister.words(each.name) for each in magister.sheet.atouts if each.dormant]
            ctx.work.put(replace(magister, sheet=woken))
            ctx.journal.record(term("atouts-woken", who=magister.who, names=dormant))
