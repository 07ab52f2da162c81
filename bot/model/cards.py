"""What every card answers for, and the cards and clicks that all subjects share."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any, ClassVar, Self

from ordo_rules import obscur
from ordo_rules.aptitudes import Aptitude
from ordo_rules.vitals import State

from .loge import Posted
from .loge_view import LogeView, is_gone
from .people import Who
from .phrases import Phrase
from .records import ALWAYS, Record, stored
from .rule_values import StoredCheck, StoredVitals
from .values import (
    Line,
    Opaque,
    RecordId,
    Unjournaled,
    UserId,
    entry_number,
)


@dataclass(frozen=True, kw_only=True)
class Card(Record):
    KIND: ClassVar[str]
    EXPIRES: ClassVar[bool] = False  # the next séance closes it
    SCRATCH: ClassVar[bool] = False  # for its author alone, and not play: no one sees or undoes its steps
    SHOWS_SECRET_ANSWERS: ClassVar[bool] = False  # everyone sees who has answered it, if not what
    OUTLIVES_ERASURE: ClassVar[bool] = False  # the others can finish it without a character that it names
    UNDONE_WHOLE: ClassVar[bool] = False  # its number also undoes the later entries that finished it
    PERILOUS: ClassVar[bool] = False  # Sang or a life hangs on it, so other cards may show that they wait for it
    MARKS_A_TOUR: ClassVar[bool] = False  # whatever takes over its buttons is in the way of its undo
    FOLLOWS_PLAY: ClassVar[bool] = False  # though it is scratch, it is drawn again when its ``facts`` change
    WRITTEN: ClassVar[bool] = False  # its ``text`` is someone's words, which only they may bring back by an undo

    id: RecordId
    author: UserId
    cancelled: bool = False

    @property
    def pending(self) -> bool:
        """Someone may still owe it an answer."""
        return False

    @property
    def took_effect(self) -> bool:
        """Some of what it proposed is done, and stands if it is cancelled."""
        return False

    @property
    def is_reworked(self) -> bool:
        """An undo opened it again, and it has gained work that a redo must not close with it."""
        return False

    @property
    def number(self) -> int:
        """Of the entry that opened it."""
        return entry_number(self.id)

    @property
    def stands_for(self) -> int:
        """The card whose number it shows, and whose choices its Orator… opens."""
        return self.id

    @property
    def kept_until(self) -> int | None:
        if self.cancelled or not self.pending:
            return None
        return self.number if self.EXPIRES else ALWAYS

    @property
    def holds_pictures(self) -> bool:
        """A question that nobody answers must leave none behind."""
        return not self.SCRATCH

    @property
    def npc_orator(self) -> int:
        """The Orator who answers for its NPCs, if one took part."""
        return 0

    @property
    def of_fight(self) -> int:
        """The fight that it shows or belongs to."""
        return 0

    @property
    def is_journaled(self) -> bool:
        """Its changes are in the entry of the action that made them, for an undo to put back."""
        return True

    @property
    def awaits_reveal(self) -> bool:
        """It has a private side, with Révéler."""
        return False

    @property
    def elsewhere_refusal(self) -> str:
        """For whoever asks for it where it may not be posted."""
        return "awaited-elsewhere"

    @property
    def states_its_facts(self) -> bool:
        """Those that it inherits cannot speak for its own drawing. A scratch card has no public message to redraw."""
        return self.SCRATCH or "facts" in vars(type(self))

    def is_closed(self, view: LogeView) -> bool:
        return self.cancelled or (self.EXPIRES and self.number < view.loge.seance_start)

    def awaited(self, view: LogeView) -> list[Who]:
        """The characters and NPCs who owe it an answer. A card may be pending in name only, and await nobody."""
        owing = self._owing(view) if self.pending and not self.is_closed(view) else []
        return [who for who in owing if not is_gone(view, who)]

    def players(self, view: LogeView) -> list[int]:
        """The people who answer for those. For NPCs, the Orator who took part, or all if that one is no longer one."""
        orators, involved = view.loge.orators, self.npc_orator
        for_npcs = (involved,) if involved and (involved in orators or not orators) else orators
        found: list[int] = []
        for who in self.awaited(view):
            found += (view.magisters[who.id].player(view.loge),) if who.id else for_npcs
        return list(dict.fromkeys(found))

    def facts(self, view: LogeView) -> object:
        """All that its drawing takes from outside its own record. An action that changes this outdates it.

        It only saves work. A kind of card that does not state its own is drawn and compared whenever it is looked at.
        """
        closed = self.is_closed(view)
        has_buttons = not closed or self.awaits_reveal  # which take the table's language
        return closed, self.awaited(view), self.players(view), has_buttons and view.loge.language

    def threatens(self, character: int) -> bool:
        """Dice have been thrown that may yet cost this character Sang, or its life."""
        return False

    def outlives(self, erased: Collection[int]) -> bool:
        """It names one of these characters, and the others can still finish it. A fight goes on without them."""
        return self.OUTLIVES_ERASURE or bool(self.of_fight)

    def holder(self, seat: int) -> Who | None:
        """The character in a seat."""
        return None

    def pledge_of(self, character: int, *, to_its_player: bool) -> int:
        """The Obscur that this character has promised on it and not yet paid, as far as the asker may know."""
        return 0

    def after_agony(self, character: int, outcome: State) -> Self:
        """The card once that character's agony has ended, wherever it did."""
        return self

    def is_reopened(self, undone: list[str]) -> bool:
        """An undo that put back these of its fields has made it wait again, and says so."""
        return False

    def given_at(self, character: int) -> int:
        """The entry that gave it to a seat's holder."""
        return self.number

    def shows_seat(self, seat: int, user: int, is_orator: bool) -> bool | None:
        """Whether a person may see a private side. None leaves it to whoever plays the seat's holder."""
        return self.author == user if self.SCRATCH else None

    def can_withdraw(self, user: int) -> bool:
        """Whether someone who is not an Orator may drop it."""
        return self.SCRATCH

    def _owing(self, view: LogeView) -> list[Who]:
        return []


