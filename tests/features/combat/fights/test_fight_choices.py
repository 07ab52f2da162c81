"""What a player can do in a fight besides striking, and the Orator's orders."""

import pytest

from tests.features.combat.fighting import HIT, MISS, WEAK_MISS, buttons, card, facing, newest, order
from tests.playing import refusal
from tests.stage import reads


@pytest.fixture
async def brawl(ana, ben, orator):
    """Livia faces Viktor, and Marc two thugs."""
    return await orator.slash("fight start", foes="2 Russe faible batte, Viktor fort poignard")


async def test_a_weapon_brings_its_aptitude_and_an_unsuited_one_is_refused(stage, ana, brawl):
    mismatch = ana.fill("Changer d'arme…", {"ranged": "Mitrailleuse", "way": "se-battre"})
    assert "Viser" in await refusal(stage, mismatch)
    await ana.fill("Changer d'arme…", {"ranged": "Pistolet"})
    assert "Se battre" in await refusal(stage, ana.press("Frapper à pleine force"))
    assert "Viser/1" in (await ana.press("Frapper", dice=[4, 4, 4, *MISS, *HIT])).roll_of("Livia")


async def test_full_force_adds_forcer(stage, orator):
    ana = await stage.player("ana", "Livia", aptitudes={"forcer": 5})
    await orator.slash("fight start", foes="Viktor fort")
    assert "1D 2R" in await ana.press("Frapper à pleine force", dice=[*HIT, *MISS, 1, 1, 4])


async def test_a_lone_magister_hits_the_foe_picked_else_the_most_wounded(stage, ana, orator):
    await orator.slash("fight start", foes="3 Garde moyen")
    await orator.slash("damage", weapon="poing", target="Garde 2", dice=[4])
    assert "touche Garde 2" in await ana.press("Frapper", dice=[*HIT, *[1] * 9, 1])
    await ana.fill("Choisir sa cible…", {"target": "Garde 3"})
    assert "touche Garde 3" in await ana.press("Frapper", dice=[*HIT, *[1] * 9, 1])


async def test_a_pledge_is_paid_at_the_throw_and_counts_once(stage, ana, orator):
    await orator.slash("loge settings", obscur_after_throw=False)
    await orator.slash("fight start", foes="Viktor fort")
    await ana.fill("Engager de l'Obscur…", {"points": "2"})
    assert (await stage.vitals("Livia")).obscur == 6
    won = await ana.press("Frapper", dice=[*MISS, 4, 1, 1, 1, 1])
    assert "Livia l'emporte" in won and "Obscur 6 → 4" in won.public
    await ana.press("Frapper", dice=[*HIT, *MISS, 1])
    assert (await stage.vitals("Livia")).obscur == 4


async def test_a_payment_that_leaves_the_last_point_to_a_pledge_asks_first(stage, ana, orator):
    await orator.slash("fight start", foes="Viktor fort")
    await ana.fill("Engager de l'Obscur…", {"points": "5"})
    assert "Livia engage 4" in await ana.fill("Engager de l'Obscur…", {"points": "4"})
    assert "Obscur 6 → 5" in (await ana.slash("obscur spend", amount=1)).public
    for spender in (ana, orator):
        assert "déjà engagé 4" in (await spender.slash("obscur spend", amount=1, character="Livia")).refusal
    await orator.slash("fight end")
    assert "Obscur 5 → 4" in (await ana.slash("obscur spend", amount=1)).public


async def test_a_helper_draws_off_a_foe_who_has_yet_to_throw(stage, ana, ben, brawl):
    await ana.fill("Aider un ami…", {"fighter": "Russe 2, contre Marc"})
    assert facing(stage, brawl) == {"Livia": ["Russe 2", "Viktor"], "Marc": ["Russe 1"]}
    assert "Se battre/1" in (await ben.press("Frapper", dice=[*HIT, *WEAK_MISS, 1])).roll_of("Marc")
    assert "autres adversaires ont déjà lancé" in await refusal(stage, ana.press("Aider un ami…"))


