"""What a use case works on: the Loge, who is acting, the dice, and what to record and show."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, replace
from typing import TypeVar

from bot.db.ledger import Ledger, Loaded
from bot.db.store import Store
from bot.model.cards import AidCard, Card, Click
from bot.model.journal import UndoBy
from bot.model.loge import Language, Loge, Posted
from bot.model.magister import Magister
from bot.model.people import Member
from bot.model.phrases import Phrase
from ordo_rules.dice import Dice
from ordo_rules.errors import require
from ordo_rules.vitals import Vitals

from .views import CardView, Shown

C = TypeVar("C", bound=Card)


@dataclass(frozen=True, slots=True)
class Actor:
    member: Member
    language: Language = "fr"  # of their Discord client, used where there is no Loge
    channel: int = 0  # for a thread, the channel that holds it
    manages_server: bool = False
    manages_channels: bool = False

    @property
    def manages_loges(self) -> bool:
        return self.manages_server or self.manages_channels


class Stale(Exception):
    """The card has moved on since this button was drawn. Nothing changes, and it is drawn again."""


class Unconfirmed(Exception):
    """The action asks a question first. Nothing changes until Confirmer runs it again."""

    def __init__(self, question: Phrase) -> None:
        self.question = question


def expect(still_true: object) -> None:
    if not still_true:
        raise Stale


def is_orator(loge: Loge, user: int, manages_server: bool) -> bool:
    """While a Loge has no Orator, those who manage the server stand in."""
    return user in loge.orators if loge.orators else manages_server


class Table(Ledger):
    def __init__(self, loaded: Loaded, actor: Actor, dice: Dice, click: Click | None = None) -> None:
        super().__init__(loaded)
        self.actor = actor
        self.user = actor.member.id
        self.click = click
        self.verb = ""
        self.agreed: Phrase | None = None  # the question that Confirmer has answered
        self.hidden_dice = dice  # kept out of the statistics until ``faces`` is given them
        self.faces: list[int] = []
        self.story: list[Phrase] = []
        self.confidant: int | None = None  # set for a secret
        self.undo_by = UndoBy.ORATOR
        self.shown: list[Shown] = []
        self.redrawn: object | None = None  # replaces the message that was clicked
        self.outdated: list[tuple[Posted, CardView]] = []
        # Bulk work, in transactions of its own, done once the player has been answered. It may have the last word.
        self.sequel: Callable[[Store], Awaitable[Phrase | None]] | None = None

    @property
    def language(self) -> Language:
        return self.loge.language if self.server.id else self.actor.language

    @property
    def is_orator(self) -> bool:
        return is_orator(self.loge, self.user, self.actor.manages_server)

    @property
    def clicked_home(self) -> Posted | None:
        """The public message that was clicked. None for a private one, and for a command."""
        return self.click.home if self.click else None

    @property
    def clicked_seat(self) -> int:
        return self.click.seat if self.click else 0

    def require_private_click(self) -> None:
        """For a button whose answer replaces its message, and is not for the table to read."""
        require(self.click and not self.click.home, "unknown-button")

    def require_orator(self) -> None:
        require(self.is_orator, "orator-only")

    def owns(self, magister: Magister) -> bool:
        return magister.owner == self.user or self.is_orator

    def plays(self, magister: Magister) -> bool:
        return self.owns(magister) or magister.borrower(self.loge) == self.user

    def dice(self) -> int:
        self.faces.append(self.hidden_dice())
        return self.faces[-1]

    def set_vitals(self, magister: Magister, vitals: Vitals) -> None:
        if vitals != self.magisters[magister.id].sheet.vitals:
            self.put(replace(magister, sheet=replace(magister.sheet, vitals=vitals)))

    def is_closed(self, card: Card) -> bool:
        if isinstance(card, AidCard) and card.pending:
            patient = self.magisters.get(card.patient.id)
            if patient is None or patient.sheet.vitals.dead:
                return True
        return card.cancelled or (card.EXPIRES and card.id < self.loge.seance_start)

    def clicked(self, kind: type[C], *, closed_too: bool = False) -> C:
        card = self.cards.get(self.click.card) if self.click else None
        if not isinstance(card, kind) or (self.is_closed(card) and not closed_too):
            raise Stale
        require(not card.SCRATCH or card.author == self.user, "not-your-card")
        return card

    def confirm(self, question: Phrase) -> None:
        """Call this before any die is thrown. An answer holds for that very question: not for another character."""
        if question != self.agreed:
            raise Unconfirmed(question)

    def record(self, *story: Phrase, secret_of: int | None = None, undo_by: UndoBy = UndoBy.ORATOR) -> None:
        """Add to this action's journal entry. The latest call says who sees it and who can undo it."""
        self.story += story
        self.confidant, self.undo_by = secret_of, undo_by

    def open(self, card: Card, *, private: bool = False) -> None:
        """Store and post a new card. An action opens one at most, whose id is ``number``."""
        if card.id not in self.cards:
            self.shown.append(Shown(CardView(card.id, 0 if private else None), private))
        self.put(card)

    def show(self, view: object) -> None:
        self.shown.append(Shown(view, private=False))

    def whisper(self, view: object) -> None:
        self.shown.append(Shown(view, private=True))

    def display(self, view: object, *, private: bool = True) -> None:
        """Show a panel: as a new message for a command, in place for one of its own buttons."""
        if self.click:
            self.redrawn = view
        else:
            self.shown.append(Shown(view, private))

    def whisper_seats(self, card: Card, seats: Iterable[int]) -> None:
        self.shown += [Shown(CardView(card.id, seat), private=True) for seat in seats]
