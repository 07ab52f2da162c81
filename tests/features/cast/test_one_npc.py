"""One name is one NPC, whatever the command that names him."""

import pytest

from tests.features.combat.fighting import HIT, MISS, buttons, card, order
from tests.playing import refusal
from tests.stage import reads, sheet_file
from tests.standin import APP_ID


@pytest.fixture
async def viktor(orator):
    await orator.slash("cast add", name="Viktor", level="fort", weapon="poignard", note="Ment")


@pytest.fixture
async def feldman(orator):
    await orator.slash("cast add", name="Isaac Feldman", level="faible", weapon="matraque")


async def cast(orator):
    return await orator.suggestions("cast edit", "name", "")


async def reinforce(orator, foes):
    await orator.press("Orator…")
    return await orator.fill("Renforts…", {"foes": foes})


async def answer(ana, orator, **fields):
    await ana.slash("confront", opponent=orator, aptitude="se battre")
    return await orator.fill("Riposter", fields)


@pytest.mark.parametrize("again", ["Boris fort poignard", "boris fort", "Boris"])
async def test_he_comes_back_with_his_wounds_and_his_weapon(stage, ana, orator, again):
    await orator.slash("fight start", foes="Boris fort poignard")
    await orator.slash("sang wound", amount=3, character="Boris")
    await orator.slash("fight end")
    assert "Boris · 3 blessures · Fort" in (await orator.slash("npc", level="fort", name="Boris")).public
    await stage.restart()
    started = (await orator.slash("fight start", foes=again)).public
    assert "Boris Blessures 3/6" in started
    assert "Poignard" in started
    assert await cast(orator) == ["Boris"]


async def test_a_level_holds_for_a_scene_and_a_weapon_until_the_next(ana, orator, viktor):
    assert "Viktor Blessures 0/4" in await orator.slash("fight start", foes="viktor moyen pistolet")
    await orator.slash("fight end")
    assert "Fort (4D) Pistolet" in await orator.slash("cast edit", name="viktor")
    await orator.slash("undo")
    await orator.slash("undo")
    assert "Fort (4D) Poignard" in await orator.slash("cast edit", name="viktor")


async def test_one_word_of_his_name_finds_him(ana, orator, feldman):
    assert "Isaac Feldman · Faible" in (await orator.slash("npc", level="Feldman")).public
    assert "Isaac Feldman" in (await answer(ana, orator, name="Feldman")).public
    assert await cast(orator) == ["Isaac Feldman"]


async def test_he_does_not_take_the_figures_of_those_whom_he_replaces(ana, orator, feldman):
    await orator.slash("npc", level="fort", name="Garde", weapon="pistolet", against="Livia")
    await orator.press("Orator…")
    replaced = await orator.fill("PNJ…", {"name": "Feldman"})
    assert "Isaac Feldman · Faible" in ana.sees(), replaced
    assert "Faible (2D) Matraque" in await orator.slash("cast edit", name="Feldman")


@pytest.mark.parametrize("typed", ["Feldman", "Isaac Feldmann", "Vieil Isaac Feldman", "Feldmann"])
async def test_a_name_close_to_an_old_one_is_neither_merged_nor_split_unasked(ana, orator, feldman, typed):
    asked = await orator.slash("npc", level="fort", name=typed)
    assert asked.refusal
    assert asked.labels == ["Isaac Feldman", f"Nouveau PNJ : {typed}", "Annuler"]
    assert "Isaac Feldman · Fort" in (await orator.press("Isaac Feldman")).public
    assert await cast(orator) == ["Isaac Feldman"]
    await orator.slash("npc", level="fort", name=typed)
    assert f"{typed} · Fort" in (await orator.press(f"Nouveau PNJ : {typed}")).public
    assert (await orator.slash("npc", level="fort", name=typed)).public, "asked twice"


async def test_a_foe_who_bears_a_part_of_an_old_name_is_asked_about_too(ana, orator):
    await orator.slash("cast add", name="Garde du corps", level="fort")
    assert "Garde du corps" in (await orator.slash("fight start", foes="Garde moyen")).labels
    assert "Garde Blessures 0/4" in (await orator.press("Nouveau PNJ : Garde")).public


async def test_a_name_that_only_shares_a_word_is_a_new_one(ana, orator, feldman):
    assert "Isaac Stern" in (await orator.slash("npc", level="fort", name="Isaac Stern")).public
    assert (await orator.slash("npc", level="Isaac")).labels == ["Isaac Feldman", "Isaac Stern", "Annuler"]
    assert (await orator.slash("fight start", foes="Garde faible, Garde du corps fort")).public


