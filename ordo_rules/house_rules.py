"""The rulings that a table may change."""

from dataclasses import dataclass

STANDARD_APTITUDE_POINTS = 35
MIN_APTITUDE_POINTS = 10  # 1D in each
MAX_APTITUDE_POINTS = 60  # 6D in each
MAX_SPECIALITY_POINTS = 300
MAX_ATOUT_POINTS = 60


@dataclass(frozen=True, slots=True)
class HouseRules:
    obscur_after_throw: bool = True
    hold_difficulty: bool = False  # a difficulty pushed above 4 stays at 4 instead of failing
    damage_explodes: bool = False
    aptitude_points: int = STANDARD_APTITUDE_POINTS
    speciality_points: int = 30
    atout_points: int = 5


STANDARD = HouseRules()
