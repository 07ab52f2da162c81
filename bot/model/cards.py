"""The state behind each kind of message that has buttons."""

from dataclasses import dataclass, field
from typing import Any, ClassVar

from ordo_rules.aptitudes import Aptitude
from ordo_rules.checks import Check
from ordo_rules.damage import Damage
from ordo_rules.hazards import Exposure
from ordo_rules.vitals import State

from .loge import Posted
from .loge_view import LogeView, is_gone
from .people import Who
from .phrases import Phrase


@dataclass(frozen=True, kw_only=True)
class Card:
    KIND: ClassVar[str]
    EXPIRES: ClassVar[bool] = False  # the next séance closes it
    SCRATCH: ClassVar[bool] = False  # for its author alone, and not play: no one sees or undoes its steps
    SHOWS_SECRET_ANSWERS: ClassVar[bool] = False  # everyone sees who has answered it, if not what

    id: int
    author: int
    cancelled: bool = False
    home: Posted | None = None  # its public message, learned from a click; no part of the journal

    @property
    def pending(self) -> bool:
        """Someone may still owe it an answer."""
        return False

    @property
    def npc_orator(self) -> int:
        """The Orator who answers for its NPCs, if one took part."""
        return 0

    def is_closed(self, view: LogeView) -> bool:
        return self.cancelled or (self.EXPIRES and self.id < view.loge.seance_start)

    def awaited(self, view: LogeView) -> list[Who]:
        """The characters and NPCs who owe it an answer. A card may be pending in name only, and await nobody."""
        owing = self._owing(view) if self.pending and not self.is_closed(view) else []
        return [who for who in owing if not is_gone(view, who)]

    def threatens(self, character: int) -> bool:
        """Dice have been thrown that may yet cost this character Sang, or its life."""
        return False

    def holder(self, seat: int) -> Who | None:
        """The character in a seat."""
        return None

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
    check: Check
    aptitude: Aptitude | None = None  # none for a pool, an Atout or an NPC, which leave nothing to choose
    settled: bool = False


@dataclass(frozen=True, kw_only=True)
class DiceCard(Card):
    STAKES: ClassVar[bool] = False  # success or failure changes a sheet
    OPPOSED: ClassVar[bool] = False  # its dice are hidden, and its Obscur only pledged, until all are revealed
    NO_DICE_REFUSAL: ClassVar[str] = "no-dice-here"

    seats: dict[int, Attempt] = field(default_factory=dict)
    secret: bool = False
    counted: bool = False  # its hidden dice are in the statistics, where an undo leaves them; no part of the journal

    @property
    def pending(self) -> bool:
        return self.STAKES and not all(attempt.settled for attempt in self.seats.values())

    @property
    def takes_valider(self) -> bool:
        return self.STAKES

    def holder(self, seat: int) -> Who | None:
        return self.seats[seat].who if seat in self.seats else None

    def subject_of(self, attempt: Attempt) -> object:
        """What the journal says was rolled."""
        return attempt.aptitude

    def confidant(self, actor: int) -> int:
        """Whose secret a change to its hidden dice is."""
        return actor

    def _owing(self, view: LogeView) -> list[Who]:
        return [each.who for each in self.seats.values() if not each.settled]


@dataclass(frozen=True, kw_only=True)
class RollCard(DiceCard):
    KIND = "roll"
    NO_DICE_REFUSAL = "secret-roll"
    EXPIRES = True

    subject: Phrase  # what is rolled
    note: str = ""

    def shows_seat(self, seat: int, user: int, is_orator: bool) -> bool:
        return self.author == user or is_orator

    def subject_of(self, attempt: Attempt) -> object:
        return self.subject

    def confidant(self, actor: int) -> int:
        return self.author


@dataclass(frozen=True, kw_only=True)
class AskCard(DiceCard):
    """Its seats are numbered by character id."""

    KIND = "ask"
    SHOWS_SECRET_ANSWERS = True
    EXPIRES = True

    aptitude: Aptitude
    difficulty: int | None = None
    invited: tuple[int, ...] = ()

    @property
    def pending(self) -> bool:
        return any(each not in self.seats for each in self.invited)

    def shows_seat(self, seat: int, user: int, is_orator: bool) -> bool | None:
        return None if seat else is_orator

    def _owing(self, view: LogeView) -> list[Who]:
        missing = (view.magisters.get(each) for each in self.invited if each not in self.seats)
        return [each.who for each in missing if each]


