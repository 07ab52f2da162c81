"""The cards of a roll, a requested roll, first aid and an agony."""

from dataclasses import dataclass, field

from bot.model.awaiting import Due, Peril, dues
from bot.model.cards import Attempt, DiceCard
from bot.model.loge import Loge
from bot.model.loge_view import LogeView, is_gone
from bot.model.people import Text, Who
from bot.model.phrases import Phrase, term
from bot.model.records import stored
from bot.model.sight import Venue
from bot.model.values import CharacterId, Count, DiceCount
from ordo_rules.aptitudes import Aptitude
from ordo_rules.vitals import State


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

    def is_unannounced(self, loge: Loge) -> bool:
        """An Orator's secret roll: the table is not told whose it is. Only an Orator rolls for an NPC."""
        who = self.seats[0].who
        return self.secret and (self.author in loge.orators or not (who.id or who.user))

    def facts(self, view: LogeView) -> object:
        return super().facts(view), self.is_unannounced(view.loge)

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

    def facts(self, view: LogeView) -> object:
        """Those who rolled keep Mes dés once it is closed."""
        return super().facts(view), self.silent(view), bool(self.seats) and view.loge.language

    def silent(self, view: LogeView) -> list[Who]:
        """Those who were asked, and have not rolled."""
        missing = (view.magisters.get(each) for each in self.invited if each not in self.seats)
        return [each.who for each in missing if each]

    def _owing(self, view: LogeView) -> list[Who]:
        return self.silent(view)


@stored("card")
@dataclass(frozen=True, kw_only=True)
class AidCard(DiceCard, Peril):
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
        return super().facts(view), magister and (magister.sheet.vitals.state, aid_to(view, magister.id))

    @property
    def open_roll(self) -> int | None:
        """The attempt that waits for Valider."""
        return next((seat for seat, each in self.seats.items() if not each.settled), None)

    def goes_on(self, view: LogeView) -> bool:
        """First aid or another wound may end an agony away from its card, and another card may take it further."""
        magister, left = view.magisters.get(self.who.id), self.attempts - len(self.seats)
        return bool(self.attempts and self.pending and magister and magister.sheet.vitals.agony == left)

    def threatens(self, character: int) -> bool:
        return self.who.id == character

    def _owing(self, view: LogeView) -> list[Who]:
        return [self.who] if self.goes_on(view) else []


def aid_to(view: LogeView, character: int) -> list[Due]:
    """The first aid to this character that is still undecided."""
    return dues(view, (e for e in view.cards.values() if isinstance(e, AidCard) and e.patient.id == character))


def agony_of(view: LogeView, character: int) -> AgonyCard | None:
    """The card on which their agony goes on."""
    cards = (each for each in view.cards.values() if isinstance(each, AgonyCard) and each.who.id == character)
    return next((each for each in cards if each.awaited(view)), None)
