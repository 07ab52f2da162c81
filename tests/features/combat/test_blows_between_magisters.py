"""The blow that follows the last Valider, and what is chosen for it beside the hidden dice."""

from copy import deepcopy

import pytest

from ordo_rules.vitals import State
from tests.playing import duel, kill, refusal, settle
from tests.stage import reads, sheet_file
from tests.standin import labels
from tests.standin.wire import APP_ID

from .fighting import buttons, newest, order

WIN = [4, 4, 4, 1, 4, 1, 1, 1]
TIE = [4, 4, 1, 1, 4, 4, 1, 1]


async def sang(stage):
    return [(await stage.vitals(name)).sang for name in ("Livia", "Marc")]


async def at_her_dice(ana, ben, dice=WIN):
    await ana.slash("confront", opponent=ben, aptitude="se-battre", weapon="3D")
    await ben.press("Riposter", dice=dice)
    return await ana.press("Mes dés")


async def test_the_wound_follows_the_second_valider_and_each_gauge_is_told_once(stage, ana, ben):
    await at_her_dice(ana, ben)
    await ben.press("+1 Obscur")
    await ben.press("Valider")
    blow = await ana.press("Valider", dice=[4, 5, 1])
    assert await sang(stage) == [6, 4] and not {"Dégâts", "Appliquer"} & set(blow.labels)
    assert blow.public.count("Sang 6 → 4") == blow.public.count("Obscur 6 → 5") == 1


@pytest.mark.parametrize(("left", "waits"), [(4, False), (3, True), (2, True)])
async def test_only_a_blow_that_would_leave_no_sang_waits_for_appliquer(stage, ana, ben, left, waits):
    await ben.slash("sang wound", amount=6 - left)
    blow = await duel(ana, ben, WIN, weapon="3D", damage=[4, 4, 4])
    assert await sang(stage) == [6, left if waits else 1] and ("Appliquer" in blow.labels) is waits
    if waits:
        assert "En attente : Marc" in blow and "Marc" in await refusal(stage, ana.press("Appliquer"))
        await ben.press("Appliquer")
        assert (await stage.vitals("Marc")).state is State.AGONY


async def test_a_blow_that_would_kill_waits_and_says_so(stage, ana, ben):
    await ben.slash("sang wound", amount=6, dice=[3])
    await ana.slash("confront", opponent=ben, aptitude="se-battre", dice=[4, 1, 1, 1])
    assert "Appliquer (blessure mortelle)" in (await ana.press("Valider", dice=[4])).labels
    assert not (await stage.vitals("Marc")).dead


async def test_the_choices_are_seen_by_nobody_else_and_outlive_a_restart(stage, ben, orator):
    ana = await stage.player("ana", "Livia", aptitudes={"forcer": 5})
    assert "Si vous touchez" in await at_her_dice(ana, ben)
    seen = ben.sees()
    await ana.fill("Autre arme…", {"weapon": "Brique"})
    assert "Brique, à pleine force · 3D 2R" in await ana.press("Pleine force")
    assert ben.sees() == seen
    assert "Brique" not in await orator.slash("journal show")
    await stage.restart()
    assert "Brique, à pleine force" in (await settle(ana, ben, damage=[4, 1, 1, 4, 4])).public
    assert await sang(stage) == [6, 3]


async def test_sans_degats_holds_for_the_next_exchange_until_it_is_taken_back(stage, ana, ben):
    await at_her_dice(ana, ben)
    assert "Si vous touchez : sans dégâts" in await ana.press("Sans dégâts")
    assert "Livia renonce aux dégâts" in (await settle(ana, ben)).public and await sang(stage) == [6, 6]
    await ana.press("Nouvel échange")
    await ben.press("Riposter", dice=WIN)
    assert "sans dégâts" in await ana.press("Mes dés")
    await ana.press("Coup ordinaire")
    await settle(ana, ben, damage=[4, 1, 1])
    assert await sang(stage) == [6, 5]


async def test_the_losers_choice_spares_nobody_and_none_is_made_after_valider(stage, ana, ben):
    hers = deepcopy((await at_her_dice(ana, ben)).message)
    await ana.press("Valider")
    await ana.press("Sans dégâts", hers)
    await ben.press("Sans dégâts")
    assert "renonce" not in await ben.press("Valider", dice=[4, 1, 1]) and await sang(stage) == [6, 5]


async def test_departager_deals_the_blow_that_was_chosen(stage, ana, ben):
    await at_her_dice(ana, ben, TIE)
    await ana.fill("Autre arme…", {"weapon": "Tesson de bouteille"})
    await settle(ana, ben)
    assert "Tesson" in (await ben.press("Départager", dice=[4, 4])).public
    await ben.press_stale("Départager")
    assert await sang(stage) == [6, 4]


@pytest.mark.parametrize("aptitude", ["s'imposer", "agir"])
async def test_a_contest_offers_no_blow_and_deals_none(stage, ana, ben, aptitude):
    await ana.slash("confront", opponent=ben, aptitude=aptitude, obscur=5)
    dice = await ben.press("Relever le défi")
    assert "Si vous touchez" not in dice
    assert "Livia l'emporte" in await settle(ana, ben) and await sang(stage) == [6, 6]


