"""What people call each part of a sheet, in French and English."""

import re

from bot.game.reading.words import by_word
from bot.game.shared.notation import APTITUDES
from bot.game.shared.vocabulary import APTITUDE_WORDS
from ordo_rules.names import fold

HEADING = "heading"  # above other parts, with no value of its own

LABELS = {
    **by_word(
        {
            "name": "name, nom, character, character name, personnage, nom du personnage, magister, nom du magister",
            "family": "family, famille",
            "keywords": "keywords, mots-clefs, mots-clés, mot-clef, mot-clé",
            "situation": "situation",
            "occupation": "occupation, métier, profession, job",
            "objective": "objective, objectif, goal",
            "imago": "imago",
            "ancora": "ancora",
            "notes": "notes, note, notes privées, private notes, équipement, equipment, inventaire, inventory",
            "weapon": "weapon, usual weapon, arme, arme habituelle",
            "portrait": "portrait",
            "specialities": "specialities, speciality, specialties, specialty, spécialités, spécialité, spés, spé",
            "atouts": "atouts, atout, assets",
            "obscur": "obscur",
            "obscur_max": "obscur max, obscur maximum, maximum obscur, max obscur",
            "sang": "sang, blood",
            "sacrificed": "sang sacrifié, sacrificed sang, sang sacrificed",
            "evolution": "évolution, points d’évolution, evolution points",
            HEADING: "identité, identity, aptitudes, secrets, jauges, gauges, état, state",
        }
    ),
    **{word: APTITUDES[name].value for word, name in APTITUDE_WORDS.items()},
    **{fold(name): aptitude.value for name, aptitude in APTITUDES.items()},
}

COLUMN_TITLES = frozenset(
    by_word({"": "aptitude, niveau, level, dés, dice, D, R, relances, rerolls, score, valeur, value, champ, field"})
)


def field_of(cell: str) -> str | None:
    """The field that a cell names, if that is all it does. Lists may be numbered: ``Atout 2``."""
    if len(cell) > 40:
        return None
    listed = LABELS.get(fold(re.sub(r"[0-9]+$", "", cell) or cell))
    return LABELS.get(fold(cell)) or (listed if listed in ("specialities", "atouts") else None)
