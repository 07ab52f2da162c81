"""A fight stays true to what is played beside it, in its channel or in another, and to an erasure."""

import pytest

from tests.features.combat.fighting import HIT, MISS, WEAK_MISS, buttons, card, newest, order
from tests.playing import erase, refusal
from tests.stage import reads

NEARLY = [4, 4, 4]  # first aid at difficulty 4, which one point of Obscur would save


@pytest.fixture
def aside(stage, ben, orator):
    return stage.dc.thread(stage.dc.home.channel, only=[ben.user, orator.user])


@pytest.fixture
async def dying(ana, ben, orator):
    await orator.slash("fight start", foes="2 Russe faible")
    return await orator.slash("sang wound", amount=6, character="Livia", dice=[1])


async def test_aid_in_an_aside_holds_the_fight_up_and_is_never_shown_there(stage, ana, ben, orator, aside, dying):
    await ben.at(aside).slash("sang aid", patient="Livia", dice=NEARLY)
    assert "On attend un jet lancé ailleurs" in reads(dying.messages[-1])
    assert "Marc" not in reads(dying.messages[0]) + await refusal(stage, ana.press_stale("Frapper"))
    assert "+1 Obscur" in (await ben.press("Mes dés")).labels
    await orator.slash("fight end")
    assert "Premiers soins" not in ana.sees() and "Savoir-faire" not in ana.sees()


async def test_closing_the_tour_settles_aid_in_an_aside_without_telling_of_it(ana, ben, orator, aside, dying):
    aided = await ben.at(aside).slash("sang aid", patient="Livia", dice=NEARLY)
    await order(orator, "Clore le tour")
    assert "sans effet" in reads(aided.message) and "Marc valide" not in await ana.slash("journal show")


async def test_aid_to_a_fellow_fighter_takes_the_tour_from_any_channel(stage, ana, ben, aside, dying):
    await ben.at(aside).slash("sang aid", patient="Livia", dice=NEARLY)
    await ben.at(aside).press("+1 Obscur")
    assert "déjà agi" in await refusal(stage, ben.press("Frapper"))
    await ben.slash("sang wound", amount=1)
    assert "du combat n° " in await refusal(stage, ben.at(aside).slash("sang aid", patient="Marc"))


async def test_closing_the_tour_lets_the_dice_of_a_side_exchange_stand(stage, ana, orator):
    await orator.slash("fight start", foes="Russe faible")
    await orator.slash("npc", level="fort", name="Boris", against="Livia")
    await ana.press("Riposter", dice=[*HIT, *MISS])
    await order(orator, "Clore le tour", dice=[4])
    assert "Boris touche Livia" in ana.sees() and "On attend" not in reads(newest(stage))
    assert (await stage.vitals("Livia")).sang == 5


async def test_closing_the_tour_reveals_a_duel_and_an_undo_hides_it_again(stage, ana, ben, orator):
    await orator.slash("fight start", foes="2 Russe faible")
    await ana.slash("confront", opponent=ben, aptitude="se-battre")
    await ben.press("Riposter", dice=[*MISS, *HIT])
    closed = await order(orator, "Clore le tour")
    assert "Marc l'emporte" in closed.public and "Tour 2" in reads(newest(stage))
    assert "clôt le tour 1" in await orator.slash("undo")
    assert "On attend aussi Livia, Marc" in reads(newest(stage))


async def test_one_of_a_group_has_the_same_wounds_in_another_channel(stage, ana, orator):
    started = await orator.slash("fight start", foes="3 Russe fort")
    thread = stage.dc.thread(stage.dc.home.channel)
    await orator.at(thread).slash("npc", level="Russe 2", against="Livia")
    await ana.at(thread).press("Riposter", dice=[*MISS, *HIT, 4])
    assert "Russe 2 Blessures 1/6" in card(stage, started)
    await orator.slash("sang wound", character="Russe 2", amount=2)
    assert "Russe 2 Blessures 4/6" in await ana.at(thread).press("Nouvel échange", dice=[*HIT, *MISS, 4])
    assert "Russe 2 Blessures 4/6" in card(stage, started)


async def test_a_new_group_elsewhere_is_not_the_fights(stage, ana, orator):
    started = await orator.slash("fight start", foes="2 Russe fort")
    thread = stage.dc.thread(stage.dc.home.channel)
    await orator.at(thread).slash("npc", level="faible", name="Russe", count=2, against="Livia")
    assert "1/2" in await ana.at(thread).press("Riposter", dice=[*WEAK_MISS, *WEAK_MISS, *HIT, 4])
    assert "1/6" not in card(stage, started)


async def test_an_agony_goes_on_once_its_healer_is_erased(stage, ben, dying):
    await ben.slash("sang aid", patient="Livia", dice=NEARLY)
    await erase(ben)
    assert buttons(dying.messages[0]) == ["Endurer/4", "Ma feuille"] and "Marc" not in reads(dying.messages[0])


@pytest.mark.parametrize("dice", [[*HIT, *MISS, 1], [*MISS, *HIT]])
async def test_an_exchange_keeps_the_fights_buttons_once_its_magister_is_erased(stage, ana, ben, orator, dice):
    await orator.slash("fight start", foes="2 Russe fort")
    await ana.press("Frapper", dice=dice)
    await erase(ana)
    last = reads(newest(stage))
    assert "À jouer : Marc" in last and "Annulé" not in last and "Livia" not in last
    assert "Tour 2" in await ben.press("Frapper", newest(stage), dice=[*HIT, *MISS, 1])


async def test_a_rest_asks_first_while_someone_who_would_take_it_is_in_a_fight(stage, ana, ben, orator, aside):
    await orator.slash("sang wound", amount=1, character="Livia")
    await orator.slash("fight start", foes="Russe faible", who="Livia")
    assert (await orator.slash("rest", character="Marc")).public
    for place in (orator.at(aside), orator):
        asked = await place.slash("rest", days=1)
        assert "Livia est en plein combat" in asked.refusal and (await stage.vitals("Livia")).sang == 5
    assert (await orator.confirm(asked)).public and (await stage.vitals("Livia")).sang == 6
    await orator.slash("session start")
    assert (await orator.at(aside).slash("rest")).public
