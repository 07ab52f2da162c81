"""Falls, collisions, fire and asphyxia."""

from dataclasses import dataclass, replace
from enum import StrEnum

from .aptitudes import Aptitude
from .checks import HARDEST, IMPOSSIBLE
from .errors import require
from .house_rules import STANDARD, HouseRules

METRES_PER_STEP = 3
MAX_FALL = 1000
SPEED_STEPS = (20, 50, 90, 130)  # km/h, for 1R to 4R


class Hazard(StrEnum):
    FALL = "fall"
    COLLISION = "collision"
    FIRE = "fire"
    ASPHYXIA = "asphyxia"


class Vehicle(StrEnum):
    VELO = "velo"
    MOTO = "moto"
    VOITURE = "voiture"
    BUS = "bus"
    CAMION = "camion"


class Fire(StrEnum):
    TORCHE = "torche"
    FEU_DE_CAMP = "feu-de-camp"
    MOLOTOV = "molotov"
    INCENDIE = "incendie"


VEHICLE_DICE = {Vehicle.VELO: 1, Vehicle.MOTO: 2, Vehicle.VOITURE: 3, Vehicle.BUS: 4, Vehicle.CAMION: 4}
FIRE_DICE = {Fire.TORCHE: 1, Fire.FEU_DE_CAMP: 2, Fire.MOLOTOV: 3, Fire.INCENDIE: 4}


@dataclass(frozen=True, slots=True)
class Exposure:
    """One moment of a hazard: its damage, and the roll that cancels it if there is one."""

    hazard: Hazard
    dice: int
    rerolls: int = 0
    save: Aptitude | None = None
    difficulty: int = 0
    seconds: int = 0  # since it began, for the hazards that last

    @property
    def lasts(self) -> bool:
        return self.hazard in (Hazard.FIRE, Hazard.ASPHYXIA)

    def save_for(self, *, conscious: bool) -> Aptitude | None:
        """The unconscious make no Aptitude roll, and so get no save."""
        return self.save if conscious else None


def fall(metres: float) -> Exposure:
    """1D and 1R for each whole 3 m, cancelled by Agir at as much. Ruling: above difficulty 4 there is no save."""
    require(metres <= MAX_FALL, "fall-too-high", most=MAX_FALL)
    require(metres >= METRES_PER_STEP, "fall-harmless", least=METRES_PER_STEP)
    steps = int(metres // METRES_PER_STEP)
    return Exposure(Hazard.FALL, steps, steps, Aptitude.AGIR if steps <= HARDEST else None, steps)


def collision(vehicle: Vehicle, speed: int | None = None) -> Exposure:
    """On foot, Agir dodges. Ruling: aboard, at ``speed``, nothing does, and the highest step reached gives the R."""
    dice = VEHICLE_DICE[vehicle]
    if speed is None:
        return Exposure(Hazard.COLLISION, dice, 0, Aptitude.AGIR, dice)
    return Exposure(Hazard.COLLISION, dice, sum(speed >= step for step in SPEED_STEPS))


def fire(size: Fire) -> Exposure:
    return Exposure(Hazard.FIRE, FIRE_DICE[size])


def asphyxia() -> Exposure:
    """After 30 s without air: Endurer/1, or 1D."""
    return Exposure(Hazard.ASPHYXIA, 1, 0, Aptitude.ENDURER, 1, seconds=30)


def escalate(exposure: Exposure, *, saved: bool = False, rules: HouseRules = STANDARD) -> Exposure:
    """Ten seconds later. Fire gains 1R. Asphyxia gains 1D and a difficulty, saved or not, and 1R after a failure."""
    require(exposure.lasts, "hazard-over")
    later = replace(exposure, seconds=exposure.seconds + 10)
    if exposure.hazard is Hazard.FIRE:
        return replace(later, rerolls=exposure.rerolls + 1)
    step = exposure.dice + 1
    difficulty = min(step, HARDEST if rules.hold_difficulty else IMPOSSIBLE)
    return replace(later, dice=step, rerolls=exposure.rerolls + (not saved), difficulty=difficulty)
