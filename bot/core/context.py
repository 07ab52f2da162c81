"""What a use case works on: a unit of work, who is acting, the dice, and what to record and show."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from bot.db.play.unit_of_work import Loaded, UnitOfWork
from bot.model.cards import Card, Click
from bot.model.cast import Npc
from bot.model.loge import Language, Loge, Posted
from bot.model.magister import LateMagister, Magister
from bot.model.people import Member, Text, Who
from bot.model.phrases import Phrase
from bot.model.records import R
from ordo_rules.dice import Dice
from ordo_rules.errors import require

from .entry_draft import EntryDraft
from .output import Output
from .secrets.rights import Rights
from .views import CardView

C = TypeVar("C", bound=Card)

MAX_WAITING = 2000  # cards, which are loaded with their Loge


@dataclass(frozen=True, slots=True)
class Actor:
    member: Member
    language: Language = "fr"  # of their Discord client, used where there is no Loge
    manages_server: bool = False
    rights: Rights = field(default_factory=Rights)
    place: int = 0  # the channel or the thread itself


class Stale(Exception):
    """The card has moved on since this button was drawn. Nothing changes, and it is drawn again."""


class Unlocked(Exception):
    """A query has something to store after all. It is run again, through the write path."""


class Unconfirmed(Exception):
    """The action asks a question first. Nothing changes until Confirmer, or one of the options, runs it again."""

    def __init__(self, question: Phrase, options: Mapping[str, Phrase] | None = None) -> None:
        self.question, self.options = question, dict(options or {})


def expect(still_true: object) -> None:
    if not still_true:
        raise Stale


def is_orator(loge: Loge, user: int, manages_server: bool) -> bool:
    """While a Loge has no Orator, those who manage the server stand in. See ``stand_ins``."""
    return user in loge.orators or (manages_server and (not loge.orators or user in loge.keepers))


class Context:
    def __init__(self, loaded: Loaded, actor: Actor, dice: Dice, click: Click | None = None) -> None:
        self.work = UnitOfWork(loaded)
        self.journal = EntryDraft()
        self.out = Output()
        self.actor = actor
        self.user = actor.member.id
        self.click = click
        self.locked = False  # what it changes will be stored
        self.successor: Loge | None = None  # to which the channel has passed, since the clicked card was posted
        self.ahead: object = None  # see ``actions.Ahead``
        self.agreed: Phrase | None = None  # the question that Confirmer has answered
        self.confirmed: list[Phrase] = []  # that one and any later ones, until the action comes to them
        self.chosen: list[tuple[Phrase, str]] = []  # each question with options that was answered, the latest first
        self.hidden_dice = dice  # kept out of the statistics until ``journal.faces`` is given them

    @property
    def loge(self) -> Loge:
        return self.work.loge

    @property
    def magisters(self) -> Mapping[int, Magister]:
        return self.work.magisters

    @property
    def cast(self) -> Mapping[int, Npc]:
        return self.work.cast

    @property
    def cards(self) -> Mapping[int, Card]:
        return self.work.cards

    def all(self, record: type[R]) -> Mapping[int, R]:
        return self.work.all(record)

    @property
    def language(self) -> Language:
        return self.loge.language if self.work.server.id else self.actor.language

    @property
    def is_orator(self) -> bool:
        return is_orator(self.loge, self.user, self.actor.manages_server)

    @property
    def plays_a_magister(self) -> bool:
        return any(self.user in (each.owner, each.borrower(self.loge)) for each in self.magisters.values())

    @property
    def owns_a_magister(self) -> bool:
        """Or did until it died."""
        return any(
            each.owner == self.user for kind in (Magister, LateMagister) for each in self.work.all(kind).values()
        )

    @property
    def reads_secrets(self) -> bool:
        """Other people's. A manager who stands in, but plays a Magister, leads without them until named."""
        if not self.is_orator:
            return False
        return self.user in self.loge.orators or not (self.plays_a_magister or self.owns_a_magister)

    @property
    def clicked_message(self) -> Posted | None:
        """The public message that was clicked. None for a private one, and for a command."""
        return self.click.message if self.click else None

    @property
    def clicked_seat(self) -> int:
        return self.click.seat if self.click else 0

    @property
    def sheetless(self) -> Who:
        """The actor, where they play no character."""
        return Who(0, self.actor.member.name, self.user)

    def member(self, user: int) -> Member:
        """Someone known by id, under the name that the Loge last saw."""
        latest = self.work.entry.names if self.work.entry else {}
        return Member(user, latest.get(user) or self.work.state.names.get(user, ""))

    def written(self, words: str) -> Text | None:
        """The actor's own words, if any."""
        return Text(words, by=self.user) if words else None

    def require_lock(self) -> None:
        """For a query, before the one branch of it that writes."""
        if not self.locked:
            raise Unlocked

    def require_private_click(self) -> None:
        """For a button whose answer replaces its message, and is not for the table to read."""
        require(self.click and not self.clicked_message, "unknown-button")

    def require_orator(self) -> None:
        require(self.is_orator, "orator-only")

    def require_secrets(self) -> None:
        self.require_orator()
        require(self.reads_secrets, "stand-in-plays")

    def owns(self, magister: Magister) -> bool:
        return magister.owner == self.user or self.is_orator

    def plays(self, magister: Magister) -> bool:
        return self.owns(magister) or magister.borrower(self.loge) == self.user

    def dice(self) -> int:
        self.journal.faces.append(face := self.hidden_dice())
        return face

    def clicked(self, kind: type[C], *, closed_too: bool = False) -> C:
        card = self.work.cards.get(self.click.card) if self.click else None
        if not isinstance(card, kind) or (card.is_closed(self) and not closed_too):
            raise Stale
        require(not card.SCRATCH or card.author == self.user, "not-your-card")
        return card

    def confirm(self, question: Phrase) -> None:
        """Call this before any die is thrown. An answer holds for that very question: not for another character."""
        if question in self.confirmed:
            self.confirmed.remove(question)
        elif question != self.agreed:
            raise Unconfirmed(question)

    def choose(self, question: Phrase, options: Mapping[str, Phrase]) -> str:
        """The key of the option that the actor taps, asked in private. Call this before any die is thrown.

        An action may ask several questions, each in its own words.
        """
        for answered, key in self.chosen:
            if answered == question and key in options:
                return key
        raise Unconfirmed(question, options)

    def open(self, card: Card, *, private: bool = False) -> None:
        """Store and post a new card."""
        if card.id not in self.work.cards:
            require(not card.pending or len(self.work.cards) < MAX_WAITING, "too-many-waiting", most=MAX_WAITING)
            self.out.show(CardView(card.id, 0 if private else None), private=private)
        self.work.put(card)

    def display(self, view: object, *, private: bool = True) -> None:
        """Show a panel: as a new message for a command, in place for one of its own buttons."""
        if self.click:
            self.out.redrawn = view
        else:
            self.out.show(view, private=private)
