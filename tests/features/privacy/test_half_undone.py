"""An action whose change to a sheet was erased is not undone by halves."""

import pytest

from tests.features.dossier.test_what_players_keep import last_entry
from tests.playing import erase, refusal
from tests.stage import sheet_file


async def rest(stage, orator, ben):
    await orator.slash("sang wound", amount=2, character="Marc, Livia")
    await orator.slash("rest", days=7)
    return await last_entry(stage)


async def damage(stage, orator, ben):
    await orator.slash("damage", weapon="3D", target="Marc", dice=[4, 4, 1])
    number = await last_entry(stage)
    await ben.press("Appliquer")
    return number


async def award(stage, orator, ben):
    await orator.slash("scenario end", points=3)
    await ben.press("Points")
    return await last_entry(stage)


@pytest.mark.parametrize("action", [rest, damage, award])
async def test_on_a_sheet_that_was_given_away(stage, ana, ben, orator, action):
    number = await action(stage, orator, ben)
    await ben.slash("character give", member=stage.member("eve"))
    await erase(ben)
    assert "n°" in await refusal(stage, orator.slash("undo", entry=number))


async def test_on_a_sheet_that_was_taken_from_the_reserve(stage, ana, orator):
    await orator.slash("character import", file=sheet_file("Zed"), reserve=True)
    await orator.slash("character offer", character="Zed")
    await (eve := stage.member("eve")).press("Prendre")
    number = await last_entry(stage)
    await erase(eve)
    assert "ne s'annule pas" in await refusal(stage, orator.slash("undo", entry=number))
