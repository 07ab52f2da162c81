"""The things to show that several use cases share. ``bot.ui`` has one renderer for each kind of view."""

from dataclasses import dataclass

from bot.model.phrases import Phrase


@dataclass(frozen=True, slots=True)
class Shown:
    view: object
    private: bool


@dataclass(frozen=True, slots=True)
class CardView:
    card: int
    seat: int | None = None  # given for the private side of a card


@dataclass(frozen=True, slots=True)
class Notice:
    """A journal entry, as the table or its author may read it."""

    whole: bool = True  # otherwise only what it did to the gauges
    number: int = 0  # of an earlier entry; 0 for the one just made


@dataclass(frozen=True, slots=True)
class Note:
    phrase: Phrase
    details: tuple[Phrase, ...] = ()


@dataclass(frozen=True, slots=True)
class Option:
    label: Phrase
    verb: str
    args: tuple[object, ...] = ()
    seat: int = 0


@dataclass(frozen=True, slots=True)
class Pick:
    """A button of a card that has several meanings for the person who pressed it."""

    card: int
    question: Phrase
    options: list[Option]
