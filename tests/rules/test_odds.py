from dataclasses import astuple, replace
from fractions import Fraction
from functools import cache
from itertools import product

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ordo_rules import checks, confrontation, odds
from ordo_rules.checks import Check, Verdict
from ordo_rules.distribution import outscores

from .builders import rolled, seeded

SMALL_POOLS = [(0, 0), (0, 3), (1, 0), (1, 3), (2, 1), (3, 0), (4, 2), (6, 3), (2, 10)]

any_check = st.builds(
    Check,
    dice=st.integers(0, 20),
    difficulty=st.integers(0, 5),
    penalty=st.integers(0, 2),
    hold=st.booleans(),
    rerolls=st.integers(0, 10),
    bought=st.integers(0, 7),
    certain=st.sampled_from([False] * 5 + [True]),
)


@cache
def icepool_successes(dice, rerolls, cap):
    """The table's procedure, one die at a time. Counting stops at ``cap``, so every chance up to it is exact."""

    def throw(in_hand, spare, shown, face):
        if not in_hand or shown == cap:
            return 0, 0, shown
        if face >= 4:
            return in_hand - (face < 6), spare, shown + 1
        return (in_hand, spare - 1, shown) if spare else (in_hand - 1, 0, shown)

    state = icepool.Die([(dice, rerolls, 0)])
    for _ in range(dice + rerolls + cap):
        state = icepool.map(lambda held, face: throw(*held, face), state, icepool.Die([1, 1, 1, 4, 4, 6]), star=False)
    return state.marginals[2].simplify()


def judged_by_leaders(ours, theirs, cap):
    """Win, tie, loss and neither, from every pair of results up to ``cap`` successes."""

    def results(check):
        if check.foregone:
            return [(check, 1)]
        die = icepool_successes(check.dice, check.rerolls, cap)
        return [(replace(check, thrown=((4,),) * shown), die.probability(shown)) for shown in die.outcomes()]

    chances = dict.fromkeys([(0,), (0, 1), (1,), ()], 0)
    for (our, our_chance), (their, their_chance) in product(results(ours), results(theirs)):
        chances[tuple(confrontation.leaders([our, their]))] += our_chance * their_chance
    return list(chances.values())


@pytest.mark.parametrize(
    ("dice", "rerolls", "successes", "chance"),
    [(1, 0, 2, "1/12"), (3, 0, 2, "9/16"), (4, 2, 3, "187/256"), (4, 2, 4, "3409/6912")],
)
def test_the_reference_values_are_met(dice, rerolls, successes, chance):
    assert odds.at_least(dice, rerolls, successes) == Fraction(chance)
    assert odds.success(Check(dice, successes, rerolls=rerolls)) == Fraction(chance)


def test_field_report_an_exploding_die_averages_three_fifths_of_a_success():
    assert [odds.mean(dice, 0) for dice in (0, 1, 20)] == [0, Fraction(3, 5), 12]


def test_field_report_four_dice_show_no_success_one_time_in_sixteen():
    assert odds.exactly(4, 0, 0) == Fraction(1, 16)


@pytest.mark.parametrize("pool", SMALL_POOLS)
def test_a_pool_has_exactly_the_chances_that_icepool_finds(pool):
    die = icepool_successes(*pool, 12)
    assert [odds.exactly(*pool, count) for count in range(-1, 12)] == [die.probability(n) for n in range(-1, 12)]
    assert [odds.at_least(*pool, count) for count in range(-1, 13)] == [die.probability(">=", n) for n in range(-1, 13)]


def test_the_largest_pool_has_exactly_the_chances_that_icepool_finds():
    die = icepool_successes(20, 10, 14)
    assert [odds.at_least(20, 10, count) for count in range(15)] == [die.probability(">=", n) for n in range(15)]


def test_explosions_are_never_cut_short():
    assert odds.at_least(1, 0, 200) == Fraction(1, 2 * 6**199)


@pytest.mark.parametrize("pool", [*SMALL_POOLS, (20, 10)])
def test_the_mean_is_the_sum_of_the_tails(pool):
    partial = sum(odds.at_least(*pool, count) for count in range(1, 100))
    assert 0 <= odds.mean(*pool) - partial < Fraction(1, 10**30)


@pytest.mark.parametrize("pool", [(-1, 0), (1, -1)])
def test_a_negative_pool_has_no_odds(pool):
    with pytest.raises(ValueError, match="negative"):
        odds.at_least(*pool, 1)