async def test_a_secret_roll_stays_secret_through_its_question(ana, orator, feldman):
    await orator.slash("npc", level="fort", name="Feldman", secret=True)
    assert "Isaac Feldman" in (await orator.press("Isaac Feldman")).refusal
    await ana.slash("cast list")
    await ana.slash("journal show")
    assert "Feldman" not in ana.sees()
    await orator.press("Révéler")
    assert "Isaac Feldman" in await ana.slash("cast list")


@pytest.mark.parametrize("typed", ["Russe", "les russes"])
async def test_a_group_s_name_asks_which_or_all_and_spares_the_model(stage, ana, orator, typed):
    await orator.slash("cast add", name="Russe", level="faible")
    started = await orator.slash("fight start", foes="3 Russe")
    asked = await orator.slash("damage", weapon="2D", target=typed)
    assert asked.labels == ["Tous (3)", "Russe 1", "Russe 2", "Russe 3", "Annuler"]
    await orator.press("Russe 2", dice=[4, 4])
    await orator.slash("damage", weapon="1D", target=typed)
    hit = await orator.press("Tous (2)", dice=[4, 4])
    assert "Russe 1 Blessures 1/2" in hit, started
    assert "Russe 3 Blessures 1/2" in hit
    assert "Blessures 0/2" in await orator.slash("cast edit", name="Russe")


async def test_a_model_takes_no_wounds_outside_a_fight_either_until_he_appears_himself(stage, ana, orator):
    await orator.slash("cast add", name="Russe", level="faible")
    await orator.slash("npc", level="Russe", count=3, against="Livia")
    assert "modèle" in await refusal(stage, orator.slash("damage", weapon="grenades", target="Russe"))
    assert "Russe modèle de groupe" in await orator.slash("cast list")
    await orator.slash("npc", level="Russe")
    assert (await orator.slash("sang wound", amount=1, character="Russe")).public


async def test_a_group_is_reached_from_another_channel(stage, ana, orator):
    await orator.slash("cast add", name="Russe", level="moyen")
    started = await orator.slash("fight start", foes="2 Russe")
    backstage = orator.at(stage.dc.channel(only=[orator.user, APP_ID]))
    await backstage.slash("sang wound", amount=1, character="Russe")
    await backstage.press("Russe 2")
    assert "Russe 2 Blessures 1/4" in card(stage, started)
    assert "Blessures 0/4" in await orator.slash("cast edit", name="Russe")


async def test_one_of_a_group_rolls_under_his_name_and_stays_out_of_the_cast(ana, orator):
    await orator.slash("fight start", foes="2 Russe faible")
    await orator.slash("sang wound", amount=1, character="Russe 2")
    assert "Russe 2 · 1 blessure · Faible" in (await orator.slash("npc", level="Russe 2")).public
    assert "Russe 3" in (await reinforce(orator, "Russe faible")).public
    assert await cast(orator) == []


@pytest.mark.parametrize(
    ("label", "shown"),
    [
        ("Le ramener blessé", "Viktor Blessures 6/7"),
        ("Le ramener guéri", "Viktor Blessures 0/6"),
        ("Autre Viktor", "Viktor 2 Blessures 0/6"),
    ],
)
@pytest.mark.parametrize("reinforcing", [False, True])
async def test_one_tap_brings_back_one_who_is_out_or_makes_another(ana, orator, viktor, label, shown, reinforcing):
    if reinforcing:
        await orator.slash("fight start", foes="Viktor, Igor fort")
    await orator.slash("sang wound", amount=6, character="Viktor")
    asked = await (reinforce(orator, "Viktor") if reinforcing else orator.slash("fight start", foes="Viktor"))
    assert "hors de combat" in asked.refusal
    assert shown in (await orator.press(label)).public
    assert ("Hors de combat" in await orator.slash("cast edit", name="Viktor")) == (label == "Autre Viktor")


async def test_a_challenge_shows_that_its_npc_has_fallen_meanwhile(ana, orator, viktor):
    challenge = (await orator.slash("npc", level="Viktor", against="Livia")).message
    await orator.slash("sang wound", amount=6, character="Viktor")
    assert "Viktor · hors de combat" in reads(challenge)
    await orator.slash("undo")
    assert "hors de combat" not in reads(challenge)


async def test_one_who_outlasted_his_sang_in_a_fight_can_be_recalled(ana, orator, viktor):
    await orator.slash("fight start", foes="Viktor")
    await orator.press("Orator…")
    await orator.fill("Niveau ou arme…", {"fighters": ["Viktor"], "sang": "12"})
    assert "hors de combat" not in await orator.slash("sang wound", amount=8, character="Viktor")
    await orator.slash("fight end")
    await orator.slash("npc", level="Viktor", against="Livia")
    await orator.press("Le ramener blessé")
    assert "Viktor Blessures 9/9" in await ana.press("Riposter", dice=[*MISS, *HIT, 4])


