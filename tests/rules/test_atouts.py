import pytest

from ordo_rules import atouts
from ordo_rules.character import Atout
from ordo_rules.checks import Verdict
from ordo_rules.vitals import Vitals

from .builders import DEAD, UNABLE, aptitudes, magister, refused, rolled

PAPA = Atout("Papa", "Bibliothèque", 2)
ANNA = Atout("Anna", "Premiers secours", 3)
LIVIA = magister(aptitudes(1), atouts=(PAPA, ANNA))


def test_book_example_papa_searches_the_library_with_four_dice_and_two_rerolls():
    check = rolled(atouts.check(LIVIA, PAPA, 3), 4, 1, 2, 3, 5, 5)
    assert (check.dice, check.rerolls, check.speciality, check.verdict) == (4, 2, "Bibliothèque", Verdict.SUCCESS)


def test_the_wounds_of_the_character_do_not_hinder_an_atout():
    assert atouts.check(magister(atouts=(ANNA,), vitals=Vitals(sang=1)), ANNA, 3).needed == 3


def test_an_atout_helps_once_a_seance():
    with refused("atout-used", name="Papa"):
        atouts.check(LIVIA, PAPA, used=True)


@pytest.mark.parametrize(("vitals", "code"), UNABLE)
def test_only_the_conscious_call_an_atout(vitals, code):
    with refused(code):
        atouts.check(magister(atouts=(PAPA,), vitals=vitals), PAPA)


def test_lost_and_lowered_atouts_free_their_points():
    lowered = atouts.lose(LIVIA, PAPA, 1)
    assert (lowered.atouts, lowered.atout_points) == ((Atout("Papa", "Bibliothèque", 1), ANNA), 1)
    lost = atouts.lose(lowered, ANNA)
    assert (lost.atouts, lost.atout_points) == (lowered.atouts[:1], 4)


@pytest.mark.parametrize("levels", [0, 3])
def test_an_atout_loses_from_one_level_to_all_it_has(levels):
    with refused("atout-levels", most=2):
        atouts.lose(LIVIA, PAPA, levels)


def test_an_atout_that_is_not_on_the_sheet_frees_no_points():
    with pytest.raises(ValueError):
        atouts.lose(LIVIA, Atout("Marco", "Conduite", 3))


def test_a_replacement_is_dormant_until_the_next_scenario():
    sheet = atouts.add(atouts.lose(LIVIA, PAPA), Atout("Marco", "Conduite", 2))
    assert sheet.atout_points == 0
    with refused("atout-dormant", name="Marco"):
        atouts.check(sheet, sheet.atouts[-1])
    assert atouts.wake(sheet).atouts == (ANNA, Atout("Marco", "Conduite", 2))


def test_evolution_buys_no_atout():
    with refused("not-enough-atout-points", cost=2, held=1):
        atouts.add(magister(evolution=50, atout_points=1), PAPA)


@pytest.mark.parametrize("action", [atouts.lose, atouts.add])
def test_the_atouts_of_the_dead_do_not_change(action):
    with refused("dead"):
        action(magister(atouts=(PAPA,), atout_points=3, vitals=DEAD), PAPA)


@pytest.mark.parametrize(("points", "level"), [(0, 1), (1, 1), (2, 2), (3, 3), (5, 3)])
def test_freed_points_afford_an_atout_of_one_to_three_rerolls(points, level):
    assert atouts.affordable_level(magister(atout_points=points)) == level
