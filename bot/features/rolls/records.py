"""The cards of a roll and of a requested roll."""

from dataclasses import dataclass, field

from bot.model.cards import Attempt, DiceCard
from bot.model.loge import Loge
from bot.model.loge_view import LogeView, fit
from bot.model.people import Text, Who
from bot.model.phrases import Phrase, term
from bot.model.places.sight import Venue
from bot.model.records import stored
from bot.model.values import CharacterId, Count, DiceCount
from ordo_rules.aptitudes import Aptitude


@stored("card")
@dataclass(frozen=True, kw_only=True)
class RollCard(DiceCard):
    KIND = "roll"
    UNDONE_WHOLE = True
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
    UNDONE_WHOLE = True
    SHOWS_SECRET_ANSWERS = OUTLIVES_ERASURE = True
    EXPIRES = True

    aptitude: Aptitude | None = None  # none for a pool
    speciality: Text | None = None  # for those who have it
    dice: DiceCount = 0  # of a pool
    rerolls: DiceCount = 0
    difficulty: Count | None = None
    invited: tuple[CharacterId, ...] = ()
    left_out: tuple[CharacterId, ...] = ()  # as it was asked: a later aside must not show on it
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
        return super().facts(view), self.silent(view), self.missing(view), bool(self.seats) and view.loge.language

    def silent(self, view: LogeView) -> list[Who]:
        """Those who were asked, and have not rolled."""
        missing = (view.magisters.get(each) for each in self.invited if each not in self.seats)
        return [each.who for each in missing if each]

    def missing(self, view: LogeView) -> list[Who]:
        """Those who were left out, and have not rolled all the same."""
        return fit(view, (each for each in self.left_out if each not in self.seats))

    def _owing(self, view: LogeView) -> list[Who]:
        return self.silent(view)
