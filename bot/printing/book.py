"""A campaign as a book to print: its Magisters, then a chapter for each séance."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from .compiler import Typesetter

# Apart from the sheets' worker, so that a long book holds none of them up, and gone as soon as it has finished.
_TYPESETTER = Typesetter("book.typ", timeout=120, idle=0)
_LABELS = ("language", "chronicle", "bond", "magisters", "contents", "book-credit")


@dataclass(frozen=True, slots=True)
class Passage:
    kind: Literal["summary", "written", "event", "grave"]  # grave is for a death, an agony or a lost Atout
    text: str
    aside: str = ""  # who wrote it, and for whom


@dataclass(frozen=True, slots=True)
class Chapter:
    title: str
    date: str
    summary: str = ""
    passages: list[Passage] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Profile:
    name: str
    aside: str  # its fate
    facts: list[tuple[str, str]]


@dataclass(frozen=True, slots=True)
class Book:
    title: str
    dates: str
    bond: str
    magisters: list[Profile]
    chapters: list[Chapter]


async def book_pdf(book: Book, say: Callable[..., str], server: int = 0) -> bytes:
    """On A5, to fold or bind. `say(key)` words a message in the Loge's language."""
    labels = {label: say(f"print-{label}") for label in _LABELS}
    return await _TYPESETTER.pdf({"labels": labels, "book": book}, server)
