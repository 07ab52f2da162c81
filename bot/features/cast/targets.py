"""Those whom a command names, where each may be a Magister or an NPC."""

from collections.abc import Sequence

from bot.core.context import Context
from bot.core.reading import names
from bot.core.table import roster
from bot.features.presence import parties, scenes
from bot.model.cast import Npc
from bot.model.magister import Magister
from bot.model.phrases import term
from ordo_rules.errors import require

from . import npcs

MAX_TARGETS = 12  # names, of which one may be a whole group's
_ALL = ""  # the answer that is no NPC's name

Target = Magister | Npc


def by_name(ctx: Context) -> dict[str, Target]:
    """All that the actor may know of. A Magister has the first claim to a name."""
    magisters: dict[str, Target] = {each.sheet.name: each for each in roster.everyone(ctx)}
    keys = {each.key for each in magisters.values()}
    return magisters | {name: each for name, each in npcs.within_reach(ctx).items() if each.key not in keys}


def several(ctx: Context, typed: roster.Several) -> list[Target]:
    named = by_name(ctx)
    if isinstance(typed, roster.Picked):
        magisters, parts, named = roster.several(ctx, typed), list(typed.npcs), dict(npcs.within_reach(ctx))
    elif parties.is_a_group(ctx, typed) and not names.find(typed, named):
        magisters, parts = _everyone(ctx, typed), []
    else:
        magisters, parts = [], names.split(typed, named)
    require(1 <= len(magisters) + len(parts) <= MAX_TARGETS, "too-many-targets", most=MAX_TARGETS)
    found: list[Target] = [*magisters, *(each for part in parts for each in _meant(ctx, part, named))]
    return list({each.who: each for each in found}.values())


def one(ctx: Context, typed: str) -> Target:
    return _one_of(ctx, typed, by_name(ctx))


def played(ctx: Context, typed: roster.Several | None) -> list[Target]:
    """Those that the actor names, and must play; or else their active Magister."""
    if typed is None:
        return [roster.acting(ctx)]
    found = several(ctx, typed)
    for each in found:
        if isinstance(each, Npc):
            ctx.require_orator()
        else:
            roster.played(ctx, each.id)
    return found


def unknown_here(ctx: Context, named: Sequence[Target]) -> list[Npc]:
    return npcs.unknown_here(ctx, (each for each in named if isinstance(each, Npc)))


def allow_naming(ctx: Context, named: Sequence[Target]) -> None:
    """Before a public post names them. It asks about those of the cast who are unknown here, once for each."""
    unknown = (each for each in unknown_here(ctx, named) if each.id in ctx.cast)
    asked = [question for question, _ in ctx.chosen]
    if secret := [each.who for each in unknown if npcs.unknown_name(each) not in asked]:
        ctx.confirm(term("confirm-npc-named", who=secret, count=len(secret)))


def _one_of(ctx: Context, typed: str, named: dict[str, Target]) -> Target:
    return roster.certain(ctx, typed) or names.pick(ctx, typed, named, "target")


def _everyone(ctx: Context, typed: str) -> list[Magister]:
    """The Magisters who are here. In a fight, the foes might be meant too."""
    present = scenes.here(ctx)
    require(found := parties.read(ctx, typed, present, present), "no-target-here")
    if npcs.fighting(ctx):
        ctx.confirm(term("confirm-only-magisters", who=[each.who for each in found]))
    return found


def _meant(ctx: Context, typed: str, named: dict[str, Target]) -> Sequence[Target]:
    """While a group fights, its name means its members, and never its model."""
    fighters = npcs.fighting_elsewhere(ctx) | npcs.fighting(ctx)
    members = [] if names.find(typed, fighters) else _members(ctx, typed)
    if not members or isinstance(named.get(names.find(typed, named) or ""), Magister):
        target = _one_of(ctx, typed, named)
        if isinstance(target, Magister) or target.name in fighters:
            return [target]
        if not (members := _members(ctx, target.name)):
            require(not target.is_model, "npc-is-a-model", who=target.who)
            return [npcs.confirmed(ctx, target, typed)]
    return _which_of(ctx, typed, [fighters[name] for name in members])


def _members(ctx: Context, group: str) -> list[str]:
    """A group that fights here is not mixed with one of the same name in another fight."""
    return npcs.members(group, npcs.fighting(ctx)) or npcs.members(group, npcs.fighting_elsewhere(ctx))


def _which_of(ctx: Context, typed: str, group: list[Npc]) -> Sequence[Target]:
    """The fallen are offered too, since they can be healed. They are no part of "all" while one stands."""
    standing = [each for each in group if npcs.is_standing(ctx, each)]
    ranked = {each.who.name: each for each in (*standing, *group)}
    options = names.options(ranked)
    if len(standing or group) > 1:
        options = {_ALL: term("button-whole-group", count=len(standing or group))} | options
    answer = ctx.choose(names.question(typed), options) if len(ranked) > 1 else _ALL
    return [ranked[answer]] if answer in ranked else standing or group
