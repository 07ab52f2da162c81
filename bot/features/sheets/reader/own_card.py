"""What the bot's own card says around a sheet's values. It is no loss when the card is pasted back."""

import re
from functools import cache
from typing import get_args

from bot.i18n import text
from bot.model.loge import Language
from ordo_rules.aptitudes import Aptitude
from ordo_rules.vitals import FULL_SANG

from .items.lists import DORMANT
from .text.markup import BOLD

_REMARKS = (
    *(f"health-{sang}" for sang in range(1, FULL_SANG + 1)),
    *("state-unconscious", "wound-penalty", "wound-penalty-held"),
)
_GAUGES = re.compile(r"^(Obscur [0-9]+/[0-9]+)[ ◆◇]* {3}(Sang [0-9]/[0-9])[ ●○×]*$", re.MULTILINE)


def values_only(card: str) -> str:
    """Any other text is left as it is."""
    if not _GAUGES.search(card):
        return card
    for pattern, written in _rewrites():
        card = pattern.sub(written, card)
    return card


@cache
def _rewrites() -> list[tuple[re.Pattern[str], str]]:
    aptitudes = "|".join(each.label.replace("’", "['’]") for each in Aptitude)
    atout = r"^(.+?) \((.+)\) ([0-9]R) · "
    patterns = {
        _GAUGES.pattern: r"\1, \2",
        rf"(?:^|(?<= {{3}}))(?:💫 )?{BOLD}?(?:{_worded(*_REMARKS)}){BOLD}?(?= {{3}}|$)": "",
        rf"(?:^|(?<= {{3}}))(?=([0-9]))(?:{_worded('sacrificed')})": r"Sang sacrifié \1",
        rf"{atout}(?:{_worded('atout-ready', 'atout-used')})$": r"“\1” (“\2”) \3",
        rf"{atout}(?:{_worded('atout-dormant')})$": rf"“\1” (“\2”) \3 ({DORMANT})",
        rf"^(.+) ([0-9]R) · ({aptitudes})$": r"“\1” (\3) \2",
    }
    return [(re.compile(pattern, re.MULTILINE), written) for pattern, written in patterns.items()]


def _worded(*keys: str) -> str:
    """A pattern for these messages, in each language and with any figure."""
    sentences = {
        " ".join(text(language, key, points=figure, penalty=figure).split())
        for key in keys
        for language in get_args(Language)
        for figure in (1, 2)
    }
    escaped = map(re.escape, sorted(sentences, key=len, reverse=True))
    return "|".join(re.sub("[0-9]", "[0-9]", each).replace("’", "['’]") for each in escaped)
