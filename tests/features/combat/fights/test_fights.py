"""A fight from its opening to its end: engagements, tours, and Frapper."""

import asyncio
import time
from copy import deepcopy

import pytest

from ordo_rules.vitals import State
from tests.data.campaigns import bring, exported, newcomer
from tests.features.combat.fighting import HIT, MISS, WEAK_MISS, buttons, card, facing, newest, order, stored_fight
from tests.playing import delete, pinged, refusal
from tests.stage import reads
from tests.standin import EPHEMERAL, walk


@pytest.fixture
async def brawl(ana, ben, orator):
    """Livia faces Viktor, and Marc two thugs."""
    return await orator.slash("fight start", foes="2 Russe faible batte, Viktor fort poignard")


async def test_one_command_opens_a_card_with_everyone_paired_and_pinged(stage, ana, ben, brawl):
    assert facing(stage, brawl) == {"Livia": ["Viktor"], "Marc": ["Russe 1", "Russe 2"]}
    assert pinged(brawl) == {ana.id, ben.id} and len(brawl.messages) == 1
    assert "Sang 6/6" in brawl and "Blessures 0/2" in brawl and "Blessures 0/6" in brawl and "Poignard" in brawl
    assert brawl.labels == ["Frapper", "Orator…", "Autres choix"]


async def test_one_tap_is_the_whole_exchange_and_its_message_carries_the_buttons(stage, ana, ben, brawl):
    struck = await ben.press("Frapper", dice=[*HIT, 4, 1, *WEAK_MISS, 5])
    told = reads(newest(stage))
    assert "Marc l'emporte" in told and "Se battre/2" in told and "Marc touche Russe 2" in told
    assert "Russe 2 Blessures 1/2" in told and "À jouer : Livia" in told and "Frapper" in buttons(newest(stage))
    assert "Russe 2 Blessures 1/2" in card(stage, brawl) and not pinged(struck)
    assert "déjà agi" in await refusal(stage, ben.press("Frapper"))


async def test_a_loss_waits_only_for_a_magister_who_could_turn_it(stage, ana, ben, brawl):
    lost = await ana.press("Frapper", dice=[4, 1, 1, 1, 4, 4, 1, 1])
    assert "Viktor l'emporte (pour l'instant)" in lost.public and (await stage.vitals("Livia")).sang == 6
    assert buttons(newest(stage)) == ["Mains nues 1R", "+1 Obscur", "Valider", "Frapper", "Autres choix"]
    assert "Livia" in await refusal(stage, ben.press("Valider"))
    hit = await ana.press("Valider", dice=[4, 4, 1, 1, 1])
    assert "Viktor touche Livia" in hit.public and hit.public.count("Livia · Sang 6 → 4") == 1
    assert "Sang 4/6" in card(stage, brawl)


async def test_obscur_that_turns_the_result_lands_the_blow_with_no_valider(stage, ana, brawl):
    await ana.press("Frapper", dice=[4, 1, 1, 1, 4, 4, 1, 1])
    assert "Ex æquo" in await ana.press("+1 Obscur")
    won = await ana.press("+1 Obscur", dice=[4])
    assert "Livia touche Viktor" in won.public and "Obscur 5 → 4" in won.public


async def test_someone_with_nothing_left_to_add_is_not_waited_for(stage, orator):
    ana = await stage.player("ana", "Livia", obscur=1, specialities=[])
    await orator.slash("fight start", foes="Viktor fort")
    assert "Sang 6 → 5" in (await ana.press("Frapper", dice=[*MISS, 4, 4, 4, 1, 4])).public


async def test_the_speciality_last_used_is_used_again(stage, ana, orator):
    await orator.slash("fight start", foes="Viktor fort")
    await ana.press("Frapper", dice=[4, 1, 1, 1, 4, 1, 1, 1])
    await ana.press("Mains nues 1R", dice=[4, 1])
    assert "Mains nues 1R" in (await ana.press("Frapper", dice=[4, 4, 4, 1, 1, *MISS, 1])).public


