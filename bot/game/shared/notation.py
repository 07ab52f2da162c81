"""What people type to name a roll or a weapon: ``écoute``, ``Savoir-faire/4``, ``4D 2R``, ``pistolet``."""

import re
import unicodedata
from dataclasses import dataclass

from ordo_rules.aptitudes import SAMPLE_SPECIALITIES, Aptitude, sample_named
from ordo_rules.character import Character, Speciality
from ordo_rules.checks import EASY, IMPOSSIBLE
from ordo_rules.dice import Pool
from ordo_rules.errors import RuleError, require
from ordo_rules.names import fold
from ordo_rules.weapons import WEAPONS, Weapon

from .names import match

MAX_TYPED = 100

APTITUDES = {aptitude.label: aptitude for aptitude in Aptitude}

_DIFFICULTY = re.compile(r"(?:/|\bdifficult[yeé]\s*[:=]?)\s*(-?[0-9]+)\s*$", re.IGNORECASE)
_POOL = re.compile(r"([0-9]+)\s*D(?:6(?![0-9]*\s*R))?[\s,+]*(?:\(?\s*([0-9]+)\s*R\s*\)?)?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Named:
    """An Aptitude, perhaps named through one of its Spécialités."""

    aptitude: Aptitude
    speciality: Speciality | None = None


_BARE = {name: Named(aptitude) for name, aptitude in APTITUDES.items()}
_EXACT = {fold(name): each for name, each in _BARE.items()}  # most rolls, found without a search
_SAMPLES = {name: Named(aptitude) for name, aptitude in SAMPLE_SPECIALITIES.items()}


def split_difficulty(typed: str, difficulty: int | None) -> tuple[str, int | None]:
    """Discord's client may leave a trailing ``difficulty:2`` inside the text."""
    typed = _bounded(typed)
    if found := _DIFFICULTY.search(typed):
        written = int(found[1])
        require(difficulty in (None, written), "two-difficulties")
        typed, difficulty = typed[: found.start()].strip(), written
    require(difficulty is None or EASY <= difficulty <= IMPOSSIBLE, "difficulty-range")
    return typed, difficulty


def pool(typed: str) -> Pool | None:
    found = _POOL.fullmatch(_bounded(typed))
    return Pool(int(found[1]), int(found[2] or 0)) if found else None


def rollable(sheet: Character | None) -> dict[str, Named]:
    """The Aptitudes, the character's Spécialités, then the book's, which roll their Aptitude with no reroll."""
    own = {each.name: Named(each.aptitude, each) for each in sheet.specialities} if sheet else {}
    held = {sample_named(name): each for name, each in own.items()}  # a sheet may say Réseau for Réseau de contacts
    samples = {name: held.get(name, each) for name, each in _SAMPLES.items() if name not in own}
    return _BARE | own | samples | _BARE


def named(typed: str, sheet: Character | None = None, speciality: str | None = None) -> Named:
    found = _EXACT.get(fold(typed)) or match(typed, rollable(sheet), "aptitude")
    if speciality is None or sheet is None:
        return found
    chosen = speciality_of(sheet, speciality)
    require(found.speciality in (None, chosen), "one-speciality")
    return Named(found.aptitude, chosen)


def speciality_of(sheet: Character, typed: str) -> Speciality:
    return match(typed, {each.name: each for each in sheet.specialities}, "speciality")


def weapon(typed: str) -> Weapon:
    """A weapon of the table, or an unlisted one such as ``3D 1R``."""
    if (unlisted := pool(typed)) is None:
        return match(typed, WEAPONS, "weapon")
    require(unlisted.dice, "amount-not-positive")
    return Weapon("", unlisted.dice, unlisted.rerolls)


def number(typed: str, field: object) -> int:
    """A whole number, with or without its D or R."""
    if found := re.fullmatch(r"([0-9]{1,4})\s*[DR]?", _bounded(typed), re.IGNORECASE):
        return int(found[1])
    raise RuleError("not-a-number", field=field)


def _bounded(typed: str) -> str:
    require(len(typed) <= MAX_TYPED, "typed-too-long", most=MAX_TYPED)
    return unicodedata.normalize("NFKC", typed).strip()
