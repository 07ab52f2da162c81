"""Characters to print, and the words to print them with."""

import json
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle, FluentResource

import bot
from ordo_rules.aptitudes import Aptitude
from ordo_rules.character import (
    MAX_ATOUTS,
    MAX_NAME,
    MAX_SPECIALITIES,
    MAX_TEXT,
    PUBLIC_TEXTS,
    SECRET_TEXTS,
    Atout,
    Character,
    Speciality,
)
from ordo_rules.vitals import Vitals

TEXTS = PUBLIC_TEXTS + SECRET_TEXTS


def speaker(language: str) -> Callable[..., str]:
    bundle = FluentBundle([language], use_isolating=False)
    catalogue = Path(bot.__file__).parent / "locales" / language / "print.ftl"
    bundle.add_resource(FluentResource(catalogue.read_text(encoding="utf-8")))

    def say(key: str, **values: Any) -> str:
        pattern = bundle.get_message(key).value
        assert pattern is not None
        text, errors = bundle.format_pattern(pattern, values)
        assert not errors
        return str(text)

    return say


def livia() -> Character:
    sheet = json.loads((Path(__file__).parents[1] / "samples" / "livia.json").read_text(encoding="utf-8"))
    return Character(
        sheet["name"],
        {Aptitude(name): dice for name, dice in sheet["aptitudes"].items()},
        tuple(Speciality(each["name"], Aptitude(each["aptitude"]), each["level"]) for each in sheet["specialities"]),
        tuple(Atout(**each) for each in sheet["atouts"]),
        **{text: sheet.get(text, "") for text in TEXTS},
    )


def longest() -> Character:
    """Every limit reached, with every Spécialité under one Aptitude and texts that offer nowhere to break."""
    fillers = ("W", "Où ça mène-t-il ? À l’été. ", "é", "! ", "mot\N{NO-BREAK SPACE}", "une ligne\n", "a .", "1, ")
    texts: dict[str, Any] = {
        text: (filler * MAX_TEXT)[: MAX_TEXT - 3] + "fin" for text, filler in zip(TEXTS, fillers, strict=True)
    }
    return replace(
        livia(),
        name="M" * MAX_NAME,
        specialities=tuple(
            Speciality(f"S{index}".ljust(MAX_NAME, "W"), Aptitude.PERCEVOIR, 3) for index in range(MAX_SPECIALITIES)
        ),
        atouts=tuple(
            Atout(f"A{index}".ljust(MAX_NAME, "W"), f"B{index}".ljust(MAX_NAME, "m"), 3, dormant=index % 2 == 0)
            for index in range(MAX_ATOUTS)
        ),
        vitals=Vitals(obscur=1234, obscur_max=9999, sang=2, sacrificed=2),
        evolution=9999,
        atout_points=2,
        **texts,
    )
