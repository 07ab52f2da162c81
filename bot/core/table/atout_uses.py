"""Which Atouts have served this séance, whatever has been renamed, deleted or imported since."""

from collections.abc import Iterable
from dataclasses import replace

from bot.core.context import Context
from bot.model.magister import AtoutUse, Magister
from ordo_rules.character import Atout, Character
from ordo_rules.names import fold


def spend(ctx: Context, magister: Magister, atout: Atout) -> None:
    keys = fold(magister.sheet.name), fold(atout.name), fold(atout.speciality)
    ctx.work.put(AtoutUse(ctx.work.number, ctx.loge.seance_start, magister.owner, magister.id, *keys))


def is_used(ctx: Context, magister: Magister, atout: Atout) -> bool:
    return not unused(ctx, magister, [atout])


def unused(ctx: Context, magister: Magister, atouts: Iterable[Atout]) -> list[Atout]:
    uses = _current(ctx)
    return [each for each in atouts if not (uses and any(_binds(ctx, use, magister, each) for use in uses))]


def follow_renames(ctx: Context, before: Magister, after: Character) -> None:
    """Keep a character's uses under its new name, and under its Atouts' new names."""
    old, new = ([fold(each.name) for each in sheet.atouts] for sheet in (before.sheet, after))
    gone = [name for name in old if name not in new]
    come = [name for name in new if name not in old]
    renamed = dict(zip(gone, come, strict=False))
    taken = {(use.character, use.atout) for use in _current(ctx)}
    for use in _current(ctx):
        moved = replace(use, character=fold(after.name), atout=renamed.get(use.atout, use.atout))
        held = use.holder == before.id and use.character == fold(before.sheet.name)
        if held and (moved.character, moved.atout) not in taken:
            ctx.work.put(moved)


def _binds(ctx: Context, use: AtoutUse, magister: Magister, atout: Atout) -> bool:
    """A deleted character's use passes to its owner's next ones, where a renamed Atout is known by its Spécialité."""
    inherited = use.holder not in ctx.magisters and use.owner == magister.owner
    if use.atout == fold(atout.name):
        return inherited or use.holder == magister.id or use.character == fold(magister.sheet.name)
    if not (inherited and magister.id > use.id and use.speciality == fold(atout.speciality)):
        return False
    return all(fold(each.name) != use.atout for each in magister.sheet.atouts)


def _current(ctx: Context) -> list[AtoutUse]:
    return [use for use in ctx.work.all(AtoutUse).values() if use.seance_start >= ctx.loge.seance_start]
