"""A Magister's sheet, and what must always hold of it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from .aptitudes import Aptitude
from .dice import Pool
from .errors import RuleError, require
from .names import fold
from .vitals import Vitals
from .weapons import Weapon

MAX_APTITUDE = 6
MAX_LEVEL = 3
MAX_NAME = 60
MAX_TEXT = 1000
MAX_SPECIALITIES = 40
MAX_ATOUTS = 20
MAX_NUMBER = 9999  # of Évolution or Obscur; the book has no limit, but a sheet's field does

PUBLIC_TEXTS = ("family", "keywords", "situation", "occupation")
SECRET_TEXTS = ("objective", "imago", "ancora", "notes")
AGREED_TEXTS = ("imago", "ancora")  # the book asks for the Orator's agreement on these


def require_name(name: str) -> None:
    if not name.strip():
        raise RuleError("name-empty")
    if len(name) > MAX_NAME:
        raise RuleError("name-too-long", most=MAX_NAME)


@dataclass(frozen=True, slots=True)
class Speciality:
    name: str
    aptitude: Aptitude
    level: int

    def __post_init__(self) -> None:
        require_name(self.name)
        if not 1 <= self.level <= MAX_LEVEL:
            raise RuleError("level-range", name=self.name, most=MAX_LEVEL)


@dataclass(frozen=True, slots=True)
class Atout:
    name: str
    speciality: str
    level: int
    dormant: bool = False  # until the next scenario

    def __post_init__(self) -> None:
        require_name(self.name)
        require_name(self.speciality)
        if not 1 <= self.level <= MAX_LEVEL:
            raise RuleError("level-range", name=self.name, most=MAX_LEVEL)


@dataclass(frozen=True, slots=True)
class Character:
    name: str
    aptitudes: dict[Aptitude, int]
    specialities: tuple[Speciality, ...] = ()
    atouts: tuple[Atout, ...] = ()
    vitals: Vitals = field(default_factory=Vitals)
    evolution: int = 0
    atout_points: int = 0  # freed by a lost or lowered Atout
    family: str = ""
    keywords: str = ""
    situation: str = ""
    occupation: str = ""
    objective: str = ""
    imago: str = ""
    ancora: str = ""
    notes: str = ""  # equipment, rituals, séquelles
    weapon: Weapon | None = None  # the usual one, which a fight starts with
    portrait: str = ""  # the address of a picture

    def __post_init__(self) -> None:
        require_name(self.name)
        for text in PUBLIC_TEXTS + SECRET_TEXTS:
            require(len(getattr(self, text)) <= MAX_TEXT, "text-too-long", field=text, most=MAX_TEXT)
        if self.weapon:
            Pool(self.weapon.dice, self.weapon.rerolls)  # within the same limits
        require(min(self.evolution, self.atout_points) >= 0, "negative-counter")
        for aptitude in Aptitude:
            require(aptitude in self.aptitudes, "aptitude-missing", aptitude=aptitude)
            require(0 <= self.aptitudes[aptitude] <= MAX_APTITUDE, "aptitude-range", aptitude=aptitude)
        require(len(self.specialities) <= MAX_SPECIALITIES, "too-many-specialities", most=MAX_SPECIALITIES)
        require(len(self.atouts) <= MAX_ATOUTS, "too-many-atouts", most=MAX_ATOUTS)
        require_distinct(self.specialities, "listed-twice")
        require_distinct(self.atouts, "atouts-same-name")
        for each in self.specialities:
            if each.level > (dice := self.aptitudes[each.aptitude]):
                values = {"name": each.name, "level": each.level, "aptitude": each.aptitude, "dice": dice}
                raise RuleError("speciality-above-aptitude", **values)

    def specialities_of(self, aptitude: Aptitude) -> list[Speciality]:
        return [each for each in self.specialities if each.aptitude is aptitude]


def require_distinct(named: Iterable[Speciality | Atout], code: str) -> None:
    seen = set()
    for each in named:
        if (key := fold(each.name)) in seen:
            raise RuleError(code, name=each.name)
        seen.add(key)
