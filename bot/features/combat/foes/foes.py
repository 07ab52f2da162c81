"""The foes that a text such as ``6 Russe faible batte, Viktor fort poignard`` brings into a fight."""

from collections.abc import Collection
from dataclasses import dataclass

from bot.core.context import Context
from bot.core.reading.names import is_same
from bot.core.reading.texts import clean_line, clean_text, unhidden
from bot.features.cast import npcs, summoning
from bot.features.combat.records.foe_lists import FoeRow
from bot.model.cast import Npc
from ordo_rules import tours
from ordo_rules.errors import require
from ordo_rules.npcs import NpcLevel
from ordo_rules.weapons import Weapon

from . import lists
from .reading import Cast, filled, typed_rows

MAX_FOES_TEXT = 2500

_ECHOED = 60  # characters


@dataclass(frozen=True, slots=True)
class Group:
    count: int
    model: NpcLevel | Npc
    name: str = ""
    weapon: Weapon | None = None

    @property
    def called(self) -> str:
        return self.model.name if isinstance(self.model, Npc) else self.name


def read(ctx: Context, typed: str) -> list[Group]:
    """An unsure reading opens as a list to correct, whose Confirmer runs the action again. Call this before any die."""
    cast = npcs.known(ctx)
    withheld = npcs.given_away(ctx, cast.values(), typed[:MAX_FOES_TEXT])
    nameable = {name: each for name, each in cast.items() if name not in withheld}
    return [_group(filled(each, cast), cast) for each in lists.confirmed(ctx) or sure_rows(typed, nameable)]


def sure_rows(typed: str, cast: Cast) -> list[FoeRow]:
    require(len(typed) <= MAX_FOES_TEXT, "typed-too-long", most=MAX_FOES_TEXT)
    rows = typed_rows(text := unhidden(clean_text(typed)), cast)
    understood = any(each.name or each.level or each.weapon for each in rows)
    require(understood or not text, "foe-unread", typed=clean_line(text)[:_ECHOED])
    tours.require_room(0, len(rows))
    whole = [filled(each, cast) for each in rows]
    if not all(each.is_sure for each in whole):
        raise lists.Unsure(rows, cast)
    return whole


def summon(ctx: Context, groups: list[Group], taken: Collection[str]) -> list[Npc]:
    """No two in a fight share a name, and namesakes of one list are one numbered group."""
    found: list[Npc] = []
    for group in groups:
        names = [*taken, *(each.name for each in found)]
        several = bool(group.called) and sum(is_same(group.called, each.called) for each in groups) > 1
        found += summoning.summon(ctx, group.model, group.name, group.weapon, group.count, taken=names, several=several)
    return found


def _group(row: FoeRow, cast: Cast) -> Group:
    assert row.count and row.level
    if (npc := cast.get(row.name)) and npc.level is row.level:
        return Group(row.count, npc, weapon=row.weapon)
    return Group(row.count, row.level, row.name, row.weapon)
