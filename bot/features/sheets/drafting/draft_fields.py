"""A sheet as the text of form fields, and back, with every problem named."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from bot.core.actions import Form
from bot.core.reading import notation
from bot.core.reading.texts import clean_line, clean_link, clean_text, unhidden
from bot.features.sheets import sheet_lists
from bot.model.magister import GAUGES
from bot.model.phrases import term
from ordo_rules.aptitudes import SAMPLE_SPECIALITIES, Aptitude
from ordo_rules.character import PUBLIC_TEXTS, SECRET_TEXTS, Atout, Character, Speciality
from ordo_rules.errors import RuleError
from ordo_rules.health import corrected
from ordo_rules.names import fold

APTITUDES = tuple(aptitude.value for aptitude in Aptitude)
_SAMPLES = list(SAMPLE_SPECIALITIES)
SAMPLES = {"samples-1": _SAMPLES[:15], "samples-2": _SAMPLES[15:]}  # a menu holds 25 options

TEXTS = ("name", *PUBLIC_TEXTS, *SECRET_TEXTS, "weapon", "portrait")
"""What a player may change after creation."""

SECTIONS = {  # a form holds five fields
    "identity": ("name", *PUBLIC_TEXTS),
    "aptitudes-1": APTITUDES[:5],
    "aptitudes-2": APTITUDES[5:],
    "specialities": (*SAMPLES, "specialities"),
    "secrets": ("atouts", *SECRET_TEXTS),
    "extras": ("weapon", "portrait"),
    "gauges": GAUGES,
}

_SPOILER = re.compile(r"\|\|.+\|\|", re.DOTALL)
_READERS: dict[str, Any] = {
    **dict.fromkeys(PUBLIC_TEXTS + SECRET_TEXTS, clean_text),
    "name": clean_line,
    "weapon": lambda typed: notation.usual_weapon(unhidden(typed, "weapon")),
    "portrait": clean_link,
}


@dataclass
class Reading:
    """What could be understood of the fields. ``sheet`` is there only if it breaks no rule of a sheet."""

    aptitudes: dict[Aptitude, int] = field(default_factory=dict)
    specialities: list[Speciality] = field(default_factory=list)
    atouts: list[Atout] = field(default_factory=list)
    texts: dict[str, Any] = field(default_factory=dict)
    sheet: Character | None = None
    problems: list[RuleError] = field(default_factory=list)
    warnings: list[RuleError] = field(default_factory=list)  # they do not keep it from being finished

    @contextmanager
    def noting(self) -> Iterator[None]:
        try:
            yield
        except RuleError as problem:
            self.problems.append(problem)


def written(sheet: Character) -> Form:
    return {
        **{name: getattr(sheet, name) for name in TEXTS},
        "weapon": notation.weapon_text(sheet.weapon) if sheet.weapon else "",
        **{aptitude.value: str(dice) for aptitude, dice in sheet.aptitudes.items()},
        **dict.fromkeys(SAMPLES, ""),
        **{name: sheet_lists.write_all(getattr(sheet, name)) for name in sheet_lists.LISTS},
        **{name: str(getattr(sheet if name == "evolution" else sheet.vitals, name)) for name in GAUGES},
    }


def field_name(name: str) -> object:
    if name in APTITUDES:
        return Aptitude(name)
    return term(f"gauge-{name}" if name in GAUGES else f"field-{name}")


def read(base: Character, changed: Form) -> Reading:
    """``base`` with the changed fields. The others are never turned into text, so nothing can be lost on the way."""
    reading = Reading(dict(base.aptitudes), list(base.specialities), list(base.atouts))
    _read_aptitudes(reading, changed)
    if "specialities" in changed:
        reading.specialities = _listed(reading, "specialities", changed, base)
    typed = {fold(each.name) for each in reading.specialities}
    picked = [name for key in SAMPLES for name in changed.get(key, "").splitlines() if name in SAMPLE_SPECIALITIES]
    for name in picked:
        if fold(name) not in typed:
            reading.specialities.append(Speciality(name, SAMPLE_SPECIALITIES[name], 1))
    if "atouts" in changed:
        dormant = {fold(each.name) for each in base.atouts if each.dormant}
        atouts = _listed(reading, "atouts", changed, base)
        reading.atouts = [replace(each, dormant=each.dormant or fold(each.name) in dormant) for each in atouts]
    for name in TEXTS:
        with reading.noting():
            reading.texts[name] = _READERS[name](changed[name]) if name in changed else getattr(base, name)
    spoiled = (name for name in ("name", *PUBLIC_TEXTS) if _SPOILER.search(changed.get(name, "")))
    reading.problems += [RuleError("hidden-in-public", field=field_name(name)) for name in spoiled]
    if len(reading.aptitudes) == len(Aptitude):
        with reading.noting():
            reading.sheet = _assemble(base, changed, reading)
    return reading


def _read_aptitudes(reading: Reading, changed: Form) -> None:
    """One that a pasted sheet lacks is blank, and takes no default."""
    if missing := [Aptitude(name) for name in APTITUDES if changed.get(name) == ""]:
        reading.problems.append(RuleError("aptitudes-missing", aptitudes=missing, count=len(missing)))
    for aptitude in Aptitude:
        if aptitude in missing:
            del reading.aptitudes[aptitude]
        elif aptitude.value in changed:
            with reading.noting():
                reading.aptitudes[aptitude] = notation.number(changed[aptitude.value], aptitude, of_dice=True)


def _listed(reading: Reading, name: str, changed: Form, base: Character) -> list[Any]:
    values = [item.value for item in sheet_lists.read(name, changed[name], base)]
    reading.problems += [each for each in values if isinstance(each, RuleError)]
    return [each for each in values if not isinstance(each, RuleError)]


def _assemble(base: Character, changed: Form, reading: Reading) -> Character:
    numbers = {name: notation.number(changed[name], field_name(name)) for name in GAUGES if name in changed}
    return replace(
        base,
        aptitudes=reading.aptitudes,
        specialities=tuple(reading.specialities),
        atouts=tuple(reading.atouts),
        evolution=numbers.pop("evolution", base.evolution),
        vitals=corrected(base.vitals, **numbers),
        **reading.texts,
    )
