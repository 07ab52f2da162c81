"""Sang 0: the agony card, and death."""

import copy
from copy import deepcopy

from ordo_rules.vitals import State
from tests.playing import kill, pinged, refusal
from tests.stage import reads

TOUGH = [{"name": "Résistance", "aptitude": "endurer", "level": 1}]


async def test_one_die_gives_the_attempts_and_failing_them_all_is_death(stage, ana, ben, orator):
    opened = await orator.slash("sang wound", amount=9, character="livia", dice=[2])
    assert "Sang 6 → 0" in opened.public and "2 tentatives" in opened and pinged(opened) == {ana.id}
    assert "Livia" in await refusal(stage, ben.press("Endurer/4"))
    failed = await ana.press("Endurer/4", dice=[4, 4, 4])
    assert "Échec · 3/4" in failed and "1 tentative" in failed and failed.labels == ["Endurer/4", "Ma feuille"]
    assert "succombe" in await ana.press("Endurer/4", dice=[1, 1, 1])
    assert (await stage.vitals("Livia")).dead


async def test_a_success_after_a_restart_and_a_new_seance_leaves_the_character_stable(stage, ana, orator):
    await ana.slash("sang wound", amount=6, dice=[1])
    await orator.slash("session start")
    await stage.restart()
    assert "survit" in await ana.press("Endurer/4", dice=[6, 4, 4, 5])
    vitals = await stage.vitals("Livia")
    assert (vitals.sang, vitals.state) == (0, State.UNCONSCIOUS)


async def test_a_speciality_may_save_the_last_attempt_and_obscur_may_not(stage):
    ana = await stage.player("ana", "Livia", specialities=TOUGH)
    await ana.slash("sang wound", amount=6, dice=[1])
    assert (await ana.press("Endurer/4", dice=[4, 4, 1])).labels == ["Résistance 1R", "Valider", "Ma feuille"]
    assert "survit" in await ana.press("Résistance 1R", dice=[6, 4])


async def test_a_second_click_uses_no_second_attempt(stage, ana):
    card = deepcopy((await ana.slash("sang wound", amount=6, dice=[3])).message)
    await ana.press("Endurer/4", deepcopy(card), dice=[1, 1, 1])
    await ana.press("Endurer/4", card)
    assert (await stage.vitals("Livia")).agony == 2


async def test_an_agony_has_one_card_which_a_roll_of_endurer_posts_again(stage):
    ana = await stage.player("ana", "Livia", specialities=TOUGH)
    first = (await ana.slash("sang wound", amount=6, dice=[1])).message
    await ana.press("Endurer/4", dice=[4, 4, 1])
    again = await ana.slash("roll", aptitude="endurer")
    assert again.labels == ["Résistance 1R", "Valider", "Ma feuille"]
    assert "survit" in await ana.press("Résistance 1R", again.message, dice=[6, 4])
    assert "survit" in reads(first)


async def test_first_aid_ends_an_agony_and_its_card(stage, ana, ben):
    await ana.slash("sang wound", amount=6, dice=[3])
    as_it_was = copy.deepcopy(card := ana.find("Endurer/4"))
    assert "Sang 0 → 1" in await ben.slash("sang aid", patient="livia", obscur=4)
    assert "a pris fin" in reads(card)
    assert "a pris fin" in await ana.press("Endurer/4", as_it_was)
    assert (await stage.vitals("Livia")).state is State.CONSCIOUS


async def test_no_rest_passes_over_an_agony_and_only_an_orator_heals_it(stage, ana, ben, orator):
    await ana.slash("sang wound", amount=6, dice=[3])
    await orator.slash("rest", days=9)
    assert (await stage.vitals("Livia")).agony == 3
    assert "agonie" in await refusal(stage, orator.slash("rest", character="livia"))
    assert "Orator" in await refusal(stage, ana.slash("sang heal", amount=1))
    await orator.slash("sang heal", amount=1, character="livia")
    assert (await stage.vitals("Livia")).state is State.CONSCIOUS


async def test_a_wound_at_sang_zero_warns_then_kills(stage, ana):
    await ana.slash("sang wound", amount=6, dice=[3])
    assert "mortelle" in (await ana.slash("sang wound", amount=1)).refusal
    assert (await stage.vitals("Livia")).state is State.AGONY
    as_it_was = copy.deepcopy(card := ana.find("Endurer/4"))
    assert "succombe" in (await ana.press("Confirmer")).public
    assert "succombe" in reads(card)
    assert "succombe" in await ana.press("Endurer/4", as_it_was)


async def test_the_dead_do_nothing_and_nothing_is_done_to_them(stage, ana, ben, orator):
    await kill(orator, "livia")
    for player, path, options in [
        (ana, "roll", {"aptitude": "endurer"}),
        (ana, "damage", {"weapon": "poing"}),
        (ana, "obscur gain", {"amount": 1}),
        (ana, "atout use", {"name": "papa"}),
        (ana, "hazard asphyxia", {}),
        (ana, "evolve", {}),
        (ben, "sang aid", {"patient": "livia"}),
        (ben, "confront", {"opponent": ana, "aptitude": "viser"}),
        (ben, "damage", {"weapon": "poing", "target": "livia"}),
        (orator, "sang heal", {"amount": 1, "character": "livia"}),
    ]:
        assert "succombé" in await refusal(stage, player.slash(path, **options))


async def test_however_an_agony_is_survived_the_orator_is_reminded_of_sequelles(ana, ben, orator):
    reminder = "Livia peut en garder des séquelles"
    await ana.slash("sang wound", amount=6, dice=[3])
    assert reminder not in await ana.press("Endurer/4", dice=[1, 1, 1])
    assert reminder in (await ana.press("Endurer/4", dice=[6, 4, 4, 4])).public
    await orator.slash("undo")
    assert reminder in (await ben.slash("sang aid", patient="Livia", obscur=4)).public
    await ana.slash("sang wound", amount=1, dice=[3])
    undone = await orator.slash("undo")
    assert "Sang 0 → 1" in undone and reminder not in undone