async def test_a_difficulty_that_names_a_winner_deals_one_blow_and_none_follows_it(stage, ana, ben, orator):
    await duel(ana, ben, TIE)
    forms = [await orator.press("Difficulté…") for _ in range(2)]
    await orator.submit(forms[0], {"team-0": "2"}, dice=[4])
    assert await sang(stage) == [5, 6]
    await orator.submit(forms[1], {"team-1": "4"})
    assert await sang(stage) == [5, 6]
    await orator.slash("undo")
    assert await sang(stage) == [6, 6]


async def test_an_undo_takes_the_wound_back_with_the_reveal_and_the_dice_can_be_judged_again(stage, ana, ben, orator):
    await duel(ana, ben, [4, 4, 4, 1, 4, 4, 1, 1], damage=[4])
    assert "Orator" in await refusal(stage, ben.slash("undo"))
    await orator.slash("undo")
    assert await sang(stage) == [6, 6]
    await order(orator, "Difficulté…", {"team-0": "4"})
    await settle(ben, damage=[4])
    assert await sang(stage) == [5, 6]


async def test_the_undo_of_a_riposte_takes_along_what_was_chosen_beside_its_dice(stage, ana, ben, orator):
    await at_her_dice(ana, ben)
    await ana.fill("Autre arme…", {"weapon": "Brique"})
    await ana.press("+1 Obscur")
    await ana.press("Valider")
    undone = await orator.slash("undo", entry=4)
    assert "Marc riposte" in undone and "Brique" not in ben.sees() and "a validé" not in ben.sees()
    await ben.press("Riposter", dice=WIN)
    assert "Brique" not in await settle(ana, ben, damage=[4, 1, 1])
    assert (await stage.vitals("Livia")).obscur == 6


async def test_the_undo_of_a_riposte_takes_along_its_blow_and_a_redo_brings_both_back(stage, ana, ben, orator):
    await duel(ana, ben, WIN, damage=[4])
    assert "Marc riposte" in await orator.slash("undo", entry=4)
    assert await sang(stage) == [6, 6] and ben.find("Riposter")
    await orator.slash("undo", entry=7)
    assert await sang(stage) == [6, 5]


async def test_a_riposte_is_not_undone_under_the_next_exchange(stage, ana, ben, orator):
    await duel(ana, ben, WIN, damage=[4])
    await ana.press("Nouvel échange")
    assert "`/undo entry:7`" in await refusal(stage, orator.slash("undo", entry=4))


async def test_in_a_fight_the_blow_lands_and_the_buttons_come_back(stage, ana, ben, orator):
    await orator.slash("fight start", foes="Viktor fort")
    await duel(ana, ben, WIN, damage=[4])
    assert await sang(stage) == [6, 5] and "Frapper" in buttons(newest(stage))


async def test_no_next_exchange_is_offered_while_a_side_is_down(stage, ana, ben, orator):
    def offers():
        return [each for each in stage.dc.messages.values() if "Nouvel échange" in buttons(each)]

    await at_her_dice(ana, ben)
    await settle(ana, ben, damage=[4, 1, 1])
    before = deepcopy(offers())
    assert before
    await orator.slash("sang wound", amount=5, character="Marc", dice=[3])
    assert not offers()
    for message in before:
        assert "plus en état" in await refusal(stage, ana.press("Nouvel échange", message))
    await orator.slash("undo")
    assert len(offers()) == len(before)


async def test_a_winner_whose_foe_has_died_meanwhile_is_not_said_to_spare_them(ana, ben, orator):
    await at_her_dice(ana, ben)
    await ben.press("Valider")
    await kill(orator, "Marc")
    revealed = await ana.press("Valider")
    assert "Livia l'emporte" in revealed and "renonce" not in revealed and not revealed.labels


async def aiming_at_nora(stage, ana, ben, thrown, **announced):
    """Livia beats Marc and Nora, and has only her Valider left to press."""
    eve = await stage.player("eve", "Nora")
    await ana.slash("confront", opponent=ben, **announced)
    await eve.press(next(each for each in (await eve.press("Rejoindre")).labels if "Marc" in each))
    await ben.press("Riposter", dice=[4] * 4 + [1] * (thrown - 4))
    await ana.press("Mes dés")
    await ana.press("Prendre Nora pour cible")
    await ben.press("Valider")
    await eve.press("Mes dés")
    await eve.press("Valider")


async def test_a_winner_whose_chosen_target_has_died_may_still_strike_the_other(stage, ana, ben, orator):
    await aiming_at_nora(stage, ana, ben, 12, aptitude="se-battre", weapon="3D")
    await kill(orator, "Nora")
    assert "Arme hors tableau, 3D 0R" in await ana.press("Valider")
    assert await sang(stage) == [6, 6]
    await ana.submit(await ana.press("Dégâts"), {}, dice=[4, 4, 1])
    assert await sang(stage) == [6, 4]


