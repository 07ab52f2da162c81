"""No single tap destroys work: what asks first, and how an undo is taken back."""

import pytest

from bot.core.undoing import reverting, undo
from bot.db.play import archive
from tests.data.campaigns import FIGHT
from tests.playing import delete, duel, kill, refusal
from tests.stage import reads, sheet_file


async def names(player):
    return await player.suggestions("character show", "character", "")


@pytest.mark.parametrize("played", [("roll", {"aptitude": "agir"}), ("obscur spend", {"amount": 2})])
@pytest.mark.parametrize("by_button", [True, False])
async def test_removing_a_played_magister_asks_and_can_be_undone(stage, ana, orator, played, by_button):
    card = orator.find("Refuser")
    await ana.slash(played[0], **played[1])
    sheet = await stage.sheet("Livia")
    asked = await (orator.press("Refuser", card) if by_button else orator.slash("undo", entry=1))
    assert "Livia va quitter la Loge" in asked.refusal
    assert await stage.sheet("Livia") == sheet
    assert "Livia quitte la Loge" in (await orator.press("Confirmer")).public
    assert await names(orator) == []
    assert "annulée" in reads(card)
    assert "Livia est de retour" in (await orator.slash("undo")).public
    assert await stage.sheet("Livia") == sheet
    assert "Livia rejoint" in reads(card)
    assert "n° 2" in (await orator.slash("undo")).public


async def test_a_magister_of_an_earlier_seance_is_asked_about_even_if_it_never_rolled(ana, orator):
    await orator.slash("session start")
    assert "va quitter" in (await orator.press("Refuser")).refusal
    await orator.press("Annuler")
    assert await names(orator) == ["Livia"]


async def test_a_magister_refused_on_arrival_goes_at_once_and_can_come_back(ana, orator):
    assert "/undo entry:2" in (await orator.press("Refuser")).public
    await orator.slash("undo", entry=2)
    assert await names(orator) == ["Livia"]


async def test_redoing_a_deletion_asks_like_any_removal(ana, orator):
    await delete(orator, "Livia")
    await orator.slash("undo")
    assert "va quitter" in (await orator.slash("undo", entry=4)).refusal
    await orator.press("Confirmer")
    assert await names(orator) == []


async def test_a_return_never_takes_a_name_that_was_given_since(stage, ana, orator):
    await orator.press("Refuser")
    await ana.slash("character import", file=sheet_file())
    assert "s'appelle déjà" in await refusal(stage, orator.slash("undo", entry=2))


async def test_refusing_a_purchase_of_an_earlier_seance_asks(stage, orator):
    ana = await stage.player("ana", "Livia", evolution=5)
    await ana.slash("evolve")
    await ana.fill("Nouvelle Spécialité…", {"name": "Saut", "aptitude": ["agir"]})
    await orator.slash("session start")
    assert "séance terminée" in (await orator.press("Refuser")).refusal
    await orator.press("Confirmer")
    assert (await stage.sheet("Livia")).evolution == 5


async def test_an_undo_is_undone_by_its_number_as_often_as_wanted(stage, ana):
    await ana.slash("obscur spend", amount=2)
    assert "`/undo entry:3`" in (await ana.slash("undo")).public
    redone = (await ana.slash("undo", entry=3)).public
    assert "Rétablissement du n° 2" in redone
    assert "Obscur 6 → 4" in redone
    assert "annulé par le n° 3" not in await ana.slash("journal show")
    assert "rétabli depuis" in await refusal(stage, ana.slash("undo", entry=3))
    assert "Obscur 4 → 6" in await ana.slash("undo", entry=4)
    assert "Obscur 6 → 4" in await ana.slash("undo", entry=5)
    assert "Annulation du n° 2" in await ana.slash("undo")
    assert "Une erreur" not in await ana.slash("journal show")


async def test_a_player_cannot_take_back_the_orators_undo(stage, ana, orator):
    await ana.slash("obscur spend", amount=2)
    await orator.slash("undo")
    assert "demandez à un Orator" in await refusal(stage, ana.slash("undo", entry=3))


