"""The cards of first aid and of an agony."""

from dataclasses import dataclass, replace
from typing import Self

from bot.model.awaiting import Due, Peril, dues
from bot.model.cards import Attempt, DiceCard
from bot.model.fights import Fight
from bot.model.loge_view import LogeView, is_gone
from bot.model.people import Text, Who
from bot.model.phrases import term
from bot.model.places.sight import Venue
from bot.model.records import stored
from bot.model.values import Count, RecordId
from ordo_rules.vitals import State


@stored("card")
@dataclass(frozen=True, kw_only=True)
class AidCard(DiceCard, Peril):
    KIND = "aid"
    EXPIRES = STAKES = True

    patient: Who
    healed: bool = False
    atout: Text | None = None  # who gives it in the healer's place
    lapsed: bool = False  # its patient has since rested or recovered, so no later wound opens it again

    facts = DiceCard.facts

    def is_playable(self, last_entry: int) -> bool:
        return 0 in self.seats and (self.atout is not None or super().is_playable(last_entry))

    def subject_of(self, attempt: Attempt) -> object:
        return term("atout-subject", name=self.atout) if self.atout else attempt.aptitude

    def is_closed(self, view: LogeView) -> bool:
        """It also falls with its healer, or when its patient has no Sang left to get back."""
        return self.lapsed or (self.pending and not self._could_help(view)) or super().is_closed(view)

    def _could_help(self, view: LogeView) -> bool:
        if is_gone(view, self.patient) or is_gone(view, self.seats[0].who):
            return False
        return bool(view.magisters[self.patient.id].sheet.vitals.restorable)


@stored("card")
@dataclass(frozen=True, kw_only=True)
class AgonyCard(DiceCard):
    KIND = "agony"
    PERILOUS = True
    STAKES = True

    who: Who
    attempts: Count  # none once another card has taken over
    outcome: State | None = None
    fight: RecordId = 0  # where it began, or had its last attempt
    venue: Venue | None = None  # where it was opened; a card from before 0.3.0 does not say

    @property
    def pending(self) -> bool:
        return self.outcome is None

    def facts(self, view: LogeView) -> object:
        magister = view.magisters.get(self.who.id) if self.pending else None
        held = magister and (magister.sheet.vitals.state, aid_to(view, magister.id), self.awaits_tour(view))
        return super().facts(view), held

    def awaits_tour(self, view: LogeView) -> bool:
        """This tour is played, and the next attempt comes with the next one."""
        fight = view.cards.get(self.fight)
        if self.open_roll is not None or not (isinstance(fight, Fight) and fight.is_open):
            return False
        seat = fight.present_seat(self.who.id)
        return seat is not None and not fight.may_act(view, seat)

    @property
    def open_roll(self) -> int | None:
        """The attempt that waits for Valider."""
        return next((seat for seat, each in self.seats.items() if not each.settled), None)

    @property
    def elsewhere_refusal(self) -> str:
        return "agony-awaited-elsewhere" if self.open_roll is None else super().elsewhere_refusal

    def goes_on(self, view: LogeView) -> bool:
        """First aid or another wound may end an agony away from its card, and another card may take it further."""
        magister, left = view.magisters.get(self.who.id), self.attempts - len(self.seats)
        return bool(self.attempts and self.pending and magister and magister.sheet.vitals.agony == left)

    def threatens(self, character: int) -> bool:
        return self.who.id == character

    def after_agony(self, character: int, outcome: State) -> Self:
        return replace(self, outcome=outcome) if self.pending and self.who.id == character else self

    def _owing(self, view: LogeView) -> list[Who]:
        return [self.who] if self.goes_on(view) else []


def aid_to(view: LogeView, character: int) -> list[Due]:
    """The first aid to this character that is still undecided."""
    return dues(view, (e for e in view.cards.values() if isinstance(e, AidCard) and e.patient.id == character))


def agony_of(view: LogeView, character: int) -> AgonyCard | None:
    """The card on which their agony goes on."""
    cards = (each for each in view.cards.values() if isinstance(each, AgonyCard) and each.who.id == character)
    return next((each for each in cards if each.awaited(view)), None)
