"""The sheet file: JSON as ``/character export`` writes it, and as people save or type it."""

import json
import re
from collections.abc import Callable
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
    model_validator,
)
from pydantic.json_schema import GenerateJsonSchema

from bot.game.shared import notation
from bot.game.shared.texts import clean_line, clean_link, clean_text
from bot.model.phrases import term
from ordo_rules.aptitudes import Aptitude
from ordo_rules.character import (
    MAX_ATOUTS,
    MAX_NAME,
    MAX_NUMBER,
    MAX_SPECIALITIES,
    MAX_TEXT,
    PUBLIC_TEXTS,
    SECRET_TEXTS,
    Atout,
    Character,
    Speciality,
)
from ordo_rules.errors import RuleError, require
from ordo_rules.health import MAX_AGONY_ATTEMPTS
from ordo_rules.names import fold
from ordo_rules.vitals import FULL_SANG, STARTING_OBSCUR, State, Vitals

from .sheet_labels import LABELS

MAX_BYTES = 256 * 1024

_WRITTEN_NUMBER = r"^\s*([0-9]{1,4})\s*(?:[DRdr]\s*)?$"
_MOST_KEYS = 50
_OTHER_KEYS = {word: name for word, name in LABELS.items() if name not in ("specialities", "atouts")} | {
    "specialites": "specialities",
    "specialties": "specialities",
    "specialite": "speciality",
    "specialty": "speciality",
    "niveau": "level",
    "etat": "state",
    "sangsacrifie": "sang_sacrificed",
}
_STATES = {each.value: each for each in State}
# Written only when set.
_EXTRAS = ("notes", "weapon", "portrait", "atout_points", "untreated_wounds", "rest_hours", "agony_attempts", "dormant")


def _whole(value: Any) -> Any:
    if isinstance(value, str) and (found := re.match(_WRITTEN_NUMBER, value)):
        return int(found[1])
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _cleaned(clean: Callable[[str], str], most: int, code: str) -> BeforeValidator:
    """Composing accents costs the square of their number, so what is far too long is refused before that."""

    def validate(value: Any, info: ValidationInfo) -> Any:
        if not isinstance(value, str):
            return value
        require(len(value) <= 4 * most, code, field=info.field_name, most=most)
        return clean(value)

    return BeforeValidator(validate)


def _state(value: Any) -> Any:
    return _STATES.get(fold(value[:MAX_NAME]), value) if isinstance(value, str) else value


_Whole = Annotated[int, Field(strict=True, ge=0, le=MAX_NUMBER)]
_Written = _Whole | Annotated[str, Field(pattern=_WRITTEN_NUMBER)]
Number = Annotated[_Whole, BeforeValidator(_whole, json_schema_input_type=_Written)]
Line = Annotated[str, _cleaned(clean_line, MAX_NAME, "name-too-long")]
Text = Annotated[
    str | None,
    _cleaned(clean_text, MAX_TEXT, "text-too-long"),
    AfterValidator(lambda value: value or ""),
]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, given: Any) -> Any:
        """A key may be in French, or in another case."""
        if not isinstance(given, dict) or len(given) > _MOST_KEYS:
            return given
        own = {fold(name): name for name, field in cls.model_fields.items() if not field.alias}
        own |= {word: name for word, name in _OTHER_KEYS.items() if name in cls.model_fields}
        return _without_repeats([(own.get(fold(key[:MAX_NAME]), str(key)), value) for key, value in given.items()])


class SpecialityEntry(_Strict):
    name: Line
    aptitude: Line
    level: Number


class AtoutEntry(_Strict):
    name: Line
    speciality: Line
    level: Number
    dormant: bool = False


class SheetFile(_Strict):
    """An ORDO character sheet."""

    described_by: str = Field("", alias="$schema", exclude=True)  # for editors
    format: Literal["ordo-sheet"] = "ordo-sheet"
    version: Annotated[Literal[1], BeforeValidator(_whole)] = 1
    name: Line
    family: Text = ""
    keywords: Text = ""
    situation: Text = ""
    occupation: Text = ""
    objective: Text = ""
    imago: Text = ""
    ancora: Text = ""
    notes: Text = ""
    weapon: Text = ""
    portrait: Text = ""
    aptitudes: dict[Line, Number]
    specialities: list[SpecialityEntry] = Field([], max_length=MAX_SPECIALITIES)
    atouts: list[AtoutEntry] = Field([], max_length=MAX_ATOUTS)
    obscur: Number | None = None
    obscur_max: Number = STARTING_OBSCUR
    sang: Number | None = None
    sang_sacrificed: Number = 0
    evolution: Number = 0
    state: Annotated[State, BeforeValidator(_state)] | None = None
    atout_points: Number = 0
    untreated_wounds: Number = 0
    rest_hours: Number = 0
    agony_attempts: Number = 0


def require_size(size: int) -> None:
    require(size <= MAX_BYTES, "file-too-large", most=MAX_BYTES // 1024)


def read(content: bytes, name: str | None = None) -> Character:
    """With ``name``, the character takes that one."""
    require_size(len(content))
    require(content.strip(), "file-empty")
    try:
        file = SheetFile.model_validate(json.loads(content, object_pairs_hook=_without_repeats))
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
        name=file.name,
        aptitudes={aptitude: aptitudes[aptitude] for aptitude in Aptitude if aptitude in aptitudes},
        specialities=tuple(
            Speciality(each.name, notation.aptitude(each.aptitude), each.level) for each in file.specialities
        ),
        atouts=tuple(Atout(each.name, each.speciality, each.level, each.dormant) for each in file.atouts),
        vitals=_vitals(file),
        evolution=file.evolution,
        atout_points=file.atout_points,
        weapon=notation.usual_weapon(file.weapon or ""),
        portrait=clean_link(file.portrait or ""),
        **{field: getattr(file, field) for field in PUBLIC_TEXTS + SECRET_TEXTS},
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


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """JSON lets the last of two equal keys win, which would lose the first in silence."""
    found: dict[str, Any] = {}
    for key, value in pairs:
        require(key not in found, "listed-twice", name=clean_line(key[:MAX_NAME]))
        found[key] = value
    return found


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
