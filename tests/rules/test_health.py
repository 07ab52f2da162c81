import pytest

from ordo_rules import health, obscur
from ordo_rules.dice import scripted
from ordo_rules.vitals import State, Vitals

from .builders import DEAD, UNABLE, no_dice, refused

STABLE = Vitals(sang=0, untreated=6)
DYING = Vitals(sang=0, untreated=6, agony=2)

# Sang, the hours of rest for one point, and the extra successes needed.
HEALTH_TABLE = [(5, 24, 0), (4, 36, 0), (3, 48, 0), (2, 72, 1), (1, 168, 2)]


def endure(vitals, *, succeeded):
    return health.conclude_agony(health.attempt_agony(vitals), succeeded=succeeded)


@pytest.mark.parametrize(("sang", "hours", "penalty"), HEALTH_TABLE)
def test_each_row_of_the_health_table_has_its_rest_and_its_penalty(sang, hours, penalty):
    vitals = Vitals(sang=sang)
    assert [health.rest(vitals, hours=each).sang for each in (hours - 1, hours)] == [sang, sang + 1]
    assert (vitals.penalty, vitals.state) == (penalty, State.CONSCIOUS)


def test_at_full_sang_there_is_no_penalty_and_no_rest_to_bank():
    assert (Vitals().penalty, health.rest(Vitals(), hours=100)) == (0, Vitals())


def test_at_sang_zero_wounds_add_nothing_to_the_agony_roll_of_difficulty_four():
    assert (DYING.penalty, health.AGONY_DIFFICULTY) == (0, 4)


def test_sang_one_to_six_takes_348_hours():
    assert [health.rest(Vitals(sang=1), hours=hours).sang for hours in (347, 348)] == [5, 6]


def test_leftover_hours_count_toward_the_next_point():
    first = health.rest(Vitals(sang=4), hours=50)
    assert (first.sang, first.rested, health.rest(first, hours=10).sang) == (5, 14, 6)


def test_a_wound_wipes_the_leftover_hours():
    assert health.wound(Vitals(sang=5, rested=20), 2, no_dice) == Vitals(sang=3, untreated=2)


def test_rest_returns_sacrificed_points_first():
    assert health.rest(Vitals(sang=3, sacrificed=2), hours=48) == Vitals(sang=4, sacrificed=1)


@pytest.mark.parametrize(("time", "held"), [({"nights": 2}, 2), ({"nights": 9}, 7), ({"hours": 20}, 0)])
def test_each_night_gives_one_obscur_up_to_the_maximum(time, held):
    vitals = health.rest(Vitals(obscur=0, obscur_max=7, sang=1), **time)
    assert (vitals.obscur, vitals.sang) == (held, 1)


def test_a_day_is_twenty_four_hours_and_a_night():
    assert health.rest(Vitals(obscur=1, sang=1), days=2, hours=1, nights=1) == Vitals(obscur=4, sang=1, rested=49)


def test_nothing_heals_by_itself_at_sang_zero():
    vitals = health.rest(STABLE, days=365)
    assert (vitals.sang, vitals.rested, vitals.state) == (0, 0, State.UNCONSCIOUS)


@pytest.mark.parametrize(
    ("time", "code"),
    [({"hours": 8761}, "rest-too-long"), ({"nights": 366}, "rest-too-long"), ({"days": -1}, "amount-not-positive")],
)
def test_a_rest_lasts_from_nothing_to_a_year(time, code):
    with refused(code):
        health.rest(Vitals(), **time)


def test_an_agony_is_played_out_before_any_rest():
    assert [health.can_rest(vitals) for vitals in (STABLE, DYING, DEAD)] == [True, False, False]
    with refused("in-agony"):
        health.rest(DYING, nights=1)


@pytest.mark.parametrize("face", range(1, 7))
def test_sang_stops_at_zero_where_one_plain_die_gives_the_agony_attempts(face):
    vitals = health.wound(Vitals(sang=2), 5, scripted([face]))
    assert (vitals, vitals.state) == (Vitals(sang=0, untreated=2, agony=face), State.AGONY)


def test_failing_every_attempt_is_death():
    once = endure(DYING, succeeded=False)
    assert (once.state, endure(once, succeeded=False).state) == (State.AGONY, State.DEAD)


def test_a_success_on_any_attempt_leaves_the_character_stable_and_unconscious():
    assert endure(DYING, succeeded=True) == endure(endure(DYING, succeeded=False), succeeded=True) == STABLE
    assert STABLE.state is State.UNCONSCIOUS


def test_a_failed_attempt_kills_nobody_whose_agony_ended_meanwhile():
    assert health.conclude_agony(Vitals(sang=1), succeeded=False) == Vitals(sang=1)


@pytest.mark.parametrize("vitals", [STABLE, DEAD, Vitals(sang=0, agony=0)])
def test_no_attempt_is_made_outside_an_agony_or_past_its_last(vitals):
    with refused("no-agony-attempt"):
        health.attempt_agony(vitals)


@pytest.mark.parametrize("vitals", [STABLE, DYING])
def test_a_wound_at_sang_zero_kills_and_can_be_foretold(vitals):
    assert (health.is_fatal(vitals, 1), health.is_fatal(vitals, 0)) == (True, False)
    assert health.wound(vitals, 1, no_dice).state is State.DEAD


