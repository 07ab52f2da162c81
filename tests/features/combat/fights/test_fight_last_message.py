"""Whatever bears on a fight, its last message has the buttons and says whose turn it is."""

from copy import deepcopy

import pytest

from tests.features.combat.fighting import HIT, MISS, WEAK_MISS, buttons, card, facing, newest, order
from tests.playing import refusal
from tests.stage import reads
from tests.standin import EPHEMERAL

HANDY = [{"name": "Armes improvisées", "aptitude": "se-battre", "level": 2}]


@pytest.fixture
async def brawl(ana, ben, orator):
    """Livia faces Viktor, and Marc two thugs."""
    return await orator.slash("fight start", foes="2 Russe faible batte, Viktor fort poignard")


def leads(stage, to_act):
    return f"À jouer : {to_act}" in reads(newest(stage)) and "Frapper" in buttons(newest(stage))


def public(stage):
    return [each for each in stage.dc.messages.values() if not each["flags"] & EPHEMERAL]


async def test_after_a_regain_a_blow_a_hazard_an_undo_and_a_redo(stage, ana, ben, orator, brawl):
    for player, path, options in [
        (ana, "sang wound", {"amount": 2}),
        (ana, "obscur regain", {"amount": 1}),
        (orator, "damage", {"weapon": "poing", "target": "Viktor", "dice": [1]}),
        (orator, "damage", {"weapon": "poing", "target": "Marc", "dice": [4]}),
        (ben, "hazard fall", {"metres": "3"}),
        (orator, "undo", {}),
        (orator, "undo", {"entry": 9}),
    ]:
        done = await player.slash(path, **options)
        assert len([each for each in done.messages if not each["flags"] & EPHEMERAL]) == 2, path
        assert leads(stage, "Livia, Marc"), path
        assert [each for each in public(stage) if "Frapper" in buttons(each)] == [brawl.message, newest(stage)]


async def test_after_a_new_seance(stage, orator, brawl):
    await orator.slash("loge orator", member=orator)
    await orator.slash("session start")
    assert leads(stage, "Livia, Marc")


async def test_a_players_own_regain_can_be_undone_after_others_have_struck(stage, ana, ben, brawl):
    await ana.slash("sang wound", amount=2)
    await ana.slash("obscur regain", amount=1)
    await ben.press("Frapper", dice=[*HIT, *MISS, 1])
    await ana.slash("undo")
    assert (await stage.vitals("Livia")).sang == 4 and leads(stage, "Livia")


async def test_valider_from_mes_des_tells_the_exchange_once(stage, ana, ben, orator):
    await stage.player("eve", "Nora")
    await orator.slash("fight start", foes="Viktor fort poignard, 2 Russe faible")
    await ana.press("Frapper", dice=[*MISS, *HIT])
    await ben.press("Frapper", dice=[*HIT, *WEAK_MISS, 1])
    await ana.press("Mes dés", newest(stage))
    await ana.press("Valider", dice=[4, 1, 1, 1, 1])
    assert leads(stage, "Nora") and "Livia · Sang 6 → 5" in reads(newest(stage))
    assert sum("Viktor touche Livia" in reads(each) for each in public(stage)) == 1


async def test_a_card_that_is_posted_again_is_followed_by_the_fight(stage, ana, orator, brawl):
    await orator.slash("damage", weapon="poing", target="Livia", dice=[4])
    await ana.slash("loge show")
    await ana.press("⏳ Dégâts à appliquer n° 4 : Livia")
    assert leads(stage, "Livia, Marc")


async def test_each_choice_says_what_it_did(ana, ben, orator, brawl):
    assert "Livia · Pelle · Se battre" in await ana.fill("Changer d'arme…", {"weapon": "Pelle"})
    assert "Livia engage 1 point" in await ana.fill("Engager de l'Obscur…", {"points": "1"})
    assert "Livia n'engage pas d'Obscur" in await ana.fill("Engager de l'Obscur…", {"points": "0"})
    assert "Marc prend pour cible : Russe 2" in await ben.fill("Choisir sa cible…", {"target": "Russe 2"})
    assert "distrait Russe 1" in await ana.fill("Aider un ami…", {"fighter": "Russe 1, contre Marc"})
    assert "change le couvert" in await order(orator, "Couvert ou difficulté…", {"fighters": "Viktor", "cover": "2"})


async def test_a_speciality_goes_with_the_weapon(stage, orator):
    ana = await stage.player("ana", "Livia", specialities=HANDY)
    await orator.slash("fight start", foes="Viktor fort")
    await ana.press("Frapper", dice=[4, 1, 1, 1, 4, 1, 1, 1])
    await ana.press("Armes improvisées 2R", dice=[4, 4, 1])
    await ana.fill("Changer d'arme…", {"weapon": "Poignard"})
    assert "improvisées" not in await ana.press("Frapper", dice=[4, 1, 1, 1, *MISS, 1, 1, 1, 1, 1])


async def test_an_npc_flees_and_reinforcements_take_cover(stage, ana, orator, brawl):
    assert "Russe 2 prend la fuite" in await order(orator, "Sortir ou ramener…", {"fled": "Russe 2"})
    assert "En fuite\n-# Russe 2" in card(stage, brawl) and "Hors de combat" not in card(stage, brawl)
    assert "couvert 3" in await order(orator, "Renforts…", {"foes": "Tireur moyen pistolet", "cover": "3"})
    assert "En fuite : Russe 2" in (await orator.slash("fight end")).public


async def test_the_orator_corrects_the_name_of_one_foe_or_of_a_group(stage, orator, brawl):
    await order(orator, "Corriger un nom…", {"fighters": "Viktor", "name": "Victor"})
    await order(orator, "Corriger un nom…", {"fighters": ["Russe 1", "Russe 2"], "name": "Docker"})
    assert facing(stage, brawl) == {"Livia": ["Victor"], "Marc": ["Docker 1", "Docker 2"]}
    cast = await orator.slash("cast list")
    assert "Victor" in cast and "Viktor" not in cast
    await orator.slash("cast add", name="Igor", level="fort")
    for name, why in (("Igor", "un autre PNJ"), ("Marc", "déjà dans ce combat")):
        assert why in await refusal(stage, order(orator, "Corriger un nom…", {"fighters": "Victor", "name": name}))


async def test_the_orators_control_of_a_fight_that_has_ended_offers_nothing(orator, brawl):
    as_it_was = deepcopy(brawl.message)
    await orator.slash("fight end")
    assert not (await orator.press("Orator…", as_it_was)).labels
