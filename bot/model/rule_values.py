"""How the values of ``ordo_rules`` are stored. The keys are ours: a change to the rules' classes never moves them."""

import dataclasses
from typing import Annotated, Any

from annotated_types import Interval, MinLen
from pydantic import GetCoreSchemaHandler
from pydantic_core import core_schema

from ordo_rules import house_rules
from ordo_rules.aptitudes import Aptitude
from ordo_rules.character import Atout, Character, Speciality
from ordo_rules.checks import Check
from ordo_rules.damage import Damage
from ordo_rules.hazards import Exposure, Hazard
from ordo_rules.house_rules import HouseRules
from ordo_rules.vitals import Vitals
from ordo_rules.weapons import Weapon

from .links import Link
from .values import Count, DiceCount, Line, Prose, SheetText


class StoredAs:
    """The stored fields of one of the rules' dataclasses, with their types. It must name them all."""

    def __init__(self, **fields: Any) -> None:
        self.fields = fields

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> core_schema.CoreSchema:
        declared = {each.name: each for each in dataclasses.fields(source)}
        if declared.keys() != self.fields.keys():
            raise TypeError(f"{source.__name__} and its stored form differ: {declared.keys() ^ self.fields.keys()}")
        fields = [_field(each, handler.generate_schema(self.fields[name])) for name, each in declared.items()]
        arguments = core_schema.dataclass_args_schema(source.__name__, fields)
        checked = hasattr(source, "__post_init__")
        return core_schema.dataclass_schema(source, arguments, list(declared), post_init=checked, slots=True)


def _field(field: dataclasses.Field[Any], schema: core_schema.CoreSchema) -> core_schema.DataclassField:
    if field.default is not dataclasses.MISSING:
        schema = core_schema.with_default_schema(schema, default=field.default)
    elif field.default_factory is not dataclasses.MISSING:
        schema = core_schema.with_default_schema(schema, default_factory=field.default_factory)
    return core_schema.dataclass_field(field.name, schema)


StoredThrow = tuple[Annotated[tuple[Annotated[int, Interval(ge=1, le=6)], ...], MinLen(1)], ...]
StoredCheck = Annotated[
    Check,
    StoredAs(
        dice=DiceCount,
        difficulty=Count | None,
        penalty=Count,
        hold=bool,
        rerolls=DiceCount,
        speciality=SheetText,
        bought=Count,
        thrown=StoredThrow | None,
        certain=bool,
    ),
]
StoredDamage = Annotated[Damage, StoredAs(dice=DiceCount, rerolls=DiceCount, thrown=StoredThrow)]
StoredWeapon = Annotated[Weapon, StoredAs(name=Line, dice=DiceCount, rerolls=DiceCount, contact=bool)]
StoredExposure = Annotated[
    Exposure,
    StoredAs(hazard=Hazard, dice=DiceCount, rerolls=DiceCount, save=Aptitude | None, difficulty=Count, seconds=Count),
]
StoredVitals = Annotated[
    Vitals,
    StoredAs(
        obscur=Count,
        obscur_max=Count,
        sang=Count,
        sacrificed=Count,
        untreated=Count,
        rested=Count,
        agony=Count | None,
        dead=bool,
    ),
]
StoredSpeciality = Annotated[Speciality, StoredAs(name=Line, aptitude=Aptitude, level=Count)]
StoredAtout = Annotated[Atout, StoredAs(name=Line, speciality=Line, level=Count, dormant=bool)]
StoredCharacter = Annotated[
    Character,
    StoredAs(
        name=Line,
        aptitudes=dict[Aptitude, DiceCount],
        specialities=tuple[StoredSpeciality, ...],
        atouts=tuple[StoredAtout, ...],
        vitals=StoredVitals,
        evolution=Count,
        atout_points=Count,
        family=Prose,
        keywords=Prose,
        situation=Prose,
        occupation=Prose,
        objective=Prose,
        imago=Prose,
        ancora=Prose,
        notes=Prose,
        weapon=StoredWeapon | None,
        portrait=Link,
    ),
]
StoredHouseRules = Annotated[
    HouseRules,
    StoredAs(
        obscur_after_throw=bool,
        hold_difficulty=bool,
        damage_explodes=bool,
        aptitude_points=Annotated[
            int, Interval(ge=house_rules.MIN_APTITUDE_POINTS, le=house_rules.MAX_APTITUDE_POINTS)
        ],
        speciality_points=Annotated[int, Interval(ge=0, le=house_rules.MAX_SPECIALITY_POINTS)],
        atout_points=Annotated[int, Interval(ge=0, le=house_rules.MAX_ATOUT_POINTS)],
    ),
]
