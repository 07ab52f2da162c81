"""What the cards of an exchange share, the challenge, and the reveal between Magisters."""

from dataclasses import dataclass
from functools import cached_property

from bot.model.awaiting import Peril
from bot.model.cards import DiceCard
from bot.model.loge_view import LogeView, is_gone, is_out
from bot.model.people import Who
from bot.model.records import stored
from bot.model.values import Count, RecordId, UserId
from ordo_rules import exchange

from .fighters import ATTACK, DEFENCE, Engagement, Fighter, Seats, Stance


@dataclass(frozen=True, kw_only=True)
class ExchangeCard(DiceCard, Peril):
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
    def engagement(self) -> Engagement:
        return Engagement(self.seats)

    def takes_conditions(self, view: LogeView) -> bool:
        """The Orator may still set each side's difficulty."""
        return self.pending

    @property
    def is_contest(self) -> bool:
        return exchange.is_contest(self.engagement.contenders)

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
class ChallengeCard(ExchangeCard):
    """Who answers, and how. Between Magisters it then holds their hidden dice."""

    KIND = "fight"
    OPPOSED = True

    thrown: bool = False
    revealed: bool = False
    shows_result: bool = False  # an Orator revealed it in private, so its place got no other card
    blow_follows: bool = False  # with no tap. An exchange begun before 0.3.0 ends with Dégâts and Appliquer

    @property
    def pending(self) -> bool:
        return not self.revealed

    @property
    def takes_valider(self) -> bool:
        return self.thrown

    def threatens(self, character: int) -> bool:
        return self.thrown and super().threatens(character)

    def pledge_of(self, character: int, *, to_its_player: bool) -> int:
        """It is hidden even from an Orator."""
        return sum(each.check.bought for each in self.seats.values() if to_its_player and each.who.id == character)

    def is_playable(self, last_entry: int) -> bool:
        return bool(self.thrown or self.standing(Stance.WAITING)) and super().is_playable(last_entry)

    @property
    def open_teams(self) -> list[int]:
        return exchange.open_sides(self.engagement.contenders)

    def can_withdraw(self, user: int) -> bool:
        return not self.thrown and self.author == user

    def is_closed(self, view: LogeView) -> bool:
        """A challenge falls when a whole side is dead or deleted before the throw."""
        sides = () if self.thrown else (self.team(team).values() for team in (ATTACK, DEFENCE))
        return any(all(is_gone(view, each.who) for each in side) for side in sides) or super().is_closed(view)

    def is_deserted(self, view: LogeView) -> bool:
        """It waits only for the dead or the deleted."""
        return self.pending and not (self.is_closed(view) or self.awaited(view))

    def facts(self, view: LogeView) -> object:
        magisters = (view.magisters.get(each.who.id) for each in self.seats.values() if not self.thrown)
        felled = [is_out(view, each.cast) for each in self.seats.values() if not self.thrown]
        gone = [is_gone(view, each.who) for each in self.seats.values() if self.pending]
        return super().facts(view), felled, gone, [each and each.sheet.vitals.state for each in magisters]

    def _owing(self, view: LogeView) -> list[Who]:
        return super()._owing(view) if self.thrown else [each.who for each in self.standing(Stance.WAITING).values()]


@dataclass(frozen=True, kw_only=True)
class RevealedCard(ExchangeCard):
    """An exchange whose dice the table sees."""

    winner_required: bool = False
    continued: bool = False
    left: tuple[Count, ...] = ()  # the seats that will not be in the next one

    @cached_property
    def engagement(self) -> Engagement:
        return Engagement(self.seats, required=self.winner_required)

    @property
    def striker(self) -> int | None:
        """The winner's seat, while the card waits for them to roll damage."""
        raise NotImplementedError

    @property
    def is_final(self) -> bool:
        """Something has followed from the result, so the dice can no longer be judged again."""
        raise NotImplementedError

    def takes_conditions(self, view: LogeView) -> bool:
        return not (self.is_final or self.is_past(view))

    def can_break_tie(self, view: LogeView) -> bool:
        return (
            not (self.engagement.victory or self.continued or self.is_past(view)) and len(self.engagement.rolling) > 1
        )

    def is_past(self, view: LogeView) -> bool:
        """It waits for nobody, and a later séance has closed its dice. Another exchange may still follow it."""
        return not self.pending and self.number < view.loge.seance_start

    @property
    def new_score(self) -> tuple[int, int]:
        return exchange.scored(self.score, self.engagement.contenders, required=self.winner_required)

    def facts(self, view: LogeView) -> object:
        """Who could go on to the next exchange, and whether the winner could strike at full force."""
        magisters = () if self.continued else (view.magisters.get(each.who.id) for each in self.seats.values())
        felled = () if self.continued else [is_out(view, each.cast) for each in self.seats.values()]
        return (
            super().facts(view),
            self.is_past(view),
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
class MagisterExchangeCard(RevealedCard):
    """The reveal of an exchange between Magisters."""

    KIND = "outcome"

    damaged: bool = False  # the winner has rolled the damage, or given it up
    spared: bool = False  # given up
    blow_follows: bool = False  # as on its challenge

    facts = RevealedCard.facts

    @property
    def striker(self) -> int | None:
        return None if self.is_final else self.engagement.striker

    @property
    def is_final(self) -> bool:
        return self.damaged or self.continued

    @property
    def pending(self) -> bool:
        return self.striker is not None

    def has_no_target(self, view: LogeView) -> bool:
        """Its blow is still to be dealt, and every foe is dead or deleted."""
        if self.striker is None:
            return False
        return all(is_gone(view, each.who) for each in self.team(1 - self.seats[self.striker].team).values())

    def _owing(self, view: LogeView) -> list[Who]:
        return [] if self.striker is None or self.has_no_target(view) else [self.seats[self.striker].who]
