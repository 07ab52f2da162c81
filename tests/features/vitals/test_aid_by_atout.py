from tests.features.story.reading import journal
from tests.playing import refusal


async def test_an_atout_gives_first_aid_with_its_own_dice_once_a_seance(stage, ana, ben, orator):
    await ana.slash("sang wound", amount=3)
    await ben.slash("sang wound", amount=2)
    assert "propres dés" in await refusal(stage, ana.slash("sang aid", patient="Marc", atout="Anna", obscur=1))
    aided = await ana.slash("sang aid", patient="Marc", atout="Anna", dice=[4, 1, 1, 1, 5, 1, 1])
    assert "Anna" in aided and "2/2" in aided  # Livia's wounds play no part
    assert (await stage.vitals("Marc")).sang == 5
    assert "Anna" in await refusal(stage, ana.slash("atout use", name="Anna"))
    assert "Anna" in await refusal(stage, ana.slash("sang aid", patient="Livia", atout="Anna"))
    await orator.slash("undo")
    assert (await stage.vitals("Marc")).sang == 4
    assert (await ana.slash("atout use", name="Anna")).public


async def test_the_story_tells_who_ended_an_agony(ana, ben):
    await ben.slash("sang wound", amount=6)
    await ana.slash("sang aid", patient="Marc", atout="Anna", dice=[4, 4, 4, 4])
    assert "Marc survit à son agonie : Anna lui a porté secours" in await journal(ben, only="story")


async def test_a_ritual_has_a_reason(ana, ben):
    assert "« Ouvrir le seuil »" in (await ana.slash("sang ritual", amount=1, reason="Ouvrir le seuil")).public
    assert "Ouvrir le seuil" in await journal(ben)
