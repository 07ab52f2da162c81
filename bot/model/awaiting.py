"""What is awaited: who, and on which card. A fight, the board and a sheet all read it here."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from .cards import Card
from .loge_view import LogeView
from .people import Who
from .values import DiscordId


class Due(NamedTuple):
    """The card's kind says for what."""

    card: Card
    who: list[Who]

    def is_of(self, character: int) -> bool:
        return any(each.id == character for each in self.who)


@dataclass(frozen=True, kw_only=True)
class Peril(Card):
    """A card on which someone's Sang hangs, so that a fight may have to wait for it."""

    PERILOUS = UNDONE_WHOLE = True

    place: DiscordId | None = None  # the channel or thread where it was opened, or where its fight has gone


def dues(view: LogeView, among: Iterable[Card] | None = None) -> list[Due]:
    """Oldest first."""
    found = (Due(card, card.awaited(view)) for card in (view.cards.values() if among is None else among))
    return sorted((each for each in found if each.who), key=lambda each: (each.card.number, each.card.id))


def dues_of(view: LogeView, character: int) -> list[Due]:
    return [each for each in dues(view) if each.is_of(character)]
