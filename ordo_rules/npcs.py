"""Seconds rôles: characters with a level instead of a sheet."""

from enum import StrEnum

from .character import MAX_APTITUDE
from .checks import Check
from .errors import require

MAX_NPCS = 12  # in one group
MAX_SANG = 99


class NpcLevel(StrEnum):
    FAIBLE = "faible"
    MOYEN = "moyen"
    FORT = "fort"
    TROP_PUISSANT = "trop-puissant"


DICE = {NpcLevel.FAIBLE: 2, NpcLevel.MOYEN: 3, NpcLevel.FORT: 4}
SANG = {NpcLevel.FAIBLE: 2, NpcLevel.MOYEN: 4, NpcLevel.FORT: 6}


def check(level: NpcLevel, difficulty: int | None = None) -> Check:
    """Beaucoup trop puissant succeeds with no dice. Ruling: wounds never raise an NPC's difficulty."""
    return Check(DICE.get(level, 0), difficulty, certain=level is NpcLevel.TROP_PUISSANT)


def forcer(level: NpcLevel) -> int:
    """Ruling: an NPC's level is also its Forcer, and beaucoup trop puissant has the highest."""
    return DICE.get(level, MAX_APTITUDE)


def endurance(level: NpcLevel, sang: int | None = None) -> int | None:
    """The wounds that put it hors de combat: the Sang that the Orator gave it, or else its level's.

    Ruling: the book gives NPCs no figures. Beaucoup trop puissant has none, and never falls by itself.
    """
    return sang or SANG.get(level)


def is_out(level: NpcLevel, wounds: int, sang: int | None = None) -> bool:
    return fells(wounds, endurance(level, sang))


def fells(wounds: int, most: int | None) -> bool:
    """``most`` is its endurance."""
    return most is not None and wounds >= most


def rallied(level: NpcLevel, wounds: int, sang: int | None = None) -> int | None:
    """The Sang of an NPC whom the Orator puts back in. Ruling: it keeps its wounds, and the next one fells it."""
    return wounds + 1 if is_out(level, wounds, sang) else sang


def require_sang(sang: int | None) -> None:
    require(sang is None or 1 <= sang <= MAX_SANG, "npc-sang", most=MAX_SANG)
