"""A campaign as a book to print: its Magisters, then a chapter for each séance."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from .compiler import Typesetter

# Apart from the sheets' worker, so that a long book holds none of them up, and gone as soon as it has finished.
_TYPESETTER = Typesetter("book.typ", timeout=120, idle=0)
_LABELS = ("language", "chronicle", "bond", "magisters", "contents", "book-credit", "no-picture")


class Run(NamedTuple):
    text: str
    styles: list[str]  # bold, italic, underline, spoiler or link


class Row(NamedTuple):
    runs: list[Run]  # none between two paragraphs
    bullet: str
    depth: int


Prose = str | list[Row]


@dataclass(frozen=True, slots=True, eq=False)
class Passage:
    kind: Literal["summary", "written", "spoken", "event", "grave"]  # grave is for a death, an agony or a lost Atout
    text: Prose
    aside: str = ""  # who wrote it, and for whom
    title: str = ""  # or who speaks
    pictures: list[str] = field(default_factory=list)  # their files


@dataclass(frozen=True, slots=True)
class Chapter:
    title: str
    date: str
    summary: Prose = ""
    passages: list[Passage] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Profile:
    name: str
    aside: str  # its fate
    facts: list[tuple[str, str]]
    portrait: str = ""  # its file


@dataclass(frozen=True, slots=True)
class Book:
    title: str
    dates: str
    bond: str
    magisters: list[Profile]
    chapters: list[Chapter]
    omissions: str = ""

    @property
    def pictures(self) -> list[str]:
        """Their files, once each, in the order of the pages."""
        shown = (file for chapter in self.chapters for each in chapter.passages for file in each.pictures)
        return list(dict.fromkeys([*(each.portrait for each in self.magisters if each.portrait), *shown]))


async def book_pdf(
    book: Book, say: Callable[..., str], server: int = 0, pictures: Mapping[str, bytes] | None = None
) -> bytes:
    """On A5, to fold or bind. `say(key)` words a message in the Loge's language."""
    labels = {label: say(f"print-{label}") for label in _LABELS}
    return await _TYPESETTER.pdf({"labels": labels, "book": book}, server, pictures)
