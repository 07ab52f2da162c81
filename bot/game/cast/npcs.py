"""Find an NPC of the cast, bring one into play, and keep its wounds."""

import itertools
import re
from collections.abc import Collection
from dataclasses import replace

from bot.game.shared import notation
from bot.game.shared.context import Context
from bot.game.shared.names import find, pick
from bot.game.shared.texts import clean_line
from bot.game.shared.vocabulary import LEVEL_WORDS
from bot.i18n import text
from bot.model.cast import MAX_CAST, Npc
from bot.model.fights import FightCard
from ordo_rules.character import require_name
from ordo_rules.confrontation import attack_aptitude
from ordo_rules.errors import require
from ordo_rules.names import fold
from ordo_rules.npcs import MAX_NPCS, NpcLevel
from ordo_rules.weapons import Weapon

_NUMBERED = re.compile(r"(.+) ([0-9]{1,2})")


def known(ctx: Context) -> dict[str, Npc]:
    """By name, those that the actor may know of."""
    everyone = sorted(ctx.cast.values(), key=lambda each: each.key)
    sight = ctx.actor.rights.sight() if everyone and not ctx.is_orator else None
    return {each.name: each for each in everyone if sight is None or each.is_known(sight)}


def called(ctx: Context, name: str) -> Npc | None:
    """The NPC of that very name, for an Orator."""
    key = fold(name)
    return next((each for each in ctx.cast.values() if each.key == key), None)


def named(ctx: Context, typed: str) -> Npc:
    return pick(ctx, typed, known(ctx), "npc")


def level_or_npc(ctx: Context, typed: str) -> NpcLevel | Npc:
    """``fort``, ``strong`` or ``viktor``."""
    if level := notation.named_level(typed):
        return level
    cast = known(ctx)
    if name := find(typed, cast):
        return cast[name]
    either: dict[str, NpcLevel | Npc] = {**{each.value: each for each in NpcLevel}, **cast}
    return pick(ctx, typed, either, "level-or-npc", LEVEL_WORDS)


def summon(
    ctx: Context,
    model: NpcLevel | Npc,
    name: str | None = None,
    weapon: Weapon | None = None,
    count: int = 1,
    *,
    seen: bool = True,
    taken: Collection[str] = (),
) -> list[Npc]:
    """The NPCs that a command names: by a level, or by someone of the cast. A single one with a name is remembered.

    Several, or another name, make fresh NPCs after that model. ``seen`` is false for a secret roll. A fresh NPC whose
    name is ``taken`` gets a number.
    """
    given = clean_line(name or "")
    if isinstance(model, Npc):
        if count == 1 and fold(given or model.name) == model.key:
            return [_recall(ctx, model, model.level, weapon, seen)]
        fresh = Npc(name=given or model.name, level=model.level, weapon=weapon or model.weapon, sang=model.sang)
    else:
        fresh = Npc(name=given or text(ctx.language, "npc"), level=model, weapon=weapon)
    require_name(fresh.name)
    if count > 1 or fresh.key in map(fold, [*taken, *map(stem, taken)]):
        return [replace(fresh, name=each) for each in numbered(fresh.name, count, taken)]
    return [_remember(ctx, fresh, seen) if given and ctx.work.server.id else fresh]


def require_count(count: int) -> None:
    """Of the NPCs in one roll, or on one side of a confrontation."""
    require(1 <= count <= MAX_NPCS, "npc-count", most=MAX_NPCS)


def numbered(name: str, count: int, taken: Collection[str] = ()) -> list[str]:
    """``Russe 1``, ``Russe 2``..., after the highest number that is taken."""
    used = set(map(fold, taken))
    numbers = [int(found[2]) for each in taken if (found := _NUMBERED.fullmatch(each)) and fold(found[1]) == fold(name)]
    last = max(numbers, default=int(fold(name) in used))
    names = (f"{name} {number}" for number in itertools.count(last + 1))
    return list(itertools.islice((each for each in names if fold(each) not in used), count))


def stem(name: str) -> str:
    """``Russe``, of ``Russe 2``."""
    return found[1] if (found := _NUMBERED.fullmatch(name)) else name


def set_wounds(ctx: Context, npc: Npc, wounds: int) -> None:
    """In the cast, and in every open fight that it is in."""
    if wounds != npc.wounds:
        ctx.work.put(replace(npc, wounds=wounds))
    _change_in_fights(ctx, npc, wounds=wounds)


def revise(ctx: Context, before: Npc, after: Npc) -> None:
    """What has changed of its figures changes in every open fight too."""
    ctx.work.put(after)
    if after.level is not before.level:
        _change_in_fights(ctx, after, npc=after.level)
    if after.weapon != before.weapon:
        _change_in_fights(ctx, after, weapon=after.weapon, aptitude=attack_aptitude(after.weapon))
    if after.sang != before.sang:
        _change_in_fights(ctx, after, sang=after.sang)


def heal_all(ctx: Context) -> None:
    """Wounds last until the scenario ends."""
    for npc in [each for each in ctx.cast.values() if each.wounds]:
        set_wounds(ctx, npc, 0)


def _recall(ctx: Context, npc: Npc, level: NpcLevel, weapon: Weapon | None, seen: bool) -> Npc:
    """A level or a weapon given with its name holds for this scene only."""
    if seen and (shown := npc.seen_at(ctx.actor.rights.venue())) != npc:
        ctx.work.put(npc := shown)
    return replace(npc, level=level, weapon=weapon or npc.weapon)


def _remember(ctx: Context, fresh: Npc, seen: bool) -> Npc:
    earlier = called(ctx, fresh.name)
    if earlier and earlier.prepared:
        return _recall(ctx, earlier, fresh.level, fresh.weapon, seen)
    if earlier:  # the fresh one takes its record, and it fights on without one
        _change_in_fights(ctx, earlier, cast=0)
    elif len(ctx.cast) >= MAX_CAST or notation.find_level(fresh.name):
        return fresh
    npc = replace(fresh, id=earlier.id if earlier else ctx.work.new_id(Npc))
    ctx.work.put(npc := npc.seen_at(ctx.actor.rights.venue()) if seen else npc)
    return npc


def _change_in_fights(ctx: Context, npc: Npc, /, **changes: object) -> None:
    for fight in [each for each in ctx.work.all(FightCard).values() if each.is_open]:
        for seat in (seat for seat, each in fight.seats.items() if each.cast == npc.id):
            ctx.work.put(fight.with_fighter(seat, **changes))
