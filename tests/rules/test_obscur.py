import pytest

from ordo_rules import health, obscur
from ordo_rules.vitals import State, Vitals

from .builders import DEAD, UNABLE, no_dice, refused


def test_book_example_putting_out_every_light_of_a_restaurant_costs_a_point():
    assert obscur.spend(Vitals(), 1) == Vitals(obscur=5)


def test_book_example_the_flask_in_the_pocket_takes_back_a_lost_point_of_sang():
    saved = obscur.regain(health.wound(Vitals(), 1, no_dice), 1)
    assert (saved.sang, saved.obscur) == (6, 5)


def test_the_last_point_brings_unconsciousness_without_agony_until_a_point_returns():
    spent = obscur.spend(Vitals(), 6)
    assert (spent.state, obscur.gain(spent, 1).state) == (State.UNCONSCIOUS, State.CONSCIOUS)


def test_nobody_spends_more_than_they_hold():
    with refused("not-enough-obscur", amount=3, held=2):
        obscur.spend(Vitals(obscur=2), 3)


@pytest.mark.parametrize("action", [obscur.spend, obscur.gain, obscur.regain])
@pytest.mark.parametrize("amount", [0, -1])
def test_an_amount_must_be_positive(action, amount):
    with refused("amount-not-positive"):
        action(Vitals(obscur=3, sang=3), amount)


@pytest.mark.parametrize(("amount", "held"), [(2, 7), (9, 8)])
def test_a_gain_stops_at_the_maximum_of_that_character(amount, held):
    assert obscur.gain(Vitals(obscur=5, obscur_max=8), amount).obscur == held


def test_a_full_gauge_gains_nothing():
    with refused("obscur-full", most=6):
        obscur.gain(Vitals(), 1)


def test_the_dead_gain_nothing():
    with refused("dead"):
        obscur.gain(DEAD, 1)


@pytest.mark.parametrize(("before", "after"), [(1, 3), (5, 6)])
def test_a_sacrifice_turns_one_sang_into_up_to_two_obscur_and_is_no_wound(before, after):
    vitals = obscur.sacrifice(Vitals(obscur=before, sang=2, sacrificed=1, rested=9))
    assert vitals == Vitals(obscur=after, sang=1, sacrificed=2)


@pytest.mark.parametrize(("vitals", "code"), [(Vitals(obscur=1, sang=1), "last-sang"), (Vitals(), "obscur-full")])
def test_a_sacrifice_is_refused_at_sang_one_or_with_a_full_gauge(vitals, code):
    with refused(code):
        obscur.sacrifice(vitals)


def test_regain_restores_any_missing_sang_but_the_sacrificed():
    vitals = Vitals(sang=2, sacrificed=1)
    assert obscur.regain(vitals, 3) == Vitals(obscur=3, sang=5, sacrificed=1)
    with refused("regain-too-much", most=3, sacrificed=1):
        obscur.regain(vitals, 4)


@pytest.mark.parametrize(("vitals", "code"), UNABLE)
@pytest.mark.parametrize(
    "action", [lambda vitals: obscur.spend(vitals, 1), lambda vitals: obscur.regain(vitals, 1), obscur.sacrifice]
)
def test_only_the_conscious_use_obscur(action, vitals, code):
    with refused(code):
        action(vitals)


def test_a_pledge_is_paid_up_to_what_can_still_be_spent():
    holders = [Vitals(), Vitals(obscur=2), Vitals(sang=0)]
    assert [obscur.payable(vitals, 3) for vitals in holders] == [3, 2, 0]


def test_a_refund_stops_at_the_maximum_and_does_not_reach_the_dead():
    assert [obscur.refund(Vitals(obscur=held), 2).obscur for held in (0, 5)] == [2, 6]
    assert obscur.refund(DEAD, 2) == DEAD
