"""/sang aid."""

from copy import deepcopy

from ordo_rules.vitals import State
from tests.playing import delete, refusal


async def test_first_aid_is_as_hard_as_the_wound_and_gives_one_sang_once(stage, ana, ben):
    await ana.slash("sang wound", amount=2)
    aid = await ben.slash("sang aid", patient=f"<@{ana.id}>", dice=[4, 5, 1])
    assert "Savoir-faire/2" in aid and "Sang 4 → 5" in aid.public and aid.labels == ["Ma feuille"]
    assert "qu'une fois" in await refusal(stage, ben.slash("sang aid", patient="livia"))
    await ana.slash("sang wound", amount=1)
    assert "Savoir-faire/1" in await ben.slash("sang aid", patient="livia", dice=[4, 1, 1])


async def test_a_failure_waits_while_obscur_could_turn_it(stage, ana, ben):
    await ana.slash("sang wound", amount=2)
    assert "Valider" in (await ben.slash("sang aid", patient="livia", dice=[4, 1, 1])).labels
    assert "Marc" in await refusal(stage, ana.press("+1 Obscur"))
    aid = await ben.press("+1 Obscur")
    assert "Sang 4 → 5" in aid and "Obscur 6 → 5" in aid and aid.labels == ["Ma feuille"]


async def test_a_failure_that_stands_uses_up_the_attempt(stage, ana, ben):
    await ana.slash("sang wound", amount=5)
    assert "Savoir-faire/4" in await ben.slash("sang aid", patient="livia", dice=[1, 1, 1])
    assert "sans effet" in await ben.press("Valider")
    assert "qu'une fois" in await refusal(stage, ana.slash("sang aid", patient="livia"))


async def test_a_failure_that_nothing_could_turn_waits_for_nobody(stage, ana):
    ben = await stage.player("ben", "Marc", obscur=1)
    await ana.slash("sang wound", amount=3)
    aid = await ben.slash("sang aid", patient="livia", dice=[1, 1, 1])
    assert "sans effet" in aid and aid.labels == ["Ma feuille"]


async def test_only_an_orator_changes_the_difficulty(stage, ana, ben, orator):
    await ana.slash("sang wound", amount=3)
    assert "Orator" in await refusal(stage, ben.slash("sang aid", patient="livia", difficulty=1))
    await ben.slash("sang aid", patient="livia", dice=[4, 1, 1])
    assert "Sang 3 → 4" in await orator.fill("Difficulté…", {"difficulty": "1"})


async def test_one_can_tend_oneself_and_pay_for_it(stage, ana):
    await ana.slash("sang wound", amount=2)
    await ana.slash("sang aid", patient="livia", obscur=2)
    vitals = await stage.vitals("Livia")
    assert (vitals.obscur, vitals.sang) == (4, 5)


async def test_a_healer_too_hurt_to_try_leaves_the_attempt_to_another(ana, ben):
    await ana.slash("sang wound", amount=4)
    assert "Échec · 0/5" in await ana.slash("sang aid", patient="livia")
    assert "Sang 2 → 3" in await ben.slash("sang aid", patient="livia", obscur=4)


async def test_a_rest_ends_the_hour_for_first_aid(stage, ana, ben, orator):
    await ana.slash("sang wound", amount=2)
    await orator.slash("rest", hours=1)
    assert "récente" in await refusal(stage, ben.slash("sang aid", patient="livia"))


async def test_at_sang_zero_only_first_aid_helps_and_it_can_be_tried_after_each_rest(stage, ben, orator):
    ana = await stage.player("ana", "Livia", sang=0, state="unconscious")
    assert "Orator" in await refusal(stage, ana.slash("sang heal", amount=1))
    assert "sans connaissance" in await refusal(stage, ana.slash("obscur regain", amount=1))
    await orator.slash("rest", days=30)
    await ben.slash("sang aid", patient="livia", dice=[1, 1, 1])
    await ben.press("Valider")
    await orator.slash("rest")
    assert "Sang 0 → 1" in await ben.slash("sang aid", patient="livia", dice=[4, 1, 1])
    assert (await stage.vitals("Livia")).state is State.CONSCIOUS


async def test_a_success_that_comes_after_the_patient_has_left_claims_no_cure(stage, ana, ben, orator):
    await ana.slash("sang wound", amount=1)
    await ben.slash("sang aid", patient="livia", dice=[1, 1, 1])
    await delete(orator, "livia")
    assert "sans effet" in await ben.press_stale("+1 Obscur")
    assert (await stage.vitals("Marc")).obscur == 6


async def test_undecided_aid_takes_no_obscur_once_its_patient_is_healed(stage, ana, ben, orator):
    await ana.slash("sang wound", amount=2)
    await ben.slash("sang aid", patient="Livia", dice=[1, 1, 1])
    drawn = deepcopy(ben.find("+1 Obscur"))
    await orator.slash("sang heal", amount=2, character="Livia")
    assert (await ben.press("+1 Obscur", drawn)).labels == ["Ma feuille"] and (await stage.vitals("Marc")).obscur == 6
