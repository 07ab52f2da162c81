"""One Magister against another, from the challenge to the next exchange."""

from copy import deepcopy

import pytest

from ordo_rules.vitals import State
from tests.playing import delete, duel, kill, pinged, refusal, settle
from tests.stage import reads
from tests.standin import labels

from .fighting import order

WIN = [4, 4, 4, 1, 4, 1, 1, 1]
TIE = [4, 4, 1, 1, 4, 4, 1, 1]
MISS = [1] * 8
SHOT = [4, 4, 1, 1, 1, 1]  # with Viser and no weapon, Livia's victory waits for Dégâts


@pytest.fixture
async def challenge(ana, ben):
    return await ana.slash("confront", opponent=ben, aptitude="se-battre", weapon="poignard")


async def test_a_fight_runs_on_one_command_and_pings_whoever_must_act(stage, ana, ben, challenge):
    assert pinged(challenge) == {ben.id}
    thrown = await ben.press("Riposter", dice=WIN)
    assert pinged(thrown) == {ana.id} and "1 réussite, marge +0" in thrown and "marge" not in thrown.public
    reveal = await settle(ana, ben, damage=[4, 5, 1, 1, 6])
    assert "Livia l'emporte" in reveal.public and "marge +2" in reveal.public and pinged(reveal) == {ana.id}
    assert "3 blessures" in reveal.public and (await stage.vitals("Marc")).sang == 3
    again = await ben.press("Nouvel échange")
    assert pinged(again) == {ana.id}
    await ana.press("Riposter", dice=[1, 1, 1, 1, 4, 1, 1, 1])
    assert "Livia touche Marc · Poignard" in await settle(ana, ben)


async def test_every_step_outlives_a_restart_and_a_new_seance(stage, ana, ben, orator, challenge):
    for player, label, dice in [
        (ben, "Riposter", WIN),
        (ben, "Valider", []),
        (ana, "Mes dés", []),
        (ana, "Valider", [4, 4, 4, 4]),
    ]:
        await orator.slash("session start")
        await stage.restart()
        await player.press(label, dice=dice)
    assert (await stage.vitals("Marc")).sang == 2


async def test_pledges_stay_hidden_and_are_paid_at_the_reveal(stage, ana, ben, challenge):
    await ben.press("Riposter", dice=WIN)
    await ben.press("Mains nues 1R", dice=[4])
    await ben.press("+1 Obscur")
    assert not (await ben.press("+1 Obscur")).public
    assert (await stage.vitals("Marc")).obscur == 6
    assert "Mains nues" not in ana.sees() and "+1 Obscur" not in ana.sees()
    reveal = await settle(ben, ana)
    assert "Marc l'emporte" in reveal.public and "Marc · Obscur 6 → 4" in reveal.public


async def test_a_pledge_is_paid_up_to_what_is_left_and_the_rest_buys_nothing(stage, ana, ben):
    await ana.slash("confront", opponent=ben, aptitude="se-battre", obscur=3)
    await ben.press("Riposter", dice=[1, 1, 1, 1, 4, 4, 1, 1])
    assert "déjà engagé 3" in (await ana.slash("obscur spend", amount=5)).refusal
    await ana.press("Confirmer")
    assert "Marc l'emporte" in await settle(ana, ben)
    assert (await stage.vitals("Livia")).obscur == 0


async def test_an_orator_who_spends_a_players_obscur_learns_nothing_of_her_pledge(stage, ana, ben, orator):
    await ana.slash("confront", opponent=ben, aptitude="se-battre", obscur=3)
    assert "engag" not in await orator.slash("obscur spend", amount=5, character="Livia")
    assert (await stage.vitals("Livia")).obscur == 1


async def test_hidden_dice_count_only_the_pledge_that_can_still_be_paid(ben, orator, challenge):
    await ben.press("Riposter", dice=[4, 4, 4, 1, 4, 1, 1, 1])
    for _ in range(3):
        own = await ben.press("+1 Obscur")
    assert "4 réussites" in own and "⚠" not in own
    await orator.slash("obscur spend", amount=5, character="Marc")
    assert "2 réussites" in reads(own.message) and "plus en payer que 1" in reads(own.message)


async def test_dice_are_not_said_to_be_hidden_from_an_opponent_who_has_borrowed_them(ana, ben, challenge):
    await ben.press("Riposter", dice=WIN)
    own = await ana.press("Mes dés")
    assert "ne voit pas ces dés" in own
    await ana.slash("character lend", member=ben)
    assert "ne voit pas ces dés" not in reads(own.message) and "révélation" in reads(own.message)