async def test_a_latecomer_joins_and_only_someone_with_no_foe_picks_an_engagement_or_stands_back(stage, ana, brawl):
    eve = await stage.player("eve", "Nora")
    assert "Rejoindre" in await refusal(stage, eve.press("Frapper"))
    assert "Fuir" in await refusal(stage, ana.press("Se mettre en retrait"))
    assert "déjà un adversaire" in await refusal(stage, ana.press("Rejoindre"))
    await eve.press("Rejoindre")
    await eve.press("Se mettre en retrait")
    assert "en retrait" in card(stage, brawl) and "À jouer : Livia, Marc\n" in card(stage, brawl)
    await eve.fill("Rejoindre", {"fighter": "Viktor, contre Livia"})
    await eve.press("Frapper")
    assert "Livia, Nora contre Viktor" in await ana.press("Frapper", dice=[*HIT, *MISS, *MISS, 1])


@pytest.mark.parametrize(("ours", "gone"), [([4, 4, 4], True), ([4, 4, 1], True), ([4, 1, 1], False)])
async def test_a_tie_lets_a_fugitive_go_and_a_foe_who_wins_hits(stage, ana, brawl, ours, gone):
    fled = await ana.fill("Fuir…", {}, dice=[*ours, 4, 4, 1, 1])
    assert "Agir/1" in fled.roll_of("Livia") and ("Livia prend la fuite" in fled) is gone
    if not gone:
        assert "Sang 6 → 2" in await ana.press("Valider", dice=HIT)
    assert ("a fui" in card(stage, brawl)) is gone


async def test_when_the_last_magister_flees_the_fight_is_over(stage, ana, orator):
    await orator.slash("fight start", foes="Viktor fort", surprise="foes")
    assert "En fuite : Livia" in (await ana.fill("Fuir…", {})).public


async def test_first_aid_takes_the_tour_and_the_healer_does_not_riposte(stage, ana, ben, brawl):
    await ben.slash("sang wound", amount=1)
    aided = await ana.fill("Donner les premiers soins…", {"fighter": "Marc · Sang 5/6 · difficulté 1"}, dice=[4, 1, 1])
    assert "Sang 5 → 6" in aided.public and "Frapper" in buttons(newest(stage))
    closed = await ben.press("Frapper", dice=[*HIT, *MISS, 1, 4, 1, 1, 1, 4, 1, 1, 1, 1])
    assert "Livia · ne riposte pas" in closed and (await stage.vitals("Livia")).sang == 5


async def test_first_aid_typed_as_a_command_takes_the_tour_too(stage, ana, ben, brawl):
    await ben.slash("sang wound", amount=1)
    await ana.slash("sang aid", patient="Marc", dice=[4, 1, 1])
    assert "déjà agi" in await refusal(stage, ana.press("Frapper"))


async def test_casting_costs_what_was_asked_and_takes_the_tour(stage, ana, brawl):
    cast = await ana.fill("Lancer un sort…", {"effect": "Les lampes *éclatent*", "points": "1"})
    assert "Obscur 6 → 5" in cast.public and r"\*éclatent\*" in cast.public and "ne riposte pas" in card(stage, brawl)


async def test_an_orator_presses_for_anyone(stage, ben, orator, brawl):
    assert (await orator.press("Frapper")).labels == ["Livia", "Marc"]
    assert "Marc l'emporte" in (await orator.press("Marc", dice=[*HIT, *MISS, 1])).public
    await orator.press("Changer d'arme…")
    await orator.fill("Livia", {"weapon": "Pelle"})
    assert "Pelle" in (await orator.press("Frapper", dice=[*HIT, *MISS, 4, 4, 4])).public


async def test_no_player_gives_an_order(stage, ana, orator, brawl):
    assert "Orator" in await refusal(stage, ana.press("Orator…"))


