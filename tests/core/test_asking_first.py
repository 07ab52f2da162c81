"""What a player could not undo, or an Orator may not have meant, is asked about first."""

import pytest

from tests.playing import refusal
from tests.stage import reads


async def test_a_wound_picked_on_the_sheet_asks_only_if_it_starts_an_agony(stage, ana):
    await ana.slash("character show")
    await ana.press("Subir 2 blessures")
    assert "entrer en agonie" in (await ana.press("Subir 4 blessures")).refusal
    await ana.press("Annuler")
    assert (await stage.vitals("Livia")).sang == 4
    await ana.press("Subir 4 blessures")
    assert "agonie" in (await ana.press("Confirmer", dice=[3])).public
    assert (await stage.vitals("Livia")).agony == 3


async def test_the_dilemme_asks_and_the_answer_holds_for_those_points_only(stage, ana, orator):
    card = (await orator.slash("scenario end", points=3)).message
    assert "Livia renonce à 3 points" in (await ana.press("Dilemme")).refusal
    await orator.press("Orator…")
    await orator.fill("Ajuster…", {"character": "Livia", "points": "9"})
    assert "rien n'a été fait" in await ana.press("Confirmer")
    assert (await stage.vitals("Livia")).obscur_max == 6
    await ana.press("Dilemme")
    assert "Obscur 6 → 7" in (await ana.press("Confirmer")).public
    assert "Livia choisit le Dilemme" in reads(card)


@pytest.mark.parametrize(("taken", "played", "asks"), [(True, False, True), (False, True, True), (True, True, False)])
async def test_a_second_end_of_scenario_asks(stage, ana, orator, taken, played, asks):
    await orator.slash("scenario end", points=3)
    if taken:
        await ana.press("Points")
    if played:
        await orator.slash("session start")
    second = await orator.slash("scenario end", points=4)
    if asks:
        assert "En terminer un autre" in second.refusal
        assert ("attend encore des choix" if played else "vient de se terminer") in second
        second = await orator.press("Confirmer")
    assert "scénario 2" in second.public


async def edit_atouts(orator, atouts):
    await orator.slash("character edit", character="Livia")
    await orator.fill("Atouts et secrets", {"atouts": atouts})
    return await orator.press("Enregistrer")


@pytest.mark.parametrize(
    ("left", "lose"),
    [("Anna (Premiers secours) 3R", {}), ("Papa (Bibliothèque) 1R\nAnna (Premiers secours) 3R", {"levels": 1})],
)
async def test_an_atout_lost_in_an_edit_is_lost_as_by_its_command(stage, ana, orator, left, lose):
    by_command = await orator.slash("atout lose", name="Papa", character="Livia", **lose)
    sheet = await stage.sheet("Livia")
    await orator.slash("undo")
    assert "Papa" in (await edit_atouts(orator, left)).refusal
    told = (await orator.press("Perte en jeu")).public
    assert await stage.sheet("Livia") == sheet
    assert all(line.strip("# ") in told for line in by_command.public.splitlines()[:2])
    assert (await ana.slash("atout add", name="Léon", speciality="Conduite")).public


async def test_a_correction_frees_no_point_and_tells_no_loss(stage, ana, orator):
    await edit_atouts(orator, "Anna (Premiers secours) 3R")
    told = (await orator.press("Simple correction")).public
    assert "feuille modifiée" in told and "perd" not in told
    assert [each.name for each in (await stage.sheet("Livia")).atouts] == ["Anna"]
    await refusal(stage, ana.slash("atout add", name="Léon", speciality="Conduite"))


async def test_an_atout_that_is_only_renamed_asks_nothing(ana, orator):
    saved = await edit_atouts(orator, "Maman (Bibliothèque) 2R\nAnna (Premiers secours) 3R")
    assert "feuille modifiée" in saved.public and "perd" not in saved