@pytest.mark.parametrize(
    ("check", "expected"),
    [
        (Check(1, 2), ("1/72", "5/72", "5/12", "1/2")),
        (Check(1, 1, penalty=1), ("1/72", "5/72", "5/12", "1/2")),
        (Check(2, 1), (0, "3/4", "1/4", 0)),
        (Check(1, 2, bought=1), ("1/12", "5/12", "1/2", 0)),
        (Check(6, 2, bought=2), (0, 1, 0, 0)),
        (Check(6, 2, bought=3), (1, 0, 0, 0)),
        (Check(0, 2), (0, 0, 0, 1)),
        (Check(0, checks.EASY), (0, 1, 0, 0)),
        (Check(20, 4, penalty=1, bought=6), (0, 0, 1, 0)),
        (Check(0, 4, certain=True), (0, 1, 0, 0)),
        (rolled(Check(2, 2), 4, 1), (0, 0, 1, 0)),
    ],
)
def test_each_verdict_has_its_chance(check, expected):
    order = [Verdict.TOTAL_SUCCESS, Verdict.SUCCESS, Verdict.FAILURE, Verdict.TOTAL_FAILURE]
    assert list(odds.verdicts(check).items()) == list(zip(order, map(Fraction, expected), strict=True))


def test_a_check_with_no_difficulty_has_no_chance_of_success():
    with pytest.raises(ValueError, match="no difficulty"):
        odds.success(Check(3))


@seeded
@given(any_check)
def test_the_verdicts_add_up_to_one_and_obscur_never_hurts(check):
    assert sum(odds.verdicts(check).values()) == 1
    assert odds.success(replace(check, bought=check.bought + 1)) >= odds.success(check)


def test_one_die_against_one_die_matches_the_geometric_series():
    # Both show k ≥ 1 successes with chance (5/12)² / 36^(k - 1), which sums to 5/28.
    assert odds.opposed(Check(1, 1), Check(1, 1)) == odds.Opposed(*map(Fraction, ("2/7", "5/28", "2/7", "1/4")))


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (Check(4, 1, rerolls=2), Check(3, 1)),
        (Check(4, 3, rerolls=2, bought=1), Check(3, 1, penalty=1)),
        (Check(3, 1, bought=4), Check(4, 2, rerolls=2, bought=1)),
        (Check(3, 1, bought=2), Check(3, 1, bought=2)),
        (Check(0, 1, bought=2), Check(3, 1)),
        (Check(0, 1), Check(0, 1)),
        (Check(3, 4, penalty=1, bought=6), Check(3, 2)),
        (Check(3, 4, penalty=1, hold=True), Check(3, 2)),
        (Check(3, checks.IMPOSSIBLE), Check(3, checks.IMPOSSIBLE)),
        (Check(3, checks.EASY), Check(3, 1)),
        (Check(3), Check(3, 1)),
        (Check(0, 1, certain=True), Check(3, 1, bought=6)),
        (Check(3, 1, bought=6), Check(0, 4, certain=True)),
        (Check(0, 1, certain=True), Check(0, 1, certain=True)),
    ],
)
def test_opposed_odds_follow_the_confrontation_rules_on_icepool_dice(ours, theirs):
    expected = judged_by_leaders(ours, theirs, cap=24)
    assert astuple(odds.opposed(ours, theirs)) == pytest.approx(expected, rel=0, abs=1e-18)


@pytest.mark.parametrize("bought", [0, 6])
def test_the_closed_sum_for_the_largest_pools_is_the_limit_of_the_plain_one(bought):
    chances = [odds.exactly(20, 10, count) for count in range(120)]
    tie = sum(chances[shown - bought] * chances[shown] for shown in range(max(1, bought), 120))
    closed = odds.opposed(Check(20, 1, rerolls=10, bought=bought), Check(20, 1, rerolls=10))
    assert 0 < closed.tie - tie < Fraction(1, 10**90)


def test_a_pool_outscores_no_dice_whenever_it_shows_a_success():
    assert outscores((4, 0), (0, 0)) == Fraction(15, 16)


@seeded
@given(any_check, any_check)
def test_opposed_odds_are_chances_and_mirror_each_other(ours, theirs):
    result = odds.opposed(ours, theirs)
    assert all(isinstance(chance, Fraction) and chance >= 0 for chance in astuple(result))
    assert sum(astuple(result)) == 1
    assert odds.opposed(theirs, ours) == replace(result, win=result.loss, loss=result.win)


def test_a_lead_can_win_with_no_success_at_all():
    assert outscores((1, 0), (0, 0), lead=1) == 1
