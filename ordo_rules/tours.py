"""The tours of a fight. The book has no initiative: each fighter throws once a tour, in any order."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from . import engagements
from .engagements import Engagements
from .errors import require
from .vitals import Vitals

MAX_MAGISTERS = 12
MAX_NPCS = 24


class Surprise(StrEnum):
    """The side that does not riposte in the first tour."""

    FOES = "foes"
    MAGISTERS = "magisters"


class Presence(StrEnum):
    IN = "in"
    BACK = "back"  # stands back: is given no foe while an ally still fights
    FLED = "fled"
    OUT = "out"  # by the Orator's word


class Move(StrEnum):
    READY = "ready"  # strikes as soon as the allies in the engagement do
    THROWN = "thrown"
    BUSY = "busy"  # is surprised, or does something else, and so does not riposte
    SKIPPED = "skipped"  # sits the tour out: neither strikes nor is struck


@dataclass(frozen=True, slots=True)
class Turn:
    """Where a fighter stands, and their latest move."""

    presence: Presence = Presence.IN
    tour: int = 0
    move: Move | None = None

    def move_in(self, tour: int) -> Move | None:
        return self.move if self.tour == tour else None

    def can_throw(self, tour: int) -> bool:
        return self.move_in(tour) in (None, Move.READY)

    @property
    def present(self) -> bool:
        return self.presence in (Presence.IN, Presence.BACK)


@dataclass(frozen=True, slots=True)
class Situation:
    """Where a fight stands. Fighters are in the order given."""

    able: Mapping[int, int]  # the side of each fighter who is not out
    sides: Mapping[int, int]  # the same, less those who stand back
    engagements: Engagements
    fallen: tuple[int, ...]  # the Magisters who lie there, alive
    dying: tuple[int, ...]  # those of them who have yet to make this tour's attempt of their agony
    to_act: tuple[int, ...]  # the Magisters whom the tour waits for


def situation(
    turns: Mapping[int, Turn],
    sides: Mapping[int, int],
    pairings: Engagements,
    tour: int,
    *,
    magisters: Mapping[int, Vitals],
    npcs: Collection[int],
) -> Situation:
    """Who is out, and who must act. ``npcs`` are those whose wounds have not felled them.

    A Magister who was ready, and has lost their foe, chooses again. Once a side is beaten, nobody is waited for.
    """
    here = {each: vitals for each, vitals in magisters.items() if turns[each].present}
    able = _able(turns, sides, {*npcs, *(each for each, vitals in here.items() if vitals.conscious)})
    fighting = {each: side for each, side in able.items() if turns[each].presence is Presence.IN}
    standing = engagements.standing(pairings, fighting)
    fallen = tuple(each for each, vitals in here.items() if not (vitals.conscious or vitals.dead))
    dying = tuple(each for each in fallen if here[each].agony and turns[each].can_throw(tour))
    waited = {*dying, *_choosing(turns, fighting, standing, tour)}
    to_act = () if beaten(able.values()) else tuple(each for each in here if each in waited)
    return Situation(able, fighting, standing, fallen, dying, to_act)


def require_room(magisters: int, npcs: int) -> None:
    require(magisters <= MAX_MAGISTERS, "fight-too-many-magisters", most=MAX_MAGISTERS)
    require(npcs <= MAX_NPCS, "fight-too-many-npcs", most=MAX_NPCS)


def first_turn(*, surprised: bool) -> Turn:
    return Turn(tour=1, move=Move.BUSY) if surprised else Turn()


def play(turn: Turn, tour: int, move: Move) -> Turn:
    """One move a tour. Someone who is only ready can still do something else."""
    require(turn.can_throw(tour), "tour-played")
    return replace(turn, tour=tour, move=move)


def stand_back(turn: Turn, *, engaged: bool) -> Turn:
    """Whoever has a foe must flee instead."""
    require(not engaged, "must-flee")
    return replace(turn, presence=Presence.BACK)


def is_set(magisters: Iterable[Turn], tour: int) -> bool:
    """An engagement is thrown once a Magister in it is ready, and none has yet to choose."""
    moves = [each.move_in(tour) for each in magisters]
    return Move.READY in moves and None not in moves


def is_fresh(turn: Turn, tour: int) -> bool:
    """Whether someone can still be taken on in this tour: their exchange has yet to be thrown."""
    return turn.move_in(tour) not in (Move.THROWN, Move.SKIPPED)


def roles(turns: Mapping[int, Turn], sides: Mapping[int, int], tour: int) -> dict[int, bool]:
    """Who takes part in an engagement's throw, and whether each throws. It is empty if there is nothing to throw.

    Ruling: nobody throws twice. Someone who already has can be struck by a fighter who chose to, and by nobody else.
    """
    chosen = any(each.move_in(tour) is Move.READY for each in turns.values())
    taking_part = (key for key, each in turns.items() if is_fresh(each, tour) or (chosen and each.move is Move.THROWN))
    found = {key: turns[key].can_throw(tour) for key in taking_part}
    return found if any(found.values()) and len({sides[key] for key in found}) > 1 else {}


def beaten(sides: Collection[int]) -> list[int]:
    """The sides that have nobody left, given the side of each fighter who is present and able."""
    return [side for side in (0, 1) if side not in sides]


def cornered(turns: Mapping[int, Turn], sides: Mapping[int, int]) -> list[int]:
    """Ruling: those who stand back must fight again once no ally does. Give the fighters present and able."""
    fighting = {side for each, side in sides.items() if turns[each].presence is Presence.IN}
    return [each for each, side in sides.items() if side not in fighting]


def _able(turns: Mapping[int, Turn], sides: Mapping[int, int], fit: Collection[int]) -> dict[int, int]:
    return {each: side for each, side in sides.items() if each in fit and turns[each].present}


def _choosing(turns: Mapping[int, Turn], fighting: Iterable[int], standing: Engagements, tour: int) -> list[int]:
    engaged = {each for engagement in standing for each in engagement}
    free = (each for each in fighting if turns[each].can_throw(tour))
    return [each for each in free if not (turns[each].move_in(tour) and each in engaged)]
