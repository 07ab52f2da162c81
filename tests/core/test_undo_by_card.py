"""The number on a card undoes what the card shows."""

import pytest

from tests.features.combat.fighting import HIT, MISS, WEAK_MISS, buttons, newest, stored_fight
from tests.playing import refusal
from tests.stage import reads

BLOW = [4, 4, 1, 1, 1]


@pytest.fixture
async def lost(stage, ana, ben, orator):
    """Livia's exchange, no. 5, which waits for her. Marc and Nora have yet to act."""
    await stage.player("eve", "Nora")
    await orator.slash("fight start", foes="Viktor fort poignard, 2 Russe faible")
    return (await ana.press("Frapper", dice=[*MISS, *HIT])).messages[-1]


async def test_a_validated_exchange_is_undone_whole_and_redone_whole(stage, ana, orator, lost):
    await ana.press("+1 Obscur")
    await ana.press("Valider", dice=BLOW)
    assert "n° 5" in reads(lost) and "n° 6, 7" in await orator.slash("undo", entry=5)
    vitals = await stage.vitals("Livia")
    assert (vitals.obscur, vitals.sang) == (6, 6) and "annulée" in reads(lost)
    assert "À jouer : Livia, Marc, Nora" in reads(newest(stage))
    assert "déjà annulée" in await refusal(stage, orator.slash("undo", entry=7))
    await orator.slash("undo", entry=8)
    vitals = await stage.vitals("Livia")
    assert (vitals.obscur, vitals.sang) == (5, 4) and "Viktor touche Livia" in reads(lost)
    assert "n° 7" in await orator.slash("undo")


async def test_another_players_exchange_in_the_same_tour_stands(stage, ana, ben, orator, lost):
    struck = await ben.press("Frapper", dice=[*HIT, *WEAK_MISS, 4])
    await ana.press("Valider", lost, dice=BLOW)
    await orator.slash("undo", entry=5)
    assert (await stage.vitals("Livia")).sang == 6 and "Marc touche Russe" in reads(struck.messages[-1])
    assert "À jouer : Livia, Nora" in reads(newest(stage))
    assert sorted(each.wounds for each in (await stored_fight(stage)).npcs.values()) == [0, 0, 1]


async def test_what_is_in_the_way_is_named(stage, ana, orator, lost):
    await ana.press("Valider", dice=BLOW)
    await ana.slash("obscur regain", amount=1)
    assert "la n° 7 (Livia · Regain" in await refusal(stage, orator.slash("undo", entry=5))


async def test_a_bare_undo_says_that_it_only_reopens_the_exchange(ana, orator, lost):
    await ana.press("Valider", dice=BLOW)
    undone = await orator.slash("undo")
    assert "attend de nouveau" in undone and "`/undo entry:5` l'annule en entier" in undone
    assert "Livia contre Viktor" not in reads(undone.messages[0]), undone.text
    assert "Valider" in buttons(lost)


async def test_the_number_on_a_damage_card_undoes_its_wound_too(stage, ana, orator):
    await orator.slash("damage", weapon="poing", target="Livia", dice=[4])
    await ana.press("Appliquer")
    await orator.slash("undo", entry=2)
    assert (await stage.vitals("Livia")).sang == 6


async def test_the_number_on_a_roll_undoes_its_obscur_and_its_reveal(stage, ana, ben, orator):
    own = (await ana.slash("roll", aptitude="agir", difficulty=3, note="zqcoffre", secret=True, dice=[1, 1, 1])).message
    await ana.press("+1 Obscur", own)
    await ana.press("Révéler", own)
    assert "Orator" in await refusal(stage, ana.slash("undo", entry=3))
    assert "n° 4, 5" in await orator.slash("undo", entry=3)
    await ben.slash("journal show")
    assert (await stage.vitals("Livia")).obscur == 6 and "zqcoffre" not in ben.sees() and "Échec" not in ben.sees()
    await orator.slash("undo", entry=6)
    assert (await stage.vitals("Livia")).obscur == 5 and "zqcoffre" in ben.sees()


async def test_the_number_on_a_request_undoes_its_answers(stage, ana, ben, orator):
    asked = (await orator.slash("ask", aptitude="agir", difficulty=3)).message
    await ana.press("Lancer", dice=[1, 1, 1])
    await ana.press("+1 Obscur")
    await ben.press("Lancer")
    before = reads(asked)
    assert "n° 4, 5, 6" in await orator.slash("undo", entry=3)
    assert (await stage.vitals("Livia")).obscur == 6 and "annulée" in reads(asked)
    await orator.slash("undo", entry=7)
    assert reads(asked).splitlines()[:5] == before.splitlines()[:5]


@pytest.mark.parametrize("by_its_author", [True, False])
async def test_a_corrected_note_goes_without_showing_its_earlier_words(ana, orator, by_its_author):
    await ana.slash("note", text="zqpuits")
    await ana.fill("Corriger…", {"text": "zqgrenier"})
    undoer = ana if by_its_author else orator
    await undoer.slash("undo", entry=2)
    assert "zq" not in orator.sees()
    await undoer.slash("undo", entry=4)
    assert "zqgrenier" in orator.sees() and "zqpuits" not in orator.sees()


async def test_a_seance_reopens_without_showing_its_withdrawn_summary(ana, orator):
    await orator.slash("session start")
    await orator.slash("session end", summary="zqtraître")
    await orator.press("Retirer")
    assert "Fin de la séance 1" in await orator.slash("undo", entry=3)
    await orator.slash("undo", entry=5)
    assert "Fin de la séance 1\n" in ana.sees() and "zq" not in ana.sees()
