"""The sheet file: JSON as ``/character export`` writes it, and as people save or type it."""

import json
import re

from pydantic import (
    ValidationError,
)
from pydantic.json_schema import GenerateJsonSchema

from bot.core.reading import notation
from bot.core.reading.texts import clean_line, https_link, unhidden
from bot.model.phrases import term
from ordo_rules.aptitudes import Aptitude
from ordo_rules.character import (
    MAX_NAME,
    PUBLIC_TEXTS,
    SECRET_TEXTS,
    Atout,
    Character,
    Speciality,
)
from ordo_rules.errors import RuleError, require
from ordo_rules.health import MAX_AGONY_ATTEMPTS
from ordo_rules.vitals import FULL_SANG, State, Vitals

from .sheet_schema import AtoutEntry, SheetFile, SpecialityEntry, without_repeats

MAX_BYTES = 256 * 1024

_FENCED = re.compile(r"(\s*)```(?:json)?(.*)```", re.DOTALL | re.IGNORECASE)

# Written only when set.
_EXTRAS = ("notes", "weapon", "portrait", "atout_points", "untreated_wounds", "rest_hours", "agony_attempts", "dormant")


def require_size(size: int) -> None:
    require(size <= MAX_BYTES, "file-too-large", most=MAX_BYTES // 1024)


def unfenced(text: str) -> str:
    """Without the Markdown fence around it. Its lines keep their numbers."""
    found = _FENCED.fullmatch(text.rstrip())
    return found[1] + found[2] if found else text


def read(content: bytes, name: str | None = None) -> Character:
    """With ``name``, the character takes that one."""
    require_size(len(content))
    require(content.strip(), "file-empty")
    try:
        text = unfenced(content.decode(json.detect_encoding(content), "surrogatepass"))
        file = SheetFile.model_validate(json.loads(text, object_pairs_hook=without_repeats))
    except ValidationError as invalid:
        raise _refusal(invalid) from None
    except json.JSONDecodeError as broken:
        raise RuleError("file-not-json", line=broken.lineno, column=broken.colno) from None
    except UnicodeDecodeError:
        raise RuleError("file-encoding") from None
    except (RecursionError, ValueError):
        raise RuleError("file-not-a-sheet") from None
    return _character(file.model_copy(update={"name": clean_line(name)}) if name else file)


def write(sheet: Character) -> bytes:
    vitals = sheet.vitals
    file = SheetFile(
        name=sheet.name,
        **{field: getattr(sheet, field) for field in PUBLIC_TEXTS + SECRET_TEXTS},
        weapon=notation.weapon_text(sheet.weapon) if sheet.weapon else "",
        portrait=sheet.portrait,
        aptitudes={aptitude.value: sheet.aptitudes[aptitude] for aptitude in Aptitude},
        specialities=[SpecialityEntry.model_validate(each, from_attributes=True) for each in sheet.specialities],
        atouts=[AtoutEntry.model_validate(each, from_attributes=True) for each in sheet.atouts],
        obscur=vitals.obscur,
        obscur_max=vitals.obscur_max,
        sang=vitals.sang,
        sang_sacrificed=vitals.sacrificed,
        evolution=sheet.evolution,
        state=vitals.state,
        atout_points=sheet.atout_points,
        untreated_wounds=vitals.untreated,
        rest_hours=vitals.rested,
        agony_attempts=vitals.agony or 0,
    ).model_dump(mode="json")
    for entry in (file, *file["atouts"]):
        for key in [key for key in _EXTRAS if key in entry and not entry[key]]:
            del entry[key]
    return (json.dumps(file, ensure_ascii=False, indent=2) + "\n").encode()


def schema() -> str:
    """The text of ``docs/sheet.schema.json``."""
    described = {"$schema": GenerateJsonSchema.schema_dialect} | SheetFile.model_json_schema()
    return json.dumps(described, ensure_ascii=False, indent=2) + "\n"


def _character(file: SheetFile) -> Character:
    aptitudes: dict[Aptitude, int] = {}
    for name, dice in file.aptitudes.items():
        aptitude = notation.aptitude(name)
        require(aptitude not in aptitudes, "listed-twice", name=aptitude)
        aptitudes[aptitude] = dice
    return Character(
        name=unhidden(file.name),
        aptitudes={aptitude: aptitudes[aptitude] for aptitude in Aptitude if aptitude in aptitudes},
        specialities=tuple(
            Speciality(unhidden(each.name, "specialities"), notation.aptitude(each.aptitude), each.level)
            for each in file.specialities
        ),
        atouts=tuple(
            Atout(unhidden(each.name, "atouts"), unhidden(each.speciality, "atouts"), each.level, each.dormant)
            for each in file.atouts
        ),
        vitals=_vitals(file),
        evolution=file.evolution,
        atout_points=file.atout_points,
        weapon=notation.usual_weapon(file.weapon or ""),
        portrait=https_link(file.portrait or ""),
        **{field: unhidden(getattr(file, field), field) for field in PUBLIC_TEXTS},
        **{field: getattr(file, field) for field in SECRET_TEXTS},
    )


def _vitals(file: SheetFile) -> Vitals:
    """Gauges default to full, and must agree with the state if one is given."""
    dying = file.state in (State.AGONY, State.DEAD)
    vitals = Vitals(
        obscur=file.obscur_max if file.obscur is None else file.obscur,
        obscur_max=file.obscur_max,
        sang=(0 if dying else FULL_SANG - file.sang_sacrificed) if file.sang is None else file.sang,
        sacrificed=file.sang_sacrificed,
        untreated=file.untreated_wounds,
        rested=file.rest_hours,
        agony=max(file.agony_attempts, 1) if file.state is State.AGONY else None,
        dead=file.state is State.DEAD,
    )
    most_attempts = MAX_AGONY_ATTEMPTS if vitals.agony else 0
    require(file.state in (None, vitals.state) and file.agony_attempts <= most_attempts, "state-mismatch")
    return vitals


def _refusal(invalid: ValidationError) -> RuleError:
    """An unknown key comes first: it is often the typo behind a missing one."""
    error = min(invalid.errors(include_input=False), key=lambda each: each["type"] != "extra_forbidden")
    steps = [str(step + 1) if isinstance(step, int) else clean_line(step[:MAX_NAME]) for step in error["loc"]]
    if not steps or steps[0] == "format":
        return RuleError("file-not-a-sheet")
    if error["type"] == "too_long":
        return RuleError(f"too-many-{steps[0]}", most=error["ctx"]["max_length"])
    code = {"extra_forbidden": "file-unknown-key", "missing": "file-missing-key"}.get(error["type"], "file-bad-value")
    expected = {
        "int_type": "number",
        "greater_than_equal": "number",
        "less_than_equal": "number",
        "string_type": "text",
    }
    return RuleError(
        "file-version" if steps[0] == "version" else code,
        path=" › ".join(steps),
        expected=term(f"expected-{expected.get(error['type'], 'state' if steps[0] == 'state' else 'other')}"),
    )
