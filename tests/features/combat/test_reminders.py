"""A message that calls someone back to a card stops doing so once they have answered."""

import pytest

from tests.playing import duel, settle
from tests.stage import reads
from tests.standin import labels

HIT, MISS = [4] * 4, [1] * 4


@pytest.mark.parametrize("restart", [False, True])
async def test_the_call_to_open_ones_dice_follows_the_exchange(stage, ana, ben, restart):
    await ana.slash("confront", opponent=ben, aptitude="se-battre")
    (reminder,) = (each for each in (await ben.press("Riposter", dice=HIT + MISS)).messages if "Ouvrez" in reads(each))
    if restart:
        await stage.restart()
    await settle(ben)
    assert "En attente : Livia <" in reads(reminder)
    await ana.press("Mes dés", reminder)
    await ana.press("Valider")
    assert "Les dés sont révélés." in reads(reminder) and not labels(reminder)


async def test_the_call_to_a_new_winner_ends_with_their_blow(ana, ben, orator):
    await duel(ana, ben, [4, 4, 4, 4, 4, 1], "viser")
    reminder = (await orator.fill("Difficulté…", {"Difficulté pour Livia": "4"})).messages[-1]
    assert "les dégâts se lancent" in reads(reminder) and "En attente : Marc" in reads(reminder)
    await ben.fill("Dégâts", {"weapon": "Pistolet"})
    assert "En attente" not in reads(reminder)
