"""/roll and /npc without an opponent: notation, verdicts, Spécialités, Obscur and wounds."""

import unicodedata
from copy import deepcopy

from ordo_rules.aptitudes import SAMPLE_SPECIALITIES
from ordo_rules.weapons import WEAPONS
from tests.playing import refusal


async def test_the_four_verdicts_and_none_of_the_margins_at_difficulty_one(ana):
    for difficulty, dice, verdict in [
        (2, [4, 5, 4], "Réussite totale · 3/2"),
        (2, [4, 5, 3], "Réussite · 2/2"),
        (2, [4, 1, 3], "Échec · 1/2"),
        (2, [1, 2, 3], "Échec total · 0/2"),
        (1, [4, 5, 4], "Réussite · 3/1"),
        (1, [1, 2, 3], "Échec · 0/1"),
    ]:
        assert verdict in (await ana.slash("roll", aptitude="agir", difficulty=difficulty, dice=dice)).public


async def test_with_no_difficulty_the_successes_are_counted_and_not_judged(ana):
    rolled = await ana.slash("roll", aptitude="agir", note="sur le toit", dice=[4, 5, 1])
    assert "2 réussites" in rolled and "sur le toit" in rolled
    assert "Réussite" not in rolled and "Échec" not in rolled


async def test_an_easy_or_impossible_action_takes_no_dice_and_no_obscur(stage, ana):
    assert "facile" in await ana.slash("roll", aptitude="agir/0", obscur=2)
    assert "impossible" in await ana.slash("roll", aptitude="agir/5", obscur=5)
    assert (await stage.vitals("Livia")).obscur == 6


async def test_names_are_forgiven_and_the_difficulty_can_be_written_after_them(ana):
    for typed, read in {
        "Savoir-faire/4": "Savoir-faire/4",
        "simposer difficulty:2": "S'imposer/2",
        "S’imposer": "S'imposer",
        "SE BATTRE / 3": "Se battre/3",
        "se_controler": "Se contrôler",
        "connaitre": "Connaître",
        "perc": "Percevoir",
        "Réseau (de contacts)/2": "Connaître/2",
        "réseau": "Connaître",
        "Résistance (immunitaire)": "Endurer",
        "Lancer (avec force)": "Forcer",
    }.items():
        assert f"Livia · {read}\n" in (await ana.slash("roll", aptitude=typed)).public


async def test_a_doubtful_roll_is_refused_with_the_way_out(stage, ana):
    for options, words in [
        ({"aptitude": "agir/7"}, "1 à 4"),
        ({"aptitude": "agir/2", "difficulty": 3}, "Deux difficultés"),
        ({"aptitude": "agir", "speciality": "écoute"}, "Écoute"),
        ({"aptitude": "écoute", "speciality": "discrétion"}, "Une seule Spécialité"),
        ({"aptitude": "agir", "obscur": 7}, "il en reste 6"),
        ({"aptitude": "999D"}, "20D"),
        ({"aptitude": "4D 11R"}, "10R"),
        ({"aptitude": "4D", "obscur": 1}, "jet libre"),
    ]:
        assert words in await refusal(stage, ana.slash("roll", **options))


async def test_a_raw_pool_needs_no_sheet_and_works_in_a_dm_in_the_users_language(stage):
    zoe = stage.member("zoe", locale="fr")
    assert "/magister" in (await zoe.slash("roll", aptitude="agir")).refusal
    assert "Réussite · 2/2" in await zoe.slash("roll", aptitude="2d 1r/2", dice=[1, 4, 5])
    alone = zoe.at(stage.dc.dm(zoe.user))
    rolled = await alone.slash("roll", aptitude="4D 2R", dice=[1, 2, 4, 5, 4, 4])
    assert "4 réussites" in rolled and not rolled.labels
    assert "4D 2R" in (await alone.slash("roll", aptitude="agir")).refusal
    tom = stage.member("tom", locale="en-US")
    assert "2 successes" in await tom.at(stage.dc.dm(tom.user)).slash("roll", aptitude="2D", dice=[4, 5])


async def test_field_report_explosion_miscounted(ana):
    assert "1 réussite" in await ana.slash("roll", aptitude="1D", dice=[6, 3])
    assert "2 réussites" in await ana.slash("roll", aptitude="1D", dice=[6, 4])


