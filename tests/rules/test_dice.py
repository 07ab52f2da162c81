from itertools import chain, repeat

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ordo_rules import dice as d6
from ordo_rules.dice import Pool, scripted

from .builders import no_dice, refused, seeded

faces = st.lists(st.integers(1, 6), max_size=60)


@pytest.mark.parametrize(("face", "successes"), [(1, 0), (2, 0), (3, 0), (4, 1), (5, 1)])
def test_four_and_five_succeed_and_lower_faces_fail(face, successes):
    thrown = d6.throw(1, scripted([face]))
    assert (d6.successes(thrown), d6.has_failure(thrown)) == (successes, not successes)


@pytest.mark.parametrize(("shown", "successes"), [([6, 3], 1), ([6, 4], 2)])
def test_field_report_a_six_counts_once_and_its_bonus_die_on_its_own(shown, successes):
    assert d6.successes(d6.throw(1, scripted(shown))) == successes


def test_field_report_every_six_explodes_bonus_dice_included():
    thrown = d6.throw(3, scripted([6, 6, 2, 6, 1, 5]))
    assert thrown == ((6, 6, 5), (6, 1), (2,))
    assert d6.successes(thrown) == 4


def test_field_report_two_hundred_sixes_in_a_row_all_count():
    assert d6.successes(d6.throw(1, scripted([6] * 200 + [1]))) == 200


def test_field_report_a_pool_of_999_dice_is_refused():
    with refused("pool-too-large", dice=20, rerolls=10):
        Pool(999)


@pytest.mark.parametrize("size", [(21, 0), (1, 11), (-1, 0), (1, -1)])
def test_a_pool_out_of_bounds_is_refused(size):
    with refused("pool-too-large"):
        Pool(*size)


def test_a_pool_goes_from_nothing_to_twenty_dice_and_ten_rerolls():
    assert (Pool(0).rerolls, Pool(20, 10).dice) == (0, 20)


def test_a_rerolled_six_explodes():
    assert d6.reroll(((2,),), 1, scripted([6, 6, 1])) == ((2, 6, 6, 1),)


def test_a_failed_bonus_die_can_be_rerolled():
    assert d6.reroll(((6, 3),), 1, scripted([5])) == ((6, 3, 5),)


def test_the_same_die_can_be_rerolled_for_another_r():
    assert d6.reroll(((1,),), 3, scripted([2, 3, 4])) == ((1, 2, 3, 4),)


def test_rerolls_stop_when_the_r_run_out():
    assert d6.reroll(((1,), (5,), (2,), (3,)), 2, scripted([4, 1])) == ((1, 4), (5,), (2, 1), (3,))


def test_a_success_is_never_rerolled():
    assert d6.reroll(((4,), (1, 5)), 3, no_dice) == ((4,), (1, 5))


def test_a_die_rerolled_into_a_success_is_no_longer_a_failure():
    assert not d6.has_failure(((1, 5),))


@seeded
@given(st.integers(0, 20), st.integers(0, 10), faces)
def test_every_face_thrown_is_kept_and_accounted_for(count, rerolls, script):
    shown = []
    source = chain(script, repeat(1))

    def dice():
        shown.append(next(source))
        return shown[-1]

    first = d6.throw(count, dice)
    final = d6.reroll(first, rerolls, dice)
    used = sum(face <= 3 for die in final for face in die[:-1])
    assert sorted(d6.faces(final)) == sorted(shown)
    assert len(shown) == count + shown.count(6) + used
    assert used == rerolls if d6.has_failure(final) else used <= rerolls
    assert d6.successes(first) <= d6.successes(final) == sum(face >= 4 for face in shown)
