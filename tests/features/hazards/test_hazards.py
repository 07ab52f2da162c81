"""/hazard: falls, collisions, fire and asphyxia."""

from tests.features.combat.fighting import buttons
from tests.playing import pinged, refusal


async def test_agir_cancels_a_fall(ana):
    fall = await ana.slash("hazard fall", metres="8.5", dice=[4, 5, 1])
    assert "Agir/2" in fall and "Aucun dégât" in fall and not fall.labels


async def test_a_failed_save_waits_for_valider_then_deals_a_die_and_a_reroll_a_step(stage, ana, orator):
    assert pinged(await orator.slash("hazard fall", metres="6", character="livia", dice=[4, 1, 1])) == {ana.id}
    hit = await ana.press("Valider", dice=[1, 4, 2, 5])
    assert "2D 2R" in hit and "2 blessures" in hit
    assert "Sang 6 → 4" in (await ana.press("Appliquer")).public


async def test_obscur_saves_before_or_after_the_throw(stage, ana):
    assert "Aucun dégât" in await ana.slash("hazard fall", metres="6", obscur=2)
    await ana.slash("hazard fall", metres="6", dice=[4, 1, 1])
    assert "Aucun dégât" in await ana.press("+1 Obscur")
    assert (await stage.vitals("Livia")).obscur == 3


async def test_a_short_fall_is_nothing_and_a_long_one_has_no_save(stage, ana):
    assert "aucun dégât" in await refusal(stage, ana.slash("hazard fall", metres="2.9"))
    assert "000 m" in await refusal(stage, ana.slash("hazard fall", metres="1001"))
    fall = await ana.slash("hazard fall", metres="15", obscur=5, dice=[4] * 5)
    assert "5D 5R" in fall and "Aucun jet" in fall and (await stage.vitals("Livia")).obscur == 6
    assert "333D 333R" in await ana.slash("hazard fall", metres="1000")


async def test_wounds_can_push_a_save_out_of_reach(stage):
    ana = await stage.player("ana", "Livia", sang=2)
    fall = await ana.slash("hazard fall", metres="12", dice=[4] * 4)
    assert "Échec · 0/5" in fall and "4 blessures" in fall


async def test_the_unconscious_get_no_save(stage):
    ana = await stage.player("ana", "Livia", obscur=0)
    fall = await ana.slash("hazard fall", metres="3", dice=[4])
    assert "Aucun jet" in fall and "1 blessure" in fall


async def test_a_pedestrian_can_dodge_and_a_passenger_cannot(ana):
    for vehicle, category in (("velo", 1), ("moto", 2), ("voiture", 3), ("bus", 4), ("camion", 4)):
        assert f"Agir/{category} : {category}D de" in await ana.slash("hazard collision", vehicle=vehicle, dice=[1] * 3)
    for speed, pool in ((19, "3D ·"), (20, "3D 1R"), (89, "3D 2R"), (90, "3D 3R"), (200, "3D 4R")):
        crash = await ana.slash("hazard collision", vehicle="voiture", speed=speed)
        assert pool in crash and "Aucun jet" in crash


async def test_fire_gains_a_reroll_every_ten_seconds_once_its_damage_is_applied(stage, ana, ben):
    assert "10 s de plus" not in (await ana.slash("hazard fire", size="feu-de-camp", dice=[4, 1])).labels
    await ana.press("Appliquer")
    assert "Livia" in await refusal(stage, ben.press("10 s de plus"))
    assert "2D 1R" in await ana.press("10 s de plus", dice=[1, 1, 1])
    burn = await ana.press("10 s de plus", dice=[1, 1, 4, 4])
    assert "2D 2R" in burn and "20 s" in burn and "2 blessures" in burn


async def test_asphyxia_worsens_even_after_a_success_and_rerolls_for_each_failure(stage, ana):
    first = await ana.slash("hazard asphyxia", dice=[4, 1, 1])
    assert "30 s" in first and "Endurer/1" in first and "Aucun dégât" in first
    for step, pool in ((2, "2D ·"), (3, "3D 1R"), (4, "4D 2R")):
        assert f"Endurer/{step}" in await ana.press("10 s de plus", dice=[1, 1, 1])
        assert pool in await ana.press("Valider", dice=[1] * (2 * step - 2))
    last = await ana.press("10 s de plus", dice=[4] * 5)
    assert "70 s" in last and "5D 3R" in last and "5 blessures" in last


async def test_a_fire_offers_no_more_time_once_its_npc_is_gone(stage, ana, orator):
    await orator.slash("fight start", foes="2 Russe fort, Boris fort")
    russe, boris, _ = (await orator.slash("hazard fire", size="torche", character="Russe 1, Boris")).messages
    await orator.slash("fight end")
    assert not buttons(russe) and buttons(boris) == ["10 s de plus"]
    await orator.slash("undo")
    assert buttons(russe) == ["10 s de plus"]
    await orator.slash("fight end")
    await orator.slash("cast remove", name="Boris")
    assert not buttons(boris)


async def test_a_magisters_sang_is_named_when_an_npc_is_hurt_too(ana, orator):
    await orator.slash("cast add", name="Boris", level="fort")
    await orator.slash("sang wound", amount=2, character="Livia, Boris")
    assert "Livia · Sang 6 → 4" in await orator.press("Confirmer")
    await orator.slash("hazard fire", size="torche", character="Boris, Livia", dice=[4, 4])
    await ana.press("Appliquer")
    assert "Livia · Sang 3 → 4" in await orator.slash("undo", entry=5)
    assert "Livia · Sang 6 → 4" in await ana.slash("journal show")
