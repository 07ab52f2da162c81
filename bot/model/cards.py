"""The state behind each kind of message that has buttons."""

from dataclasses import dataclass, field, replace
from typing import Any, ClassVar

from ordo_rules import health, obscur
from ordo_rules.aptitudes import Aptitude
from ordo_rules.character import SECRET_TEXTS
from ordo_rules.vitals import State

from .loge import Posted
from .loge_view import LogeView, is_gone
from .people import Text, Who
from .phrases import Phrase, term
from .records import ALWAYS, Record, stored
from .rule_values import StoredCheck, StoredDamage, StoredExposure, StoredVitals
from .sight import Venue
from .values import (
    CharacterId,
    Count,
    DiceCount,
    HolderId,
    Line,
    Opaque,
    OwnerId,
    Prose,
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

    id: RecordId
    author: UserId
    cancelled: bool = False

    @property
    def pending(self) -> bool:
        """Someone may still owe it an answer."""
        return False

    @property
    def number(self) -> int:
        """Of the entry that opened it."""
        return entry_number(self.id)

    @property
    def kept_until(self) -> int | None:
        if self.cancelled or not self.pending:
            return None
        return self.number if self.EXPIRES else ALWAYS

    @property
    def npc_orator(self) -> int:
        """The Orator who answers for its NPCs, if one took part."""
        return 0

    @property
    def of_fight(self) -> int:
        """The fight that it shows or belongs to."""
        return 0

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
        """All that its drawing takes from outside its own record. An action that changes this outdates it."""
        awaited = self.awaited(view)
        return self.is_closed(view), awaited, self.players(view), view.loge.language if awaited else None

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


@stored("card")
@dataclass(frozen=True, kw_only=True)
class RollCard(DiceCard):
    KIND = "roll"
    NO_DICE_REFUSAL = "secret-roll"
    EXPIRES = True

    subject: Phrase  # what is rolled
    note: Text | None = None

    def is_playable(self, last_entry: int) -> bool:
        return 0 in self.seats

    def shows_seat(self, seat: int, user: int, is_orator: bool) -> bool:
        return self.author == user or is_orator

    def subject_of(self, attempt: Attempt) -> object:
        return self.subject

    def confidant(self, actor: int) -> int:
        return self.author


@stored("card")
@dataclass(frozen=True, kw_only=True)
class AskCard(DiceCard):
    """Its seats are numbered by character id."""

    KIND = "ask"
    SHOWS_SECRET_ANSWERS = OUTLIVES_ERASURE = True
    EXPIRES = True

    aptitude: Aptitude | None = None  # none for a pool
    speciality: Text | None = None  # for those who have it
    dice: DiceCount = 0  # of a pool
    rerolls: DiceCount = 0
    difficulty: Count | None = None
    invited: tuple[CharacterId, ...] = ()
    named: bool = False  # nobody else may answer
    venue: Venue = field(default_factory=Venue)  # a sheet offers it only where it may be told
    note: Text | None = None
    closed: bool = False

    @property
    def pending(self) -> bool:
        return not self.closed and any(each not in self.seats for each in self.invited)

    @property
    def subject(self) -> object:
        if self.speciality:
            return term("ask-speciality", aptitude=self.aptitude, name=self.speciality)
        return self.aptitude or term("pool", dice=self.dice, rerolls=self.rerolls)

    def subject_of(self, attempt: Attempt) -> object:
        return attempt.aptitude or self.subject

    def is_closed(self, view: LogeView) -> bool:
        return self.closed or super().is_closed(view)

    def is_playable(self, last_entry: int) -> bool:
        return super().is_playable(last_entry) if self.aptitude else self.dice > 0 and not self.speciality

    def shows_seat(self, seat: int, user: int, is_orator: bool) -> bool | None:
        return None if seat else is_orator

    def _owing(self, view: LogeView) -> list[Who]:
        missing = (view.magisters.get(each) for each in self.invited if each not in self.seats)
        return [each.who for each in missing if each]


@stored("card")
@dataclass(frozen=True, kw_only=True)
class AidCard(DiceCard):
    KIND = "aid"
    EXPIRES = STAKES = True

    patient: Who
    healed: bool = False
    atout: Text | None = None  # who gives it in the healer's place

    def is_playable(self, last_entry: int) -> bool:
        return 0 in self.seats and (self.atout is not None or super().is_playable(last_entry))

    def subject_of(self, attempt: Attempt) -> object:
        return term("atout-subject", name=self.atout) if self.atout else attempt.aptitude

    def is_closed(self, view: LogeView) -> bool:
        return (self.pending and is_gone(view, self.patient)) or super().is_closed(view)


@stored("card")
@dataclass(frozen=True, kw_only=True)
class AgonyCard(DiceCard):
    KIND = "agony"
    STAKES = True

    who: Who
    attempts: Count
    outcome: State | None = None

    @property
    def pending(self) -> bool:
        return self.outcome is None

    def facts(self, view: LogeView) -> object:
        magister = view.magisters.get(self.who.id) if self.pending else None
        return super().facts(view), magister and magister.sheet.vitals.state

    def goes_on(self, view: LogeView) -> bool:
        """First aid or another wound may end an agony away from its card, and another card may take it further."""
        magister, left = view.magisters.get(self.who.id), self.attempts - len(self.seats)
        return self.outcome is None and magister is not None and magister.sheet.vitals.agony == left

    def threatens(self, character: int) -> bool:
        return self.who.id == character

    def _owing(self, view: LogeView) -> list[Who]:
        return [self.who] if self.goes_on(view) else []


@dataclass(frozen=True, kw_only=True)
class NpcTarget:
    """Where an NPC's wounds are kept, and how many it has: before the hit, and after it once that is applied."""

    cast: RecordId = 0
    fight: RecordId = 0
    seat: Count = 0  # in that fight
    wounds: Count = 0
    most: Count | None = None  # the wounds that fell it

    @property
    def is_out(self) -> bool:
        return self.most is not None and self.wounds >= self.most


@dataclass(frozen=True, kw_only=True)
class Hit:
    """Damage that is proposed, then applied."""

    damage: StoredDamage
    target: Who | None = None
    npc: NpcTarget | None = None
    applied: bool = False
    waived: bool = False
    sang: Count | None = None  # a Magister's before it was applied
    vitals: StoredVitals | None = None  # and once it was

    @property
    def pending(self) -> bool:
        aimed = self.target and (self.target.id or self.npc)
        return bool(aimed and self.damage.wounds and not (self.applied or self.waived))

    def would_kill(self, view: LogeView) -> bool:
        target = view.magisters.get(self.target.id) if self.target and self.pending else None
        return target is not None and health.is_fatal(target.sheet.vitals, self.damage.wounds)


@stored("card")
@dataclass(frozen=True, kw_only=True)
class DamageCard(Card):
    KIND = "damage"

    attacker: Who
    anonymous: bool = False  # the attacker is only the person who rolled
    weapon: Line
    hit: Hit
    others: dict[Count, Hit] = field(default_factory=dict)  # one for each further target, from 1
    full_force: bool = False
    fight: RecordId = 0  # the outcome that it follows, until the next exchange

    @property
    def hits(self) -> dict[int, Hit]:
        return {0: self.hit} | self.others

    @property
    def pending(self) -> bool:
        return any(hit.pending for hit in self.hits.values())

    def with_hit(self, key: int, hit: Hit) -> "DamageCard":
        return replace(self, others=self.others | {key: hit}) if key in self.others else replace(self, hit=hit)

    def facts(self, view: LogeView) -> object:
        return super().facts(view), [hit.would_kill(view) for hit in self.hits.values()]

    def threatens(self, character: int) -> bool:
        return any(hit.target and hit.target.id == character and not hit.applied for hit in self.hits.values())

    def _owing(self, view: LogeView) -> list[Who]:
        return [hit.target for hit in self.hits.values() if hit.target and hit.pending]


@stored("card")
@dataclass(frozen=True, kw_only=True)
class HazardCard(DiceCard):
    KIND = "hazard"
    STAKES = True

    who: Who
    exposure: StoredExposure
    cause: Phrase
    hit: Hit | None = None
    continued: bool = False

    @property
    def pending(self) -> bool:
        return self.hit.pending if self.hit else super().pending

    @property
    def hits(self) -> dict[int, Hit]:
        return {0: self.hit} if self.hit else {}

    def with_hit(self, key: int, hit: Hit) -> "HazardCard":
        return replace(self, hit=hit)

    def facts(self, view: LogeView) -> object:
        return (
            super().facts(view),
            self.hit and self.hit.would_kill(view),
            self.exposure.lasts and is_gone(view, self.who),
        )

    def threatens(self, character: int) -> bool:
        return self.who.id == character

    def _owing(self, view: LogeView) -> list[Who]:
        return [self.who]


@dataclass(frozen=True, kw_only=True)
class Award:
    who: Who
    points: Count
    dilemme: bool | None = None  # the choice, once made


@stored("card")
@dataclass(frozen=True, kw_only=True)
class AwardCard(Card):
    KIND = "award"
    OUTLIVES_ERASURE = True

    scenario: Count
    awards: dict[RecordId, Award]  # by character id

    @property
    def pending(self) -> bool:
        return any(award.dilemme is None for award in self.awards.values())

    def is_playable(self, last_entry: int) -> bool:
        return all(key == each.who.id for key, each in self.awards.items())

    def holder(self, seat: int) -> Who | None:
        return self.awards[seat].who if seat in self.awards else None

    def _owing(self, view: LogeView) -> list[Who]:
        return [each.who for each in self.awards.values() if each.dilemme is None]


@stored("card")
@dataclass(frozen=True, kw_only=True)
class ApprovalCard(Card):
    """A change that stands unless an Orator refuses it, which undoes the entry of the same number."""

    KIND = "approval"

    who: Who
    story: list[Phrase]
    secrets: tuple[Line, ...] = ()  # the names of the fields behind Voir

    def is_playable(self, last_entry: int) -> bool:
        return bool(self.story) and set(self.secrets) <= set(SECRET_TEXTS)


@stored("card")
@dataclass(frozen=True, kw_only=True)
class DraftCard(Card):
    """A sheet being created or edited. It keeps what was typed, right or wrong."""

    KIND = "draft"
    SCRATCH = True

    author: OwnerId
    character: HolderId = 0  # the one being edited
    reserve: bool = False  # the new sheet goes there
    fields: dict[Line, Prose] = field(default_factory=dict)
    seen: dict[Line, Prose] = field(default_factory=dict)  # what each edited field held: a list, or a fingerprint
    drawn: bool = False  # its numbers are as Au hasard left them
    pasted: bool = False
    unread: tuple[Line, ...] = ()  # of the last text pasted
    done: bool = False

    @property
    def pending(self) -> bool:
        return not self.done


@dataclass(frozen=True, slots=True)
class Click:
    """The button, menu or form that was used, and the message it sits on."""

    card: RecordId = 0
    seat: RecordId = 0
    message: Posted | None = None  # none when it is private


@stored("card")
@dataclass(frozen=True, kw_only=True)
class ConfirmCard(Card):
    """An action that waits for Confirmer."""

    KIND = "confirm"
    EXPIRES = SCRATCH = True

    question: Phrase
    verb: Line
    args: Opaque[list[Any]]
    kwargs: Opaque[dict[str, Any]]
    click: Click | None = None
    done: bool = False

    @property
    def pending(self) -> bool:
        return not self.done
