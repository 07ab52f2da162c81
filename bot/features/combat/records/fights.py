"""A whole fight: its fighters, who faces whom, and the tour."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any

from bot.features.vitals.records import AgonyCard, AidCard, agony_of, aid_to
from bot.model.awaiting import Due, Peril, dues
from bot.model.cards import Card
from bot.model.cast import Npc
from bot.model.fights import Fight
from bot.model.loge_view import LogeView, fit
from bot.model.magister import Magister
from bot.model.people import Who
from bot.model.records import ALWAYS, Filing, recency, stored
from bot.model.rule_values import StoredAs
from bot.model.values import CharacterId, Count, RecordId, Unjournaled
from ordo_rules import engagements, tours
from ordo_rules.confrontation import attack_aptitude
from ordo_rules.engagements import Engagements
from ordo_rules.tours import Move, Presence, Situation, Surprise, Turn
from ordo_rules.vitals import Vitals

from .fighters import Fighter, Seats
from .hits import HitCard

MAGISTERS, FOES = 0, 1
"""The two sides. NPCs may be on either."""

StoredTurn = Annotated[Turn, StoredAs(presence=Presence, tour=Count, move=Move | None)]


@stored("card")
@dataclass(frozen=True, kw_only=True)
class FightCard(Fight):
    """Seats are numbered from 1, in the order of arrival. Nobody's is ever taken back."""

    KIND = "combat"
    KEY_REFUSAL = "undo-second-fight"
    OUTLIVES_ERASURE = True

    seats: dict[Count, Fighter] = field(default_factory=dict)
    turns: dict[Count, StoredTurn] = field(default_factory=dict)
    pairings: tuple[tuple[Count, ...], ...] = ()  # as last arranged: ``engagements`` leaves out who has fallen since
    tour: Count = 1
    surprise: Surprise | None = None
    numbers: bool = True  # being outnumbered weighs
    over: bool = False
    source: RecordId = 0  # the Orator's item that it was started from
    left_out: tuple[CharacterId, ...] = ()  # as it began: a later aside must not show on it
    last_seat: Unjournaled[Count] = 0  # no undo frees a number, which an open form may still name

    @property
    def pending(self) -> bool:
        return not self.over

    @property
    def key(self) -> str | None:
        """A place has one open fight."""
        return f"fight {self.place}" if self.is_open else None

    @property
    def filing(self) -> Filing | None:
        return Filing("fought", recency(self.id), link=self.source) if self.source and not self.cancelled else None

    @property
    def npc_orator(self) -> int:
        return self.author

    @property
    def of_fight(self) -> int:
        return self.id

    @cached_property
    def magisters(self) -> Seats:
        return {seat: each for seat, each in self.seats.items() if not each.npc}

    @cached_property
    def npcs(self) -> Seats:
        return {seat: each for seat, each in self.seats.items() if each.npc}

    @cached_property
    def cast(self) -> Mapping[int, Npc]:
        return {seat: each.as_npc for seat, each in self.npcs.items()}

    def seat_of(self, character: int) -> int | None:
        return next((seat for seat, each in self.magisters.items() if each.who.id == character), None)

    def present_seat(self, character: int) -> int | None:
        return seat if (seat := self.seat_of(character)) and self.turns[seat].present else None

    def missing(self, view: LogeView) -> list[Who]:
        """Those who were left out, and have not joined since."""
        return fit(view, (each for each in self.left_out if each not in self._characters))

    def vitals(self, view: LogeView, seat: int) -> Vitals | None:
        """None for an NPC, and for a Magister who was deleted."""
        magister = view.magisters.get(self.seats[seat].who.id)
        return magister.sheet.vitals if magister else None

    def move(self, seat: int) -> Move | None:
        return self.turns[seat].move_in(self.tour)

    def can_throw(self, seat: int) -> bool:
        return self.turns[seat].can_throw(self.tour)

    def may_act(self, view: LogeView, seat: int) -> bool:
        return self.can_throw(seat) or bool(self.beaten(view))

    def able(self, view: LogeView) -> Mapping[int, int]:
        return self._situation(view).able

    def sides(self, view: LogeView) -> Mapping[int, int]:
        """The side of each fighter who neither is out nor stands back."""
        return self._situation(view).sides

    def engagements(self, view: LogeView) -> Engagements:
        return self._situation(view).engagements

    def engaged(self, view: LogeView) -> set[int]:
        return {seat for each in self.engagements(view) for seat in each}

    def foes_of(self, view: LogeView, seat: int) -> list[int]:
        return engagements.foes_of(self.engagements(view), self.sides(view), seat)

    def awaited_allies(self, view: LogeView, seat: int) -> list[int]:
        """The Magisters of this one's engagement who have yet to choose, while this one is ready."""
        ready = self.move(seat) is Move.READY and seat in self.engaged(view)
        around = engagements.around(self.engagements(view), seat) if ready else ()
        return [each for each in around if each in self.magisters and self.move(each) is None]

    def beaten(self, view: LogeView) -> list[int]:
        return tours.beaten(set(self.able(view).values()))

    def fallen(self, view: LogeView) -> tuple[int, ...]:
        """The unconscious Magisters who lie there."""
        return self._situation(view).fallen

    def dying(self, view: LogeView) -> list[int]:
        """Those who have yet to make this tour's attempt of their agony, and can make it now."""
        return [seat for seat in self._situation(view).dying if not self._is_in_suspense(view, seat)]

    def to_act(self, view: LogeView) -> list[int]:
        """The Magisters whom the tour waits for."""
        situation = self._situation(view)
        return [seat for seat in situation.to_act if not (seat in situation.dying and self._is_in_suspense(view, seat))]

    def to_strike(self, view: LogeView) -> list[int]:
        """Those of them who are not dying."""
        return [seat for seat in self.to_act(view) if seat not in self._situation(view).dying]

    def dues(self, view: LogeView) -> list[Due]:
        """What its fighters await on other cards, and so holds up the tour. First aid, which may save a life, leads."""
        found = dues(view, (card for card in view.cards.values() if card.pending and self._waits_for(view, card)))
        return sorted(found, key=lambda each: not isinstance(each.card, AidCard))

    def told_dues(self, view: LogeView) -> list[Due]:
        """Those that its messages may name or show: first aid given elsewhere may be an aside."""
        return [due for due in self.dues(view) if not isinstance(due.card, AidCard) or due.card.place == self.place]

    def with_fighter(self, seat: int, **changes: Any) -> "FightCard":
        return replace(self, seats=self.seats | {seat: replace(self.seats[seat], **changes)})

    def with_npc(self, seat: int, npc: Npc, fields: Collection[str]) -> "FightCard":
        as_fighter: dict[str, dict[str, Any]] = {
            "id": {"cast": npc.id},
            "name": {"who": npc.who},
            "level": {"npc": npc.level},
            "weapon": {"weapon": npc.weapon, "aptitude": attack_aptitude(npc.weapon)},
            "sang": {"sang": npc.sang},
            "wounds": {"wounds": npc.wounds},
        }
        return self.with_fighter(seat, **{key: value for each in fields for key, value in as_fighter[each].items()})

    def occupied(self, seat: int) -> "FightCard":
        return self.with_move(Move.BUSY, seat) if self.can_throw(seat) else self

    def with_presence(self, seat: int, presence: Presence) -> "FightCard":
        return replace(self, turns=self.turns | {seat: replace(self.turns[seat], presence=presence)})

    def with_move(self, move: Move, *seats: int) -> "FightCard":
        return replace(self, turns=self.turns | {seat: tours.play(self.turns[seat], self.tour, move) for seat in seats})

    def facts(self, view: LogeView) -> object:
        if not self.is_open:
            return None
        waiting = [(each.card.id, each.who) for each in self.dues(view)]
        return super().facts(view), list(map(view.magisters.get, self._characters)), waiting, self.missing(view)

    def pledge_of(self, character: int, *, to_its_player: bool) -> int:
        return sum(each.check.bought for each in self.seats.values() if each.who.id == character)

    def is_playable(self, last_entry: int) -> bool:
        seats, paired = self.seats, [seat for each in self.pairings for seat in each]
        if seats.keys() != self.turns.keys() or 0 in seats:
            return False
        known = len(set(paired)) == len(paired)
        sided = all(each.team <= (FOES if each.npc else MAGISTERS) and each.aptitude for each in seats.values())
        fits = len(self.magisters) <= tours.MAX_MAGISTERS and len(self.npcs) <= tours.MAX_NPCS
        sides = {seat: each.team for seat, each in seats.items()}
        return known and sided and fits and all(engagements.has_shape(each, sides) for each in self.pairings)

    def _waits_for(self, view: LogeView, card: Card) -> bool:
        """Ruling: first aid and an agony count wherever they are played, and any other peril only in this place."""
        if card.of_fight:
            return card.of_fight == self.id != card.id
        if isinstance(card, AidCard):
            return self._has_any([card.patient, card.seats[0].who])
        if isinstance(card, AgonyCard):
            return card.open_roll is not None and self._has_any([card.who])
        if not isinstance(card, Peril) or card.place != self.place:
            return False
        hits, able = card.hits.values() if isinstance(card, HitCard) else (), self.able(view)
        on_npcs = any(hit.pending and hit.npc and hit.npc.fight == self.id and hit.npc.seat in able for hit in hits)
        on_magisters = self._has_any(card.awaited(view)) or any(map(card.threatens, self._characters))
        return (on_npcs or on_magisters) and card.number >= min(self.number, view.loge.seance_start)

    def _has_any(self, among: list[Who]) -> bool:
        return any(self.present_seat(who.id) for who in among if who.id)

    def _is_in_suspense(self, view: LogeView, seat: int) -> bool:
        """Their agony waits for first aid, or for its last roll, to be decided."""
        character = self.seats[seat].who.id
        card = agony_of(view, character)
        return bool(aid_to(view, character)) or (card is not None and card.open_roll is not None)

    @cached_property
    def _characters(self) -> list[int]:
        return [each.who.id for each in self.magisters.values()]

    @cached_property
    def _latest(self) -> list[tuple[list[Magister | None], Situation]]:
        return []

    def _situation(self, view: LogeView) -> Situation:
        """Worked out once for each state of the sheets, since one action asks some forty times."""
        sheets = list(map(view.magisters.get, self._characters))
        if not self._latest or self._latest[0][0] != sheets:
            self._latest[:] = [(sheets, self._work_out(view))]
        return self._latest[0][1]

    def _work_out(self, view: LogeView) -> Situation:
        sides = {seat: each.team for seat, each in self.seats.items()}
        magisters = {seat: vitals for seat in self.magisters if (vitals := self.vitals(view, seat))}
        npcs = [seat for seat, each in self.npcs.items() if not each.is_felled]
        return tours.situation(self.turns, sides, self.pairings, self.tour, magisters=magisters, npcs=npcs)

    def _owing(self, view: LogeView) -> list[Who]:
        """Those yet to act, or else those who owe it something. With none, it is for the Orator to move it on."""
        if to_act := self.to_act(view):
            return [self.seats[seat].who for seat in to_act]
        awaited = [who for each in self.told_dues(view) for who in each.who]
        standing = [each.who for seat, each in self.npcs.items() if seat in self.able(view)]
        return list(dict.fromkeys(awaited)) or (standing or [each.who for each in self.npcs.values()])[:1]