async def test_a_fight_starts_with_the_sheets_weapon_and_its_aptitude(stage, orator):
    ana = await stage.player("ana", "Livia", weapon="Pistolet")
    await orator.slash("fight start", foes="Tireur moyen pistolet", cover=2)
    shot = await ana.press("Frapper", dice=[4, 4, 4, 1, 1, 1, *HIT])
    assert "Viser/2" in shot.roll_of("Livia") and "Viser/1" in shot.roll_of("Tireur") and "4D 2R" in shot


async def test_the_last_blow_of_a_tour_opens_the_next_and_spreads_whoever_is_free(stage, ana, ben, orator):
    started = await orator.slash("fight start", foes="3 Russe faible")
    assert facing(stage, started) == {"Livia": ["Russe 1", "Russe 3"], "Marc": ["Russe 2"]}
    await ben.fill("Changer d'arme…", {"weapon": "Machette"})
    assert "Hors de combat" in await ben.press("Frapper", dice=[*HIT, *WEAK_MISS, *HIT])
    opened = await ana.press("Frapper", dice=[*HIT, *MISS, 1])
    assert "Tour 2" in reads(newest(stage)) and pinged(opened) == {ben.id}
    assert facing(stage, started) == {"Livia": ["Russe 3"], "Marc": ["Russe 1"]}
    carrying = [each for each in stage.dc.messages.values() if "Frapper" in buttons(each)]
    assert [each["id"] for each in carrying] == [started.message["id"], newest(stage)["id"]]


async def test_allies_throw_together_once_each_has_pressed(stage, ana, ben, orator):
    started = await orator.slash("fight start", foes="Viktor fort")
    assert len((await ana.press("Frapper")).messages) == 1 and "attend un allié" in card(stage, started)
    assert "attendent un allié" in await refusal(stage, ana.press("Frapper"))
    thrown = await ben.press("Frapper", dice=[4, 1, 1, 1, *HIT, 4, 4, 1, 1, 4])
    assert "Marc l'emporte" in thrown and "Se battre/2" in thrown.roll_of("Viktor")


async def test_whoever_has_pressed_goes_on_without_an_absent_ally(stage, ana, ben, orator):
    await orator.slash("fight start", foes="Viktor fort")
    await ana.press("Frapper")
    assert "Frapper" in await refusal(stage, ben.press("Continuer sans attendre"))
    alone = await ana.press("Continuer sans attendre", dice=[*HIT, *MISS, 1])
    assert "Livia contre Viktor" in alone and "Se battre/1" in alone.roll_of("Viktor") and "Tour 2" in alone


async def test_a_lone_npc_hits_the_lowest_margin_and_several_validate_in_turn(stage, ana, ben, orator):
    await orator.slash("fight start", foes="Viktor fort")
    await ana.press("Frapper")
    thrown = await ben.press("Frapper", dice=[4, 4, 1, 1, 4, 1, 1, 1, *HIT])
    assert pinged(thrown) == {ana.id}
    assert "+1 Obscur" in (await ana.press("Mes dés")).labels
    await ben.press("Valider", newest(stage))
    assert "Viktor touche Marc" in (await ana.press("Valider", newest(stage), dice=[4])).public


async def test_the_fight_closes_when_a_side_is_out_and_undo_reopens_it(stage, ana, orator):
    started = await orator.slash("fight start", foes="Russe faible")
    await ana.fill("Changer d'arme…", {"weapon": "Machette"})
    ended = await ana.press("Frapper", dice=[*HIT, *WEAK_MISS, *HIT])
    assert "Victoire des Magisters" in ended.public and "Hors de combat : Russe" in card(stage, started)
    assert not buttons(newest(stage)) and "Aucun combat" in await refusal(stage, ana.slash("fight show"))
    await orator.slash("undo")
    assert "Blessures 0/2" in card(stage, started)
    assert "Livia l'emporte" in await ana.press("Frapper", dice=[*HIT, *WEAK_MISS, *MISS, 1])


