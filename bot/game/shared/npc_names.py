"""The names of a group of NPCs."""

from bot.i18n import text
from bot.model.people import Who
from ordo_rules.character import require_name
from ordo_rules.errors import require
from ordo_rules.npcs import MAX_NPCS

from .context import Context
from .texts import clean_line


def npc_names(ctx: Context, name: str | None, count: int) -> list[Who]:
    require(1 <= count <= MAX_NPCS, "npc-count", most=MAX_NPCS)
    name = clean_line(name or "") or text(ctx.language, "npc")
    require_name(name)
    return [Who(0, name if count == 1 else f"{name} {number + 1}") for number in range(count)]
