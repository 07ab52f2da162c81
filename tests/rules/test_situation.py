"""Who is out of a fight, and who must act in it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ordo_rules import tours
from ordo_rules.tours import Move, Presence, Turn
from ordo_rules.vitals import Vitals

from .builders import DEAD, UNABLE, seeded

SIDES = {1: 0, 2: 0, 7: 1, 8: 1}
PAIRS = ((1, 7), (2, 8))
TOUR = 3
DYING = Vitals(sang=0, agony=2)


def situation(turns=None, vitals=None, npcs=(7, 8)):
    magisters = {1: Vitals(), 2: Vitals()} | (vitals or {})
    turns = dict.fromkeys(SIDES, Turn()) | (turns or {})
    return tours.situation(turns, SIDES, PAIRS, TOUR, magisters=magisters, npcs=npcs)


def test_a_tour_waits_for_each_magister_and_for_no_npc():
    assert situation() == tours.Situation(SIDES, SIDES, PAIRS, fallen=(), dying=(), to_act=(1, 2))


@pytest.mark.parametrize("move", Move)
def test_a_move_counts_in_its_own_tour_only(move):
    assert situation({1: Turn(tour=TOUR, move=move)}).to_act == (2,)
    assert situation({1: Turn(tour=TOUR - 1, move=move)}).to_act == (1, 2)


def test_someone_ready_who_loses_their_foe_chooses_again():
    found = situation({1: Turn(tour=TOUR, move=Move.READY)}, npcs=[8])
    assert (found.engagements, found.to_act) == (((2, 8),), (1, 2))


@pytest.mark.parametrize("vitals", [vitals for vitals, _ in UNABLE])
def test_the_unconscious_are_out_and_only_the_dying_are_waited_for(vitals):
    found = situation(vitals={1: vitals})
    assert (list(found.able), found.engagements) == ([2, 7, 8], ((2, 8),))
    assert found.fallen == (() if vitals.dead else (1,))
    assert found.to_act == ((1, 2) if vitals.agony else (2,))


def test_an_agony_takes_one_attempt_a_tour():
    assert situation(vitals={1: DYING}).dying == (1,)
    found = situation({1: Turn(tour=TOUR, move=Move.BUSY)}, {1: DYING})
    assert (found.fallen, found.dying, found.to_act) == ((1,), (), (2,))


@pytest.mark.parametrize("presence", [Presence.FLED, Presence.OUT])
def test_those_who_left_are_out_whatever_their_state(presence):
    found = situation({1: Turn(presence), 7: Turn(presence)}, {1: DYING})
    assert (list(found.able), found.fallen, found.to_act) == ([2, 8], (), (2,))


def test_someone_who_stands_back_is_able_but_not_waited_for():
    found = situation({1: Turn(Presence.BACK)})
    assert (found.able, list(found.sides), found.to_act) == (SIDES, [2, 7, 8], (2,))


def test_once_a_side_is_beaten_nobody_is_waited_for():
    assert situation(npcs=()).to_act == ()
    assert situation(vitals={1: DYING, 2: DEAD}).to_act == ()


TURNS = st.builds(Turn, st.sampled_from(Presence), st.integers(TOUR - 1, TOUR), st.sampled_from([None, *Move]))
VITALS = st.sampled_from([Vitals(), Vitals(), *(vitals for vitals, _ in UNABLE)])


@seeded
@given(st.fixed_dictionaries(dict.fromkeys(SIDES, TURNS)), VITALS, VITALS, st.sets(st.sampled_from([7, 8])))
def test_whoever_is_waited_for_can_play_and_then_is_not(turns, first, second, npcs):
    vitals = {1: first, 2: second}
    for seat in situation(turns, vitals, npcs).to_act:
        played = turns | {seat: tours.play(turns[seat], TOUR, Move.BUSY)}
        assert seat not in situation(played, vitals, npcs).to_act
