"""The singular of a French or English noun, as far as its spelling tells."""

import re

from ordo_rules.names import fold

from .words import folded

_INVARIABLE = folded(
    """gros, bras, corps, souris, ours, fils, gris, os, repris, virus, gars, marquis, commis, chaos, mars, pays, dos,
    colossus, succubus, incubus, octopus, mysterious, specimen, shamen, carmen, jacques, charles, georges, gilles, yves,
    jules, hugues, agnès, inès, james, jones, holmes, hughes, hans, lars, jens, miles, williams, adams, evans, hadès"""
)
_ENDINGS = (
    ("men", "man", ""),
    ("ves", "f", r"wol|dwar|\bel|thie"),
    ("ies", "y", r"ar|mumm|\bsp|deput|harp|enem|bull|sentr|lad|cron|heav"),
    ("es", "", r"tch|eech|\bboss|\bfox"),
    ("x", "", r"eau|neveu|\bdieu|hibou"),
    ("aux", "al", ""),
    ("s", "", r"\w\w(?<!\wai)(?<!oi)(?<!s)"),
)
"""A plural's ending, the singular's, and what comes before it where the spelling leaves no doubt."""
_SURE = [(re.compile(rf"({stem}){plural}$", re.IGNORECASE), rf"\1{one}") for plural, one, stem in _ENDINGS]
_PROPER = re.compile(r"[A-ZÀ-Ý].*[aiou]s|[A-Z]{2,3}")  # Boris, Marcus, CRS


def singular(word: str) -> str:
    """For a name that is shown: in doubt, the word as it is."""
    if fold(word) in _INVARIABLE or _PROPER.fullmatch(word):
        return word
    if "-" in word:
        return "-".join(map(singular, word.split("-")))
    return next((ending.sub(one, word) for ending, one in _SURE if ending.search(word)), word)


def possible_plurals(key: str) -> list[str]:
    """For a word that is looked for: what its plural may be, where that is more than an s or an x."""
    changed = [key.removesuffix(one) + plural for plural, one, _ in _ENDINGS if one and key.endswith(one)]
    return [*changed, *([f"{key}es"] if key.endswith(("ch", "sh", "ss", "ox")) else [])] if len(key) > 2 else []


def possible_singulars(key: str) -> list[str]:
    """For a name that is looked for: the folded word, and all that it may be the plural of."""
    endings = (each for each in _ENDINGS if key.endswith(each[0]) and len(key) > max(3, len(each[0])))
    stems = ((key.removesuffix(plural), plural, one) for plural, one, _ in endings)
    return [key, *(stem + one for stem, plural, one in stems if plural != "es" or stem[-1] in "shx")]
