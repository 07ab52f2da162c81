"""/character show, list, switch, export, lend, give and delete."""

import io
import json

import pytest
from pypdf import PdfReader

from tests.stage import LIVIA, sheet_file
from tests.standin.reading import pings


async def test_show_gives_the_whole_sheet_in_private_to_its_owner_and_the_orators(ana, ben, orator):
    for reader in (ana, orator):
        sheet = await reader.details(character="liv")
        assert not sheet.public
        for fact in ("Percevoir 5D", "Écoute 2R · Percevoir", "Papa (Bibliothèque) 2R", "Obscur 6/6", LIVIA["imago"]):
            assert fact in sheet
    assert "Livia" in (await ben.slash("character show", character="Livia")).refusal


async def test_a_long_sheet_is_paged_and_loses_nothing(stage):
    texts = {name: name[:2] * 500 for name in ("keywords", "situation", "occupation", "objective", "imago", "ancora")}
    ana = await stage.player("ana", "Livia", **texts)
    pages = [await ana.details()]
    while "Suivante ›" in pages[-1].labels:
        pages.append(await ana.press("Suivante ›"))
    assert len(pages) > 1
    assert all(any(text in page for page in pages) for text in texts.values())


async def test_the_latest_import_is_active_until_its_player_switches(ana, ben):
    await ana.slash("character import", file=sheet_file("Nora"))
    assert "Nora" in await ana.slash("roll", aptitude="agir")
    assert sorted(await ana.suggestions("character switch", "character", "")) == ["Livia", "Nora"]
    assert (await ana.slash("character switch", character="Marc")).refusal
    await ana.slash("character switch", character="livia")
    assert "Livia" in await ana.slash("roll", aptitude="agir")
    listed = (await ana.slash("character list")).text.splitlines()[1:]
    assert listed == ["Livia", "-# ana en jeu pour vous", "Marc", "-# ben", "Nora", "-# ana"]


async def test_export_is_private_and_gives_back_the_file_that_was_imported(ana, ben):
    exported = await ana.slash("character export")
    assert not exported.public
    assert json.loads(exported.files["livia.json"]) == LIVIA
    assert not (await ben.slash("character export", character="Livia")).files


async def test_the_pdf_is_private_and_holds_the_sheet_as_it_stands(ana):
    exported = await ana.slash("character export", format="pdf")
    assert not exported.public
    printed = " ".join(page.extract_text() for page in PdfReader(io.BytesIO(exported.files["livia.pdf"])).pages)
    for fact in ("Livia", "Écoute", "Bibliothèque", LIVIA["objective"]):
        assert fact in printed


async def test_a_borrower_plays_the_character_and_keeps_their_own_active(stage, ana, ben, orator):
    assert (await ana.slash("character lend", member=ben)).public
    assert "Marc" in await ben.slash("roll", aptitude="agir")
    await ben.slash("character switch", character="Livia")
    await ben.slash("obscur spend", amount=1)
    assert (await stage.vitals("Livia")).obscur == 5
    assert pings((await orator.slash("npc", level="fort", against="Livia")).message) == {ben.id}
    sheet = await ben.details()
    assert "Journaliste" in sheet
    assert LIVIA["imago"] not in sheet


async def test_a_borrower_cannot_dispose_of_it(stage, ana, ben):
    await ana.slash("character lend", member=ben)
    before = await stage.stored()
    for path in ("character export", "character edit", "character delete", "evolve"):
        assert "appartient" in (await ben.slash(path, character="Livia")).refusal
    for path in ("character give", "character lend"):
        assert "appartient" in (await ben.slash(path, member=ben, character="Livia")).refusal
    assert await stage.stored() == before


@pytest.mark.parametrize("ending", ["session end", "session start"])
async def test_a_loan_ends_with_its_seance(ana, ben, orator, ending):
    await orator.slash("session start")
    assert f"/{ending}" in await orator.slash("character lend", member=ben, character="Livia")
    assert (await ben.slash("roll", aptitude="agir", character="Livia")).public
    await orator.slash(ending)
    assert (await ben.slash("roll", aptitude="agir", character="Livia")).refusal


async def test_a_loan_made_between_seances_lasts_through_the_next_unless_taken_back(ana, ben, orator):
    await orator.slash("session end")
    assert "prochaine séance" in await ana.slash("character lend", member=ben)
    await orator.slash("session start")
    assert (await ben.slash("roll", aptitude="agir/4", character="Livia")).public
    await ana.slash("character lend", member=ana)
    assert (await ben.press("+1 Obscur")).refusal


async def test_giving_hands_over_the_sheet_and_its_secrets_and_refreshes_no_atout(ana, ben):
    await ana.slash("atout use", name="Papa")
    assert (await ana.slash("character give", member=ben)).public
    assert (await ana.slash("character show", character="Livia")).refusal
    assert LIVIA["imago"] in await ben.details(character="Livia")
    assert "déjà servi" in (await ben.slash("atout use", name="Papa", character="Livia")).refusal
    assert "Marc" in await ben.slash("roll", aptitude="agir")


async def test_deleting_asks_first_and_an_orator_can_undo_it(stage, ana, ben, orator):
    before = await stage.sheet("Livia")
    assert (await ben.slash("character delete", character="Livia")).refusal
    await ana.slash("character delete")
    await ana.press("Annuler")
    await ana.slash("character delete")
    assert await stage.sheet("Livia") == before
    assert "supprimée" in (await ana.press("Confirmer")).public
    assert "Livia" not in await ana.slash("character list")
    assert "Orator" in (await ana.slash("undo")).refusal
    await orator.slash("undo")
    assert await stage.sheet("Livia") == before


async def test_a_confirmation_never_deletes_another_character_than_the_one_it_named(ana):
    await ana.slash("character delete")
    await ana.slash("character import", file=sheet_file("Nora"))
    await ana.press("Confirmer")
    assert "Nora" in await ana.suggestions("character switch", "character", "")


async def test_deleting_and_importing_again_refreshes_no_atout(ana):
    await ana.slash("atout use", name="Papa")
    await ana.slash("character delete")
    await ana.press("Confirmer")
    await ana.slash("character import", file=sheet_file("Livia bis"))
    assert "déjà servi" in (await ana.slash("atout use", name="Papa")).refusal
