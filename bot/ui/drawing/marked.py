"""Prose written back as Markdown. Every mark is closed on the line where it opens, so any line may end a page."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from bot.core.reading.prose import Kind, Line, Mark, Span, cut, trimmed

from .posts import size

QUOTE = "> "  # before each line, which then cannot pass for one of the bot's
LONGEST = 3000  # of a line as it is written: with a heading and a footer, it fits a page

_APART = "\N{ZERO WIDTH SPACE}"  # between signs that would otherwise be read as one
_DISCORD = {Mark.UNDERLINE: ("__", "__"), Mark.BOLD: ("**", "**"), Mark.ITALIC: ("*", "*")}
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
        runs = groupby(spans, lambda each: Mark.SPOILER in each.marks)
        return "".join(_hidden(self._emphasised(run)) if hides else self._emphasised(run) for hides, run in runs)

    def _fitted(self, spans: list[Span]) -> Iterator[str]:
        """One line, unless no page could hold it."""
        written = self.inline(spans)
        if not self._for_discord or size(written) <= LONGEST:
            yield written
            return
        most = sum(len(each.text) for each in spans) * LONGEST * 9 // (size(written) * 10)
        for run in filter(None, map(trimmed, cut(spans, most))):
            yield from self._fitted(run)

    def _emphasised(self, spans: Iterable[Span]) -> str:
        runs = [(marks, "".join(map(self._piece, run))) for marks, run in groupby(spans, _emphasis)]
        written = ""
        for (marks, words), (_, following) in pairwise([*runs, (Mark(0), "")]):
            opening = "".join(self._signs[each][0] for each in marks)
            closing = "".join(self._signs[each][1] for each in reversed(list(marks)))
            written += _between(opening, words, closing, written[-1:], following[:1]) if marks else words
        return written


def _emphasis(span: Span) -> Mark:
    """The underscores of a link or of an emoji's name would close an underline."""
    return span.marks & ~Mark.SPOILER & ~(Mark(0) if span.kind is Kind.WORDS else Mark.UNDERLINE)


def _between(opening: str, words: str, closing: str, before: str, after: str) -> str:
    """Spaces stay outside. Against anything else, a sign only counts if what it encloses is a letter."""
    if not (body := words.strip()):
        return words
    start, _, end = words.partition(body)
    if not start and before.strip():
        opening = _APART * (before in "*_") + opening + _APART * (not body[0].isalnum())
    if not end and after.strip():
        closing = _APART * (not body[-1].isalnum()) + closing
    return f"{start}{opening}{body}{closing}{end}"


def _hidden(words: str) -> str:
    """Discord ends a spoiler at the first two bars, escaped or not."""
    return f"||{words}{_APART * words.endswith('|')}||"
