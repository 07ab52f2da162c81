"""The singular of a French or English noun, as far as its spelling tells."""

import re

from ordo_rules.names import fold

from .words import folded

_INVARIABLE = folded(
    """gros, bras, corps, souris, ours, fils, gris, os, repris, virus, gars, marquis, commis, chaos, mars, pays, dos,
    colossus, succubus, incubus, octopus, mysterious, specimen, shamen, carmen, jacques, charles, georges, gilles, yves,
    jules, hugues, agnès, inès, james, jones, holmes, hughes, hans, lars, jens, miles, williams, adams, evans, hadès"""
)
_ENDINGS = {
    r"(?<=[a-z])ais$|ois$|ss$": r"\g<0>",
    r"men$": "man",
    r"(wol|dwar|\bel)ves$": r"\1f",
    r"(thie)ves$": r"\1f",
    r"(ar|mumm|\bsp|deput|harp|enem|bull|sentr|lad|cron|heav)ies$": r"\1y",
    r"(tch|eech|\bboss|\bfox)es$": r"\1",
    r"(eau)x$": r"\1",
    r"aux$": "al",
    r"(?<=\w\w)s$": "",
}
_PROPER = re.compile(r"[A-ZÀ-Ý].*[aiou]s|[A-Z]{2,3}")  # Boris, Marcus, CRS


def singular(word: str) -> str:
    if fold(word) in _INVARIABLE or _PROPER.fullmatch(word):
        return word
    if "-" in word:
        return "-".join(map(singular, word.split("-")))
    for ending, replacement in _ENDINGS.items():
        if re.search(ending, word, re.IGNORECASE):
            return re.sub(ending, replacement, word, flags=re.IGNORECASE)
    return word
