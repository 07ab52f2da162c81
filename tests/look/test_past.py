"""A card goes on showing the gauges of its time."""

from ..stage import reads


async def test_a_roll_keeps_its_gauges_until_it_spends_obscur_itself(ana, orator):
    card = (await ana.slash("roll", aptitude="percevoir", difficulty=3, obscur=1, dice=[1] * 5)).message
    await ana.slash("sang wound", amount=2)
    await ana.slash("obscur spend", amount=2)
    await ana.press("Écoute 2R")
    await orator.fill("Difficulté…", {"difficulty": "4"})
    assert "Obscur 5/6 ◆◆◆◆◆◇ Sang 6/6" in reads(card)
    await ana.press("+1 Obscur")
    assert "Obscur 3 → 2/6 ◆◆◇◇◇◇ Sang 4/6" in reads(card)


async def test_a_roll_that_took_the_last_obscur_keeps_its_headline(stage, ana, orator):
    await ana.slash("roll", aptitude="agir", difficulty=4, obscur=6)
    fainted = await ana.press("Confirmer")
    assert fainted.public.count("perd connaissance") == 1
    await orator.slash("rest")
    assert (await orator.fill("Difficulté…", {"difficulty": "3"})).public.startswith("# 💫 Livia perd connaissance")


async def test_a_hazard_keeps_the_sang_that_it_left(ana):
    card = (await ana.slash("hazard fire", size="feu-de-camp", dice=[4, 4])).message
    await ana.press("Appliquer")
    await ana.slash("obscur regain", amount=2)
    await ana.press("10 s de plus")
    assert "10 s de plus" not in str(card) and "Sang 6 → 4 ●●●●○○" in reads(card)


async def test_an_agony_that_first_aid_ended_is_not_a_later_death(stage, ana, ben):
    card = (await ana.slash("sang wound", amount=6, dice=[3])).message
    await ben.slash("sang aid", patient="Livia", obscur=4)
    assert await stage.dc.until(lambda: "a pris fin" in reads(card))
    await ana.slash("sang wound", amount=1, dice=[1])
    assert "succombe" in await ana.press("Endurer/4", dice=[1, 1, 1])
    assert not await stage.dc.until(lambda: "a pris fin" not in reads(card), 0.2)