async def test_a_new_seance_closes_a_tie_but_not_the_confrontation(stage, ana, ben, orator, challenge):
    await ben.press("Riposter", dice=TIE)
    await ana.press("Mes dés")
    tie = await settle(ana, ben)
    card = next(each for each in tie.messages if "Départager" in labels(each))
    await orator.slash("session start")
    assert "Départager" not in labels(card) and "Nouvel échange" in labels(card)
    assert "touche" not in await ana.press_stale("Départager")
    assert [(await stage.vitals(each)).sang for each in ("Livia", "Marc")] == [6, 6]


async def test_validated_dice_offer_the_reveal_once_the_opponent_is_dead(ana, ben, orator, challenge):
    await ben.press("Riposter", dice=WIN)
    own = await ana.press("Mes dés")
    await ana.press("Valider")
    await kill(orator, "Marc")
    assert "En attente" not in reads(own.message)
    assert (await ana.press("Valider", own.message)).public


async def test_a_winner_who_pledged_the_last_point_still_lands_the_blow(stage, ben):
    ana = await stage.player("ana", "Livia", obscur=1)
    await ana.slash("confront", opponent=ben, aptitude="se-battre")
    await ben.press("Riposter", dice=TIE)
    await ana.press("Mes dés")
    await ana.press("+1 Obscur")
    await ana.press("Confirmer")
    assert "Livia l'emporte" in await settle(ana, ben, damage=[4])
    assert (await stage.vitals("Livia")).state is State.UNCONSCIOUS and (await stage.vitals("Marc")).sang == 5


async def test_where_obscur_comes_before_the_throw_it_is_pledged_on_the_challenge(stage, ana, ben, orator):
    await orator.slash("loge settings", obscur_after_throw=False)
    await ana.slash("confront", opponent=ben, aptitude="se-battre", obscur=1)
    pledged = await ben.press("Engager 2 Obscur")
    assert "engage 2" in pledged and "engage" not in ana.sees()
    assert "+1 Obscur" not in (await ben.press("Riposter", dice=TIE)).labels
    assert "Marc l'emporte" in await settle(ana, ben)
    assert [(await stage.vitals(name)).obscur for name in ("Livia", "Marc")] == [5, 4]


async def test_with_no_riposte_the_attacker_makes_a_plain_check(ana, ben):
    await ana.slash("confront", opponent=ben, aptitude="viser/2", weapon="pistolet")
    assert pinged(await ben.press("Ne pas riposter", dice=[4, 5, 1])) == {ana.id}
    assert "Réussite · 2/2" in (await settle(ana, damage=[4, 1, 1, 1, 1, 1])).public
    assert "peut riposter avec Viser" in await ana.press("Nouvel échange")


async def test_the_unconscious_are_not_asked_to_riposte(stage, ana):
    ben = await stage.player("ben", "Marc", obscur=0)
    await ana.slash("confront", opponent=ben, aptitude="se-battre", dice=[4, 1, 1, 1])
    assert "1 blessure" in (await ana.press("Valider", dice=[4])).public


async def test_a_dodge_can_answer_a_shot_and_deals_no_damage(ana, ben):
    await ana.slash("confront", opponent=ben, aptitude="viser", weapon="pistolet")
    await ben.press("Avec Agir", dice=[4, 1, 1, 4, 4, 1])
    reveal = await settle(ana, ben)
    assert "Marc l'emporte" in reveal and "Agir/1" in reveal and "touche" not in reveal


async def test_a_tie_stands_until_someone_asks_and_the_winner_then_strikes(stage, ana, ben):
    reveal = await duel(ana, ben, TIE)
    assert "Ex æquo" in reveal and "touche" not in reveal
    assert "participez" in await refusal(stage, stage.member("zoe").press("Départager"))
    broken = await ben.press("Départager", dice=[4])
    assert "Livia l'emporte" in broken and "première annonce" in broken and (await stage.vitals("Marc")).sang == 5


async def test_a_speciality_then_the_aptitude_break_a_tie(stage, ana):
    ben = await stage.player("ben", "Marc", aptitudes={"se-battre": 5})
    await duel(ana, ben, [*TIE, 1])
    broken = await ben.press("Départager")
    assert "Marc l'emporte" in broken and "haute Aptitude" in broken
    await duel(ana, ben, [4, 4, 1, 1, 1, 4, 4, 1, 1, 1], "mains nues")
    broken = await ben.press("Départager")
    assert "Livia l'emporte" in broken and "haute Spécialité" in broken


async def test_when_all_fail_nobody_is_hit_even_with_a_winner_required(ana, ben):
    assert "Personne" in await duel(ana, ben, MISS)
    assert "touche Marc" not in await ana.press("Départager")


