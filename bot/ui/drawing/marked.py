"""Prose written back as Markdown. Every mark is closed on the line where it opens, so any line may end a page."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise

from bot.core.reading.prose import Kind, Line, Mark, Span, cut, trimmed

from .posts import size

QUOTE = "> "  # before each line, which then cannot pass for one of the bot's
LONGEST = 3000  # of a line as it is written: with a heading and a footer, it fits a page

_APART = "\N{ZERO WIDTH SPACE}"  # between signs that would otherwise be read as one
_DISCORD = {Mark.SPOILER: ("||", "||"), Mark.UNDERLINE: ("__", "__"), Mark.BOLD: ("**", "**"), Mark.ITALIC: ("*", "*")}
_COMMONMARK = _DISCORD | {Mark.UNDERLINE: ("<u>", "</u>")}


class Writer:
    def __init__(self, piece: Callable[[Span], str], *, for_discord: bool) -> None:
        """``piece`` writes one span without its marks."""
        self._piece, self._for_discord = piece, for_discord
        self._signs = _DISCORD if for_discord else _COMMONMARK

    def quoted(self, lines: Sequence[Line]) -> list[str]:
        found = []
        for line, following in pairwise([*lines, Line([])]):
            lead = f"{' ' * (2 if self._for_discord else 3) * line.depth}{line.bullet} " if line.bullet else ""
            first, *rest = self._fitted(line.spans)
            found += [lead + first, *rest]
            if not self._for_discord and line.spans and following.spans:  # a single newline would be a space
                found[-1:] = [found[-1], ""] if line.bullet and not following.bullet else [f"{found[-1]}  "]
        return [QUOTE + each for each in found]

    def inline(self, spans: Sequence[Span]) -> str:
        # The underscores of a link or of an emoji's name would close an underline.
        safe = (
            each._replace(marks=each.marks & ~Mark.UNDERLINE) if each.kind is not Kind.WORDS else each for each in spans
        )
        return self._nested(list(safe), list(Mark))

    def _fitted(self, spans: list[Span]) -> Iterator[str]:
        """One line, unless no page could hold it."""
        written = self.inline(spans)
        if not self._for_discord or size(written) <= LONGEST:
            yield written
            return
        most = sum(len(each.text) for each in spans) * LONGEST * 9 // (size(written) * 10)
        for run in filter(None, map(trimmed, cut(spans, most))):
            yield from self._fitted(run)

    def _nested(self, spans: list[Span], marks: list[Mark]) -> str:
        if not any(each.marks & mark for each in spans for mark in marks):
            return "".join(map(self._piece, spans))
        mark, *inner = marks
        runs = [(on, self._nested(list(run), inner)) for on, run in groupby(spans, lambda each: mark in each.marks)]
        written = ""
        for (on, words), (_, following) in pairwise([*runs, (False, "")]):
            written += self._around(words, mark, written[-1:], following[:1]) if on else words
        return written

    def _around(self, words: str, mark: Mark, before: str, after: str) -> str:
        """Spaces stay outside. Against a letter, a sign only counts if what it encloses is a letter too."""
        if not (body := words.strip()):
            return words
        start, _, end = words.partition(body)
        opening, closing = self._signs[mark]
        before, after = start[-1:] or before, end[:1] or after
        if mark is Mark.SPOILER:  # Discord ends it at the first two bars, escaped or not
            closing = _APART * body.endswith(("|", "\\")) + closing
        else:
            opening = _APART * (before == opening[0]) + opening + _APART * _clashes(before, body[0], opening[0])
            closing = _APART * _clashes(after, body[-1], closing[0]) + closing + _APART * (after == closing[0])
        return f"{start}{opening}{body}{closing}{end}"


def _clashes(outside: str, inside: str, sign: str) -> bool:
    return (outside.isalnum() or outside in (sign, _APART)) and not inside.isalnum()