@dataclass(frozen=True, kw_only=True)
class Attempt:
    """One character's roll on a card."""

    who: Who
    check: StoredCheck
    aptitude: Aptitude | None = None  # none for a pool, an Atout or an NPC, which leave nothing to choose
    settled: bool = False
    vitals: StoredVitals | None = None  # the character's as this roll left them, which the card goes on showing


@dataclass(frozen=True, kw_only=True)
class DiceCard(Card):
    STAKES: ClassVar[bool] = False  # success or failure changes a sheet
    OPPOSED: ClassVar[bool] = False  # its dice are hidden, and its Obscur only pledged, until all are revealed
    NO_DICE_REFUSAL: ClassVar[str] = "no-dice-here"

    seats: dict[RecordId, Attempt] = field(default_factory=dict)
    secret: bool = False
    counted: Unjournaled[bool] = False  # its hidden dice are in the statistics

    @property
    def pending(self) -> bool:
        return self.STAKES and not all(attempt.settled for attempt in self.seats.values())

    @property
    def awaits_reveal(self) -> bool:
        return self.secret

    @property
    def takes_valider(self) -> bool:
        return self.STAKES

    def holder(self, seat: int) -> Who | None:
        return self.seats[seat].who if seat in self.seats else None

    def facts(self, view: LogeView) -> object:
        if self.is_closed(view):
            return super().facts(view)
        open_rolls = [each for each in self.seats.values() if each.aptitude and not each.settled]
        offered = [self._may_add(view, each) for each in open_rolls if each.who.id]
        return super().facts(view), offered, view.loge.rules.obscur_after_throw

    def _may_add(self, view: LogeView, attempt: Attempt) -> object:
        """The Spécialités on offer, and whether there is Obscur for one more success."""
        if is_gone(view, attempt.who) or not attempt.aptitude:
            return None
        sheet, owed = view.magisters[attempt.who.id].sheet, 1 + (attempt.check.bought if self.OPPOSED else 0)
        return sheet.specialities_of(attempt.aptitude), obscur.payable(sheet.vitals, owed) == owed

    def is_playable(self, last_entry: int) -> bool:
        return all(each.aptitude for each in self.seats.values())

    def subject_of(self, attempt: Attempt) -> object:
        """What the journal says was rolled."""
        return attempt.aptitude

    def confidant(self, actor: int) -> int:
        """Whose secret a change to its hidden dice is."""
        return actor

    def _owing(self, view: LogeView) -> list[Who]:
        return [each.who for each in self.seats.values() if not each.settled]


@dataclass(frozen=True, slots=True)
class Click:
    """The button, menu or form that was used, and the message it sits on."""

    card: RecordId = 0
    seat: RecordId = 0
    message: Posted | None = None  # none when it is private


@stored("card")
@dataclass(frozen=True, kw_only=True)
class ConfirmCard(Card):
    """An action that waits for Confirmer, or for one of its options."""

    KIND = "confirm"
    EXPIRES = SCRATCH = True

    question: Phrase
    verb: Line
    args: Opaque[list[Any]]
    kwargs: Opaque[dict[str, Any]]
    options: Opaque[list[tuple[str, Phrase]]] = field(default_factory=list)  # each one's key and label
    click: Click | None = None
    done: bool = False

    @property
    def pending(self) -> bool:
        return not self.done