async def test_ending_it_lets_thrown_dice_stand_and_says_who_was_hurt(stage, ana, ben, orator, brawl):
    await ben.press("Frapper", dice=[*HIT, *MISS, 4])
    await ana.press("Frapper", dice=[*MISS, *HIT])
    assert "Orator" in await refusal(stage, ana.slash("fight end"))
    ended = await orator.slash("fight end", dice=[4, 4, 4, 1, 1])
    assert "Livia · Sang 3/6, contre 6 au départ" in ended.public and "Russe 1 (1 blessure)" in ended.public
    assert not [each for each in stage.dc.messages.values() if {"Frapper", "Valider"} & set(buttons(each))]


async def test_surprised_foes_do_not_riposte_in_the_first_tour(stage, ana, orator):
    await orator.slash("fight start", foes="3 Russe moyen", surprise="foes")
    first = await ana.press("Frapper", dice=[4, 1, 1, 1, 4])
    assert "Se battre/1" in first.roll_of("Livia") and first.public.count("ne riposte pas") == 3
    assert "Se battre/3" in await ana.press("Frapper", dice=[*HIT, *[1] * 9, 1])


async def test_surprised_magisters_take_the_first_tours_blows(stage, ana, ben, orator):
    ambush = await orator.slash("fight start", foes="2 Russe faible", surprise="magisters", dice=[4, 1, *WEAK_MISS, 4])
    assert "Livia · Sang 6 → 5" in ambush.public and "Tour 2" in reads(newest(stage))
    assert (await stage.vitals("Marc")).sang == 6 and "Frapper" in buttons(newest(stage))


async def test_a_tour_is_one_attempt_of_an_agony_and_the_unconscious_are_left_alone(stage, ben, orator):
    ana = await stage.player("ana", "Livia", sang=1, specialities=[], obscur=1)
    started = await orator.slash("fight start", foes="2 Russe moyen")
    fell = await ana.press("Frapper", dice=[*MISS, 4, 1, 1, 4, 2])
    assert "Livia agonise" in fell.public and "Frapper" in buttons(newest(stage))
    agony = next(each for each in fell.messages if "tentatives restantes" in reads(each))
    assert "au tour suivant" in reads(agony) and "En attente" not in reads(agony) and not buttons(agony)
    await ben.press("Frapper", dice=[*HIT, 1, 1, 1, 1])
    assert "En attente : Livia" in reads(agony) and buttons(agony) == ["Endurer/4", "Ma feuille"]
    assert facing(stage, started)["Marc"] == ["Russe 1", "Russe 2"] and "À jouer : Livia, Marc" in card(stage, started)
    await ana.press("Endurer/4", newest(stage), dice=[1, 1, 1])
    assert (await stage.vitals("Livia")).agony == 1
    await ben.press("Frapper", dice=[*HIT, *[1] * 6, 1])
    died = await order(orator, "Clore le tour", dice=[1, 1, 1])
    assert (await stage.vitals("Livia")).dead and "Livia succombe" in died.public
    assert "À jouer : Marc" in reads(newest(stage))


async def test_the_fallen_are_struck_only_on_order_and_a_killing_blow_waits(stage, ana, ben, orator, brawl):
    await ana.slash("sang wound", amount=6, dice=[3])
    blow = await order(orator, "Frapper à terre…", {"attacker": "Viktor", "victim": "Livia"}, dice=[*HIT, *HIT])
    assert pinged(blow) == {ana.id} and (await stage.vitals("Livia")).state is State.AGONY
    assert "Livia succombe" in (await ana.press("Appliquer (blessure mortelle)")).public


async def test_a_fight_closes_when_its_last_magister_faints(stage, ana, orator):
    await orator.slash("fight start", foes="Russe faible")
    await ana.slash("obscur spend", amount=6)
    fainted = await ana.press("Confirmer")
    assert all(each in fainted.public for each in ("restent maîtres", "Livia perd connaissance", "Obscur 6 → 0"))


async def test_a_fight_whose_magisters_fell_in_another_channel_still_has_a_button(stage, ana, orator):
    started = await orator.slash("fight start", foes="Russe faible")
    await ana.at(stage.dc.channel()).slash("sang wound", amount=6)
    assert "À l'agonie" in card(stage, started)
    assert "restent maîtres" in (await ana.press("Terminer le combat")).public


