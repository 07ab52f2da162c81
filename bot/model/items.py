"""What an Orator prepares: a person, a clue, a place, a fight or a note. No player ever reads one of these records."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from .people import Text
from .pictures import Picture
from .records import Filing, Record, Searched, recency, stored
from .values import MAX_PROSE, Count, Line, OwnerId, RecordId

MAX_TITLE = 100
_PIECE = 2500  # characters: it fits a message, and a form that opens on it has room to add to it


class ItemKind(StrEnum):
    PERSON = "person"
    CLUE = "clue"
    PLACE = "place"
    FIGHT = "fight"
    NOTE = "note"


def cut(text: str, most: int) -> list[str]:
    """Pieces that join back into it, each ending with a paragraph, a line or a word if it can."""
    pieces, start = [], 0
    while len(text) - start > most:
        ends = (text.rfind(gap, start + most // 2, start + most) + len(gap) for gap in ("\n\n", "\n", ". ", " "))
        end = next((each for each in ends if each > start + most // 2), start + most)
        pieces.append(text[start:end])
        start = end
    return [*pieces, text[start:]] if text else []


def in_pieces(text: str, by: int) -> tuple[Text, ...]:
    """A text of any length. Each piece fits a form, and is a page."""
    return tuple(Text(each, by=by) for each in cut(text, MAX_PROSE if len(text) <= MAX_PROSE else _PIECE))


@dataclass(frozen=True, slots=True)
class Part:
    pieces: tuple[Text, ...] = ()
    pictures: tuple[Picture, ...] = ()

    @classmethod
    def of(cls, text: str, by: int, pictures: tuple[Picture, ...] = ()) -> Self:
        return cls(in_pieces(text, by), pictures)

    @property
    def text(self) -> str:
        return "".join(each.words for each in self.pieces)

    def unerased(self) -> Self:
        """Less what was erased with its author."""
        return replace(self, pieces=tuple(each for each in self.pieces if each.by))

    def __bool__(self) -> bool:
        return bool(self.pieces or self.pictures)


@dataclass(frozen=True, slots=True)
class NamedPicture:
    name: Line
    for_players: bool
    file: Line = ""  # empty until a zip brings it


@dataclass(frozen=True, slots=True)
class Origin:
    """Where an imported item was read. An edit leaves it alone."""

    scenario: Line
    file: Line = ""
    headings: tuple[Line, ...] = ()
    mark: Line = ""  # a fingerprint of what was imported
    pictures: tuple[NamedPicture, ...] = ()  # those that the file names
    others: tuple[Line, ...] = ()  # the scenarios that brought the same person before

    @property
    def source(self) -> str:
        """Its file, and the headings above its own."""
        return " › ".join(filter(None, (self.file, *self.headings[:-1])))


@stored("item")
@dataclass(frozen=True, kw_only=True)
class Item(Record):
    """Revealing it writes a note, which is what players keep."""

    id: RecordId
    author: OwnerId  # their erasure leaves only what another Orator wrote in it
    category: ItemKind = ItemKind.NOTE
    title: Text | None = None  # a person has none: that is the name of the NPC whose ``item`` this is
    players: Part = Part()
    orators: Part = Part()
    foes: Text | None = None  # of a fight, as ``/fight start`` reads them
    origin: Origin | None = None
    scenario: Count = 0  # how many had ended when it was written, or last imported

    def orphaned(self) -> Self:
        """Once its author's words are erased. The names of its file and headings were theirs too."""
        foes = self.foes if self.foes and self.foes.by else None
        return replace(self, players=self.players.unerased(), orators=self.orators.unerased(), foes=foes, origin=None)

    @property
    def kept_until(self) -> None:
        return None

    @property
    def filing(self) -> Filing:
        return Filing(shelf_of(self.category), recency(self.id), link=self.scenario)

    @property
    def searched(self) -> Searched:
        source = self.origin.source if self.origin else ""
        texts = self.players.text, self.orators.text, self.foes.words if self.foes else "", source
        return Searched(self.title.words if self.title else "", texts)


def shelf_of(category: ItemKind) -> str:
    return f"prepared-{category}"
