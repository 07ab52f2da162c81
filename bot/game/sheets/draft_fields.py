"""A sheet as the text of form fields, and back, with every problem named."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from bot.game.shared import notation
from bot.game.shared.actions import Form
from bot.game.shared.names import match
from bot.game.shared.texts import clean_line, clean_text
from bot.model.magister import GAUGES
from bot.model.phrases import term
from ordo_rules.aptitudes import SAMPLE_SPECIALITIES, Aptitude, sample_named
from ordo_rules.character import MAX_NAME, PUBLIC_TEXTS, SECRET_TEXTS, Atout, Character, Speciality
from ordo_rules.errors import RuleError, require
from ordo_rules.health import corrected
from ordo_rules.names import fold

T = TypeVar("T")

_APTITUDES = tuple(aptitude.value for aptitude in Aptitude)
_SAMPLES = list(SAMPLE_SPECIALITIES)
SAMPLES = {"samples-1": _SAMPLES[:15], "samples-2": _SAMPLES[15:]}  # a menu holds 25 options

TEXTS = ("name", *PUBLIC_TEXTS, *SECRET_TEXTS)
SECTIONS = {  # a form holds five fields
    "identity": ("name", *PUBLIC_TEXTS),
    "aptitudes-1": _APTITUDES[:5],
    "aptitudes-2": _APTITUDES[5:],
    "specialities": (*SAMPLES, "specialities"),
    "secrets": ("atouts", *SECRET_TEXTS),
    "gauges": GAUGES,
}

_LONGEST_LINE = 200
_LEVEL = re.compile(r"(.*?)[\s:,]+([0-9]{1,2})\s*R?(\s*\([^()]*\))?", re.IGNORECASE)
_LAST_BRACKETS = re.compile(r"(.+?)\s*\(((?:[^()]|\([^()]*\))*)\)")


@dataclass
class Reading:
    """What could be understood of the fields. ``sheet`` is there only if it breaks no rule of a sheet."""

    aptitudes: dict[Aptitude, int] = field(default_factory=dict)
    specialities: list[Speciality] = field(default_factory=list)
    atouts: list[Atout] = field(default_factory=list)
    sheet: Character | None = None
    problems: list[RuleError] = field(default_factory=list)

    @contextmanager
    def noting(self) -> Iterator[None]:
        try:
            yield
        except RuleError as problem:
            self.problems.append(problem)


def written(sheet: Character) -> Form:
    specialities = [f"{each.name} ({each.aptitude.label}) {each.level}R" for each in sheet.specialities]
    return {
        **{name: getattr(sheet, name) for name in TEXTS},
        **{aptitude.value: str(dice) for aptitude, dice in sheet.aptitudes.items()},
        **dict.fromkeys(SAMPLES, ""),
        "specialities": "\n".join(specialities),
        "atouts": "\n".join(f"{each.name} ({each.speciality}) {each.level}R" for each in sheet.atouts),
        **{name: str(getattr(sheet if name == "evolution" else sheet.vitals, name)) for name in GAUGES},
    }


def read(base: Character, changed: Form) -> Reading:
    """``base`` with the changed fields. The others are never turned into text, so nothing can be lost on the way."""
    reading = Reading(dict(base.aptitudes), list(base.specialities), list(base.atouts))
    for aptitude in Aptitude:
        if aptitude.value in changed:
            with reading.noting():
                reading.aptitudes[aptitude] = notation.number(changed[aptitude.value], aptitude)
    if "specialities" in changed:
        reading.specialities = _lines(reading, changed["specialities"], _speciality)
    typed = {fold(each.name) for each in reading.specialities}
    picked = [name for key in SAMPLES for name in changed.get(key, "").splitlines() if name in SAMPLE_SPECIALITIES]
    for name in picked:
        if fold(name) not in typed:
            reading.specialities.append(Speciality(name, SAMPLE_SPECIALITIES[name], 1))
    if "atouts" in changed:
        dormant = {fold(each.name) for each in base.atouts if each.dormant}
        atouts = _lines(reading, changed["atouts"], _atout)
        reading.atouts = [replace(each, dormant=fold(each.name) in dormant) for each in atouts]
    with reading.noting():
        reading.sheet = _assemble(base, changed, reading)
    return reading


def _assemble(base: Character, changed: Form, reading: Reading) -> Character:
    texts: dict[str, Any] = {name: clean_text(changed[name]) for name in TEXTS if name in changed}
    if "name" in changed:
        texts["name"] = clean_line(changed["name"])
    numbers = {name: notation.number(changed[name], term(f"gauge-{name}")) for name in GAUGES if name in changed}
    return replace(
        base,
        aptitudes=reading.aptitudes,
        specialities=tuple(reading.specialities),
        atouts=tuple(reading.atouts),
        evolution=numbers.pop("evolution", base.evolution),
        vitals=corrected(base.vitals, **numbers),
        **texts,
    )


def _lines(reading: Reading, text: str, parse: Callable[[str], T]) -> list[T]:
    found = []
    for line in filter(None, map(clean_line, text.splitlines())):
        with reading.noting():
            require(len(line) <= _LONGEST_LINE, "typed-too-long", most=_LONGEST_LINE)
            found.append(parse(line.lstrip("-•· ") or line))
    return found


def _split(line: str) -> tuple[str, str, str, int]:
    """``Name (detail) 2R`` as the text without its level, the name, the detail and the level, which is 1 if absent."""
    levelled = _LEVEL.fullmatch(line)
    text, level = (levelled[1] + (levelled[3] or ""), int(levelled[2])) if levelled else (line, 1)
    detailed = _LAST_BRACKETS.fullmatch(text)
    name, detail = (detailed[1], detailed[2].strip()) if detailed else (text, "")
    return text, name, detail, level


def _speciality(line: str) -> Speciality:
    text, name, aptitude, level = _split(line)
    if sample := sample_named(text):
        return Speciality(sample, SAMPLE_SPECIALITIES[sample], level)
    require(aptitude, "speciality-needs-aptitude", name=name[:MAX_NAME])
    return Speciality(name, match(aptitude, notation.APTITUDES, "aptitude-key"), level)


def _atout(line: str) -> Atout:
    _, name, speciality, level = _split(line)
    require(speciality, "atout-needs-speciality", name=name[:MAX_NAME])
    return Atout(name, speciality, level)
