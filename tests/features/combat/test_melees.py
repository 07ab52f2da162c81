"""Confrontations with NPCs, and one against several."""

import pytest

from tests.playing import pinged, refusal, settle
from tests.stage import sheet_file

from .fighting import HIT, MISS, order


@pytest.fixture
async def eve(stage):
    return await stage.player("eve", "Nora")


async def test_a_lone_magister_needs_two_three_or_four_and_each_npc_one(ana, orator):
    for count, needed in ((1, 1), (2, 2), (3, 3), (4, 4), (12, 4)):
        attack = await orator.slash("npc", level="faible", against="livia", count=count, name="Russe")
        assert pinged(attack) == {ana.id}
        reveal = await ana.press("Riposter", dice=[1, 1] * count + [4, 4, 4, 4, 1])
        assert f"marge +{4 - needed}" in (rolled := reveal.roll_of("Livia")) and f"Se battre/{needed}" in rolled
        assert reveal.public.count("0 réussite sur 1, échec\n1 1 · Se battre/1") == count


async def test_the_npc_who_was_hit_keeps_its_wounds_and_the_felled_one_leaves(ana, orator):
    await orator.slash("npc", level="faible", against="livia", count=3, name="Russe")
    await ana.fill("Choisir sa cible…", {"target": "Russe 2"})
    hit = await ana.press("Riposter", dice=[*[1] * 6, *HIT, 4])
    assert "Russe 2 Blessures 1/2" in hit and "Appliquer" not in hit.labels
    assert "Russe 2 Blessures 2/2" in await ana.press("Nouvel échange", dice=[*HIT, *[1] * 6, 4])
    assert "Livia contre Russe 1, Russe 3 ·" in await ana.press("Nouvel échange", dice=[*HIT, *MISS, 1])


async def test_when_the_count_is_lowered_the_one_who_was_shot_leaves_and_nobody_is_renamed(ana, orator):
    await orator.slash("npc", level="moyen", against="livia", count=3, name="Russe")
    assert "touche Russe 1" in await ana.press("Riposter", dice=[*[1] * 9, *HIT, 4])
    await orator.press("Nouvel échange")
    await order(orator, "PNJ…", {"count": "2"})
    assert "Russe 2, Russe 3 contre Livia" in (await ana.press("Riposter", dice=[*[1] * 6, *HIT, 1])).public


async def test_npcs_tied_for_the_lead_make_one_winner_and_one_hit_with_no_tap_from_the_orator(stage, ana, orator):
    await orator.slash("npc", level="moyen", against="livia", count=2, name="Russe", weapon="pistolet")
    await ana.press("Riposter", dice=[4, 4, 1, 4, 4, 1, 1, 1, 1])
    reveal = await ana.press("Valider", dice=[4, 4, 1, 1, 1, 1])
    assert "Russe 1 l'emporte" in reveal and "Viser/1" in reveal and (await stage.vitals("Livia")).sang == 4
    won = await ana.press("Nouvel échange", dice=[4, 4, 4, *[1] * 6])
    assert "Livia l'emporte" in won and "Dégâts" in won.labels
    assert "4D 2R" in await ana.fill("Dégâts", {"weapon": "Pistolet"}, dice=HIT)
    assert pinged(await orator.press("Nouvel échange")) == {ana.id}


async def test_a_challenged_orator_answers_as_several_npcs(stage, ana, orator):
    assert pinged(await ana.slash("confront", opponent=orator, aptitude="viser")) == {orator.id}
    assert "Orator" in await refusal(stage, ana.press("Orator…"))
    form = {"level": "fort", "count": "2", "name": "Garde", "weapon": "4D 2R", "aptitude": "viser"}
    thrown = await orator.fill("Riposter", form, dice=[4, 4, 1, *[1] * 4, 4, 4, 1, 1])
    assert pinged(thrown) == {ana.id}
    assert "Garde 2 l'emporte" in thrown and "Viser/2" in thrown.roll_of("Livia")


@pytest.mark.parametrize("sheet", [{}, {"sang": 0, "state": "dead"}], ids=["alive", "dead"])
async def test_no_sheet_of_a_challenged_orators_is_named_or_rolled_unasked(stage, ana, orator, sheet):
    await orator.slash("character import", file=sheet_file("Nora", **sheet))
    challenge = await ana.slash("confront", opponent=orator, aptitude="se-battre")
    assert "Nora" not in challenge and "l'Orator choisit qui répond" in challenge.public
    asked = await orator.press("Riposter")
    if sheet:
        assert "Viktor l'emporte" in await orator.submit(asked, {"name": "Viktor"}, dice=[*MISS, 4, 4, 4])
    else:
        assert asked.refusal and asked.labels == ["PNJ…", "Nora"]
        await orator.press("Nora", dice=[*MISS, *HIT])
        assert "Nora l'emporte" in await settle(ana, orator)


async def test_an_npc_who_is_far_too_powerful_wins_with_no_dice_and_takes_no_obscur(stage, ana, orator):
    await ana.slash("confront", opponent=orator, aptitude="se-battre", obscur=5)
    reveal = await orator.fill("Riposter", {"level": "trop-puissant", "name": "Démonite"}, dice=[4])
    assert "Démonite l'emporte" in reveal.public and (await stage.vitals("Livia")).obscur == 6


@pytest.mark.parametrize(
    ("level", "dice", "pool"), [("moyen", 3, "1D\n"), ("fort", 4, "1D 1R"), ("trop-puissant", 0, "1D 3R")]
)
async def test_the_level_of_an_npc_is_its_forcer(ana, orator, level, dice, pool):
    await orator.slash("npc", level=level, against="livia")
    await orator.fill("Changer d'arme…", {"full-force": True})
    assert pool in await ana.press("Ne pas riposter", dice=[4] * (dice + 1))