async def test_difficulty_is_for_both_sides_cover_for_the_attacker_and_wounds_come_on_top(ana, ben):
    await ben.slash("sang wound", amount=4)
    reveal = await duel(ana, ben, [4, 4, 4, 4, 4, 1], "viser", difficulty=2, cover=3)
    assert reveal.roll_of("Livia") == "3 réussites, marge +0\n4 4 4 · Viser/3"
    assert reveal.roll_of("Marc") == "2 réussites sur 3, échec\n4 4 1 · Viser/2 · Blessures : difficulté +1"


async def test_full_cover_costs_the_attacker_nothing_and_lifting_it_lets_them_play(stage, ana, ben, orator):
    await ana.slash("confront", opponent=ben, aptitude="viser", cover=5, obscur=2)
    await ben.press("Riposter", dice=[4, 1, 1])
    lifted = await order(orator, "Difficulté…", {"team-0": "2"}, dice=[4, 4, 4])
    assert ana.id in pinged(lifted)
    assert "Livia l'emporte" in await settle(ben, ana)
    assert (await stage.vitals("Livia")).obscur == 6


@pytest.mark.parametrize("revealed", [False, True])
async def test_a_side_that_the_orator_makes_impossible_pays_no_obscur(stage, ana, ben, orator, revealed):
    await ana.slash("confront", opponent=ben, aptitude="se-battre", obscur=2)
    await ben.press("Riposter", dice=TIE)
    if revealed:
        await ben.press("+1 Obscur")
        await ben.press("+1 Obscur")
    await settle(*([ana, ben] if revealed else [ana]))
    if not revealed:
        await orator.press("Orator…")
    judged = await orator.fill("Difficulté…", {"team-0": "5"})
    outcome = judged if revealed else await settle(ben)
    assert "Marc l'emporte" in outcome.public and "Marc touche Livia" in outcome.public
    assert (await stage.vitals("Livia")).obscur == 6


async def test_a_confrontation_that_cannot_be_played_is_refused(stage, ana, ben, orator):
    for typed in ("viser/0", "viser/5"):
        assert "1 à 4" in await refusal(stage, ana.slash("confront", opponent=ben, aptitude=typed))
    for difficulty in (0, 5):
        attack = orator.slash("npc", level="fort", against="livia", difficulty=difficulty)
        assert "1 à 4" in await refusal(stage, attack)
    assert "lui-même" in await refusal(stage, ana.slash("confront", opponent=ana, aptitude="viser"))
    stranger = stage.member("zoe")
    assert "pas de Magister" in await refusal(stage, ana.slash("confront", opponent=stranger, aptitude="viser"))
    assert "reste 6" in await refusal(stage, ana.slash("confront", opponent=ben, aptitude="viser", obscur=7))


async def test_each_button_belongs_to_someone(stage, ana, ben, challenge):
    for label in ("Riposter", "Ne pas riposter"):
        assert "Marc" in await refusal(stage, ana.press(label))
    assert "Orator" in await refusal(stage, ben.press("Orator…"))
    await ben.press("Riposter", dice=WIN)
    assert "Orator" in await refusal(stage, ana.press("Orator…"))
    assert "pas de dés" in await refusal(stage, stage.member("zoe").press("Mes dés"))
    await duel(ana, ben, SHOT, "viser")
    for label in ("Dégâts", "Sans dégâts", "Nouvel échange"):
        assert "Livia" in await refusal(stage, ben.press(label))


async def test_a_challenger_withdraws_before_the_throw_and_an_orator_cancels_after(stage, ana, ben, orator, challenge):
    assert not (await ana.press("Quitter la confrontation")).labels
    await ana.slash("confront", opponent=ben, aptitude="se-battre", obscur=2)
    await ben.press("Riposter")
    await order(orator, "Annuler")
    assert not (await ben.press_stale("Valider")).labels
    assert (await stage.vitals("Livia")).obscur == 6


async def test_a_second_click_at_any_step_changes_nothing(stage, ana, ben, challenge):
    for player, label in [
        (ben, "Riposter"),
        (ben, "+1 Obscur"),
        (ben, "Sans dégâts"),
        (ben, "Valider"),
        (ana, "Mes dés"),
        (ana, "Valider"),
        (ben, "Nouvel échange"),
    ]:
        drawn = deepcopy(player.find(label))
        await player.press(label, dice=WIN if label == "Riposter" else ())
        before = await stage.stored()
        await player.press(label, drawn)
        assert await stage.stored() == before, label


