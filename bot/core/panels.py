"""Views that say for themselves how their message is kept true. Any other follows only what is taken back."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from bot.db.play.messages import Kind
from bot.model.cards import Card

from .actions import Call
from .context import Context

PUBLIC_PANELS: dict[Kind, type["PublicPanel"]] = {}


class LivePanel(ABC):
    """A private panel that follows play: it is drawn again when a record changes, or a card that awaits someone."""

    __slots__ = ()
    FOLLOWS_JOURNAL: ClassVar[bool] = False  # it names the latest entry, so even a plain roll outdates it

    @abstractmethod
    def query(self, ctx: Context) -> Call | None:
        """What shows it again, and so checks that its reader may still see it. None for the query that showed it."""

    @property
    def only_sheet(self) -> int:
        """The character whose Obscur it shows, if it can show no other's."""
        return 0


class PublicPanel(ABC):
    """A panel whose message is stored under a kind of its own, so that it can be drawn again after a restart."""

    __slots__ = ()
    KIND: ClassVar[Kind]

    def __init_subclass__(cls) -> None:
        PUBLIC_PANELS[cls.KIND] = cls

    @property
    def shown_id(self) -> int:
        return 0

    @classmethod
    @abstractmethod
    async def now(cls, ctx: Context, shown_id: int) -> "PublicPanel | None":
        """None once it has nothing left to show."""


@dataclass(frozen=True, slots=True)
class CardReminder:
    """It says whom a card awaits, so its message gives way to the card itself once that card's drawing changes."""

    card: Card