async def test_npcs_on_the_magisters_side_fight_when_the_tour_closes(stage, ana, orator):
    started = await orator.slash("fight start", foes="Viktor fort")
    await order(orator, "Renforts…", {"foes": "Rosa moyen pelle", "side": "0"})
    await order(orator, "Renforts…", {"foes": "Garde faible"})
    await order(orator, "Qui affronte qui…", {"ours": "Rosa", "theirs": "Garde"})
    closed = await ana.press("Frapper", dice=[*HIT, *MISS, 1, 4, 4, 4, *WEAK_MISS, 4, 4, 4])
    assert "Rosa touche Garde" in closed.public and "Garde (3/2)" in card(stage, started)


async def test_reinforcements_are_numbered_after_the_others_and_given_a_foe(stage, orator, brawl):
    await order(orator, "Renforts…", {"foes": "2 Russe faible"})
    assert sorted(name for foes in facing(stage, brawl).values() for name in foes)[:4] == [f"Russe {n}" for n in "1234"]
    assert "déjà dans ce combat" in (await order(orator, "Renforts…", {"foes": "viktor"})).refusal


async def test_several_against_several_is_no_engagement(stage, orator, brawl):
    picks = {"ours": ["Livia", "Marc"], "theirs": ["Russe 1", "Viktor"]}
    assert "plusieurs contre plusieurs" in await refusal(stage, order(orator, "Qui affronte qui…", picks))


async def test_the_orator_changes_a_level_a_weapon_cover_and_a_difficulty(stage, ana, orator, brawl):
    await order(orator, "Niveau ou arme…", {"fighters": "Viktor", "level": "faible", "weapon": "pistolet", "sang": "9"})
    await order(orator, "Couvert ou difficulté…", {"fighters": "Viktor", "cover": "3", "difficulty": "2"})
    assert "Frapper" in buttons(newest(stage)) and "Viktor Blessures 0/9" in card(stage, brawl)
    thrown = await ana.press("Frapper", dice=[*HIT, *WEAK_MISS, 1])
    assert "Se battre/3" in thrown.roll_of("Livia") and "Viser/2" in thrown.roll_of("Viktor")


async def test_the_orator_lifts_the_penalty_for_numbers(stage, ben, orator, brawl):
    await order(orator, "Ignorer le surnombre")
    assert "Se battre/1" in (await ben.press("Frapper", dice=[*HIT, *MISS, 1])).roll_of("Marc")


async def test_the_orator_judges_a_waiting_exchange_again(stage, ben, orator, brawl):
    await ben.press("Frapper", dice=[4, 4, 1, 1, 4, 1, *WEAK_MISS])
    await orator.press("Orator…", newest(stage))
    await orator.fill("Difficulté…", {"team-0": "1"}, dice=[4])
    assert "Marc touche Russe" in reads(newest(stage))


async def test_the_orator_puts_someone_out_and_brings_the_felled_back_with_their_wounds(stage, orator, brawl):
    await orator.slash("damage", weapon="3D", target="Russe 1", dice=[4, 4, 4])
    await order(orator, "Sortir ou ramener…", {"out": "Russe 2", "back": "Russe 1 (3 blessures)"})
    assert facing(stage, brawl)["Marc"] == ["Russe 1"] and "Russe 1 Blessures 3/4" in card(stage, brawl)
    ended = await order(orator, "Sortir ou ramener…", {"out": ["Russe 1 (3 blessures)", "Viktor"]})
    assert "Victoire des Magisters" in ended.public


async def test_every_engagement_is_thrown_at_once_in_one_message(stage, ana, ben, orator, brawl):
    thrown = await order(orator, "Tout lancer", dice=[*MISS, *HIT, *HIT, *MISS, 4])
    assert thrown.public.count("l'emporte") == 2 and "Russe 1 Blessures 1/2" in reads(newest(stage))
    assert "Tour 2" in (await ana.press("Valider", dice=[4, 1, 1, 1, 1])).public


async def test_closing_the_tour_leaves_the_absent_unhurt(stage, ana, ben, orator, brawl):
    assert "Tour 2" in (await order(orator, "Clore le tour")).public
    assert [(await stage.vitals(name)).sang for name in ("Livia", "Marc")] == [6, 6]
