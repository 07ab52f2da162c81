"""/obscur, /sang and /rest."""

from ordo_rules.vitals import State, Vitals
from tests.playing import refusal


async def test_obscur_is_spent_and_gained_in_public_within_its_gauge(stage, ana, orator):
    spent = await ana.slash("obscur spend", amount=2, reason="éteindre les lustres")
    assert "Obscur 6 → 4" in spent.public and "éteindre les lustres" in spent.public
    assert "il en reste 4" in await refusal(stage, ana.slash("obscur spend", amount=5))
    assert "Obscur 4 → 3" in (await orator.slash("obscur spend", amount=1, character=f"<@{ana.id}>")).public
    assert "Obscur 3 → 6" in (await ana.slash("obscur gain", amount=9)).public
    assert "maximum" in await refusal(stage, ana.slash("obscur gain", amount=1))


async def test_nobody_else_touches_a_gauge(stage, ana, ben):
    for path in ("obscur spend", "obscur gain", "obscur regain", "sang wound", "sang heal", "sang ritual"):
        assert "Livia" in await refusal(stage, ben.slash(path, amount=1, character="livia"))
    assert "Orator" in await refusal(stage, ben.slash("rest"))


async def test_the_last_point_asks_first_then_the_action_resolves_and_the_character_faints(stage, orator):
    ana = await stage.player("ana", "Livia", obscur=1)
    await ana.slash("roll", aptitude="agir/2", dice=[4, 1, 1])
    assert "dernier point" in (await ana.press("+1 Obscur")).refusal
    assert (await stage.vitals("Livia")).obscur == 1
    await ana.press("Confirmer")
    assert "Réussite · 2/2" in orator.sees()
    assert await stage.vitals("Livia") == Vitals(obscur=0)


async def test_the_unconscious_do_nothing_until_a_night_has_passed(stage, ben, orator):
    ana = await stage.player("ana", "Livia", obscur=0, sang=5)
    for path, options in [
        ("roll", {"aptitude": "agir"}),
        ("confront", {"opponent": ben, "aptitude": "se-battre"}),
        ("obscur regain", {"amount": 1}),
        ("obscur sacrifice", {}),
        ("sang ritual", {"amount": 1}),
        ("atout use", {"name": "papa"}),
    ]:
        assert "sans connaissance" in await refusal(stage, ana.slash(path, **options))
    assert "Obscur 0 → 1" in (await orator.slash("rest")).public
    assert (await stage.vitals("Livia")).state is State.CONSCIOUS


async def test_a_sacrifice_gives_two_obscur_and_regain_cannot_take_it_back(stage, ana, ben, orator):
    assert "maximum" in await refusal(stage, ana.slash("obscur sacrifice"))
    await ana.slash("obscur spend", amount=3)
    given = await ana.slash("obscur sacrifice")
    assert "Obscur 3 → 5" in given.public and "Sang 6 → 5" in given.public
    assert "Obscur 5 → 6" in await ana.slash("obscur sacrifice")
    assert "sacrifié" in await refusal(stage, ana.slash("obscur regain", amount=1))
    assert "Orator" in await refusal(stage, ana.slash("sang heal", amount=1))
    assert "blessure" in await refusal(stage, ben.slash("sang aid", patient="livia"))
    await orator.slash("sang heal", amount=1, character="livia")
    assert await stage.vitals("Livia") == Vitals(sang=5, sacrificed=1)


async def test_the_last_point_of_sang_goes_to_no_sacrifice_or_ritual(stage):
    ana = await stage.player("ana", "Livia", obscur=2, sang=1)
    assert "dernier point" in await refusal(stage, ana.slash("obscur sacrifice"))
    assert "dernier point" in await refusal(stage, ana.slash("sang ritual", amount=1))


async def test_regain_restores_what_a_wound_or_a_ritual_took(stage, ana):
    await ana.slash("sang ritual", amount=2)
    assert await stage.vitals("Livia") == Vitals(sang=4)
    assert "difficulté +1" in (await ana.slash("sang wound", amount=2)).public
    assert "4 points" in await refusal(stage, ana.slash("obscur regain", amount=5))
    await ana.slash("obscur regain", amount=4)
    assert await stage.vitals("Livia") == Vitals(obscur=2)


async def test_rest_walks_the_health_table_and_keeps_the_leftover_hours(stage, orator):
    await stage.player("ana", "Livia", sang=1)
    for sang, hours in enumerate((168, 72, 48, 36, 24), start=1):
        await orator.slash("rest", hours=hours - 1)
        assert (await stage.vitals("Livia")).sang == sang
        assert f"Sang {sang} → {sang + 1}" in (await orator.slash("rest", hours=1)).public


async def test_a_wound_wipes_the_hours_rested(stage, orator):
    ana = await stage.player("ana", "Livia", sang=5)
    await orator.slash("rest", hours=23)
    await ana.slash("sang wound", amount=1)
    await orator.slash("rest", hours=35)
    assert await stage.vitals("Livia") == Vitals(sang=4, rested=35)


async def test_a_day_is_a_night_and_24_hours_for_one_or_for_all_and_sacrifices_return_first(stage, orator):
    for user, name in (("ana", "Livia"), ("ben", "Marc")):
        await stage.player(user, name, obscur=1, sang=4, sang_sacrificed=1)
    await orator.slash("rest", days=2, character="livia")
    await orator.slash("rest", nights=1)
    assert await stage.vitals("Livia") == Vitals(obscur=4, sang=5, rested=20)
    assert await stage.vitals("Marc") == Vitals(obscur=2, sang=4, sacrificed=1, rested=8)
    assert "365" in await refusal(stage, orator.slash("rest", days=366))
