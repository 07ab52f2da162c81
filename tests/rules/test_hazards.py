import pytest

from ordo_rules import hazards
from ordo_rules.aptitudes import Aptitude
from ordo_rules.checks import Check
from ordo_rules.hazards import Fire, Vehicle
from ordo_rules.house_rules import STANDARD, HouseRules

from .builders import refused

VEHICLES = [("velo", 1), ("moto", 2), ("voiture", 3), ("bus", 4), ("camion", 4)]


def figures(exposure):
    return exposure.dice, exposure.rerolls, exposure.save, exposure.difficulty


def suffocating(*saves, rules=STANDARD):
    steps = [hazards.asphyxia()]
    for saved in saves:
        steps.append(hazards.escalate(steps[-1], saved=saved, rules=rules))
    return steps


@pytest.mark.parametrize(("metres", "steps"), [(3, 1), (5.9, 1), (6, 2), (9, 3), (12, 4), (14.9, 4)])
def test_each_whole_three_metres_of_a_fall_add_a_die_a_reroll_and_a_difficulty(metres, steps):
    assert figures(hazards.fall(metres)) == (steps, steps, Aptitude.AGIR, steps)


@pytest.mark.parametrize(("metres", "steps"), [(15, 5), (1000, 333)])
def test_nothing_saves_from_a_fall_of_fifteen_metres_or_more(metres, steps):
    assert figures(hazards.fall(metres))[:3] == (steps, steps, None)


@pytest.mark.parametrize(
    ("metres", "code"),
    [(2.9, "fall-harmless"), (-3, "fall-harmless"), (1001, "fall-too-high"), (float("nan"), "fall-too-high")],
)
def test_a_fall_too_short_or_too_long_is_refused(metres, code):
    with refused(code):
        hazards.fall(metres)


@pytest.mark.parametrize(("vehicle", "category"), VEHICLES)
def test_a_pedestrian_takes_or_dodges_the_category_of_the_vehicle(vehicle, category):
    assert figures(hazards.collision(Vehicle(vehicle))) == (category, 0, Aptitude.AGIR, category)


@pytest.mark.parametrize(
    ("speed", "rerolls"), [(0, 0), (19, 0), (20, 1), (49, 1), (50, 2), (89, 2), (90, 3), (129, 3), (130, 4), (300, 4)]
)
def test_aboard_the_highest_speed_step_reached_gives_the_rerolls_and_nothing_dodges(speed, rerolls):
    assert figures(hazards.collision(Vehicle.VOITURE, speed))[:3] == (3, rerolls, None)


@pytest.mark.parametrize(("size", "dice"), [("torche", 1), ("feu-de-camp", 2), ("molotov", 3), ("incendie", 4)])
def test_a_fire_burns_by_its_size_with_no_save(size, dice):
    assert figures(hazards.fire(Fire(size))) == (dice, 0, None, 0)


@pytest.mark.parametrize("saved", [False, True])
def test_a_fire_keeps_its_dice_and_gains_a_reroll_every_ten_seconds(saved):
    later = hazards.escalate(hazards.escalate(hazards.fire(Fire.MOLOTOV), saved=saved), saved=saved)
    assert (later.seconds, later.dice, later.rerolls) == (20, 3, 2)


def test_asphyxia_worsens_at_every_step_and_gains_a_reroll_for_each_failed_one():
    assert [(step.seconds, *figures(step)) for step in suffocating(False, True, False)] == [
        (30, 1, 0, Aptitude.ENDURER, 1),
        (40, 2, 1, Aptitude.ENDURER, 2),
        (50, 3, 1, Aptitude.ENDURER, 3),
        (60, 4, 2, Aptitude.ENDURER, 4),
    ]


def test_from_its_fifth_step_asphyxia_cannot_be_resisted():
    late = suffocating(*[True] * 6)[4:]
    assert [(step.dice, Check(6, step.difficulty).impossible) for step in late] == [(5, True), (6, True), (7, True)]


def test_a_table_that_holds_the_difficulty_can_always_resist_asphyxia():
    last = suffocating(*[True] * 6, rules=HouseRules(hold_difficulty=True))[-1]
    assert (last.dice, last.difficulty) == (7, 4)


@pytest.mark.parametrize("exposure", [hazards.fall(3), hazards.collision(Vehicle.BUS)])
def test_falls_and_collisions_do_not_last(exposure):
    with refused("hazard-over"):
        hazards.escalate(exposure)


def test_only_the_conscious_get_a_save_and_only_where_the_hazard_has_one():
    assert hazards.fall(6).save_for(conscious=True) is Aptitude.AGIR
    assert hazards.fall(6).save_for(conscious=False) is None
    assert hazards.fire(Fire.TORCHE).save_for(conscious=True) is None
