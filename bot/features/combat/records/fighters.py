"""The fighters of an exchange, and what the rules make of them."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from bot.model.cards import Attempt
from bot.model.cast import Npc
from bot.model.people import Who
from bot.model.rule_values import StoredWeapon
from bot.model.values import Count, RecordId
from ordo_rules import confrontation, exchange, npcs
from ordo_rules.aptitudes import Aptitude
from ordo_rules.exchange import Contender
from ordo_rules.npcs import NpcLevel
from ordo_rules.weapons import Weapon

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
    fight: RecordId = 0  # for one of a group, the fight that keeps its wounds
    seat: Count = 0  # and its seat there
    down: bool = False  # unconscious at the throw
    gone: bool = False  # dead or deleted before the result
    full_force: bool = False
    spares: bool = False  # against a Magister, its victory deals no damage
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

    @property
    def as_npc(self) -> Npc:
        level, name = self.npc or NpcLevel.MOYEN, self.who.name
        return Npc(id=self.cast, name=name, level=level, weapon=self.weapon, sang=self.sang, wounds=self.wounds)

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


class Engagement:
    """Those who face each other in one exchange, and what the rules make of their dice."""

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
