"""Confrontations with NPCs, and one against several."""

import pytest

from .playing import pinged, refusal, settle


@pytest.fixture
async def eve(stage):
    return await stage.player("eve", "Nora")


async def test_a_lone_magister_needs_two_three_or_four_and_each_npc_one(ana, orator):
    for count, needed in ((1, 1), (2, 2), (3, 3), (4, 4), (12, 4)):
        attack = await orator.slash("npc", level="faible", against="livia", count=count, name="Russe")
        assert pinged(attack) == {ana.id}
        await ana.press("Riposter", dice=[1, 1] * count + [4, 4, 4, 4])
        reveal = await ana.press("Valider")
        assert f"marge +{4 - needed}" in (rolled := reveal.roll_of("Livia")) and f"Se battre/{needed}" in rolled
        assert reveal.public.count("0 réussite sur 1, échec\n1 1 · Se battre/1") == count


async def test_an_npc_has_no_gauge_so_its_wounds_are_reported(ana, orator):
    await orator.slash("npc", level="faible", against="livia", count=2, name="Russe")
    await ana.press("Riposter", dice=[4, 1, 1, 1, 4, 4, 4, 1])
    await ana.press("Valider")
    hit = await ana.fill("Autre arme…", {"weapon": "Pelle", "target": "Russe 1"}, dice=[4, 4, 4])
    assert "3 blessures" in hit and "Russe 1" in hit and "Appliquer" not in hit.labels


async def test_npcs_tied_for_the_lead_make_one_winner_and_one_hit(stage, ana, orator):
    await orator.slash("npc", level="moyen", against="livia", count=2, name="Russe", weapon="pistolet")
    await ana.press("Riposter", dice=[4, 4, 1, 4, 4, 1, 1, 1, 1])
    reveal = await ana.press("Valider")
    assert "Russe 1 l'emporte" in reveal and "Viser/1" in reveal and pinged(reveal) == {orator.id}
    assert "Russe 1" in await refusal(stage, ana.press("Dégâts"))
    assert pinged(await orator.press("Dégâts", dice=[4, 4, 1, 1, 1, 1])) == {ana.id}
    await ana.press("Appliquer")
    assert pinged(await ana.press("Nouvel échange")) == {orator.id}
    await orator.press("Riposter", dice=[4, 4, 4, *[1] * 6])
    assert "Livia l'emporte" in await settle(ana)


async def test_a_challenged_orator_answers_as_several_npcs(stage, ana, orator):
    assert pinged(await ana.slash("confront", opponent=orator, aptitude="viser")) == {orator.id}
    assert "Orator" in await refusal(stage, ana.press("PNJ…"))
    form = {"level": "fort", "count": "2", "name": "Garde", "weapon": "4D 2R"}
    thrown = await orator.fill("Riposter", form, dice=[4, 4, 1, *[1] * 4, 4, 4, 1, 1])
    assert pinged(thrown) == {ana.id}
    reveal = await settle(ana)
    assert "Garde 2 l'emporte" in reveal and "Viser/2" in reveal.roll_of("Livia")
    assert "Pleine force" not in reveal.labels


async def test_an_npc_who_is_far_too_powerful_wins_with_no_dice_and_takes_no_obscur(stage, ana, orator):
    await ana.slash("confront", opponent=orator, aptitude="se-battre", obscur=5)
    reveal = await orator.fill("Riposter", {"level": "trop-puissant", "name": "Démonite"})
    assert "Démonite l'emporte" in reveal.public and (await stage.vitals("Livia")).obscur == 6
    assert "1D 3R" in await orator.press("Pleine force", dice=[1, 1, 1, 4])


async def test_the_level_of_an_npc_is_its_forcer(ana, orator):
    for level, dice in (("moyen", 3), ("fort", 4)):
        await orator.slash("npc", level=level, against="livia")
        blow = await ana.press("Ne pas riposter", dice=[4] * dice)
        assert ("Pleine force" in blow.labels) is (level == "fort")
    assert "1D 1R" in await orator.press("Pleine force", dice=[1, 4])


async def test_magisters_gang_up_on_an_npc(stage, ana, ben, orator):
    await ana.slash("confront", opponent=orator, aptitude="se-battre")
    await ben.press("Rejoindre")
    thrown = await orator.fill("Riposter", {"level": "fort"}, dice=[4, 1, 1, 1, 4, 4, 4, 1, 4, 4, 4, 1])
    assert pinged(thrown) == {ana.id, ben.id}
    reveal = await settle(ana, ben)
    assert "Marc l'emporte" in reveal and "Se battre/2" in reveal.roll_of("PNJ")


async def test_an_ally_picks_a_side_and_a_lone_winner_picks_a_target(stage, ana, ben, eve):
    await ana.slash("confront", opponent=ben, aptitude="se-battre", cover=3)
    await eve.press("Rejoindre")
    await eve.press("Avec Marc")
    await eve.press("Choisir une autre Aptitude", pick=["agir"])
    await ben.press("Riposter", dice=[4, 4, 4, 4, 4, 1, 1, 1, 1, 1, 1])
    reveal = await settle(ana, ben, eve)
    assert (
        "Se battre/3" in reveal.roll_of("Livia") and "Agir/1" in reveal.roll_of("Nora") and "Livia l'emporte" in reveal
    )
    assert pinged(await ana.fill("Dégâts", {"target": "Marc"}, dice=[4])) == {ben.id}


async def test_several_against_several_is_refused(stage, ana, ben, orator):
    await orator.slash("npc", level="faible", against="livia")
    drawn = await orator.press("PNJ…")
    await ben.press("Rejoindre")
    assert "plusieurs contre plusieurs" in await refusal(stage, orator.submit(drawn, {"count": "2"}))
    assert "Rejoindre" not in (await orator.slash("npc", level="faible", against="livia", count=2)).labels
