"""The state of a confrontation, before and after its reveal."""

from dataclasses import dataclass
from enum import StrEnum

from ordo_rules import confrontation
from ordo_rules.npcs import NpcLevel
from ordo_rules.weapons import Weapon

from .cards import Attempt, DiceCard
from .loge_view import LogeView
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
    """Until the reveal, the successes that its check has bought are only pledged."""

    team: Count
    stance: Stance = Stance.FIGHTS
    npc: NpcLevel | None = None
    weapon: StoredWeapon | None = None
    conditions: Count = 1  # the difficulty before numbers and wounds

    @property
    def usual_weapon(self) -> Weapon | None:
        return confrontation.usual_weapon(self.aptitude, self.weapon)


@dataclass(frozen=True, kw_only=True)
class Exchange(DiceCard):
    """Seats are numbered in the order of announcement."""

    seats: dict[RecordId, Fighter]  # type: ignore[assignment]  # frozen, so the narrower type is safe
    round: Count = 1
    npc_team: Count | None = None  # the side that an Orator may fill with NPCs
    orator: UserId = 0  # the Orator who was challenged, or who brought the NPCs

    @property
    def npc_orator(self) -> int:
        return self.orator

    def threatens(self, character: int) -> bool:
        return any(each.who.id == character for each in self.seats.values())

    def is_playable(self, last_entry: int) -> bool:
        sides = {each.team for each in self.seats.values()} == {ATTACK, DEFENCE}
        armed = all(each.aptitude for each in self.standing(Stance.FIGHTS).values())
        return sides and armed and self.npc_team in (None, ATTACK, DEFENCE)

    def team(self, team: int) -> dict[int, Fighter]:
        return {seat: each for seat, each in sorted(self.seats.items()) if each.team == team}

    def lead(self, team: int) -> Fighter:
        """The first of a side to be announced."""
        return next(iter(self.team(team).values()))

    def standing(self, stance: Stance) -> dict[int, Fighter]:
        return {seat: each for seat, each in sorted(self.seats.items()) if each.stance is stance}

    def foes(self, fighter: Fighter) -> int:
        """How many fight back."""
        return sum(each.team != fighter.team for each in self.standing(Stance.FIGHTS).values())


@stored("card")
@dataclass(frozen=True, kw_only=True)
class FightCard(Exchange):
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


@stored("card")
@dataclass(frozen=True, kw_only=True)
class OutcomeCard(Exchange):
    KIND = "outcome"

    winner_required: bool = False
    damaged: bool = False
    continued: bool = False

    @property
    def leaders(self) -> list[Fighter]:
        fighters = list(self.standing(Stance.FIGHTS).values())
        return [fighters[index] for index in confrontation.leaders([each.check for each in fighters])]

    @property
    def victory(self) -> tuple[Fighter, confrontation.TieBreak] | None:
        fighters = list(self.standing(Stance.FIGHTS).values())
        checks, teams = [each.check for each in fighters], [each.team for each in fighters]
        won = confrontation.winner(checks, teams, required=self.winner_required)
        return (fighters[won[0]], won[1]) if won else None

    @property
    def striker(self) -> Fighter | None:
        """The winner, while they have damage to roll."""
        if self.damaged or self.continued or not (victory := self.victory):
            return None
        winner = victory[0]
        return winner if winner.aptitude and confrontation.hits(winner.check, winner.aptitude) else None

    @property
    def pending(self) -> bool:
        return self.striker is not None

    def _owing(self, view: LogeView) -> list[Who]:
        return [self.striker.who] if self.striker else []
