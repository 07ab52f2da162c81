"""Hours of rest, nights, and the start of the next scenario."""

import pytest

from ordo_rules import health, obscur
from ordo_rules.vitals import Vitals


async def test_hours_saved_at_one_tier_do_not_serve_at_the_next(stage, orator):
    ana = await stage.player("ana", "Livia", sang=1)
    await orator.slash("rest", days=6)
    await ana.slash("obscur regain", amount=1)
    await orator.slash("rest")
    assert await stage.vitals("Livia") == Vitals(sang=2, rested=8)


@pytest.mark.parametrize(
    ("change", "kept"),
    [
        (lambda vitals: obscur.regain(vitals, 1), 0),
        (obscur.sacrifice, 0),
        (health.receive_aid, 0),
        (lambda vitals: health.heal(vitals, 1), 0),
        (lambda vitals: health.ritual(vitals, 1), 0),
        (lambda vitals: health.corrected(vitals, sang=4), 0),
        (lambda vitals: health.corrected(vitals, sang=0), 0),
        (lambda vitals: health.corrected(vitals, sang=3, obscur=1), 40),
        (lambda vitals: obscur.spend(vitals, 1), 40),
    ],
)
def test_saved_hours_are_lost_whenever_sang_changes_and_only_then(change, kept):
    assert change(Vitals(obscur=3, sang=3, rested=40)).rested == kept


async def test_three_nights_heal_the_first_point(stage, orator):
    await stage.player("ana", "Livia", sang=5)
    await orator.slash("rest", nights=3)
    assert (await stage.vitals("Livia")).sang == 6


@pytest.mark.parametrize(("time", "hours"), [({"hours": 10}, 16), ({"hours": 20}, 20), ({"days": 1}, 24)])
def test_nights_are_counted_within_the_days_or_hours_given(time, hours):
    assert health.rest(Vitals(sang=1), nights=2, **time).rested == hours


async def test_an_atout_added_between_two_scenarios_wakes_with_the_next_seance(stage, ana, orator):
    await orator.slash("atout lose", name="papa", character="livia")
    await orator.slash("scenario end", points=1)
    await ana.slash("atout add", name="Lou", speciality="Droit", level=1)
    assert "prochain scénario" in (await ana.slash("atout use", name="lou")).refusal
    assert "Lou" in (await orator.slash("session start")).public
    assert (await ana.slash("atout use", name="lou")).public

    await ana.slash("atout add", name="Max", speciality="Droit", level=1)
    await orator.slash("session start")
    assert "prochain scénario" in (await ana.slash("atout use", name="max")).refusal
