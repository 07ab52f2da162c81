"""Prose as the book's template takes it."""

from bot.core.reading import prose
from bot.core.reading.prose import Kind, Span
from bot.printing.book import Prose, Row, Run
from bot.ui.drawing.wording import Wording

_PER_ROW, _PER_RUN = 60, 20  # what one costs typst beyond its text, in characters


def printed(say: Wording, words: str) -> Prose:
    rows = [Row([_run(say, each) for each in line.spans], line.bullet, line.depth) for line in prose.read(words)]
    if len(rows) > 1 or any(row.bullet or any(each.styles for each in row.runs) for row in rows):
        return rows
    return "".join(each.text for row in rows for each in row.runs)


def cost(text: Prose) -> int:
    if isinstance(text, str):
        return len(text)
    return sum(_PER_ROW + sum(len(each.text) + _PER_RUN for each in row.runs) for row in text)


def _run(say: Wording, span: Span) -> Run:
    styles = [str(each.name).lower() for each in span.marks]
    return Run(say.span(span), [*styles, "link"] if span.kind is Kind.LINK else styles)
