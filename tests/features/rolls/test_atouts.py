"""/atout."""

from ordo_rules.character import Atout
from tests.playing import refusal


async def test_an_atout_throws_four_dice_and_its_rerolls_whatever_the_wounds(ana):
    await ana.slash("sang wound", amount=5)
    helped = await ana.slash("atout use", name="papa", difficulty=2, dice=[1, 1, 1, 1, 4, 5])
    assert "Réussite · 2/2" in helped.public and "Bibliothèque 2R" in helped and "+1 Obscur" not in helped.labels


async def test_an_atout_helps_once_a_seance_for_each_character(stage, ana, ben, orator):
    await ana.slash("atout use", name="papa")
    assert "déjà servi" in await refusal(stage, ana.slash("atout use", name="papa"))
    assert (await ana.slash("atout list")).refusal.count("déjà sollicité") == 1
    assert (await ana.slash("atout use", name="anna")).public
    assert (await ben.slash("atout use", name="papa")).public
    await orator.slash("session start")
    assert (await ana.slash("atout use", name="papa")).public


async def test_renaming_an_atout_or_its_character_refreshes_nothing(stage, ana):
    await ana.slash("atout use", name="papa")
    await ana.slash("atout rename", name="papa", new_name="Père")
    await ana.slash("character edit")
    await ana.fill("Identité", {"name": "Lia"})
    await ana.press("Enregistrer")
    assert "déjà servi" in await refusal(stage, ana.slash("atout use", name="père", character="lia"))


async def test_freed_points_buy_an_atout_that_sleeps_until_the_next_scenario(stage, ana, orator):
    assert "Orator" in await refusal(stage, ana.slash("atout lose", name="papa"))
    await orator.slash("atout lose", name="anna", levels=2, character="livia")
    assert "libéré que 2" in await refusal(stage, ana.slash("atout add", name="Max", speciality="Droit", level=3))
    await ana.slash("atout add", name="Max", speciality="Droit")
    assert (await stage.sheet("Livia")).atouts[1:] == (
        Atout("Anna", "Premiers secours", 1),
        Atout("Max", "Droit", 2, True),
    )
    await orator.slash("session start")
    assert "prochain scénario" in await refusal(stage, ana.slash("atout use", name="max"))
    await orator.slash("scenario end", points=1)
    assert "Droit 2R" in (await ana.slash("atout use", name="max")).public


async def test_evolution_buys_no_atout(stage):
    ana = await stage.player("ana", "Livia", evolution=30)
    assert "il n'y en a aucun" in await refusal(stage, ana.slash("atout add", name="Max", speciality="Droit"))


async def test_the_orator_can_refuse_a_replacement_and_the_points_stay_free(stage, ana, orator):
    await orator.slash("atout lose", name="papa")
    await ana.slash("atout add", name="Max", speciality="Droit")
    await orator.press("Refuser")
    sheet = await stage.sheet("Livia")
    assert ([each.name for each in sheet.atouts], sheet.atout_points) == (["Anna"], 2)
