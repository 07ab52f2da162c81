"""The keys and values that a sheet file may hold."""

import re
from collections.abc import Callable
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
    model_validator,
)

from bot.core.reading.texts import clean_line, clean_text
from ordo_rules.character import (
    MAX_ATOUTS,
    MAX_NAME,
    MAX_NUMBER,
    MAX_SPECIALITIES,
    MAX_TEXT,
)
from ordo_rules.errors import require
from ordo_rules.names import fold
from ordo_rules.vitals import STARTING_OBSCUR, State

from .reader.words import GAUGES, LABELS, MARKED_LABELS, PLAIN_LABELS

_WRITTEN_NUMBER = r"^\s*([0-9]{1,4})\s*(?:[DRdr]\s*)?$"
_MOST_KEYS = 50
_OTHER_KEYS = {
    **dict.fromkeys(("equipement", "equipment", "inventaire", "inventory"), "notes"),
    "specialites": "specialities",
    "specialties": "specialities",
    "specialite": "speciality",
    "specialty": "speciality",
    "niveau": "level",
    "etat": "state",
    "sangsacrifie": "sang_sacrificed",
}
_STATES = {each.value: each for each in State}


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


_LABELS = LABELS.including(MARKED_LABELS | PLAIN_LABELS | GAUGES)


def _field_of(model: type[BaseModel], key: str) -> str:
    """The field that a key stands for, or else the key."""
    fields, word = model.model_fields, fold(key[:MAX_NAME])
    label = _LABELS.get(word, "")
    meant = _OTHER_KEYS.get(word) or ("" if label in ("specialities", "atouts") else label)
    own = (name for name, field in fields.items() if not field.alias and fold(name) == word)
    return meant if meant in fields else next(own, str(key))


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, given: Any) -> Any:
        """A key may be in French, or in another case."""
        if not isinstance(given, dict) or len(given) > _MOST_KEYS:
            return given
        return without_repeats([(_field_of(cls, key), value) for key, value in given.items()])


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


def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """JSON lets the last of two equal keys win, which would lose the first in silence."""
    found: dict[str, Any] = {}
    for key, value in pairs:
        require(key not in found, "listed-twice", name=clean_line(key[:MAX_NAME]))
        found[key] = value
    return found
