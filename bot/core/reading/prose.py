"""The shape of what people write at length: its lines, lists and marks. It is stored as typed, in Discord's Markdown.

A line holds flat spans, each with all its marks, so that whoever draws it can close every mark wherever it is cut.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, Flag, auto
from itertools import count
from typing import NamedTuple

from bot.model.people import Text
from bot.model.values import MAX_PROSE

HIDDEN = "▒▒▒"  # in place of a spoiler, where it could not be kept shut

_BARS = re.compile(r"\\.|\|\|")
_TIGHT_SPOILER = re.compile(r"(?<!\S)\|\|[^\s|][^|]*(?<!\s)\|\|(?!\w)")
_HIDDEN_RUN = re.compile(f"{HIDDEN}(?:[ •]*{HIDDEN})+")
# Without one of these, a text is only lines of words.
_MAY_BE_MARKED = re.compile(r"[*_\\<]|\|\||://|^[ \t]*(?:-|[0-9]+\.) ", re.MULTILINE)


class Mark(Flag):
    """From the outermost to the innermost, as they are written."""

    SPOILER = auto()
    UNDERLINE = auto()
    BOLD = auto()
    ITALIC = auto()


class Kind(Enum):
    WORDS = auto()
    LINK = auto()
    DATE = auto()  # as Discord writes it
    MENTION = auto()  # likewise, or a server's emoji


class Span(NamedTuple):
    text: str
    marks: Mark = Mark(0)
    kind: Kind = Kind.WORDS


class Line(NamedTuple):
    spans: list[Span]  # none between two paragraphs
    bullet: str = ""  # "-", or a number and its dot
    depth: int = 0  # of a list's item, from 0


def read(words: str) -> list[Line]:
    if _MAY_BE_MARKED.search(words):
        from .prose_parser import parse

        lines = parse(words)
    else:
        lines = [Line([Span(each)]) for each in words.split("\n")]
    return _tidied(lines)


def piece(pieces: Sequence[Text], index: int) -> str:
    """One piece of a long text, to be read alone: a spoiler that runs over either of its ends still covers it."""
    return _covered([each.words for each in pieces], index)


def beginning(words: str) -> str:
    """Likewise, more than a page or a label shows: the rest of a very long text need not be parsed for those."""
    if len(words) <= MAX_PROSE:
        return words
    start = words[:MAX_PROSE].rstrip("|\\")
    return _covered([start, words[len(start) :]], 0)


def idle_bars(words: str) -> range:
    """Which ``||`` of a text are only text. Where they cannot be paired, the first and the last cover all.

    That is so of an odd number, and where pairing them in order would show what is written as a spoiler.
    """
    bars = [each.start() for each in _BARS.finditer(words) if each[0] == "||"]
    if len(bars) % 2 == 0 and not any(_TIGHT_SPOILER.match(words, at) for at in bars[1:-1:2]):
        return range(0)
    return range(1, len(bars) - 1) if len(bars) > 1 else range(1)


def _covered(pieces: list[str], index: int) -> str:
    bars = [_BARS.findall(each).count("||") for each in pieces]
    idle, before = idle_bars("".join(pieces)), sum(bars[:index])
    opening, closing = (sum(at not in idle for at in range(end)) % 2 for end in (before, before + bars[index]))
    numbers = count(before)
    words = _BARS.sub(lambda sign: r"\|\|" if sign[0] == "||" and next(numbers) in idle else sign[0], pieces[index])
    return "||\n" * opening + words + "\n||" * closing


def plain(words: str) -> str:
    """Its words on one line, with no marks and no spoiler: what a search or a label may show of it."""
    return "".join(each.text for each in run_on(read(words)))


def run_on(lines: Iterable[Line]) -> list[Span]:
    """As one line, with its spoilers left out."""
    spans: list[Span] = []
    for line in filter(lambda each: each.spans, lines):
        lead = f"{line.bullet} " if line.bullet[:1].isdigit() else "• " if line.bullet else ""
        spans.append(Span(f" {lead}" if spans else lead))
        for span in line.spans:
            spans.append(Span(HIDDEN) if Mark.SPOILER in span.marks else span)
    return [each._replace(text=_HIDDEN_RUN.sub(HIDDEN, each.text)) for each in merged(spans)]


def merged(spans: Iterable[Span]) -> list[Span]:
    """Neighbours that look alike become one."""
    found: list[Span] = []
    for span in spans:
        if found and span.kind is Kind.WORDS and found[-1][1:] == span[1:]:
            found[-1] = span._replace(text=found[-1].text + span.text)
        elif span.text:
            found.append(span)
    return found


def cut(spans: Iterable[Span], most: int) -> Iterator[list[Span]]:
    """In runs of about ``most`` characters, parted at a space if there is one. Only words are ever split."""
    run: list[Span] = []
    room = most
    for span in spans:
        rest = span.text
        while len(rest) > room and (run or span.kind is Kind.WORDS):
            at = (rest.rfind(" ", 0, max(room, 0)) + 1 or (0 if run else room)) if span.kind is Kind.WORDS else 0
            yield merged([*run, span._replace(text=rest[:at])])
            run, room, rest = [], most, rest[at:]
        run.append(span._replace(text=rest))
        room -= len(rest)
    yield run


def trimmed(spans: list[Span]) -> list[Span]:
    filled = [index for index, each in enumerate(spans) if each.text.strip()]
    if kept := spans[filled[0] : filled[-1] + 1] if filled else []:
        kept[0] = kept[0]._replace(text=kept[0].text.lstrip())
        kept[-1] = kept[-1]._replace(text=kept[-1].text.rstrip())
    return kept


def _tidied(lines: Iterable[Line]) -> list[Line]:
    """One empty line at most between two others, and none at either end."""
    found: list[Line] = []
    for line in lines:
        if spans := trimmed(line.spans):
            found.append(line._replace(spans=spans))
        elif line.bullet:
            found.append(Line([Span(line.bullet)]))
        elif found and found[-1].spans:
            found.append(Line([]))
    return found if not found or found[-1].spans else found[:-1]
