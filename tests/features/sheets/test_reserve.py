import pytest

from tests.features.sheets.naming import finish
from tests.features.story.reading import journal
from tests.playing import refusal
from tests.stage import reads, sheet_file


@pytest.fixture
async def nora(orator):
    assert "Nora" not in (await orator.slash("character import", file=sheet_file("Nora", sang=3), reserve=True)).public


async def test_players_see_it_nowhere_and_play_passes_it_by(stage, ana, orator, nora):
    await orator.slash("character edit", character="Nora")
    await orator.fill("Jauges", {"obscur": "2"})
    await orator.press("Enregistrer")
    await orator.slash("undo")
    await orator.slash("rest", days=30)
    await orator.slash("ask", aptitude="agir")
    await orator.slash("scenario end", points=3)
    await orator.slash("loge show")
    await orator.slash("session end")
    for path in ("character list", "loge show", "journal show"):
        await ana.slash(path)
    assert "Nora" not in ana.sees() and "Obscur 6 → 2" not in ana.sees()
    assert await ana.suggestions("character show", "character", "") == ["Livia"]
    assert await ana.suggestions("character offer", "character", "") == []
    unknown = (await ana.slash("character show", character="Igor")).refusal
    assert (await ana.slash("character show", character="Nora")).refusal == unknown.replace("Igor", "Nora")
    assert "Nora\n-# en réserve" in await orator.slash("character list")
    assert "Sang 3/6" in await orator.slash("character show", character="Nora")
    assert "nora.json" in (await orator.slash("character export", character="Nora")).files
    assert "/character" in (await orator.slash("roll", aptitude="agir")).refusal


async def test_a_player_may_take_its_name_and_the_orator_then_renames_it(stage, orator, nora):
    ben = await stage.player("ben", "Nora")
    assert "renommer" in await refusal(stage, orator.slash("character offer", character="Nora"))
    await orator.slash("character edit", character="Nora (réserve)")
    await orator.fill("Identité", {"name": "Rita"})
    await orator.press("Enregistrer")
    assert "Rita" not in await journal(ben)
    assert "Rita" in (await orator.slash("character offer", character="rita")).public


async def test_only_an_orator_keeps_or_offers_one(stage, ana, orator):
    assert "Orator" in await refusal(stage, ana.slash("character import", file=sheet_file("Igor"), reserve=True))
    assert "Orator" in await refusal(stage, ana.slash("character create", reserve=True))
    assert "Orator" in await refusal(stage, ana.slash("character offer", character="Igor"))
    assert "`reserve`" in await refusal(stage, orator.slash("character offer", character="Igor"))


async def test_a_draft_for_the_reserve_stays_so_when_resumed(ana, orator):
    await orator.slash("character create", name="Igor", random=True, reserve=True)
    assert "Les joueurs n'en voient rien" in await orator.slash("character create")
    assert "Igor" not in (await finish(orator)).public
    assert await orator.suggestions("character offer", "character", "") == ["Igor"]


async def test_the_first_to_take_it_has_it_and_an_undo_offers_it_again(stage, ana, ben, orator, nora):
    first, second = [(await orator.slash("character offer", character="Nora")).message for _ in range(2)]
    drawn = dict(second)
    await ana.press("Prendre", first)
    assert "ana prend sa feuille" in reads(second)
    assert "avant vous" in await refusal(stage, ben.press("Prendre", drawn))
    await orator.slash("undo")
    assert "Nora" not in await ana.slash("character list")
    await ben.press("Prendre")
    assert "Nora" in await ben.slash("character show")


async def test_it_can_be_given_outright_or_deleted_unseen(ana, orator, nora):
    await orator.slash("character import", file=sheet_file("Igor"), reserve=True)
    await orator.slash("character delete", character="Igor")
    await orator.press("Confirmer")
    assert "Nora rejoint" in (await orator.slash("character give", member=ana, character="Nora")).public
    assert "Igor" not in ana.sees() + await journal(ana)
    assert await orator.suggestions("character offer", "character", "") == []


async def test_it_goes_with_its_orator_unless_someone_has_taken_it(stage, ana, orator, nora):
    await orator.slash("character import", file=sheet_file("Igor"), reserve=True)
    await orator.slash("character offer", character="Igor")
    await orator.slash("character give", member=ana, character="Nora")
    await orator.slash("privacy erase")
    await orator.press("Confirmer")
    assert "Igor" not in str(await stage.stored())
    assert (await stage.vitals("Nora")).sang == 3
