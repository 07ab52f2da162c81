"""The book's words, an Atout or a Loge that are unclear cost a tap, as people's names do."""

import pytest

from tests.playing import refusal


async def test_a_weapon_that_fits_several(ana, orator):
    assert "que voulez-vous dire" in (await orator.slash("damage", weapon="fusil", target="Livia")).refusal
    assert "Fusil de chasse" in (await orator.press("Fusil de chasse")).public


async def test_a_speciality_that_fits_several(ana):
    await ana.slash("roll", aptitude="lancer")
    assert ana.find("Lancer avec force") and "Viser" in (await ana.press("Lancer avec précision")).public


async def test_two_slips_in_one_command_cost_a_tap_each(orator):
    await orator.slash("cast add", name="Viktor", level="frot", weapon="couteu")
    await orator.press("fort")
    assert "Couteau de cuisine" in await orator.press("Couteau de cuisine")


async def test_a_secret_roll_stays_secret_after_the_tap(ana, ben):
    await ana.slash("roll", aptitude="percevior/2 #la cave", secret=True)
    assert "la cave" in await ana.press("Percevoir")
    assert "la cave" not in ben.sees()


async def test_an_atout_that_fits_several(stage):
    atouts = [{"name": name, "speciality": "rue", "level": 1} for name in ("Jo Morel", "Max Morel")]
    ana = await stage.player("ana", "Livia", atouts=atouts)
    await ana.slash("atout use", name="Morel")
    assert "Max Morel" in (await ana.press("Max Morel")).public


async def test_a_misspelt_loge(stage, ana, orator):
    await orator.slash("loge create", name="Paris Nord")
    await orator.press("Confirmer")
    elsewhere = orator.at(stage.dc.channel())
    await elsewhere.slash("loge bind", loge="Parsi Nord")
    assert "Paris Nord" in (await elsewhere.press("Paris Nord")).public


async def test_a_corrected_list_outlasts_a_further_question_and_a_restart(stage, ana, orator):
    await orator.slash("cast add", name="Viktor Orlov", level="moyen")
    await orator.slash("fight start", foes="Viktor faible, 3 zombies")
    await orator.press("Fort (4D)")
    await orator.press("Confirmer")
    await stage.restart()
    started = (await orator.press("Viktor Orlov")).public
    assert "Viktor Orlov" in started and started.count("Blessures 0/6") == 3


async def test_a_slash_parts_two_names(ana, ben, orator):
    hurt = (await orator.slash("sang wound", amount=1, character="Livia / Marc")).public
    assert "Livia" in hurt and "Marc" in hurt


@pytest.mark.parametrize("text", ["Il ment/secret:True", "Il ment ?secret:True"])
async def test_an_option_stuck_to_a_sign_is_not_published(ana, orator, text):
    assert "Il ment" in await orator.slash("note", text=text)
    assert "Il ment" not in ana.sees()


async def test_other_dice_are_refused_as_such_to_someone_with_no_sheet(stage, orator):
    assert "notation" in await refusal(stage, orator.slash("roll", aptitude="1d20"))


async def test_a_page_of_prose_is_refused_before_it_is_read(stage, ana, orator):
    assert "trop longue" in await refusal(stage, orator.slash("fight start", foes="il y a, " * 200))
