"""Everyone knows of an agony, but the dice that an aside saw stay there."""

import pytest

from tests.playing import refusal
from tests.stage import reads
from tests.standin import labels
from tests.standin.wire import APP_ID

from .test_agony import TOUGH


@pytest.fixture
def den(stage, orator):
    return lambda player: stage.dc.channel(only=[player.user, orator.user, APP_ID])


async def failed_once(player):
    await player.slash("sang wound", amount=6, dice=[3])
    return (await player.press("Endurer/4", dice=[4, 4, 1])).message


async def test_endurer_at_the_table_goes_on_with_a_card_that_has_none_of_the_asides_dice(stage, ana, ben, den):
    first = await failed_once(ana.at(den(ana)))
    here = await ana.slash("roll", aptitude="endurer")
    assert "2 tentatives" in here.public and "2/4" not in ben.sees()
    assert "2/4" in reads(first) and "sur une autre carte" in reads(first)
    assert "1 tentative" in await ana.press("Endurer/4", here.message, dice=[1, 1, 1])


async def test_in_the_aside_itself_the_same_card_comes_back(ana, ben, den):
    aside = ana.at(den(ana))
    await failed_once(aside)
    assert "2/4" in (await aside.slash("roll", aptitude="endurer")).public


async def test_an_attempt_that_waits_for_valider_is_neither_shown_nor_thrown_again(stage, ben, orator, den):
    ana = await stage.player("ana", "Livia", specialities=TOUGH)
    await orator.slash("fight start", foes="Viktor fort")
    await failed_once(ana.at(den(ana)))
    assert "salon" in await refusal(stage, ana.slash("roll", aptitude="endurer"))
    await orator.slash("fight end")
    assert "2/4" not in ben.sees()


async def test_the_end_of_a_fight_recalls_the_agony_without_them(ana, ben, orator, den):
    await orator.slash("fight start", foes="Viktor fort")
    await failed_once(ana.at(den(ana)))
    assert "Endurer/4" in (await orator.slash("fight end")).labels and "2/4" not in ben.sees()


async def test_the_sheet_brings_back_an_asides_card_once_the_orator_has_posted_it_here(stage, ana, ben, orator, den):
    await failed_once(ana.at(den(ana)))
    sheet = await ana.slash("magister")
    waiting = next(each for each in sheet.labels if "⏳" in each)
    assert "salon" in await refusal(stage, ana.press(waiting, sheet.message))
    listed = (await orator.slash("loge show")).messages[-1]
    await orator.press(next(each for each in labels(listed)), listed, pick=["3"])
    await orator.press("Publier ici")
    assert "Endurer/4" in (await ana.press(waiting, sheet.message)).labels


@pytest.mark.parametrize("how", ["roll", "sheet"])
async def test_one_begun_at_the_table_keeps_an_asides_dice_off_its_card(ana, ben, den, how):
    first = (await ana.slash("sang wound", amount=6, dice=[3])).messages[-1]
    aside = ana.at(den(ana))
    if how == "roll":
        again = await aside.slash("roll", aptitude="endurer")
    else:
        sheet = await aside.slash("magister")
        again = await aside.press(next(each for each in sheet.labels if "⏳" in each), sheet.message)
    rolled = await aside.press("Endurer/4", again.messages[-1], dice=[4, 4, 1])
    assert "2/4" in rolled.public and "2 tentatives" in rolled.public
    assert "2/4" not in ben.sees() and "sur une autre carte" in reads(first)


async def test_the_sheet_says_how_to_go_on_with_one_begun_out_of_sight(stage, ana, ben, orator, den):
    await orator.at(den(ben)).slash("sang wound", amount=6, character="Livia", dice=[3])
    sheet = await ana.slash("magister")
    waiting = next(each for each in sheet.labels if "⏳" in each)
    assert "`/roll endurer`" in await refusal(stage, ana.press(waiting, sheet.message))
    assert "Endurer/4" in (await ana.slash("roll", aptitude="endurer")).labels
