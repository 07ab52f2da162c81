from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ordo_rules import creation
from ordo_rules.aptitudes import Aptitude
from ordo_rules.character import Atout, Speciality
from ordo_rules.creation import Leftover
from ordo_rules.house_rules import STANDARD, HouseRules
from ordo_rules.vitals import Vitals

from .builders import aptitudes, magister, refused, seeded

ALL_SPENT = aptitudes(agir=5, viser=4, forcer=4, endurer=4)
PAPA_AND_ANNA = (Atout("Papa", "Bibliothèque", 2), Atout("Anna", "Premiers secours", 3))


def specialities(*levels):
    return tuple(Speciality(f"Tour {index}", Aptitude.AGIR, level) for index, level in enumerate(levels))


def codes(sheet, rules=STANDARD):
    return [fault.code for fault in creation.faults(sheet, rules)]


def test_the_budgets_are_35_30_and_5():
    assert creation.leftover({}, [], []) == Leftover(35, 30, 5)


def test_a_speciality_costs_5_15_or_30_in_all():
    assert [creation.speciality_cost(level) for level in range(4)] == [0, 5, 15, 30]


@pytest.mark.parametrize("levels", [(1,) * 6, (2, 2), (3,)])
def test_book_example_thirty_points_buy_six_1r_two_2r_or_one_3r(levels):
    assert creation.finish(magister(specialities=specialities(*levels))).evolution == 0
    with refused("overspent-specialities", excess=5):
        creation.finish(magister(specialities=specialities(*levels, 1)))


def test_book_example_papa_and_anna_take_the_five_atout_points():
    assert creation.leftover(ALL_SPENT, [], PAPA_AND_ANNA) == Leftover(0, 30, 0)
    assert codes(magister(ALL_SPENT, atouts=PAPA_AND_ANNA)) == []
    assert codes(magister(atouts=(*PAPA_AND_ANNA, Atout("Marco", "Conduite", 1)))) == ["overspent-atouts"]


@pytest.mark.parametrize(
    ("levels", "faults"),
    [
        (aptitudes(1), []),
        (ALL_SPENT | {Aptitude.PERCEVOIR: 4}, ["overspent-aptitudes"]),
        (aptitudes(agir=0), ["creation-range"]),
        (aptitudes(agir=6), ["creation-range"]),
        (aptitudes(agir=5, viser=5), ["single-five"]),
        (aptitudes(5, agir=0), ["overspent-aptitudes", "creation-range", "single-five"]),
    ],
)
def test_aptitudes_start_from_one_to_five_dice_with_a_single_five(levels, faults):
    assert codes(magister(levels)) == faults


@pytest.mark.parametrize("points", [36, 40])
def test_above_35_points_fives_and_sixes_are_free_of_limits(points):
    levels = aptitudes(2, agir=6, viser=6, forcer=5, endurer=5)
    assert codes(magister(levels), HouseRules(aptitude_points=points)) == []


def test_a_table_sets_the_three_budgets():
    rules = HouseRules(aptitude_points=40, speciality_points=35, atout_points=7)
    assert creation.leftover(ALL_SPENT, specialities(3), PAPA_AND_ANNA, rules) == Leftover(5, 5, 2)


def test_leftover_speciality_points_become_evolution_and_the_others_are_lost():
    sheet = creation.finish(magister(aptitudes(2), specialities=specialities(2, 1)))
    assert (sheet.evolution, sheet.atout_points) == (10, 0)


@pytest.mark.parametrize(
    ("fields", "exceeds"),
    [
        ({"evolution": 30, "atout_points": 5}, False),
        ({"evolution": 26, "specialities": specialities(1)}, True),
        ({"atout_points": 1, "atouts": PAPA_AND_ANNA}, True),
        ({"vitals": Vitals(obscur_max=7)}, True),
        ({"levels": aptitudes(4)}, True),
    ],
)
def test_savings_and_dilemmes_count_toward_exceeding_the_budgets(fields, exceeds):
    assert creation.exceeds_budgets(magister(**fields)) is exceeds


@seeded
@given(st.integers(), st.sampled_from([10, 35, 35, 40, 60]), st.integers(0, 100), st.integers(0, 20))
def test_a_random_sheet_is_legal_and_spends_its_points(seed, aptitude_points, speciality_points, atout_points):
    rules = HouseRules(aptitude_points=aptitude_points, speciality_points=speciality_points, atout_points=atout_points)
    source = Random(seed)
    sheet = creation.at_random("Livia", "Contact", lambda: source.randint(1, 6), rules)
    left = creation.leftover(sheet.aptitudes, sheet.specialities, sheet.atouts, rules)
    assert not creation.exceeds_budgets(creation.finish(sheet, rules), rules)
    assert (left.aptitudes, left.specialities // 5, left.atouts) == (0, 0, 0)


@pytest.mark.parametrize("face", range(1, 7))
def test_a_random_sheet_is_legal_even_with_loaded_dice(face):
    assert codes(creation.at_random("Livia", "Contact", lambda: face)) == []


def test_a_random_sheet_numbers_its_atouts_and_stops_at_twenty():
    sheet = creation.at_random("Livia", "Contact", lambda: 1, HouseRules(atout_points=100))
    assert [atout.name for atout in sheet.atouts] == [f"Contact {number}" for number in range(1, 21)]


def test_random_sheets_draw_on_every_suggested_speciality():
    source = Random(0)
    sheets = [creation.at_random("Livia", "Contact", lambda: source.randint(1, 6)) for _ in range(60)]
    assert len({each.name for sheet in sheets for each in sheet.specialities}) == 30
