"""What the bot's own card and PDF say around a sheet's values. It is no loss when their text is pasted back."""

import re
from functools import cache
from typing import get_args

from bot.i18n import text
from bot.model.loge import Language
from ordo_rules.aptitudes import Aptitude
from ordo_rules.names import fold
from ordo_rules.vitals import FULL_SANG, State

DORMANT = ("dormant", "ensommeil", "ensommeiljusquauprochainscenario", "dormantuntilthenextscenario")

_PRINTED = ("credit", "title", "aptitudes-hint", "atouts-hint", "obscur-hint", "secrets-hint")
_REMARKS = (
    *(f"print-{each}" for each in ("rest", "penalty", "lost", "sacrificed", "hours", "days", "evolution-points")),
    *(f"print-tier-{sang}" for sang in range(FULL_SANG + 1)),
    *(f"health-{sang}" for sang in range(1, FULL_SANG + 1)),
    *(f"{where}state-{state}" for where in ("", "print-") for state in State),
    *("wound-penalty", "wound-penalty-held", "atout-ready", "atout-used", "atout-dormant", "print-dormant"),
)
_FORMERLY_DEAD = "Sans vie"  # on sheets that were printed by the first release
_FIGURES = ("dice", "gain", "hours", "days", "points", "difficulty", "penalty")


def _worded(*keys: str) -> set[str]:
    """In each language, in the singular and the plural."""
    return {
        text(language, key, endurer=Aptitude.ENDURER.label, **dict.fromkeys(_FIGURES, figure))
        for key in keys
        for language in get_args(Language)
        for figure in (1, 2)
    }


def _letters(words: str) -> str:
    return "".join(filter(str.isalpha, fold(words)))


@cache
def printed_sentences() -> re.Pattern[str]:
    """The PDF's title, hints, credit and page numbers, wherever its lines break."""
    sentences = _sentences(*(f"print-{each}" for each in _PRINTED))
    return re.compile(rf"(?:{sentences.pattern})(?:\s*[0-9]+/[0-9]+)?", sentences.flags)


def _sentences(*keys: str) -> re.Pattern[str]:
    sentences = sorted(_worded(*keys), key=len, reverse=True)
    patterns = (r"\s*".join(map(re.escape, each.split())) for each in sentences)
    return re.compile("|".join(re.sub("[0-9]", "[0-9]", each).replace("’", "['’]") for each in patterns), re.IGNORECASE)


@cache
def card_footer() -> re.Pattern[str]:
    return _sentences("sheet-hint")


@cache
def _remarks() -> re.Pattern[str]:
    remarks = sorted(set(map(_letters, _worded(*_REMARKS) | {_FORMERLY_DEAD})), key=len, reverse=True)
    return re.compile(f"(?:{'|'.join(remarks)})+")


def is_remark(words: str) -> bool:
    """Nothing but what follows from the values: a state, a line of the health table, whether an Atout is ready."""
    return _remarks().fullmatch(_letters(words)) is not None


def tells_of_dying(words: str) -> bool:
    """At Sang 0 these are more than remarks, and a draft cannot hold them."""
    states = _worded(*(f"{where}state-{state}" for where in ("", "print-") for state in (State.AGONY, State.DEAD)))
    return any(_letters(each) in _letters(words) for each in (*states, _FORMERLY_DEAD))