async def test_a_reinforcement_beside_his_namesake_is_one_tap_away(ana, orator):
    await orator.slash("fight start", foes="Tireur moyen pistolet")
    assert (await reinforce(orator, "Tireur")).labels == ["Autre Tireur", "Annuler"]
    assert "Tireur 2 Blessures 0/4" in (await orator.press("Autre Tireur")).public


@pytest.mark.parametrize(("foes", "name"), [("Boris fort poignard", "Boris"), ("2 Russe fort poignard", "Russe 2")])
async def test_cast_add_follows_into_the_fight_and_keeps_the_rest(stage, ana, orator, foes, name):
    started = await orator.slash("fight start", foes=foes)
    await orator.slash("sang wound", amount=1, character=name)
    assert "Moyen (3D) Poignard Blessures 1/9" in await orator.slash("cast add", name=name, level="moyen", sang=9)
    assert f"{name} Blessures 1/9" in card(stage, started)
    await orator.slash("damage", weapon="1D", target=name, dice=[4])
    assert "Blessures 2/9" in await orator.slash("cast list")


async def test_cast_add_asks_before_it_writes_over_what_was_prepared(orator, viktor):
    assert "déjà dans la distribution" in (await orator.slash("cast add", name="VIKTOR", level="faible")).refusal
    sheet = await orator.press("Confirmer")
    assert "Faible (2D) Poignard" in sheet
    assert "Ment" in sheet


async def test_wounds_and_healing_by_hand_reach_the_fight_and_can_be_undone(stage, ana, orator, viktor):
    started = await orator.slash("fight start", foes="Viktor, Igor faible")
    assert "Viktor subit 3 blessures" in (await orator.slash("sang wound", amount=3, character="Viktor")).public
    assert "1 blessure en tout" in (await orator.slash("sang heal", amount=2, character="Viktor")).public
    await orator.slash("undo")
    assert "Viktor Blessures 3/6" in card(stage, started)
    assert "aucune blessure" in await refusal(stage, orator.slash("sang heal", amount=1, character="Igor"))
    assert "Combat terminé" in (await orator.slash("sang wound", amount=3, character="Viktor et Igor")).public


async def test_what_befalls_an_npc_offstage_stays_between_orators(ana, orator, viktor):
    assert "Viktor subit 2" in (await orator.slash("sang wound", amount=2, character="Viktor")).refusal
    assert "Viktor" not in (await orator.slash("undo")).public
    for path, options in (
        ("sang wound", {"amount": 1, "character": "Vikto"}),
        ("hazard asphyxia", {"character": "Victor"}),
        ("odds", {"aptitude": "viser", "against": "Victor"}),
        ("journal show", {}),
    ):
        assert "Viktor" not in [*(told := await ana.slash(path, **options)).labels, *told.text.split()]
    assert await ana.suggestions("odds", "against", "vikt") == []


async def test_only_an_orator_hurts_an_npc_by_hand(stage, ana, orator, viktor):
    await orator.slash("npc", level="Viktor")
    assert "Orator" in await refusal(stage, ana.slash("sang wound", amount=1, character="Viktor"))
    assert "Orator" in await refusal(stage, ana.slash("hazard fire", size="torche", character="Viktor"))


async def test_an_npc_burns_until_he_falls(stage, ana, orator, viktor):
    await orator.slash("hazard fire", size="torche", character="Viktor")
    burnt = await orator.press("Confirmer", dice=[4])
    assert "Viktor Blessures 1/6" in burnt.public
    assert "Orator" in await refusal(stage, ana.press("10 s de plus"))
    await orator.slash("sang wound", amount=4, character="Viktor")
    last = await orator.press("10 s de plus", dice=[4])
    assert "Hors de combat" in last.public
    assert not last.labels


async def test_an_npc_saves_with_the_dice_of_his_level(stage, ana, orator, viktor):
    await orator.slash("hazard fall", metres="6", character="Viktor")
    await orator.press("Confirmer", dice=[5, 5, 5, 5])
    assert "Blessures 0/6" in await orator.slash("cast list")
    fallen = await orator.slash("hazard fall", metres="6", character="Viktor", dice=[1, 1, 1, 1, 4])
    assert "Viktor Blessures" in fallen.public
    assert "Obscur" in await refusal(stage, orator.slash("hazard fall", metres="6", character="Viktor", obscur=1))


async def test_odds_against_an_npc_tell_a_player_no_level_that_the_table_has_not_on_screen(ana, orator, viktor):
    exact = (await ana.slash("odds", aptitude="viser", against="fort")).text.splitlines()[1]
    assert exact in await orator.slash("odds", aptitude="viser", against="Viktor", character="Livia")
    await orator.slash("damage", weapon="1D", target="Viktor")
    await orator.press("Confirmer", dice=[1])
    vague = await ana.slash("odds", aptitude="viser", against="Viktor")
    assert "Face à 2D" in vague
    assert "Fort" not in vague
    await orator.slash("fight start", foes="Viktor")
    assert exact in await ana.slash("odds", aptitude="viser", against="Viktor")


