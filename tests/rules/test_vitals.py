import pytest
from hypothesis import given
from hypothesis import strategies as st

from ordo_rules import health, obscur
from ordo_rules.errors import RuleError
from ordo_rules.vitals import State, Vitals

from .builders import refused, seeded

ACTIONS = {
    "wound": lambda vitals, n: health.wound(vitals, n, lambda: 2),
    "spend": obscur.spend,
    "gain": obscur.gain,
    "regain": obscur.regain,
    "sacrifice": lambda vitals, _: obscur.sacrifice(vitals),
    "ritual": health.ritual,
    "heal": health.heal,
    "orator heals": lambda vitals, n: health.heal(vitals, n, by_orator=True),
    "aid": lambda vitals, _: health.aid_difficulty(vitals) and health.receive_aid(health.attempt_aid(vitals)),
    "rest": lambda vitals, n: health.rest(vitals, days=n),
    "agony": lambda vitals, n: health.conclude_agony(health.attempt_agony(vitals), succeeded=n > 3),
}
BROKEN_GAUGES = {"obscur-range", "sang-range", "negative-counter", "state-mismatch"}


def test_a_magister_starts_with_six_obscur_and_six_sang():
    vitals = Vitals()
    assert (vitals.obscur, vitals.obscur_max, vitals.sang, vitals.state) == (6, 6, 6, State.CONSCIOUS)


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"obscur": 7}, "obscur-range"),
        ({"obscur": -1}, "obscur-range"),
        ({"obscur": 0, "obscur_max": 0}, "obscur-range"),
        ({"sang": 7}, "sang-range"),
        ({"sang": -1}, "sang-range"),
        ({"sacrificed": -1}, "sang-range"),
        ({"sang": 5, "sacrificed": 2}, "sang-range"),
        ({"untreated": -1}, "negative-counter"),
        ({"rested": -1}, "negative-counter"),
        ({"sang": 0, "agony": -1}, "negative-counter"),
        ({"dead": True}, "state-mismatch"),
        ({"agony": 1}, "state-mismatch"),
        ({"sang": 0, "agony": 1, "dead": True}, "state-mismatch"),
    ],
)
def test_gauges_that_make_no_sense_are_refused(fields, code):
    with refused(code):
        Vitals(**fields)


def test_the_agony_lasts_until_its_last_attempt_is_concluded():
    assert Vitals(sang=0, agony=0).state is State.AGONY


@seeded
@given(st.lists(st.tuples(st.sampled_from(list(ACTIONS)), st.integers(-1, 6)), min_size=20, max_size=60))
def test_no_sequence_of_actions_breaks_the_gauges(script):
    vitals = Vitals()
    for name, amount in script:
        before = vitals
        try:
            vitals = ACTIONS[name](before, amount)
        except RuleError as error:
            assert error.code not in BROKEN_GAUGES  # a rule refuses first, with a reason that a player can use
            continue
        assert not before.dead
        assert 0 <= vitals.obscur <= 6
        assert 0 <= vitals.sang <= vitals.sang + vitals.sacrificed <= 6
        assert vitals.obscur <= before.obscur or name in ("gain", "sacrifice", "rest")
        assert vitals.sang <= before.sang or name in ("regain", "heal", "orator heals", "aid", "rest")
        assert vitals.sacrificed >= before.sacrificed or name in ("orator heals", "rest")


def test_a_child_can_hold_a_single_point_of_obscur():
    assert Vitals(obscur=1, obscur_max=1).conscious


def test_recovering_ends_an_agony_and_keeps_the_wounds_until_full_health():
    dying = Vitals(sang=0, sacrificed=1, untreated=5, rested=7, agony=2)
    assert dying.recovered(1, 1) == Vitals(sang=1, sacrificed=1, untreated=5)
    assert dying.recovered(6, 0) == Vitals()
