"""What a use case shows."""

from collections.abc import Awaitable, Callable, Iterable
from typing import NamedTuple

from bot.db.play.store import Store
from bot.model.cards import Card
from bot.model.phrases import Phrase

from .views import CardView, Shown


class Revealed(NamedTuple):
    """A secret card. Its earlier messages go: where it was revealed by mistake, it must not show again."""

    card: int
    stays_in: int = 0  # a channel whose messages of it are kept


class Output:
    def __init__(self) -> None:
        self.shown: list[Shown] = []
        self.redrawn: object | None = None  # replaces the message that was clicked
        self.announced: object | None = None  # in public, and no part of the action, of which it tells nothing
        self.revealed: Revealed | None = None
        # What must be stored, outside the call's own transaction, before the player is answered.
        self.beforehand: Callable[[Store], Awaitable[None]] | None = None
        # Bulk work, in transactions of its own, done once the player has been answered. It may say how it ended.
        self.background: Callable[[Store], Awaitable[Phrase | None]] | None = None
        self.outdated_cards: set[int] = set()  # whose drawing the action changes, though not their record
        self.concludes_in_public = False
        self.erased_in: list[int] = []  # the Loges that its bulk work took someone out of

    def show(self, view: object, *, private: bool = False) -> None:
        self.shown.append(Shown(view, private))

    def show_private(self, view: object) -> None:
        self.show(view, private=True)

    def show_seats(self, card: Card, seats: Iterable[int]) -> None:
        for seat in seats:
            self.show_private(CardView(card.id, seat))
