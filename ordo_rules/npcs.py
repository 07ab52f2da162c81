"""Seconds rôles: characters with a level instead of a sheet."""

from enum import StrEnum

from .character import MAX_APTITUDE
from .checks import Check

MAX_NPCS = 12


class NpcLevel(StrEnum):
    FAIBLE = "faible"
    MOYEN = "moyen"
    FORT = "fort"
    TROP_PUISSANT = "trop-puissant"


DICE = {NpcLevel.FAIBLE: 2, NpcLevel.MOYEN: 3, NpcLevel.FORT: 4}


def check(level: NpcLevel, difficulty: int | None = None) -> Check:
    """Beaucoup trop puissant succeeds with no dice."""
    return Check(DICE.get(level, 0), difficulty, certain=level is NpcLevel.TROP_PUISSANT)


def forcer(level: NpcLevel) -> int:
    """Ruling: an NPC's level is also its Forcer, and beaucoup trop puissant has the highest."""
    return DICE.get(level, MAX_APTITUDE)
