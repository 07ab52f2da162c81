"""The fighters of an exchange, and the cards of a confrontation before and after its reveal."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from ordo_rules import confrontation, exchange, npcs
from ordo_rules.aptitudes import Aptitude
from ordo_rules.exchange import Contender
from ordo_rules.npcs import NpcLevel
from ordo_rules.weapons import Weapon

from .cards import Attempt, DiceCard
from .loge_view import LogeView, is_gone, is_out
from .people import Who
from .records import stored
from .rule_values import StoredWeapon
from .values import Count, RecordId, UserId

ATTACK, DEFENCE = 0, 1


class Stance(StrEnum):
    WAITING = "waiting"
    FIGHTS = "fights"
    PASSIVE = "passive"


@dataclass(frozen=True, kw_only=True)
class Fighter(Attempt):
    """Until the table sees its dice, the successes that its check has bought are only pledged."""

    team: Count
    stance: Stance = Stance.FIGHTS
    npc: NpcLevel | None = None
    weapon: StoredWeapon | None = None
    conditions: Count = 1  # the difficulty before numbers, cover and wounds
    numbers: bool = True  # being outnumbered weighs
    cover: Count = 1  # the difficulty of hitting it
    wounds: Count = 0  # for a Magister, the Sang that was missing at the throw
    sang: Count | None = None  # an NPC's, where the Orator gave it one
    cast: RecordId = 0  # an NPC's record, if it has one
    down: bool = False  # unconscious at the throw
    full_force: bool = False
    target: Count | None = None  # the seat of the foe that it picked
    flight: Aptitude | None = None  # what it flees with, instead of striking
    engagement: Count = 0  # on a card that throws several at once

    @property
    def usual_weapon(self) -> Weapon | None:
        return confrontation.usual_weapon(self.aptitude, self.weapon)

    @property
    def endurance(self) -> int | None:
        return npcs.endurance(self.npc, self.sang) if self.npc else None

    @property
    def is_felled(self) -> bool:
        """An NPC that its wounds have put hors de combat."""
        return self.npc is not None and npcs.is_out(self.npc, self.wounds, self.sang)

    @cached_property
    def contender(self) -> Contender:
        return Contender(
            self.team,
            self.check,
            self.aptitude,
            fights=self.stance is not Stance.PASSIVE,
            fleeing=self.flight is not None,
            npc=not self.who.id,
            conscious=not self.down,
            wounds=self.wounds,
            conditions=self.conditions,
            numbers=self.numbers,
            cover=self.cover,
            target=self.target,
        )


Seats = dict[int, Fighter]


class Bout:
    """The fighters of one exchange, and what the rules make of them."""

    def __init__(self, seats: Seats, *, required: bool = False) -> None:
        """With ``required``, a tie is broken."""
        self.seats, self.required = dict(sorted(seats.items())), required
        self.contenders = {seat: each.contender for seat, each in self.seats.items()}
        self.rolling = {seat: each for seat, each in self.seats.items() if each.stance is Stance.FIGHTS}
        self.has_dice = exchange.has_dice(self.contenders)

    @cached_property
    def victory(self) -> tuple[int, confrontation.TieBreak] | None:
        return exchange.victory(self.contenders, required=self.required)

    @cached_property
    def striker(self) -> int | None:
        return exchange.striker(self.contenders, required=self.required)

    @cached_property
    def escaped(self) -> list[int]:
        return exchange.escaped(self.contenders)

    def foes(self, seat: int) -> int:
        """How many fight back."""
        return exchange.opponents(self.contenders, seat)

    def names(self, team: int) -> list[Who]:
        return [each.who for each in self.seats.values() if each.team == team]


@dataclass(frozen=True, kw_only=True)
class Exchange(DiceCard):
    """Seats are numbered in the order of announcement."""

    seats: dict[RecordId, Fighter]  # type: ignore[assignment]  # frozen, so the narrower type is safe
    round: Count = 1
    npc_team: Count | None = None  # the side that an Orator may fill with NPCs
    orator: UserId = 0  # the Orator who was challenged, or who brought the NPCs
    score: tuple[Count, Count] = (0, 0)  # the earlier exchanges that each side won

    @property
    def npc_orator(self) -> int:
        return self.orator

    @cached_property
    def bout(self) -> Bout:
        return Bout(self.seats)

    @property
    def is_contest(self) -> bool:
        return exchange.is_contest(self.bout.contenders)

    @property
    def has_npcs(self) -> bool:
        return not all(each.who.id for each in self.seats.values())

    def threatens(self, character: int) -> bool:
        return any(each.who.id == character for each in self.seats.values())

    def is_playable(self, last_entry: int) -> bool:
        sides = {each.team for each in self.seats.values()} == {ATTACK, DEFENCE}
        armed = all(each.aptitude for each in self.standing(Stance.FIGHTS).values())
        return sides and armed and self.npc_team in (None, ATTACK, DEFENCE)

    def team(self, team: int) -> Seats:
        return {seat: each for seat, each in sorted(self.seats.items()) if each.team == team}

    def lead(self, team: int) -> Fighter:
        """The first of a side to be announced."""
        return next(iter(self.team(team).values()))

    def standing(self, stance: Stance) -> Seats:
        return {seat: each for seat, each in sorted(self.seats.items()) if each.stance is stance}


@stored("card")
@dataclass(frozen=True, kw_only=True)
class ChallengeCard(Exchange):
    """Who answers, and how. Between Magisters it then holds their hidden dice."""

    KIND = "fight"
    OPPOSED = True

    thrown: bool = False
    revealed: bool = False

    @property
    def pending(self) -> bool:
        return not self.revealed

    @property
    def takes_valider(self) -> bool:
        return self.thrown

    def threatens(self, character: int) -> bool:
        return self.thrown and super().threatens(character)

    def is_playable(self, last_entry: int) -> bool:
        return bool(self.thrown or self.standing(Stance.WAITING)) and super().is_playable(last_entry)

    def can_withdraw(self, user: int) -> bool:
        return not self.thrown and self.author == user

    def is_deserted(self, view: LogeView) -> bool:
        """It waits only for the dead or the deleted."""
        return self.thrown and self.pending and not (self.cancelled or self.awaited(view))

    def _owing(self, view: LogeView) -> list[Who]:
        return super()._owing(view) if self.thrown else [each.who for each in self.standing(Stance.WAITING).values()]


@dataclass(frozen=True, kw_only=True)
class Revealed(Exchange):
    """An exchange whose dice the table sees."""

    winner_required: bool = False
    continued: bool = False
    left: tuple[Count, ...] = ()  # the seats that will not be in the next one

    @cached_property
    def bout(self) -> Bout:
        return Bout(self.seats, required=self.winner_required)

    @property
    def striker(self) -> int | None:
        """The winner's seat, while the card waits for them to roll damage."""
        raise NotImplementedError

    @property
    def is_final(self) -> bool:
        """Something has followed from the result, so the dice can no longer be judged again."""
        raise NotImplementedError

    @property
    def new_score(self) -> tuple[int, int]:
        return exchange.scored(self.score, self.bout.contenders, required=self.winner_required)

    def facts(self, view: LogeView) -> object:
        """Who could go on to the next exchange, and whether the winner could strike at full force."""
        magisters = () if self.continued else (view.magisters.get(each.who.id) for each in self.seats.values())
        felled = () if self.continued else [is_out(view, each.cast) for each in self.seats.values()]
        return (
            super().facts(view),
            felled,
            [
                each and (each.sheet.vitals.state, each.player(view.loge), self.pending and each.sheet.aptitudes)
                for each in magisters
            ],
        )

    def staying(self, view: LogeView, team: int) -> Seats:
        """Those of a side who have not left, and are neither dead nor deleted."""
        return {
            seat: each for seat, each in self.team(team).items() if not (seat in self.left or is_gone(view, each.who))
        }


@stored("card")
@dataclass(frozen=True, kw_only=True)
class OutcomeCard(Revealed):
    """The reveal of an exchange between Magisters."""

    KIND = "outcome"

    damaged: bool = False  # the winner has rolled the damage, or given it up
    spared: bool = False  # given up

    @property
    def striker(self) -> int | None:
        return None if self.is_final else self.bout.striker

    @property
    def is_final(self) -> bool:
        return self.damaged or self.continued

    @property
    def pending(self) -> bool:
        return self.striker is not None

    def _owing(self, view: LogeView) -> list[Who]:
        return [] if self.striker is None else [self.seats[self.striker].who]