def test_a_ritual_is_no_wound_and_regain_restores_it():
    vitals = health.ritual(Vitals(), 5)
    assert (vitals, obscur.regain(vitals, 5).sang) == (Vitals(sang=1), 6)


def test_a_ritual_never_takes_the_last_point():
    with refused("last-sang"):
        health.ritual(Vitals(sang=3), 3)


@pytest.mark.parametrize(("vitals", "code"), UNABLE)
def test_only_the_conscious_perform_rituals(vitals, code):
    with refused(code):
        health.ritual(vitals, 1)


def test_first_aid_is_as_hard_as_the_wounds_taken_up_to_four():
    vitals, difficulties = Vitals(), []
    for _ in range(6):
        vitals = health.wound(vitals, 1, scripted([3]))
        difficulties.append(health.aid_difficulty(vitals))
    assert difficulties == [1, 2, 3, 4, 4, 4]


@pytest.mark.parametrize(
    "vitals",
    [
        health.attempt_aid(Vitals(sang=3, untreated=3)),
        health.rest(Vitals(sang=3, untreated=3), hours=1),
        health.ritual(Vitals(), 2),
        obscur.sacrifice(Vitals(obscur=1)),
        obscur.regain(Vitals(sang=5, untreated=1), 1),
    ],
    ids=["attempted", "rested", "ritual", "sacrifice", "regained"],
)
def test_first_aid_needs_a_fresh_wound(vitals):
    with refused("nothing-to-treat"):
        health.aid_difficulty(vitals)


def test_a_new_wound_allows_first_aid_again_for_that_wound_alone():
    tended = health.attempt_aid(Vitals(sang=3, untreated=3))
    assert health.aid_difficulty(health.wound(tended, 1, no_dice)) == 1


def test_at_sang_zero_first_aid_can_be_tried_again_after_each_rest():
    assert health.aid_difficulty(health.rest(health.attempt_aid(STABLE), nights=1)) == 1


def test_first_aid_restores_one_sang_and_ends_an_agony():
    assert health.receive_aid(health.attempt_aid(DYING)) == Vitals(sang=1)
    assert health.receive_aid(Vitals(sang=3, sacrificed=1)) == Vitals(sang=4, sacrificed=1)


@pytest.mark.parametrize("vitals", [DEAD, Vitals(), Vitals(sang=5, sacrificed=1)])
def test_first_aid_that_comes_too_late_changes_nothing(vitals):
    assert health.receive_aid(vitals) == vitals


def test_a_player_heals_up_to_the_sacrificed_points():
    assert health.heal(Vitals(sang=2, sacrificed=2), 4) == Vitals(sang=4, sacrificed=2)


@pytest.mark.parametrize("vitals", [DYING, STABLE, Vitals(sang=5, sacrificed=1)])
def test_only_an_orator_heals_from_sang_zero_or_a_sacrificed_point(vitals):
    assert health.heal(vitals, 1, by_orator=True).sang == vitals.sang + 1
    with refused("heal-needs-orator"):
        health.heal(vitals, 1)


def test_an_orator_heals_sacrificed_points_last():
    assert health.heal(Vitals(sang=2, sacrificed=2), 3, by_orator=True) == Vitals(sang=5, sacrificed=1)


def test_healing_in_full_leaves_no_wound_to_treat_and_no_hours():
    assert health.heal(Vitals(sang=4, untreated=2, rested=5), 9) == Vitals()


def test_full_sang_cannot_be_healed():
    with refused("sang-full"):
        health.heal(Vitals(), 1, by_orator=True)


@pytest.mark.parametrize("action", [health.heal, health.ritual, lambda *given: health.wound(*given, no_dice)])
def test_an_amount_of_sang_must_be_positive(action):
    with refused("amount-not-positive"):
        action(Vitals(sang=3), 0)


@pytest.mark.parametrize(
    "action",
    [
        lambda vitals: health.wound(vitals, 1, no_dice),
        lambda vitals: health.heal(vitals, 1, by_orator=True),
        health.aid_difficulty,
        health.rest,
    ],
)
def test_the_dead_are_past_harm_and_help(action):
    with refused("dead"):
        action(DEAD)


def test_an_agony_roll_is_endurer_at_four_with_no_penalty():
    check = health.agony_check(3)
    assert (check.dice, check.needed, check.penalty, check.bought) == (3, 4, 0, 0)


def test_first_aid_that_had_no_chance_leaves_the_wound_to_another_healer():
    assert health.attempt_aid(Vitals(sang=3, untreated=3), impossible=True).untreated == 3


@pytest.mark.parametrize("before", [DEAD, Vitals(sang=0, agony=2)])
def test_an_orator_who_sets_some_sang_ends_an_agony_or_takes_back_a_death(before):
    assert health.corrected(before, sang=2).state is State.CONSCIOUS
    assert health.corrected(before, obscur=1).state is before.state


def test_sang_corrected_to_zero_starts_no_agony_and_to_six_leaves_no_wound():
    hurt = Vitals(sang=3, untreated=3, rested=10)
    assert health.corrected(hurt, sang=0).state is State.UNCONSCIOUS
    assert health.corrected(hurt, sang=6) == Vitals()


def test_corrected_gauges_stay_in_range():
    with refused("sang-range"):
        health.corrected(Vitals(sang=4, sacrificed=2), sang=5)
    with refused("obscur-range"):
        health.corrected(Vitals(), obscur=7)
