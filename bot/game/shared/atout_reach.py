"""Finding an Atout by its name."""

from bot.model.magister import Magister
from ordo_rules.character import Atout

from . import roster
from .context import Context
from .names import match


def within_reach(ctx: Context, character: str | None) -> dict[str, tuple[Magister, Atout]]:
    """An Orator who names no character reaches every Atout: their own by its name, others' as "Papa (Livia)"."""
    own = roster.active(ctx, ctx.user) if character is None and ctx.is_orator else roster.acting(ctx, character)
    found = {atout.name: (own, atout) for atout in own.sheet.atouts} if own else {}
    if character is None and ctx.is_orator:
        others = (each for each in roster.everyone(ctx) if each is not own)
        found |= {f"{atout.name} ({each.sheet.name})": (each, atout) for each in others for atout in each.sheet.atouts}
    return found


def find(ctx: Context, name: str, character: str | None) -> tuple[Magister, Atout]:
    return match(name, within_reach(ctx, character), "atout")
