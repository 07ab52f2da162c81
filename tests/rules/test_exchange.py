"""One exchange: difficulties, the winner, flight, the target, and whether a choice could still turn it."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ordo_rules import damage, exchange
from ordo_rules.aptitudes import Aptitude
from ordo_rules.checks import Check
from ordo_rules.exchange import Contender
from ordo_rules.weapons import WEAPONS

from .builders import UNABLE, refused, seeded


def threw(side, successes, difficulty=1, dice=4, aptitude=Aptitude.SE_BATTRE, **more):
    faces = tuple((4 if die < successes else 1,) for die in range(dice))
    return Contender(side, Check(dice, difficulty, thrown=faces), aptitude, npc=bool(side), **more)


def seated(*contenders):
    return dict(enumerate(contenders))


def test_numbers_weigh_on_the_lone_fighter_unless_the_orator_lifts_them():
    three = [threw(1, 0)] * 3
    assert [exchange.difficulty(seated(threw(0, 0), *three), seat) for seat in (0, 1)] == [3, 1]
    assert exchange.difficulty(seated(threw(0, 0, numbers=False), *three), 0) == 1
    assert exchange.difficulty(seated(threw(0, 0), *[threw(1, 0, fights=False)] * 3), 0) == 1


def test_cover_is_that_of_the_foe_aimed_at_and_hinders_blows_only():
    foes = threw(1, 0, cover=4), threw(1, 0, cover=3)
    assert exchange.difficulty(seated(threw(0, 0), *foes), 0) == 3
    assert exchange.difficulty(seated(threw(0, 0, target=1), *foes), 0) == 4
    assert exchange.difficulty(seated(threw(0, 0, aptitude=Aptitude.AGIR), *foes), 0) == 2
    assert exchange.target(seated(threw(0, 4), replace(foes[0], wounds=1), foes[1]), 0) == 2


def test_a_lone_magister_hits_the_foe_picked_else_the_most_wounded():
    foes = threw(1, 0), threw(1, 1, wounds=1)
    assert exchange.target(seated(threw(0, 4), *foes), 0) == 2
    assert exchange.target(seated(threw(0, 4, target=1), *foes), 0) == 1


def test_a_lone_npc_hits_the_lowest_margin_among_those_still_fighting():
    dying = Contender(0, Check(0, 4), fights=False, conscious=False)
    assert exchange.target(seated(dying, threw(0, 2, wounds=5), threw(0, 1), threw(1, 4)), 3) == 2
    assert exchange.target(seated(dying, threw(1, 4)), 1) == 0


@pytest.mark.parametrize(("ours", "theirs", "away"), [(2, 1, True), (2, 2, True), (0, 0, True), (1, 2, False)])
def test_a_tie_lets_a_fugitive_go_and_a_foe_who_wins_hits(ours, theirs, away):
    flight = seated(threw(0, ours, aptitude=Aptitude.AGIR, fleeing=True), threw(1, theirs))
    assert exchange.escaped(flight) == ([0] if away else [])
    assert exchange.striker(flight) == (None if away else 1)


def test_an_escape_does_not_rob_an_ally_of_the_blow_and_a_fugitive_caught_is_hit_first():
    assert exchange.striker(seated(threw(0, 4, fleeing=True), threw(0, 3), threw(1, 2))) == 1
    assert exchange.target(seated(threw(0, 0), threw(0, 2, fleeing=True), threw(1, 3)), 2) == 1


def test_a_choice_matters_only_if_it_could_better_the_result():
    losing, winning = seated(threw(0, 1), threw(1, 3)), seated(threw(0, 3), threw(1, 1))
    assert [exchange.could_turn(losing, 0, obscur=points, speciality=False) for points in (1, 2)] == [False, True]
    assert exchange.could_turn(losing, 0, obscur=0, speciality=True)
    assert not exchange.could_turn(winning, 0, obscur=6, speciality=True)
    no_failure = seated(threw(0, 2, dice=2), threw(1, 3))
    assert not exchange.could_turn(no_failure, 0, obscur=0, speciality=True)
    ally_wins = seated(threw(0, 0), threw(0, 3), threw(1, 1))
    assert not exchange.could_turn(ally_wins, 0, obscur=6, speciality=True)
    overwhelmed = seated(threw(0, 0), Contender(1, Check(0, 1, certain=True)))
    assert not exchange.could_turn(overwhelmed, 0, obscur=6, speciality=True)


@seeded
@given(st.integers(0, 4), st.integers(1, 4), st.lists(st.integers(0, 4), min_size=1, max_size=4), st.integers(0, 6))
def test_obscur_could_turn_an_exchange_exactly_when_the_arithmetic_says_so(ours, needed, theirs, obscur):
    contenders = seated(threw(0, ours, needed), *(threw(1, each) for each in theirs))
    best = max(theirs) - 1

    def lot(margin):
        return (max(margin, -1) > best) - (max(margin, -1) < best)

    expected = lot(ours - needed + obscur) > lot(ours - needed)
    assert exchange.could_turn(contenders, 0, obscur=obscur, speciality=False) is expected


def test_a_contest_keeps_the_score_of_exchanges_won():
    race = seated(threw(0, 1, aptitude=Aptitude.ENDURER), threw(1, 2, aptitude=Aptitude.ENDURER))
    assert exchange.is_contest(race) and exchange.striker(race) is None
    assert exchange.scored((1, 0), race) == (1, 1)
    assert exchange.scored((1, 0), seated(threw(0, 2), threw(1, 2))) == (1, 0)
    assert not exchange.is_contest(seated(race[0], threw(1, 2)))


def test_a_blow_takes_a_weapon_that_suits_the_aptitude_and_full_force_follows_se_battre():
    assert damage.wielded(WEAPONS["Poing"], Aptitude.SE_BATTRE, 5, full_force=True).rerolls == 2
    with refused("weapon-needs-viser"):
        damage.wielded(WEAPONS["Mitrailleuse"], Aptitude.SE_BATTRE, 3)
    with refused("full-force-needs-se-battre"):
        damage.wielded(WEAPONS["Poignard"], Aptitude.VISER, 5, full_force=True)


@pytest.mark.parametrize(("vitals", "code"), UNABLE)
def test_the_unconscious_strike_no_blow(vitals, code):
    with refused(code):
        damage.require_attacker(vitals)


def test_a_magister_joins_only_magisters_who_face_a_single_foe():
    ours, rival, npc = threw(0, 1), replace(threw(1, 1), npc=False), threw(1, 1)
    assert exchange.open_sides(seated(ours, rival)) == [0, 1]
    assert exchange.open_sides(seated(ours, ours, rival)) == [0]
    assert exchange.open_sides(seated(ours, npc)) == [0]
    assert exchange.open_sides(seated(ours, npc, npc)) == []


def test_whoever_did_not_fight_or_has_fainted_leaves_only_while_an_ally_goes_on():
    idle, fainted = threw(0, 0, fights=False), threw(0, 1, conscious=False)
    assert exchange.staying(seated(idle, threw(0, 1), fainted)) == [1]
    assert exchange.staying(seated(idle, fainted)) == [0, 1]
    assert exchange.staying(seated(threw(1, 0, fights=False), threw(1, 1))) == [0, 1]