async def test_a_manager_who_plays_reads_none_of_the_cast_s_secrets(stage, orator, viktor):
    manager = stage.member("max", admin=True)
    await manager.slash("character import", file=sheet_file("Nour"))
    for path, options in (("cast list", {}), ("cast edit", {"name": "Vik"}), ("npc", {"level": "Victor"})):
        assert "Viktor" not in repr(await manager.slash(path, **options))
    assert await manager.suggestions("npc", "level", "vik") == []


@pytest.mark.parametrize("met", [False, True], ids=["offstage", "met-in-an-aside"])
@pytest.mark.parametrize(
    ("path", "options"),
    [
        ("fight start", {"foes": "Garde"}),
        ("npc", {"level": "Garde"}),
        ("npc", {"level": "Garde", "against": "Livia"}),
        ("damage", {"weapon": "poing", "target": "Garde"}),
        ("hazard fire", {"size": "torche", "character": "Garde"}),
    ],
)
async def test_a_part_of_a_name_that_the_table_does_not_know_publishes_no_more(stage, ana, orator, path, options, met):
    name = "Faux Garde" if met else "Garde du Faux Prophète"
    await orator.slash("cast add", name=name, level="fort")
    if met:
        await orator.at(stage.dc.channel(only=[orator.user, APP_ID])).slash("npc", level=name)
    assert (await orator.slash(path, **options)).refusal
    assert "Faux" not in ana.sees()
    if path == "fight start":
        await orator.press(f"{name} · Fort (4D)")
    assert name in (await orator.press("Confirmer" if path == "fight start" else name)).public
    assert name in (await orator.slash("npc", level="Garde")).public


async def test_nor_does_it_in_the_answer_to_a_challenge(ana, orator):
    await orator.slash("cast add", name="Garde du Faux Prophète", level="fort")
    assert "Nouveau PNJ : Garde" in (await answer(ana, orator, name="Garde")).labels
    assert "Faux" not in ana.sees()


async def test_one_of_a_group_has_the_same_wounds_in_a_confrontation_beside_his_fight(stage, ana, orator):
    started = await orator.slash("fight start", foes="2 Russe fort")
    await ana.slash("confront", opponent=orator, aptitude="se battre")
    await orator.fill("Riposter", {"name": "Russe 2"}, dice=[*HIT, *MISS, 4])
    assert "Russe 2 Blessures 1/6" in card(stage, started)
    await orator.slash("npc", level="Russe 2", against="Livia")
    await orator.slash("sang wound", amount=5, character="Russe 2")
    assert "Russe 2 · ne riposte pas" in await ana.press("Riposter")


async def test_a_nameless_attacker_is_not_the_nameless_foe_of_the_fight(stage, ana, orator):
    started = await orator.slash("fight start", foes="fort")
    await orator.slash("npc", level="fort", against="Livia")
    assert "PNJ 2 Blessures 1/6" in await ana.press("Riposter", dice=[*MISS, *HIT, 4])
    assert "PNJ Blessures 0/6" in card(stage, started)


async def test_a_fire_follows_one_whose_name_is_corrected(ana, orator):
    await orator.slash("fight start", foes="Borsi fort")
    await orator.slash("hazard fire", size="torche", character="Borsi", dice=[1])
    await order(orator, "Corriger un nom…", {"fighters": ["Borsi"], "name": "Boris"})
    assert "Boris Blessures 1/6" in await orator.press("10 s de plus", dice=[4])


async def test_a_fire_does_not_pass_to_a_namesake_in_the_next_fight(stage, ana, orator):
    await orator.slash("fight start", foes="2 Russe fort")
    burning = (await orator.slash("hazard fire", size="torche", character="Russe 2", dice=[1])).messages[0]
    await orator.slash("fight end")
    await orator.slash("fight start", foes="2 Russe fort")
    before = await stage.stored()
    await orator.press_stale("10 s de plus")
    assert await stage.stored() == before
    assert "10 s de plus" not in buttons(burning)


async def test_no_npc_is_renamed_to_a_level(ana, orator):
    await orator.slash("fight start", foes="Borsi fort")
    assert "un niveau" in (await order(orator, "Corriger un nom…", {"fighters": ["Borsi"], "name": "Fort"})).refusal


async def test_a_lower_level_does_not_fell_him_by_itself(ana, orator, viktor):
    await orator.slash("sang wound", amount=3, character="Viktor")
    assert "Viktor · 3 blessures · Faible" in (await orator.slash("npc", level="faible", name="Viktor")).public
    assert "Viktor Blessures 3/4" in (await orator.slash("fight start", foes="Viktor faible")).public
    assert "Blessures 3/6" in await orator.slash("cast list")