async def test_one_sides_answer_never_makes_the_others_click_stale(ana, ben, challenge):
    await ben.press("Riposter", dice=TIE)
    await ana.press("Mes dés")
    await ben.press("+1 Obscur")
    await ben.press("Valider")
    assert "marge +2" in await ana.press("+1 Obscur")
    assert "Ex æquo" in (await ana.press("Valider")).public


async def test_an_orator_answers_for_someone_absent(stage, ana, ben, orator, challenge):
    await orator.press("Riposter", dice=WIN)
    await settle(ana, orator, damage=[4, 4, 4, 4])
    assert (await stage.vitals("Marc")).sang == 2


async def test_an_attacker_who_faints_before_the_throw_is_out_and_pays_nothing(stage, ana, ben, orator):
    await ana.slash("confront", opponent=ben, aptitude="se-battre", obscur=2)
    await ana.slash("sang wound", amount=6, dice=[3])
    await ben.press("Riposter", dice=[4, 1, 1, 1])
    assert "Marc l'emporte" in (await ben.press("Valider")).public
    assert (await stage.vitals("Livia")).obscur == 6


async def test_dice_stand_for_someone_who_faints_after_the_throw_but_their_pledge_does_not(stage, ana, ben):
    await ana.slash("confront", opponent=ben, aptitude="se-battre", obscur=2)
    await ben.press("Riposter", dice=TIE)
    await ana.slash("sang wound", amount=6, dice=[3])
    assert "Ex æquo" in await settle(ana, ben)
    assert (await stage.vitals("Livia")).obscur == 6


@pytest.mark.parametrize("remove", [kill, delete])
async def test_an_exchange_does_not_wait_for_the_dead_or_the_deleted(stage, ana, ben, orator, challenge, remove):
    await ben.press("Riposter", dice=WIN)
    await remove(orator, "livia")
    reveal = await ben.press("Valider")
    assert "Marc l'emporte" in reveal.public and "touche" not in reveal and not reveal.labels


@pytest.mark.parametrize("remove", [kill, delete])
async def test_an_exchange_left_waiting_only_for_them_can_still_be_revealed(stage, ben, orator, challenge, remove):
    await ben.press("Riposter", dice=WIN)
    await ben.press("Valider")
    await remove(orator, "livia")
    assert "Marc l'emporte" in (await settle(ben)).public


async def test_a_winner_who_has_died_since_deals_no_damage(stage, ana, ben, orator):
    await duel(ana, ben, SHOT, "viser")
    await kill(orator, "livia")
    assert "succombé" in await refusal(stage, ana.press_stale("Dégâts"))


@pytest.mark.parametrize("asker", ["orator", "ana"])
async def test_the_next_exchange_asks_before_a_hit_is_lost_and_the_card_says_so(stage, ana, ben, orator, asker):
    outcome, asking = (await duel(ana, ben, SHOT, "viser")).messages[-1], {"orator": orator, "ana": ana}[asker]
    assert "n'a pas lancé ses dégâts" in (await asking.press("Nouvel échange")).refusal
    assert "échange 2" in (await asking.press("Confirmer")).public
    assert "Livia renonce aux dégâts" in reads(stage.dc.messages[outcome["id"]])


async def test_a_firearm_cannot_follow_se_battre(stage, ana, ben):
    await ana.slash("confront", opponent=ben, aptitude="se-battre")
    await ben.press("Riposter")
    assert "Viser" in await refusal(stage, ben.fill("Autre arme…", {"unlisted": "Mitrailleuse"}))


async def test_the_sheets_weapon_is_the_usual_one(stage, ben):
    assert "touche Marc · Pelle" in await duel(await stage.player("ana", "Livia", weapon="Pelle"), ben, WIN)


async def test_a_contest_keeps_the_score_and_never_speaks_of_a_riposte(stage, ana, ben):
    await ana.slash("confront", opponent=ben, aptitude="endurer")
    await ben.press("Relever le défi", dice=[4, 4, 1, 4, 1, 1])
    assert "Livia (1) · Marc (0)" in await settle(ana, ben)
    assert "Marc (0) · Livia (1)" in await ben.press("Nouvel échange")
    await ana.press("Relever le défi", dice=[1, 1, 1, 4, 1, 1])
    assert "Marc (0) · Livia (2)" in await settle(ana, ben)
    await ana.slash("journal show")
    assert "riposte" not in ana.sees().lower()


async def test_someone_challenged_alone_answers_before_leaving(stage, ana, ben, challenge):
    assert "répondez-y d'abord" in await refusal(stage, ben.press("Quitter la confrontation"))
    await ben.press("Riposter", dice=MISS)
    await settle(ana, ben)
    left = await ben.press("Quitter la confrontation")
    assert "Marc quitte la confrontation" in left.public and "Nouvel échange" not in left.labels