async def test_a_fight_goes_on_without_a_player_who_erased_their_data(stage, ana, ben, brawl):
    await ana.press("Frapper", dice=[*MISS, *HIT])
    await ana.slash("privacy erase")
    await ana.press("Confirmer")
    assert "Livia" not in await ben.slash("fight show")
    assert "Tour 2" in (await ben.press("Frapper", dice=[*HIT, *MISS, 1])).public


async def test_a_fight_moves_with_its_loge_and_its_result_is_in_the_story(stage, ana, ben, orator, brawl):
    await ben.press("Frapper", dice=[*HIT, *MISS, 4])
    nina = newcomer(stage)
    await bring(nina, await exported(orator))
    board = await nina.slash("loge show")
    (option,) = next(each for each in walk(board.message) if each.get("options"))["options"]
    assert "Russe 1 Blessures 1/2" in await nina.press(option["label"].replace("\u00a0", " "))
    await order(nina, "Terminer le combat")
    story = await nina.slash("journal show", only="story")
    assert "Combat contre Russe × 2, Viktor" in story and "Se battre" not in story


async def test_a_tour_does_not_wait_for_a_deleted_magister(stage, ana, ben, orator, brawl):
    await ana.press("Frapper", dice=[*MISS, *HIT])
    await ben.press("Frapper", dice=[*HIT, *MISS, 1])
    await delete(orator, "livia")
    assert "Tour 2" in reads(newest(stage))
    assert facing(stage, brawl)["Marc"] == ["Russe 1", "Russe 2", "Viktor"]


async def test_an_exchange_that_has_gone_up_the_channel_is_reached_from_the_newest_message(stage, ana, ben, brawl):
    await ana.press("Frapper", dice=[*MISS, *HIT])
    await ben.press("Frapper", dice=[*HIT, *MISS, 1])
    assert "À jouer : Livia · Échange n° " in reads(newest(stage))
    assert "Valider" in (own := await ana.press("Mes dés", newest(stage))).labels and not own.public
    assert "Tour 2" in (await ana.press("Valider", own.message, dice=[1] * 5)).public


async def test_four_players_pressing_at_once_each_throw_once(stage, ana, ben, orator):
    players = [ana, ben, await stage.player("eve", "Nora"), await stage.player("dan", "Paul")]
    started = await orator.slash("fight start", foes="6 Russe faible batte, Viktor fort poignard")
    drawn = deepcopy(started.message)
    await asyncio.gather(*(each.press("Frapper", drawn) for each in players * 2))
    told = [reads(each) for each in stage.dc.messages.values() if not each["flags"] & EPHEMERAL]
    for name in ("Livia", "Marc", "Nora", "Paul"):
        assert sum(f"Tour 1 · {name} contre" in each for each in told) == 1


async def test_a_fight_goes_on_after_weeks_restarts_and_the_loss_of_every_message(
    stage, ana, ben, orator, brawl, monkeypatch
):
    await ana.press("Frapper", dice=[*MISS, *HIT])
    clock = time.time
    monkeypatch.setattr(time, "time", lambda: clock() + 21 * 24 * 3600)
    await orator.slash("session start")
    await stage.restart()
    stage.dc.messages.clear()
    assert "Livia · Échange n° " in await ben.slash("fight show")
    await ben.press("Frapper", dice=[*HIT, *MISS, 1])
    await ana.press("Mes dés")
    assert "Tour 2" in (await ana.press("Valider", dice=[4, 1, 1, 1, 1])).public
    assert (await stage.vitals("Livia")).sang == 5


async def test_undoing_an_exchange_gives_the_tour_back(stage, ana, ben, orator, brawl):
    await ben.press("Frapper", dice=[*HIT, *MISS, 4])
    before = await stored_fight(stage)
    await ana.press("Frapper", dice=[*HIT, *MISS, 4])
    await orator.slash("undo")
    assert await stored_fight(stage) == before and "À jouer : Livia" in card(stage, brawl)
    assert "Viktor Blessures 1/6" in await ana.press("Frapper", dice=[*HIT, *MISS, 4])


