"""The state behind each kind of message that has buttons."""

from dataclasses import dataclass, field
from typing import Any, ClassVar

from ordo_rules.aptitudes import Aptitude
from ordo_rules.checks import Check
from ordo_rules.damage import Damage
from ordo_rules.hazards import Exposure
from ordo_rules.vitals import State

from .loge import Posted
from .people import Who
from .phrases import Phrase


@dataclass(frozen=True, kw_only=True)
class Card:
    KIND: ClassVar[str]
    EXPIRES: ClassVar[bool] = False  # the next séance closes it
    SCRATCH: ClassVar[bool] = False  # for its author alone, and not play: no one sees or undoes its steps

    id: int
    author: int
    cancelled: bool = False
    home: Posted | None = None  # its public message, learned from a click; no part of the journal

    @property
    def pending(self) -> bool:
        """Someone may still owe it an answer."""
        return False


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

    seats: dict[int, Attempt] = field(default_factory=dict)
    secret: bool = False
    counted: bool = False  # its hidden dice are in the statistics, where an undo leaves them; no part of the journal

    @property
    def pending(self) -> bool:
        return self.STAKES and not all(attempt.settled for attempt in self.seats.values())


@dataclass(frozen=True, kw_only=True)
class RollCard(DiceCard):
    KIND = "roll"
    EXPIRES = True

    subject: Phrase  # what is rolled
    note: str = ""


@dataclass(frozen=True, kw_only=True)
class AskCard(DiceCard):
    """Its seats are numbered by character id."""

    KIND = "ask"
    EXPIRES = True

    aptitude: Aptitude
    difficulty: int | None = None
    invited: tuple[int, ...] = ()

    @property
    def pending(self) -> bool:
        return any(each not in self.seats for each in self.invited)


@dataclass(frozen=True, kw_only=True)
class AidCard(DiceCard):
    KIND = "aid"
    EXPIRES = STAKES = True

    patient: Who
    healed: bool = False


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
