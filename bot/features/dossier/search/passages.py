"""The few words of a text around those that were looked for."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice

from bot.core.reading import prose
from bot.core.reading.prose import Kind, Mark, Span

from .wanted import Wanted, all_unaccented, containing, holds

_BEFORE, _LENGTH = 35, 110  # characters: three lines of a phone
_WORD_AND_SPACE = re.compile(r"\s*\S+\s*|\s+")
_MOST_WEIGHED = 30  # lines or words that match
_CUT, _PLAIN = Span("…"), Mark(0)


def passage(texts: Iterable[str], wanted: Wanted) -> list[Span]:
    """The words that matched are bold, and a spoiler's are left out. If none did, it is how the text begins."""
    blocks = [block for text in texts for block in _blocks(text) if block.strip()]
    if not blocks:
        return []
    held = _holding(blocks, wanted)
    words = _words(blocks[max(held, key=lambda at: len(held[at]), default=0)])
    held = _holding([each.text for each in words], wanted)
    first, last = max(
        (_around(words, at) for at in held or [0]),
        key=lambda window: len({term for at in held if window[0] <= at < window[1] for term in held[at]}),
    )
    marked = (
        each._replace(marks=Mark.BOLD) if at in held else each for at, each in enumerate(words[first:last], first)
    )
    shown = prose.trimmed(prose.merged(marked))
    return [_CUT] * (first > 0) + shown + [_CUT] * (last < len(words))


def _blocks(text: str) -> list[str]:
    """Only the line that is shown is parsed, unless a spoiler may run over several."""
    return [text] if "||" in text else text.split("\n")


def _words(block: str) -> list[Span]:
    found = []
    for span in prose.merged(each._replace(marks=_PLAIN) for each in prose.run_on(prose.read(block))):
        if span.kind in (Kind.WORDS, Kind.LINK):
            found += [Span(each[:_LENGTH]) for each in _WORD_AND_SPACE.findall(span.text)]
        else:
            found.append(span)
    return found


def _holding(pieces: Sequence[str], wanted: Wanted) -> dict[int, set[int]]:
    """By piece, the terms that it holds. Each term is followed only so far, however long the text."""
    found: dict[int, set[int]] = {}
    bare = all_unaccented(pieces)
    for number, term in enumerate(wanted.terms):
        held = (at for key in sorted(term.keys) for at in containing(bare, key) if holds(bare[at], term))
        for at in islice(held, _MOST_WEIGHED):
            found.setdefault(at, set()).add(number)
    return dict(sorted(found.items()))


def _around(words: Sequence[Span], at: int) -> tuple[int, int]:
    """The first word and the one after the last. Near the end, it starts earlier."""
    first, last, length = at, min(at + 1, len(words)), sum(len(each.text) for each in words[at : at + 1])
    while first and length < _BEFORE:
        first -= 1
        length += len(words[first].text)
    while last < len(words) and length < _LENGTH:
        length += len(words[last].text)
        last += 1
    while first and length < _LENGTH:
        first -= 1
        length += len(words[first].text)
    return first, last
