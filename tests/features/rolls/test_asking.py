"""/ask for some, with a note, of whatever /roll takes, closed and revealed."""

import pytest

from tests.features.story.reading import journal
from tests.playing import pinged, refusal
from tests.stage import reads


async def as_orator(orator, label):
    await orator.press("Orator…")
    return await orator.press(label)


async def test_only_those_named_are_pinged_and_may_answer(stage, ana, ben, orator):
    asked = await orator.slash("ask", aptitude="percevoir/2", who="Marc", note="la cave")
    assert pinged(asked) == {ben.id} and "« la cave »" in asked
    assert "que pour Marc" in await refusal(stage, ana.press("Lancer"))
    await ben.press("Lancer", dice=[4, 4, 1, 1, 1])
    assert "Marc · Réussite" in reads(asked.message)


@pytest.mark.parametrize(
    ("typed", "heading", "dice", "result"),
    [
        ("écou/2 #la cave", "Percevoir (Écoute)/2", [4, 1, 1, 1, 1, 5, 1], "2/2"),
        ("3D 1R difficulty:2", "3D 1R/2", [4, 1, 1, 5], "2/2"),
        ("saut", "Agir", [4, 4, 1], "2 réussites"),
    ],
)
async def test_it_takes_what_roll_takes(ana, orator, typed, heading, dice, result):
    asked = await orator.slash("ask", aptitude=typed)
    assert heading in asked
    await ana.press("Lancer", dice=dice)
    assert result in reads(asked.message)


async def test_someone_without_the_speciality_rolls_its_aptitude(stage, ana, orator):
    ben = await stage.player("ben", "Marc", specialities=[])
    asked = await orator.slash("ask", aptitude="écoute/2")
    await ben.press("Lancer", dice=[4, 1, 1, 1, 1])
    assert "1/2" in reads(asked.message)


@pytest.mark.parametrize("switched", [False, True])
async def test_a_borrowers_own_magister_is_asked_too(ana, ben, orator, switched):
    await ana.slash("character lend", member=ben)
    if switched:
        await ben.slash("character switch", character="Livia")
    asked = await orator.slash("ask", aptitude="agir")
    assert "En attente : Livia, Marc" in asked and pinged(asked) == {ben.id}


async def test_clore_waits_for_nobody_else(stage, ana, ben, orator):
    card = (await orator.slash("ask", aptitude="agir/1")).message
    drawn = dict(card)
    await ana.press("Lancer", dice=[4, 1, 1])
    await as_orator(orator, "Clore")
    assert "Livia · Réussite" in reads(card) and "En attente" not in reads(card)
    before = await stage.stored()
    await ben.press("Lancer", drawn)
    assert await stage.stored() == before
    assert "Jet demandé" not in await ben.slash("loge show")


async def test_reveler_shows_the_rolls_and_counts_their_dice_once(ana, ben, orator):
    card = (await orator.slash("ask", aptitude="agir/2", secret=True)).message
    await ana.press("Lancer", dice=[4, 4, 4])
    assert "3/2" not in await journal(ben)
    await as_orator(orator, "Révéler")
    assert "3/2" in reads(card) and "3/2" in await journal(ben)
    assert "3 dés" in await ben.slash("stats")


async def test_a_secret_ask_judged_again_tells_each_player_their_own_verdict(ana, ben, orator):
    await orator.slash("ask", aptitude="agir/2", secret=True)
    await ana.press("Lancer", dice=[4, 4, 1])
    await orator.press("Lancer")
    await orator.press("Marc", dice=[4, 1, 1])
    assert "1/2" in await journal(ben)
    await orator.submit(await as_orator(orator, "Difficulté…"), {"difficulty": "3"})
    hers, his = await journal(ana), await journal(ben)
    assert "2/3" in hers and "1/3" not in hers
    assert "1/3" in his and "2/3" not in his
