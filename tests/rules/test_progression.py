import pytest
from hypothesis import given
from hypothesis import strategies as st

from ordo_rules import creation, progression
from ordo_rules.aptitudes import Aptitude
from ordo_rules.character import Speciality
from ordo_rules.progression import Step
from ordo_rules.vitals import Vitals

from .builders import DEAD, aptitudes, magister, refused, seeded


def jumper(level, dice=3, evolution=20):
    held = (Speciality("Saut", Aptitude.AGIR, level),) if level else ()
    return magister(aptitudes(6, agir=dice), specialities=held, evolution=evolution)


@pytest.mark.parametrize(("level", "cost"), [(1, 5), (2, 10), (3, 15)])
def test_each_speciality_row_of_the_evolution_table_has_its_price(level, cost):
    step = Step(Aptitude.AGIR, level, "Saut")
    assert progression.evolve(jumper(level - 1, evolution=cost), step) == jumper(level, evolution=0)
    with refused("not-enough-evolution", cost=cost, held=cost - 1):
        progression.evolve(jumper(level - 1, evolution=cost - 1), step)


@pytest.mark.parametrize("dice", range(1, 7))
def test_an_aptitude_costs_fifteen_at_any_level_and_the_change_is_kept(dice):
    assert progression.evolve(jumper(0, dice - 1), Step(Aptitude.AGIR, dice)) == jumper(0, dice, evolution=5)


@pytest.mark.parametrize(
    ("sheet", "step", "code"),
    [
        (jumper(0), Step(Aptitude.AGIR, 5), "one-level-at-a-time"),
        (jumper(0), Step(Aptitude.AGIR, 3), "one-level-at-a-time"),
        (jumper(0), Step(Aptitude.AGIR, 2, "Saut"), "one-level-at-a-time"),
        (jumper(1), Step(Aptitude.AGIR, 1, "Saut"), "one-level-at-a-time"),
        (jumper(1), Step(Aptitude.AGIR, 3, "Saut"), "one-level-at-a-time"),
        (jumper(1), Step(Aptitude.VISER, 2, "Saut"), "one-level-at-a-time"),
        (jumper(0, dice=6), Step(Aptitude.AGIR, 7), "aptitude-range"),
        (jumper(3, dice=6), Step(Aptitude.AGIR, 4, "Saut"), "level-range"),
        (jumper(2, dice=2), Step(Aptitude.AGIR, 3, "Saut"), "speciality-above-aptitude"),
    ],
)
def test_a_purchase_is_the_next_level_and_stays_within_the_scales(sheet, step, code):
    with refused(code):
        progression.evolve(sheet, step)


def test_a_raised_speciality_keeps_its_spelling():
    assert progression.evolve(jumper(1), Step(Aptitude.AGIR, 2, "SAUT")).specialities[0].name == "Saut"


@pytest.mark.parametrize(
    ("sheet", "steps"),
    [
        (jumper(1, evolution=9), []),
        (jumper(1, evolution=10), [Step(Aptitude.AGIR, 2, "Saut")]),
        (jumper(1, dice=1), [Step(Aptitude.AGIR, 2)]),
        (jumper(3, dice=6), []),
    ],
)
def test_only_legal_raises_within_the_savings_are_offered(sheet, steps):
    assert progression.affordable(sheet) == steps


@pytest.mark.parametrize("points", [0, 4])
def test_an_award_adds_to_the_savings(points):
    assert progression.award(magister(evolution=3), points).evolution == 3 + points


def test_an_award_takes_nothing_away():
    with refused("amount-not-positive"):
        progression.award(magister(evolution=3), -1)


def test_each_dilemme_raises_obscur_and_its_maximum_and_keeps_the_savings():
    sheet = progression.dilemme(progression.dilemme(magister(evolution=7, vitals=Vitals(obscur=2))))
    assert (sheet.vitals, sheet.evolution) == (Vitals(obscur=4, obscur_max=8), 7)


@pytest.mark.parametrize(
    "action",
    [
        progression.dilemme,
        lambda sheet: progression.award(sheet, 1),
        lambda sheet: progression.evolve(sheet, Step(Aptitude.AGIR, 4)),
    ],
)
def test_the_dead_do_not_evolve(action):
    with refused("dead"):
        action(magister(evolution=15, vitals=DEAD))


@seeded
@given(st.integers(0, 150), st.lists(st.integers(0, 20), max_size=10))
def test_evolving_neither_makes_nor_loses_points(savings, choices):
    def worth(sheet):
        trained = sum(creation.speciality_cost(each.level) for each in sheet.specialities)
        return sheet.evolution + 15 * sum(sheet.aptitudes.values()) + trained

    start = sheet = jumper(1, dice=1, evolution=savings)
    for choice in choices:
        if steps := progression.affordable(sheet):
            sheet = progression.evolve(sheet, steps[choice % len(steps)])
    assert worth(sheet) == worth(start)