@stored("card")
@dataclass(frozen=True, kw_only=True)
class TourCard(Card):
    """A message that shows where a fight stands, until a newer one takes over."""

    KIND = "tour"
    MARKS_A_TOUR = True

    fight: RecordId
    tour: Count
    whole: bool = False  # otherwise a prompt: only whose turn it is, so that the card before it stays on screen
    leading: bool = True

    @property
    def of_fight(self) -> int:
        return self.fight

    @property
    def stands_for(self) -> int:
        """A prompt's own number is that of the action above it, which may have nothing to do with the fight."""
        return self.id if self.whole else self.fight

    @property
    def kept_until(self) -> int | None:
        return ALWAYS if self.leading else None

    @property
    def is_journaled(self) -> bool:
        """A prompt is no part of the action that it follows, and so is in the way of no undo."""
        return self.whole

    def facts(self, view: LogeView) -> object:
        return fight_facts(view, self)


def open_fight(view: LogeView, fight: int) -> FightCard | None:
    card = view.cards.get(fight)
    return card if isinstance(card, FightCard) and card.is_open else None


def messages_of(view: LogeView, fight: int) -> list[Card]:
    """A fight's other cards that are in memory: its newest, and those that still wait."""
    return [card for card in view.cards.values() if card.of_fight == fight != card.id]


def leader(view: LogeView, fight: int) -> int:
    """The message that carries everyone's buttons: the newest of those that have not handed them over."""
    leading = (card for card in messages_of(view, fight) if getattr(card, "leading", False))
    return max(((card.number, card.id) for card in leading), default=(0, 0))[1]


def led_by(view: LogeView, card: Card) -> FightCard | None:
    return open_fight(view, card.of_fight) if card.of_fight and leader(view, card.of_fight) == card.id else None


def fight_facts(view: LogeView, card: Card) -> object:
    fight = led_by(view, card)
    return fight and (fight, fight.facts(view))