async def test_each_channel_or_thread_has_its_own_fight(stage, ana, orator, brawl):
    assert "déjà ouvert" in await refusal(stage, orator.slash("fight start", foes="Garde moyen"))
    thread = stage.dc.thread(stage.dc.home.channel)
    assert "Garde" in await orator.at(thread).slash("fight start", foes="Garde moyen", who="Livia")
    assert "Marc Sang" not in (shown := await ana.at(thread).slash("fight show")) and "Garde" in shown
    assert "Viktor" in await ana.slash("fight show")


async def test_with_no_foes_a_form_asks_and_keeps_the_other_options(stage, ana, ben, orator):
    form = await orator.slash("fight start", who="marc", cover=3)
    started = await orator.submit(form, {"foes": "2 Garde moyen\nChien faible griffes"})
    assert facing(stage, started) == {"Marc": ["Garde 1", "Garde 2", "Chien"]} and "couvert 3" in started


async def test_by_default_no_sheet_of_an_orators_and_nobody_unconscious_fights(stage, ana, orator):
    await stage.player("ben", "Marc", obscur=0)
    await orator.slash("character create", random=True, name="Nora")
    await orator.press("Terminer")
    assert list(facing(stage, await orator.slash("fight start", foes="Garde moyen"))) == ["Livia"]


@pytest.mark.parametrize(
    ("foes", "names", "words"),
    [
        ("Homme fort fort; 2x Chien weak claws", ["Homme fort", "Chien 1", "Chien 2"], "Griffes"),
        ("2 moyen", ["PNJ 1", "PNJ 2"], "Poing"),
        ("Viktor fort 3D 1R, Viktor faible", ["Viktor 1", "Viktor 2"], "3D 1R"),
        ("2 Russe faible, 1 Russe fort pistolet mitrailleur", ["Russe 1", "Russe 2", "Russe 3"], "mitrailleur"),
        ("Livia faible", ["Livia 2"], "0/2"),
    ],
)
async def test_foes_are_read_as_typed_and_no_two_share_a_name(stage, ana, orator, foes, names, words):
    started = await orator.slash("fight start", foes=foes)
    assert facing(stage, started) == {"Livia": names} and words in started


@pytest.mark.parametrize(
    ("foes", "words"),
    [
        (",", "Je ne comprends pas"),
        ("20 Russe faible, 5 Garde moyen", "24 PNJ"),
    ],
)
async def test_what_is_not_understood_is_refused_by_name(stage, ana, orator, foes, words):
    assert words in await refusal(stage, orator.slash("fight start", foes=foes))


async def test_only_an_orator_opens_a_fight_and_it_takes_magisters(stage, orator):
    assert "Aucun Magister" in await refusal(stage, orator.slash("fight start", foes="Garde moyen"))
    players = [await stage.player(f"p{number}", f"Magister {number}") for number in range(13)]
    assert "Orator" in await refusal(stage, players[0].slash("fight start", foes="Garde moyen"))
    assert "12 Magisters" in await refusal(stage, orator.slash("fight start", foes="Garde moyen"))


@pytest.mark.parametrize("sign", ["x", "*", "🐉"])
async def test_the_largest_fight_fits_one_message_at_every_step(stage, orator, sign):
    for number in range(12):
        await stage.player(f"p{number}", f"M{sign * 56} {number:02}")
    foes = ", ".join(f"N{sign * 40} {number:02} faible hache" for number in range(24))
    started = await orator.slash("fight start", foes=foes, cover=2)
    assert len(started.messages) == 1 and started.text.count("Blessures") == 24 and started.text.count("Sang") == 12
    thrown = await order(orator, "Tout lancer")
    assert "Valider" in thrown.labels and sum("Tour 1" in reads(each) for each in thrown.messages) == 1
    await order(orator, "Clore le tour")
    assert "Combat terminé" in await orator.slash("fight end")
