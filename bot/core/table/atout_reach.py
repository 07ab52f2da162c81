"""Finding an Atout by its name."""

from bot.core.context import Context
from bot.core.reading import notation
from bot.core.reading.names import has_details, pick
from bot.model.magister import Magister
from ordo_rules.atouts import ATOUT_DICE
from ordo_rules.character import Atout
from ordo_rules.errors import require
from ordo_rules.names import fold

from . import roster


def within_reach(ctx: Context, character: str | None) -> dict[str, tuple[Magister, Atout]]:
    """An Orator who names no character reaches every Atout: their own by its name, others' as "Papa (Livia)"."""
    own = roster.active(ctx, ctx.user) if character is None and ctx.is_orator else roster.acting(ctx, character)
    found = {atout.name: (own, atout) for atout in own.sheet.atouts} if own else {}
    if character is None and ctx.is_orator:
        others = (each for each in roster.everyone(ctx) if each is not own)
        found |= {f"{atout.name} ({each.sheet.name})": (each, atout) for each in others for atout in each.sheet.atouts}
    return found


def find(ctx: Context, name: str, character: str | None) -> tuple[Magister, Atout]:
    """A label's figures may be outdated, but someone who types ``papa 3R`` means them."""
    reached = within_reach(ctx, character)
    key = pick(ctx, name, {each: each for each in reached}, "atout")
    magister, atout = reached[key]
    if not (fold(key).startswith(fold(name)) or has_details(name, key)):
        agrees = notation.figures_agree(name, ATOUT_DICE, atout.level)
        require(agrees, "other-atout-level", name=atout.name, dice=ATOUT_DICE, level=atout.level)
    return magister, atout
