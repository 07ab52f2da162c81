"""A rest closes first aid, and asks before it passes over Sang that is still at stake."""

import re

from tests.playing import refusal
from tests.stage import reads


async def undecided_aid(ana, ben):
    await ana.slash("sang wound", amount=5)
    return await ben.slash("sang aid", patient="Livia", dice=[4, 4, 4])


async def test_first_aid_cannot_be_bought_after_its_patients_rest(stage, ana, ben, orator):
    await undecided_aid(ana, ben)
    await orator.confirm(await orator.slash("rest", days=3))
    rested = await stage.vitals("Livia")
    await ben.press_stale("+1 Obscur")
    assert await stage.vitals("Livia") == rested and rested.rested == 72
    assert (await stage.vitals("Marc")).obscur == 6


async def test_undoing_the_rest_opens_the_aid_again(stage, ana, ben, orator):
    await undecided_aid(ana, ben)
    await orator.confirm(await orator.slash("rest", days=3))
    await orator.slash("undo")
    assert "Sang 1 → 2" in await ben.press("+1 Obscur")


async def test_the_number_of_the_aid_does_not_undo_the_rest(stage, ana, ben, orator):
    aid = await undecided_aid(ana, ben)
    number = int(re.findall(r"n° (\d+)", reads(aid.message))[-1])
    await orator.confirm(await orator.slash("rest", days=3))
    await orator.slash("undo", entry=number)
    assert (await stage.vitals("Livia")).rested == 72


async def test_a_rest_asks_before_unapplied_damage(stage, ana, ben, orator):
    await ben.slash("damage", weapon="2D", target="Livia", dice=[4, 4])
    assert "Confirmer" not in (await orator.slash("rest", character="Marc")).labels
    asked = await orator.slash("rest", days=30)
    assert "Livia" in asked and "Confirmer" in asked.labels
    assert "30 jours" in await orator.confirm(asked)


async def test_a_rest_asks_before_an_undecided_fall(ana, orator):
    await orator.slash("hazard fall", metres="9", character="Livia", dice=[4, 1, 1])
    assert "Confirmer" in (await orator.slash("rest", days=30)).labels


async def test_an_npc_is_not_said_to_be_unknown(stage, ana, orator):
    await orator.slash("cast add", name="Boris", level="fort")
    assert "/sang heal" in await refusal(stage, orator.slash("rest", character="Boris"))


async def test_damage_to_the_dead_says_that_it_is_closed(dc, ana, ben, orator):
    card = await ben.slash("damage", weapon="2D", target="Livia", dice=[4, 4])
    await orator.slash("sang wound", amount=6, character="Livia", dice=[1])
    await orator.press("Endurer/4", dice=[1, 1, 1])
    assert "clos" in reads(dc.messages[card.message["id"]]).lower()


async def test_someone_unhurt_is_not_said_to_have_had_first_aid(stage, ana, ben):
    assert "aucune blessure" in await refusal(stage, ben.slash("sang aid", patient="Livia"))


async def test_aid_that_a_recovery_closed_stays_closed_at_the_next_wound(stage, dc, ana, ben):
    await ana.slash("sang wound", amount=1)
    aid = await ben.slash("sang aid", patient="Livia", dice=[1, 1, 1])
    await ana.slash("sang heal", amount=1)
    await ana.slash("sang wound", amount=5)
    shown = reads(dc.messages[aid.message["id"]])
    assert "Clos" in shown and "En attente" not in shown
    assert "Savoir-faire/4" in await ben.slash("sang aid", patient="Livia", dice=[1, 1, 1])


async def test_undoing_the_recovery_opens_the_aid_again(stage, ana, ben, orator):
    await undecided_aid(ana, ben)
    await orator.slash("sang heal", amount=5, character="Livia")
    await orator.slash("undo")
    assert "Sang 1 → 2" in await ben.press("+1 Obscur")


async def test_a_rest_names_an_unanswered_confrontation(ana, ben, orator):
    await ana.slash("confront", opponent=ben, aptitude="s-imposer")
    assert "confrontation" in await orator.slash("rest")


async def test_a_rest_asks_before_it_closes_its_patients_first_aid(ana, ben, orator):
    await undecided_aid(ana, ben)
    assert "des soins" in (await orator.slash("rest", character="Livia")).refusal
