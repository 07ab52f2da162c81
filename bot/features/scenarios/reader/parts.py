"""Which of an item's lines are for players. In doubt, a line is the Orators'."""

import re
from dataclasses import replace
from itertools import groupby
from typing import Any

from bot.features.scenarios.reading import Part, Parts

from . import hiding, markup

_QUOTE = re.compile(r" {0,3}>")
_QUOTE_SIGNS = re.compile(r"^\s*(?:>[ \xa0]?\s*(?=>)|>(?:!(?!\[))?[ \xa0]?)+")
_CALLOUT = re.compile(r"[\s>\x01]*(?:\\?\[!|(?:!!!|\?\?\?|:::)\s*\w)")


def all_private(lines: list[str], references: dict[str, Any]) -> Parts:
    return Parts(orators=_of_orators(lines, references))


def quotes_for_players(lines: list[str], references: dict[str, Any]) -> Parts:
    players: list[str] = []
    orators: list[str] = []
    marked = hiding.mark_long_spoilers(hiding.mark_folded("\n".join(lines)))
    for _, run in groupby(marked.split("\n"), key=bool):
        for shown, kept in _sorted(list(run)):
            players.append(shown)
            orators += [] if kept is None else [kept]
        players.append("")
        orators.append("")
    part, captions = markup.prose(players, references)
    return Parts(part, _of_orators([*orators, *captions], references))


def _sorted(run: list[str]) -> list[tuple[str, str | None]]:
    """For lines with no blank between them, what each gives to players and to Orators. A callout takes the rest."""
    end = next((at for at, line in enumerate(run) if _CALLOUT.match(line)), len(run))
    found: list[tuple[str, str | None]] = []
    for line, marked in zip(run[:end], hiding.mark_spoilers("\n".join(run[:end])).split("\n"), strict=False):
        shown, hidden = hiding.split(marked)
        if _QUOTE.match(line) and _QUOTE.match(marked):
            found.append((_QUOTE_SIGNS.sub("", shown), hidden or None))
        elif _QUOTE.match(line):  # within a spoiler
            found.append(("", marked))
        else:
            found.append(("", line))
    return found + [("", line) for line in run[end:]]


def _of_orators(lines: list[str], references: dict[str, Any]) -> Part:
    part, captions = markup.prose([_QUOTE_SIGNS.sub("", hiding.unmarked(each)) for each in lines], references)
    described = markup.prose(list(dict.fromkeys(captions)), references)[0].text
    return replace(part, text="\n\n".join(filter(None, [part.text, described])))