async def test_field_report_explosion_missed(ana):
    assert "4 réussites" in await ana.slash("roll", aptitude="agir", dice=[6, 6, 2, 6, 1, 5])


async def test_field_report_reroll_takes_another_code_path(stage):
    ana = await stage.player("ana", "Livia", aptitudes={"se-controler": 2})
    assert "Échec · 1/2" in await ana.slash("roll", aptitude="se-controler/2", dice=[2, 5])
    assert "Réussite totale · 3/2" in await ana.press("Discrétion 1R", dice=[6, 4])


async def test_field_report_result_cannot_be_checked_by_eye(ana):
    await ana.slash("roll", aptitude="percevoir/4", dice=[6, 2, 1, 3, 3, 4])
    await ana.press("Écoute 2R", dice=[1, 5])
    card = await ana.press("+1 Obscur")
    for shown in ("Réussite · 4/4", "6 → 4 ~~2~~ ↻ ~~1~~ ↻ 5 1 3 3", "3 · +1 Obscur", "Écoute 2R", "Obscur 6 → 5"):
        assert shown in card.public


async def test_field_report_silent_modifier(stage, ana):
    await ana.slash("sang wound", amount=4)
    rolled = await ana.slash("roll", aptitude="agir/2", dice=[4, 5, 1])
    assert "Échec · 2/3" in rolled and "difficulté +1" in rolled
    assert "difficulté +1" in await ana.slash("roll", aptitude="agir")
    await ana.slash("sang wound", amount=1)
    rolled = await ana.slash("roll", aptitude="agir/3", obscur=5)
    assert "Échec · 0/5" in rolled and "difficulté +2" in rolled and "Arbitrage" in rolled
    assert (await stage.vitals("Livia")).obscur == 6


async def test_field_report_accents(stage):
    atouts = [{"name": "Sœur Anna", "speciality": "Prière", "level": 1}]
    ana = await stage.player("ana", "Éloïse", atouts=atouts)
    for typed in ("ECOUTE", unicodedata.normalize("NFD", "écoute")):
        rolled = await ana.slash("roll", aptitude=typed, character="eloise")
        assert "Éloïse · Percevoir" in rolled and "Écoute 2R" in rolled
    assert "Sœur Anna" in (await ana.slash("atout use", name="soeur")).public


async def test_field_report_25_choice_limit(ana):
    for path, option, names in (("roll", "aptitude", SAMPLE_SPECIALITIES), ("damage", "weapon", WEAPONS)):
        assert len(await ana.suggestions(path, option, "")) == 25
        for name in names:
            assert name in await ana.suggestions(path, option, name[:4])


async def test_autocomplete_follows_the_sheet_and_the_rights(ana, ben, orator):
    assert await ana.suggestions("roll", "speciality", "eco") == ["Écoute"]
    assert await ana.suggestions("roll", "aptitude", "percevior") == ["Percevoir"]
    assert await ana.suggestions("roll", "character", "") == ["Livia"]
    assert await orator.suggestions("roll", "character", "") == ["Livia", "Marc"]
    assert await ana.suggestions("sang aid", "patient", "") == ["Livia", "Marc"]


async def test_a_speciality_named_beforehand_rerolls_at_once_and_is_the_only_one(ana):
    for options in ({"aptitude": "écoute"}, {"aptitude": "percevoir", "speciality": "ecou"}):
        rolled = await ana.slash("roll", difficulty=2, dice=[1, 1, 1, 1, 1, 4, 5], **options)
        assert "Réussite · 2/2" in rolled and "Écoute 2R" not in rolled.labels


async def test_obscur_that_covers_the_difficulty_spares_the_dice_until_it_is_raised(stage, ana, orator):
    rolled = await ana.slash("roll", aptitude="agir/2", obscur=2)
    assert "Réussite · 2/2" in rolled and "Aucun dé" in rolled and "Obscur 6 → 4" in rolled
    assert "Réussite · 3/3" in await orator.fill("Difficulté…", {"difficulty": "3"}, dice=[4, 1, 1])


async def test_a_bought_success_wards_off_a_total_failure_and_a_second_click_pays_nothing(stage, ana):
    card = deepcopy((await ana.slash("roll", aptitude="agir/3", dice=[1, 1, 1])).message)
    for _ in range(2):
        assert "Échec · 1/3" in await ana.press("+1 Obscur", deepcopy(card))
    assert (await stage.vitals("Livia")).obscur == 5


