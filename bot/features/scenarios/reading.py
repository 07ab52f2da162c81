"""What a scenario's files say, as plain values."""

from dataclasses import dataclass, field
from typing import Any

from bot.core.reading import notation
from bot.model.items import ItemKind
from ordo_rules.npcs import NpcLevel
from ordo_rules.weapons import Weapon


@dataclass(frozen=True, slots=True)
class Part:
    text: str = ""  # prose, of any length
    pictures: tuple[str, ...] = ()  # their paths in the zip or, for those that it lacks, as the text names them


@dataclass(frozen=True, slots=True)
class Parts:
    players: Part = Part()
    orators: Part = Part()

    @property
    def pictures(self) -> tuple[str, ...]:
        return self.players.pictures + self.orators.pictures


@dataclass(frozen=True, slots=True)
class Figures:
    level: NpcLevel | None = None
    weapon: Weapon | None = None
    sang: int | None = None
    unsure: str = ""  # a parenthesis that holds figures, but gives no sure level

    @property
    def words(self) -> str:
        """As a parenthesis would hold them."""
        weapon = notation.weapon_text(self.weapon) if self.weapon else ""
        return self.unsure or ", ".join(filter(None, [self.level, weapon, f"Sang {self.sang}" if self.sang else ""]))


@dataclass(frozen=True, slots=True)
class Entry:
    """An item, as a file holds it."""

    kind: ItemKind
    title: str  # no two people of a scenario share one, nor do two of its other items
    parts: Parts = Parts()
    quoted: Parts | None = None  # the same with its quotes for players, where the Orator has that choice
    figures: Figures = Figures()  # of a person
    foes: str = ""  # of a fight
    file: str = ""  # its path with no extension; empty for a scenario's only file
    headings: tuple[str, ...] = ()  # from the outermost to its own
    is_picture: bool = False  # one that no text names


@dataclass(frozen=True, slots=True)
class Reading:
    title: str
    entries: tuple[Entry, ...]
    ignored: tuple[str, ...] = ()  # files that are neither text nor pictures


@dataclass(frozen=True, slots=True)
class Refusal:
    code: str
    values: dict[str, Any]


@dataclass(frozen=True, slots=True)
class Answer:
    """Of the process that reads."""

    result: Reading | Refusal
    sizes: dict[str, int] = field(default_factory=dict)  # of the pictures, by path


def picture_key(path: str) -> str:
    """A picture is known by its file's name, in whichever folder and case."""
    return path.rpartition("/")[2].casefold()
