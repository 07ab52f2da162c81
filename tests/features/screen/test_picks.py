"""What is picked in a form's menu is never read again as if it had been typed."""

import pytest

from tests.features.presence.test_scenes import present
from tests.stage import sheet_file
from tests.steps.controls import crowd

from .test_screen import screen as screen


@pytest.mark.parametrize(
    ("label", "field", "values"),
    [
        ("Dégâts…", "targets", {"typed-wounds": "2"}),
        ("Dégâts…", "targets", {"typed-weapon": "1D"}),
        ("Demander un jet…", "who", {"aptitude": "agir"}),
        ("PNJ…", "against", {"npc": "fort"}),
        ("Repos…", "who", {}),
    ],
)
async def test_two_picks_are_not_a_third_name(stage, orator, screen, label, field, values):
    await stage.player("cleo", "Livia, MARC")
    lines = (await orator.fill(label, values | {field: ["Livia", "Marc"]})).public.splitlines()
    told = "\n".join(each for each in lines if not each.startswith("-# Sans"))
    assert "Livia" in told and "Marc" in told and "MARC" not in told


async def test_an_npc_is_picked_apart_from_the_magister_of_his_name(stage, orator, screen):
    await orator.slash("cast add", name="Boris", level="fort")
    await stage.player("cleo", "Boris")
    assert "Boris" in (await orator.fill("Dégâts…", {"targets": ["Boris (PNJ)"], "typed-wounds": "1"})).refusal
    assert (await stage.vitals("Boris")).sang == 6
    await orator.fill("Dégâts…", {"targets": ["Boris"], "typed-wounds": "2"})
    assert (await stage.vitals("Boris")).sang == 4


async def test_specialities_of_one_name_are_told_apart_by_their_aptitude(stage, orator, screen):
    for name, aptitude in (("Nora", "agir"), ("Zoé", "percevoir")):
        await stage.player(name, name, specialities=[{"name": "Chasse", "aptitude": aptitude, "level": 1}])
    for aptitude in ("Agir", "Percevoir"):
        asked = await orator.fill("Demander un jet…", {"aptitude": f"Chasse ({aptitude})"})
        assert f"Jet demandé : {aptitude} (Chasse)\n" in asked.public


async def test_points_may_have_their_plus_sign(orator, screen):
    assert "3 points" in (await orator.fill("Fin du scénario…", {"typed-points": "+3"})).public
    assert "nombre entier" in (await orator.fill("Fin du scénario…", {"typed-points": "-3"})).refusal


async def test_everyone_as_a_target_is_the_magisters_who_are_here(stage, ben, orator, screen):
    await stage.player("cleo", "Nora")
    await present(orator, "Livia", "Marc")
    await orator.slash("sang wound", amount=1, character="tous")
    await orator.slash("sang wound", amount=1, character="tous sauf Marc")
    assert [(await stage.vitals(each)).sang for each in ("Livia", "Marc", "Nora")] == [4, 5, 6]
    await orator.slash("fight start", foes="Viktor fort")
    await crowd(ben, orator)
    asked = await orator.fill("Dégâts…", {"typed-targets": "tous", "typed-wounds": "1"}, screen)
    assert "aucun PNJ" in asked.refusal
    await orator.confirm(asked)
    assert [(await stage.vitals(each)).sang for each in ("Livia", "Nora")] == [3, 6]


async def test_a_fights_form_opens_on_an_empty_scene(orator, screen):
    await present(orator)
    assert "À jouer : Marc" in (await orator.fill("Combat…", {"foes": "Viktor fort", "who": "Marc"}, screen)).public


async def test_a_stand_in_who_plays_is_told_the_same_of_npcs_whether_or_not_some_are_hidden(stage, orator):
    omar = stage.member("omar", admin=True)
    await omar.slash("character import", file=sheet_file("Nora"))
    await omar.slash("orator")
    told = (await omar.press("Faire parler…")).refusal
    await orator.slash("loge orator", member=orator)
    await orator.slash("cast add", name="Boris")
    await orator.slash("loge orator", member=orator, remove=True)
    await omar.slash("orator")
    assert (await omar.press("Faire parler…")).refusal == told and "s'il y en a" in told