async def test_a_blow_meant_for_someone_who_dies_under_its_form_falls_on_nobody_else(stage, ana, ben, orator):
    await aiming_at_nora(stage, ana, ben, 9, aptitude="viser")
    await ana.press("Valider")
    form = await ana.press("Dégâts")
    await kill(orator, "Nora")
    assert (await ana.submit(form, {"weapon": "Pistolet"})).refusal
    assert await sang(stage) == [6, 6]


async def test_an_old_button_does_not_turn_a_blow_on_someone_who_was_not_picked(stage, ana, ben, orator):
    await aiming_at_nora(stage, ana, ben, 12, aptitude="se-battre", weapon="3D")
    await kill(orator, "Nora")
    card = (await ana.press("Valider")).messages[-1]
    await orator.slash("undo", entry=12)
    drawn = deepcopy(card)
    await orator.slash("sang wound", amount=1, character="Nora")
    await orator.press("Confirmer")
    assert (await ana.press("Dégâts", drawn)).refusal
    assert await sang(stage) == [6, 6]


async def test_an_orator_who_duels_sees_no_dice_but_her_own(stage, ben, orator):
    await orator.slash("loge orator", member=orator)
    await orator.slash("character import", file=sheet_file("Livia"))
    await at_her_dice(orator, ben)
    await orator.press("Valider")
    again = await orator.press("Mes dés")
    assert again.text.startswith("Livia") and "Marc · " not in again and "Valider" not in again.labels


async def test_the_first_to_press_valider_is_no_longer_told_to_wait_once_the_dice_are_revealed(ana, ben):
    hers = (await at_her_dice(ana, ben)).message
    await ana.press("Valider")
    assert "En attente : Marc" in reads(hers)
    await ben.press("Valider", dice=[4, 1, 1])
    assert "En attente" not in reads(hers) and "Les dés sont révélés" in reads(hers)


async def test_an_asides_duel_that_the_orator_ends_in_private_shows_its_result_in_the_aside(stage, ana, ben, orator):
    cleo = await stage.player("cleo", "Nora")
    den = stage.dc.channel(only=[ana.user, ben.user, orator.user, APP_ID])
    card = (await ana.at(den).slash("confront", opponent=ben, aptitude="se-battre", weapon="3D")).message
    await ben.at(den).press("Riposter", dice=WIN)
    await settle(ana.at(den))
    listed = (await orator.slash("loge show")).messages[-1]
    await orator.press(labels(listed)[0], listed, pick=["4"])
    await orator.press("Mes dés", (await orator.press("Jouer en privé")).messages[-1])
    await orator.press("Valider", dice=[4, 1, 1])
    assert "Livia l'emporte" in reads(card) and "4 4 4 1" in reads(card) and "l'emporte" not in cleo.sees()


async def test_a_fighter_who_dies_after_valider_is_said_to_have_died(ana, ben, orator):
    await at_her_dice(ana, ben)
    await ben.press("Valider")
    await kill(orator, "Marc")
    assert "Marc · a succombé" in reads(ana.find("Mes dés"))
    revealed = await ana.press("Valider")
    assert "Marc · a succombé" in revealed and "ne riposte pas" not in revealed


async def test_hidden_dice_say_that_the_picked_target_is_gone(stage, ana, ben, orator):
    await aiming_at_nora(stage, ana, ben, 12, aptitude="se-battre", weapon="3D")
    hers = ana.find("Valider")
    await kill(orator, "Nora")
    for dice in (hers, (await ana.press("Mes dés")).message):
        assert "Nora" not in reads(dice) and "autre cible à choisir" in reads(dice)
    await ana.press("Prendre Marc pour cible")
    assert "Prendre Nora pour cible" not in buttons(ana.find("Valider"))


async def test_a_weapon_that_is_picked_and_another_that_is_typed_are_refused(stage, ana, ben):
    await ana.slash("confront", opponent=ben, aptitude="se-battre")
    await ben.press("Riposter", dice=WIN)
    await ana.press("Mes dés")
    both = ana.fill("Autre arme…", {"weapon": "Brique", "unlisted": "5D"})
    assert "une seule arme" in await refusal(stage, both)
    assert "Brique" in await ana.fill("Autre arme…", {"weapon": "Brique", "unlisted": "brique"})


async def test_a_blow_with_nobody_left_to_hit_says_so_and_awaits_nobody(ana, ben, orator):
    await ana.slash("confront", opponent=ben, aptitude="viser")
    await ben.press("Riposter", dice=[4, 1, 1, 1, 1, 1])
    card = (await settle(ben, ana)).messages[-1]
    await kill(orator, "Marc")
    assert "plus personne à frapper" in reads(card) and "En attente" not in reads(card)
    assert "Dégâts" not in buttons(card)
    await orator.slash("undo")
    assert "Dégâts" in buttons(card) and "En attente : Livia" in reads(card)
