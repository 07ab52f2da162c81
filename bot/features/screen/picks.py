"""The values of the forms' menus. Each says what it is, so that no pick is read as if it had been typed."""

from collections import Counter

from bot.core.actions import Form
from bot.core.context import Context
from bot.core.table import roster
from bot.core.table.roster import Picked
from bot.features.cast import npcs
from bot.features.presence import scenes
from bot.i18n import text
from ordo_rules.aptitudes import Aptitude
from ordo_rules.errors import require
from ordo_rules.names import fold
from ordo_rules.npcs import NpcLevel

_MAGISTER, _NPC = "magister:", "npc:"


def magisters(ctx: Context) -> dict[str, str]:
    return {f"{_MAGISTER}{each.id}": each.sheet.name for each in roster.living(ctx)}


def targets(ctx: Context) -> dict[str, str]:
    suffix = " " + text(ctx.language, "npc-suffix")
    cast = {_NPC + name: name + suffix * roster.is_taken(ctx, name) for name in npcs.within_reach(ctx)}
    return magisters(ctx) | cast


def specialities(ctx: Context) -> dict[str, str]:
    """Of those who are here. One name may be under several Aptitudes."""
    held = {(each.name, each.aptitude) for magister in scenes.here(ctx) for each in magister.sheet.specialities}
    uses = Counter(fold(name) for name, _ in held)
    return {
        f"{aptitude.value}:{name}": f"{name} ({aptitude.label})" if uses[fold(name)] > 1 else name
        for name, aptitude in sorted(held, key=lambda each: (fold(each[0]), each[0], each[1].value))
    }


def speciality(value: str) -> tuple[str, Aptitude | None]:
    """Its name and its Aptitude. Any other value comes back alone."""
    under, _, name = value.partition(":")
    return next(((name, each) for each in Aptitude if name and each.value == under), (value, None))


def several(ctx: Context, form: Form, field: str) -> Picked | None:
    values = set(form.get(field, "").splitlines())
    picked = Picked(
        tuple(each.id for each in roster.everyone(ctx) if f"{_MAGISTER}{each.id}" in values),
        tuple(name for name in npcs.within_reach(ctx) if _NPC + name in values),
    )
    require(len(picked.magisters) + len(picked.npcs) == len(values), "screen-pick-gone")
    return picked if values else None


def require_npc(ctx: Context, form: Form) -> None:
    """A picked name that is nobody's any more would be read as the start of another."""
    picked = form.get("npc")
    require(not picked or picked in [*NpcLevel, *npcs.within_reach(ctx)], "screen-pick-gone")