async def test_magisters_gang_up_on_an_npc_and_each_answers_the_next_exchange(stage, ana, ben, orator):
    await ana.slash("confront", opponent=orator, aptitude="se-battre")
    await ben.press("Rejoindre")
    thrown = await orator.fill("Riposter", {"level": "fort"}, dice=[4, 1, 1, 1, 4, 4, 4, 1, 4, 4, 4, 1, 1])
    assert pinged(thrown) == {ana.id, ben.id}
    assert "Marc l'emporte" in thrown and "Se battre/2" in thrown.roll_of("PNJ")
    assert pinged(await ana.press("Nouvel échange")) == {ben.id}
    assert "Livia contre PNJ" in await ana.press("Continuer sans attendre", dice=[*HIT, *MISS, 1])


async def test_the_default_target_is_someone_still_fighting(stage, ana, ben, orator):
    await ana.slash("confront", opponent=orator, aptitude="se-battre")
    await ben.press("Rejoindre")
    await ana.slash("sang wound", amount=6, dice=[3])
    await orator.fill("Riposter", {"level": "fort"}, dice=[4, 1, 1, 1, *HIT])
    assert "PNJ touche Marc" in await ben.press("Valider", dice=[4])


@pytest.mark.parametrize("way", ["Ne pas riposter", "Quitter la confrontation"])
async def test_an_ally_who_declines_or_leaves_is_not_enrolled_again(stage, ana, ben, orator, way):
    await orator.slash("npc", level="fort", against="livia")
    await ben.press("Rejoindre")
    await ana.press(way, dice=[*MISS, *HIT, 1])
    assert "Marc contre PNJ" in await ben.press("Nouvel échange", dice=[*HIT, *MISS, 1])


async def test_in_a_race_against_three_the_orators_difficulty_stands(stage, ana, orator):
    race = {"level": "faible", "against": "livia", "count": 3, "aptitude": "endurer"}
    await orator.slash("npc", **race)
    assert "Endurer/3" in (await ana.press("Relever le défi", dice=[4, 1, *MISS, 4, 4, 1])).roll_of("Livia")
    judged = await orator.fill("Difficulté…", {"team-1": "1"})
    assert "Livia l'emporte" in judged and "Endurer/1" in judged.roll_of("Livia") and "Livia (1)" in judged
    assert "Endurer/1" in (await ana.press("Nouvel échange", dice=[4, 4, 4, *[1] * 6])).roll_of("Livia")
    await orator.slash("npc", **race, difficulty=1)
    assert "Endurer/1" in (await ana.press("Relever le défi")).roll_of("Livia")


async def test_the_form_of_difficulties_names_the_npcs_side_in_plain_french(ana, orator):
    await orator.slash("npc", level="faible", against="livia")
    await orator.press("Orator…")
    shown = str((await orator.press("Difficulté…")).reply.callback["data"])
    assert "Difficulté pour les PNJ" in shown and "Difficulté pour Livia" in shown


async def test_surprise_and_cover_hold_against_npcs(stage, ana, orator):
    ambush = await orator.slash("npc", level="moyen", against="livia", surprise="magisters", dice=[4, 1, 1, 4])
    assert "Sang 6 → 5" in ambush.public and len(ambush.messages) == 1
    unaware = await orator.slash("npc", level="moyen", against="livia", surprise="foes", cover=2)
    assert "Livia · peut frapper" in unaware and unaware.labels[:2] == ["Frapper", "Ne pas frapper"]
    first = await ana.press("Frapper", dice=[*HIT, 1])
    assert "PNJ · ne riposte pas" in first and "Se battre/2" in first.roll_of("Livia")
    assert "PNJ · 0 réussite sur 1" in await ana.press("Nouvel échange", dice=[*HIT, 1, 1, 1, 1])
    assert "against" in await refusal(stage, orator.slash("npc", level="moyen", cover=2))


async def test_a_player_prepares_the_next_exchange_to_change_weapon(stage, ana, orator):
    await orator.slash("npc", level="fort", against="livia")
    await ana.press("Riposter", dice=[*MISS, *HIT, 1])
    await ana.press("Préparer le prochain échange")
    await ana.fill("Changer d'arme…", {"ranged": "Pistolet"})
    assert "4D 2R" in await ana.press("Riposter", dice=[4, 4, 4, *MISS, *HIT])


async def test_an_ally_picks_a_side_and_a_lone_winner_picks_a_target(stage, ana, ben, eve):
    await ana.slash("confront", opponent=ben, aptitude="se-battre", cover=3)
    await eve.press("Rejoindre")
    await eve.press("Avec Marc")
    await eve.press("Avec Agir")
    await ben.press("Riposter", dice=[4, 4, 4, 4, 4, 1, 1, 1, 1, 1, 1])
    await ana.press("Mes dés")
    await ana.press("Prendre Nora pour cible")
    reveal = await settle(ana, ben, eve, damage=[4])
    assert (
        "Se battre/3" in reveal.roll_of("Livia") and "Agir/1" in reveal.roll_of("Nora") and "Livia l'emporte" in reveal
    )
    assert [(await stage.vitals(name)).sang for name in ("Marc", "Nora")] == [6, 5]


async def test_several_against_several_is_refused(stage, ana, ben, orator):
    await orator.slash("npc", level="faible", against="livia")
    drawn = await order(orator, "PNJ…")
    await ben.press("Rejoindre")
    assert "plusieurs contre plusieurs" in await refusal(stage, orator.submit(drawn, {"count": "2"}))
    assert "Rejoindre" not in (await orator.slash("npc", level="faible", against="livia", count=2)).labels