@dataclass(frozen=True, kw_only=True)
class AidCard(DiceCard):
    KIND = "aid"
    EXPIRES = STAKES = True

    patient: Who
    healed: bool = False

    def is_closed(self, view: LogeView) -> bool:
        return (self.pending and is_gone(view, self.patient)) or super().is_closed(view)


@dataclass(frozen=True, kw_only=True)
class AgonyCard(DiceCard):
    KIND = "agony"
    STAKES = True

    who: Who
    attempts: int
    outcome: State | None = None

    @property
    def pending(self) -> bool:
        return self.outcome is None

    def goes_on(self, view: LogeView) -> bool:
        """First aid or another wound may end an agony away from its card, and another card may take it further."""
        magister, left = view.magisters.get(self.who.id), self.attempts - len(self.seats)
        return self.outcome is None and magister is not None and magister.sheet.vitals.agony == left

    def threatens(self, character: int) -> bool:
        return self.who.id == character

    def _owing(self, view: LogeView) -> list[Who]:
        return [self.who] if self.goes_on(view) else []


@dataclass(frozen=True, kw_only=True)
class Hit:
    """Damage that is proposed, then applied."""

    damage: Damage
    target: Who | None = None
    applied: bool = False

    @property
    def pending(self) -> bool:
        return bool(self.target and self.target.id and self.damage.wounds and not self.applied)


@dataclass(frozen=True, kw_only=True)
class DamageCard(Card):
    KIND = "damage"

    attacker: Who
    weapon: str
    hit: Hit
    full_force: bool = False
    fight: int = 0  # the outcome that it follows, until the next exchange

    @property
    def pending(self) -> bool:
        return self.hit.pending

    def threatens(self, character: int) -> bool:
        return self.hit.target is not None and self.hit.target.id == character

    def _owing(self, view: LogeView) -> list[Who]:
        return [self.hit.target] if self.hit.target else []


@dataclass(frozen=True, kw_only=True)
class HazardCard(DiceCard):
    KIND = "hazard"
    STAKES = True

    who: Who
    exposure: Exposure
    cause: Phrase
    hit: Hit | None = None
    continued: bool = False

    @property
    def pending(self) -> bool:
        return self.hit.pending if self.hit else super().pending

    def threatens(self, character: int) -> bool:
        return self.who.id == character

    def _owing(self, view: LogeView) -> list[Who]:
        return [self.who]


@dataclass(frozen=True, kw_only=True)
class Award:
    who: Who
    points: int
    dilemme: bool | None = None  # the choice, once made


@dataclass(frozen=True, kw_only=True)
class AwardCard(Card):
    KIND = "award"

    scenario: int
    awards: dict[int, Award]  # by character id

    @property
    def pending(self) -> bool:
        return any(award.dilemme is None for award in self.awards.values())

    def holder(self, seat: int) -> Who | None:
        return self.awards[seat].who if seat in self.awards else None

    def _owing(self, view: LogeView) -> list[Who]:
        return [each.who for each in self.awards.values() if each.dilemme is None]


@dataclass(frozen=True, kw_only=True)
class ApprovalCard(Card):
    """A change that stands unless an Orator refuses it, which undoes the entry of the same number."""

    KIND = "approval"

    who: Who
    story: list[Phrase]
    secrets: tuple[str, ...] = ()  # the names of the fields behind Voir


@dataclass(frozen=True, kw_only=True)
class DraftCard(Card):
    """A sheet being created or edited. It keeps what was typed, right or wrong."""

    KIND = "draft"
    SCRATCH = True

    character: int = 0  # the one being edited
    fields: dict[str, str] = field(default_factory=dict)
    done: bool = False

    @property
    def pending(self) -> bool:
        return not self.done


@dataclass(frozen=True, slots=True)
class Click:
    """The button, menu or form that was used, and the message it sits on."""

    card: int = 0
    seat: int = 0
    home: Posted | None = None  # none when the message is private


@dataclass(frozen=True, kw_only=True)
class ConfirmCard(Card):
    """An action that waits for Confirmer."""

    KIND = "confirm"
    EXPIRES = SCRATCH = True

    question: Phrase
    verb: str
    args: list[Any]
    kwargs: dict[str, Any]
    click: Click | None = None
    done: bool = False

    @property
    def pending(self) -> bool:
        return not self.done