async def test_a_redo_overwrites_nothing(stage, ana):
    await ana.slash("obscur spend", amount=1)
    await ana.slash("obscur spend", amount=1)
    await ana.slash("undo")
    await ana.slash("undo")
    assert "serait écrasé" in await refusal(stage, ana.slash("undo", entry=4))
    await ana.slash("obscur spend", amount=1)
    assert "/undo entry:6" in await refusal(stage, ana.slash("undo", entry=4))


async def test_a_redo_never_uses_an_atout_twice(stage, ana, orator):
    await ana.slash("atout use", name="Papa")
    await orator.slash("undo")
    await ana.slash("atout use", name="Papa")
    assert "serait écrasé" in await refusal(stage, orator.slash("undo", entry=3))


async def test_a_redone_roll_has_its_dice_and_buttons_again(ana, orator):
    card = (await ana.slash("roll", aptitude="agir/2", dice=[4, 1, 1])).message
    await orator.slash("undo")
    await orator.slash("undo", entry=3)
    assert "2/2" in await ana.press("+1 Obscur", card)


@pytest.mark.parametrize("boundary", ["session start", "session end"])
async def test_a_players_undo_past_the_current_seance_asks(stage, ana, orator, boundary):
    await ana.slash("obscur spend", amount=2)
    await orator.slash(boundary)
    await ana.slash("obscur spend", amount=1)
    assert "Obscur 3 → 4" in (await ana.slash("undo")).public
    assert "n° 2 (Livia puise" in (await ana.slash("undo")).refusal
    assert (await stage.vitals("Livia")).obscur == 4
    assert "Obscur 4 → 6" in (await ana.press("Confirmer")).public


async def test_that_answer_undoes_no_other_action(stage, ana, orator):
    await ana.slash("obscur spend", amount=2)
    await orator.slash("session start")
    await ana.slash("undo")
    await ana.slash("sang wound", amount=1)
    assert "rien n'a été fait" in await ana.press("Confirmer")
    vitals = await stage.vitals("Livia")
    assert (vitals.obscur, vitals.sang) == (4, 5)


async def test_undoing_a_reveal_says_that_the_roll_stands(ana, orator):
    stub = (await ana.slash("roll", aptitude="agir", secret=True)).messages[-1]
    await ana.press("Révéler", stub)
    undone = await orator.slash("undo")
    assert "Annulation du n° 3 : la révélation du jet" in undone
    assert "tient toujours" in undone


async def test_undoing_an_addition_to_a_roll_names_the_addition(ana, orator):
    await ana.slash("roll", aptitude="percevoir/4", dice=[1] * 5)
    await ana.press("Écoute 2R", dice=[1, 1])
    await ana.press("+1 Obscur")
    await orator.fill("Difficulté…", {"difficulty": ["3"]})
    for what in ("le changement de difficulté sur", "le point d'Obscur mis sur", "la relance sur", "n° 2 : Livia"):
        assert what in await orator.slash("undo")


async def test_undoing_the_last_valider_names_the_exchange_that_it_revealed(ana, ben, orator):
    await duel(ana, ben, FIGHT)
    assert "l'issue de « Livia contre Marc »" in (await orator.slash("undo")).public


async def test_undoing_a_death_says_so(ana, orator):
    await kill(orator, "Livia")
    assert " → " in next(line for line in (await orator.slash("undo")).public.splitlines() if "Livia :" in line)


async def test_beyond_the_entries_searched_a_field_must_be_as_it_was_left(stage, ana, monkeypatch):
    for module in (archive, reverting):
        monkeypatch.setattr(module, "SEARCHED", 2)
    await ana.slash("sang wound", amount=1)
    await ana.slash("obscur spend", amount=1)
    await ana.slash("obscur spend", amount=1)
    for _ in range(3):
        await ana.slash("roll", aptitude="agir")
    assert "serait écrasé" in await refusal(stage, ana.slash("undo", entry=3))
    assert "Sang 5 → 6" in await ana.slash("undo", entry=2)


async def test_a_walk_backwards_goes_past_an_old_arrival(ana, ben, orator, monkeypatch):
    monkeypatch.setattr(undo, "RECENT", 0)
    for name in ("Marc", "Livia"):
        assert f"{name} va quitter la Loge" in (await orator.slash("undo")).refusal
        left = await orator.press("Confirmer")
        assert f"{name} quitte la Loge" in left.public
    assert "/undo entry:6" in left and "Livia est de retour" in (await orator.slash("undo", entry=6)).public