async def test_only_its_player_adds_to_a_roll_and_only_an_orator_judges_it_again(stage, ana, ben, orator):
    await ana.slash("roll", aptitude="percevoir/3", dice=[4, 5, 1, 1, 1])
    for label in ("+1 Obscur", "Écoute 2R"):
        assert "Livia" in await refusal(stage, ben.press(label))
    assert "Livia" in await refusal(stage, ben.slash("roll", aptitude="agir", character="livia"))
    assert "Orator" in await refusal(stage, ana.press("Difficulté…"))
    assert "Réussite · 2/2" in await orator.fill("Difficulté…", {"difficulty": "2"})


async def test_obscur_comes_back_when_the_orator_makes_the_roll_impossible_or_easy(stage, ana, orator):
    await ana.slash("sang wound", amount=4)
    for difficulty in ("0", "4", "5"):
        await ana.slash("roll", aptitude="agir/2", obscur=2, dice=[4, 1, 1])
        assert "Obscur 4 → 6" in (await orator.fill("Difficulté…", {"difficulty": difficulty})).public
    assert "Échec · 1/3" in await orator.fill("Difficulté…", {"difficulty": "2"})
    assert (await stage.vitals("Livia")).obscur == 6


async def test_the_next_seance_settles_a_roll(stage, ana, orator):
    await ana.slash("roll", aptitude="agir/3", dice=[1, 1, 1])
    await orator.slash("session start")
    assert (await ana.press_stale("+1 Obscur")).labels == ["Ma feuille"]
    assert (await stage.vitals("Livia")).obscur == 6


async def test_a_loge_can_ask_for_obscur_before_the_throw_only(stage, ana, orator):
    await ana.slash("roll", aptitude="agir/2")
    await orator.slash("loge settings", obscur_after_throw=False)
    assert "avant le jet" in await refusal(stage, ana.press_stale("+1 Obscur"))
    rolled = await ana.slash("roll", aptitude="agir/2", obscur=1, dice=[4, 1, 1])
    assert "Réussite · 2/2" in rolled and "+1 Obscur" not in rolled.labels


async def test_a_loge_can_hold_the_difficulty_at_four(stage, ana, orator):
    assert "Orator" in await refusal(stage, ana.slash("loge settings", hold_difficulty=True))
    await orator.slash("loge settings", hold_difficulty=True)
    await ana.slash("sang wound", amount=5)
    rolled = await ana.slash("roll", aptitude="connaitre/3", dice=[4, 4, 4, 4])
    assert "Réussite · 4/4" in rolled and "plafonnée" in rolled


async def test_a_loge_can_speak_english(ana, orator):
    await orator.slash("loge settings", language="en")
    assert "2 successes" in await ana.slash("roll", aptitude="agir", dice=[4, 5, 1])


async def test_an_aptitude_at_zero_throws_nothing_but_obscur_still_buys(stage, ana, orator):
    await orator.slash("character edit", character="livia")
    await orator.fill("Aptitudes 1/2", {"agir": "0"})
    await orator.press("Enregistrer")
    rolled = await ana.slash("roll", aptitude="agir/1")
    assert "Échec · 0/1" in rolled and "Aucun dé" in rolled
    assert "Réussite · 1/1" in await ana.press("+1 Obscur")


async def test_an_npc_throws_the_dice_of_its_level(stage, ana, orator):
    for level, dice in (("faible", 2), ("moyen", 3), ("fort", 4)):
        assert f"{dice}/1" in (await orator.slash("npc", level=level, difficulty=1, dice=[4] * dice)).public
    assert "d'office" in await orator.slash("npc", level="trop-puissant", difficulty=4)
    pair = await orator.slash("npc", level="faible", name="Garde", count=2, aptitude="percevoir/2", dice=[4, 4, 1, 1])
    assert "Garde 1 · Réussite · 2/2" in pair and "Garde 2 · Échec total" in pair
    assert "Orator" in await refusal(stage, ana.slash("npc", level="fort"))


async def test_the_book_s_full_name_rolls_a_speciality_that_the_sheet_shortens(stage):
    cleo = await stage.player("cleo", "Nora", specialities=[{"name": "Réseau", "aptitude": "connaitre", "level": 1}])
    rolled = await cleo.slash("roll", aptitude="Réseau (de contacts)", dice=[1, 4, 4, 4, 5])
    assert "4 réussites" in rolled and "Réseau 1R" in rolled
