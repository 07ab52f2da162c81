"""The number on a card undoes what the card shows."""

import pytest

from ..stage import reads
from .fighting import HIT, MISS, WEAK_MISS, buttons, newest, stored_fight
from .playing import refusal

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
