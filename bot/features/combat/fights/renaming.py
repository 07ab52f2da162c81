"""Correct the name of NPCs who are fighting."""

from dataclasses import replace

from bot.core.context import Context
from bot.core.reading import notation
from bot.core.reading.texts import clean_line, unhidden
from bot.features.cast import npcs
from bot.features.combat.records.fights import FightCard
from bot.model.people import Who
from ordo_rules.character import require_name
from ordo_rules.errors import require
from ordo_rules.names import fold


def renamed(ctx: Context, fight: FightCard, seats: list[int], typed: str) -> FightCard:
    """Several keep their numbers. One of the cast is renamed there too, and none takes the name of another."""
    require_name(given := unhidden(clean_line(typed)))
    require(not notation.find_level(given), "npc-named-like-a-level", name=given)
    for seat in seats:
        fighter = fight.seats[seat]
        number = fighter.who.name.removeprefix(npcs.stem(fighter.who.name)) if len(seats) > 1 else ""
        require_name(name := given + number)
        others = (each.who.name for key, each in fight.seats.items() if key != seat)
        require(fold(name) not in map(fold, others), "already-fighting", who=Who(0, name))
        own = ctx.cast.get(fighter.cast)
        require(npcs.called(ctx, name) in (None, own), "name-of-another-npc", who=Who(0, name))
        if own:
            npcs.revise(ctx, own, replace(own, name=name))
        fight = fight.with_fighter(seat, who=Who(0, name))
    return fight
