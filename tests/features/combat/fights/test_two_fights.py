"""Two fights at once keep their NPCs apart, and the board says what each one waits for."""

import pytest

from tests.features.combat.fighting import HIT, MISS, buttons, card, order
from tests.playing import refusal


@pytest.fixture
def thread(stage):
    return stage.dc.thread(stage.dc.home.channel)


@pytest.fixture
async def fights(ana, ben, orator, thread):
    here = await orator.slash("fight start", foes="2 Russe fort", who="Livia")
    return here, await orator.at(thread).slash("fight start", foes="3 Russe faible", who="Marc")


async def test_a_group_s_name_means_those_who_fight_here(stage, orator, fights):
    asked = await orator.slash("damage", weapon="1D", target="Russe")
    assert asked.labels == ["Tous (2)", "Russe 1", "Russe 2", "Annuler"]
    await orator.press("Tous (2)", dice=[4, 4])
    assert card(stage, fights[0]).count("1/6") == 2 and "1/2" not in card(stage, fights[1])


async def test_a_name_that_both_have_is_not_guessed_from_a_third_place(stage, orator, fights):
    away = orator.at(stage.dc.channel())
    assert "Plusieurs combats" in await refusal(stage, away.slash("sang wound", amount=1, character="Russe 1"))
    await away.slash("sang wound", amount=1, character="Russe 3")
    assert "Russe 3 Blessures 1/2" in card(stage, fights[1])


async def test_a_new_attacker_is_not_one_of_the_other_fight(stage, ana, orator, fights):
    await orator.slash("npc", level="fort", name="Russe", against="Livia")
    assert "Russe 4 Blessures 1/6" in await ana.press("Riposter", dice=[*MISS, *HIT, 4])
    assert "1/2" not in card(stage, fights[1])


@pytest.mark.parametrize(
    ("foes", "typo", "name"), [("2 Rusee fort", "Rusee 2", "Russe 2"), ("Borsi fort", "Borsi", "Boris")]
)
async def test_a_confrontation_follows_one_whose_name_is_corrected(stage, ana, orator, foes, typo, name):
    started = await orator.slash("fight start", foes=foes)
    await orator.slash("npc", level=typo, against="Livia")
    await order(orator, "Corriger un nom…", {"fighters": [typo], "name": name})
    assert f"{name} Blessures 1/6" in await ana.press("Riposter", dice=[*MISS, *HIT, 4])
    assert f"{name} Blessures 1/6" in card(stage, started)


async def test_the_board_names_no_npc_for_a_fight_that_waits_for_something_else(stage, ana, ben, orator, thread):
    await orator.slash("fight start", foes="Viktor fort", who="Livia")
    await ana.slash("sang wound", amount=4)
    await ben.at(thread).slash("sang aid", patient="Livia", dice=[4, 4, 4])
    struck = await ana.press("Frapper", dice=[*HIT, *MISS, 4])
    assert "Combat n° 3 : un jet lancé ailleurs" in await ana.slash("loge show")
    await ben.at(thread).press("Valider")
    assert "Combat n° 3 : à poursuivre ou à terminer" in await ana.slash("loge show")
    assert "Tour suivant" in buttons(struck.messages[-1])


async def test_a_second_fight_does_not_hasten_an_agony(stage, ana, ben, orator, thread):
    await orator.slash("fight start", foes="Russe faible")
    other = await orator.at(thread).slash("fight start", foes="Garde faible")
    await orator.slash("sang wound", amount=6, character="Livia", dice=[2])
    await ana.press("Endurer/4", dice=[1, 1, 1])
    assert "À jouer : Marc\n" in card(stage, other)
    await orator.slash("undo")
    assert "À jouer : Livia, Marc\n" in card(stage, other)
    await ana.press("Endurer/4", dice=[1, 1, 1])
    assert "Tour 2" in (await order(orator.at(thread), "Clore le tour")).public
    assert (await stage.vitals("Livia")).agony == 1


async def test_a_fight_that_awaited_only_that_attempt_has_a_way_on(stage, ana, ben, orator, thread):
    await orator.slash("fight start", foes="Russe faible")
    other = await orator.at(thread).slash("fight start", foes="Garde faible")
    agony = await orator.slash("sang wound", amount=6, character="Livia", dice=[2])
    struck = await ben.at(thread).press("Frapper", other.message, dice=[*HIT, 1, 1, 1])
    await ana.press("Endurer/4", agony.messages[-1], dice=[1, 1, 1])
    assert "Tour 2" in (await ben.at(thread).press("Tour suivant", struck.messages[-1])).public
