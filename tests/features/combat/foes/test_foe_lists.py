"""An unsure list of foes is corrected with taps, in private, and nothing happens until it is confirmed."""

import pytest

from tests.features.combat.fighting import order
from tests.playing import refusal


async def test_a_sure_list_opens_the_fight_at_once(ana, orator):
    started = await orator.slash(
        "fight start", foes="deux vigiles moyens avec des matraques et Viktor (fort, poignard)"
    )
    assert all(each in started.public for each in ("vigile 1", "vigile 2", "Viktor", "Matraque", "Poignard"))


async def test_a_missing_level_and_a_vague_count_cost_a_tap_each(stage, ana, orator):
    asked = await orator.slash("fight start", foes="3 zombies, 1d6 loups faibles", cover=2)
    assert "zombie × 3 · quel niveau ?" in asked.refusal and "loup × combien ? · faible" in asked
    assert "le niveau pour zombie" in await refusal(stage, orator.press("Confirmer"))
    await orator.press("Moyen (3D)")
    assert "le nombre pour loup" in await refusal(stage, orator.press("Confirmer"))
    await stage.restart()
    assert "loup × 2 · faible" in await orator.press("2")
    assert "zombie" not in ana.sees()
    started = (await orator.press("Confirmer")).public
    assert started.count("Blessures 0/4") == 3 and started.count("Blessures 0/2") == 2 and "ouvert" in started
    assert "loup 2" in (await ana.slash("fight show")).public


async def test_an_unplaced_word_is_left_aside_unless_it_is_added_to_the_name(ana, orator):
    asked = await orator.slash("fight start", foes="Viktor fort tromblon, Igor moyen Ivanov, 2 chats faibles")
    assert "« tromblon »" in asked.refusal
    await orator.press("Fusil de chasse 4D 3R")
    await orator.press("chat × 2 · faible")
    await orator.press("Retirer ce groupe")
    await orator.press("Igor · moyen")
    await orator.press("Ajouter au nom")
    started = (await orator.press("Confirmer")).public
    assert "Igor Ivanov" in started and "Fusil de chasse" in started
    assert "tromblon" not in started and "chat" not in started


async def test_a_misspelt_name_offers_the_cast(ana, orator):
    await orator.slash("cast add", name="Viktor", level="fort", weapon="poignard", sang=9)
    await orator.slash("fight start", foes="Viktr")
    await orator.press("Viktor · Fort (4D)")
    started = (await orator.press("Confirmer")).public
    assert "Viktor Blessures 0/9" in started and "Poignard" in started


async def test_the_form_and_reinforcements_ask_likewise(ana, orator):
    asked = await orator.submit(await orator.slash("fight start"), {"foes": "- Viktor\n- 2 gardes faibles"})
    assert "Viktor · quel niveau ?" in asked.refusal
    await orator.press("Fort (4D)")
    assert "garde 2" in (await orator.press("Confirmer")).public
    await order(orator, "Renforts…", {"foes": "des chiens moyens"})
    await orator.press("3")
    assert "chien 3" in (await orator.press("Confirmer")).public


async def test_a_list_that_is_emptied_or_cancelled_opens_no_fight(stage, ana, orator):
    await orator.slash("fight start", foes="3 zombies")
    await orator.press("Retirer ce groupe")
    assert "Tous les groupes" in await refusal(stage, orator.press("Confirmer"))
    await orator.press("Annuler")
    await orator.press_stale("Confirmer")
    assert (await ana.slash("fight show")).refusal and "zombie" not in ana.sees()


@pytest.mark.parametrize(("foes", "taps"), [("Igor", []), ("Igro", ["Igor · Moyen (3D)"])])
async def test_a_list_takes_the_cast_as_it_now_is(ana, orator, foes, taps):
    await orator.slash("cast add", name="Igor", level="moyen", weapon="matraque")
    await orator.slash("fight start", foes=f"{foes}, 3 zombies")
    for tap in taps:
        await orator.press(tap)
    await orator.slash("cast add", name="Igor", level="fort", weapon="hache")
    await orator.press("Confirmer")
    assert "Igor · fort · Hache" in await orator.press("Faible (2D)")
    started = (await orator.press("Confirmer")).public
    assert "Igor Blessures 0/6" in started and "Hache" in started and "Matraque" not in started


async def test_a_list_keeps_the_figures_that_were_typed(ana, orator):
    await orator.slash("cast add", name="Igor", level="moyen", weapon="matraque")
    await orator.slash("fight start", foes="Igor moyen matraque, 3 zombies")
    await orator.slash("cast add", name="Igor", level="fort", weapon="hache")
    await orator.press("Confirmer")
    assert "Igor · moyen · Matraque" in await orator.press("Faible (2D)")


@pytest.mark.parametrize(
    "foes",
    [
        "2 flics moyens, l'un avec un pistolet, l'autre une matraque",
        "2 flics moyens dont un avec un pistolet",
        "1 flic fort pistolet, 2 flics moyens",
    ],
)
@pytest.mark.parametrize("in_cast", [False, True])
async def test_namesakes_of_one_list_are_a_group_for_one_scene(ana, orator, foes, in_cast):
    if in_cast:
        await orator.slash("cast add", name="flic", level="moyen")
    started = (await orator.slash("fight start", foes=foes)).public
    assert "flic 1" in started and "flic 2" in started
    more = (await order(orator, "Renforts…", {"foes": "2 flics faibles"})).public
    assert more.count("Pistolet") <= started.count("Pistolet")


@pytest.mark.parametrize("foes", ["Viktor, 2 Russes faibles. Viktor a un pistolet", "Viktor, Viktor", "Viktor, viktor"])
async def test_one_of_the_cast_who_is_named_twice_is_asked_about(ana, orator, foes):
    await orator.slash("cast add", name="Viktor", level="fort", weapon="poignard")
    await orator.slash("sang wound", amount=4, character="Viktor")
    asked = await orator.slash("fight start", foes=foes)
    assert "▸ Viktor" in asked.refusal and "Nom déjà cité" in asked
    assert "Nom déjà cité" not in await orator.press("Retirer ce groupe")
    assert "Viktor Blessures 4/6" in (await orator.press("Confirmer")).public


@pytest.mark.parametrize(
    ("foes", "taps"),
    [
        ("un garde fort pistolet, un garde moyen matraque", []),
        ("1 Igor, 1 Igor", []),
        ("Igor, Igor", ["Confirmer"]),
    ],
)
async def test_namesakes_who_are_meant_are_numbered(ana, orator, foes, taps):
    await orator.slash("cast add", name="Igor", level="moyen")
    started = await orator.slash("fight start", foes=foes)
    for tap in taps:
        started = await orator.press(tap)
    assert " 1 Blessures" in started.public and " 2 Blessures" in started.public


async def _list_with_gregor(orator):
    await orator.slash("cast add", name="Gregor", level="moyen", weapon="matraque")
    assert "▸ Brute" in await orator.slash("fight start", foes="Gregor, Brute forte Sang 3")


async def test_an_open_list_follows_the_cast(ana, orator):
    await _list_with_gregor(orator)
    await orator.confirm(await orator.slash("cast add", name="Gregor", level="fort", weapon="pistolet"))
    assert "Gregor · fort · Pistolet" in orator.sees() and "Gregor · moyen · Matraque" not in orator.sees()
    assert "Gregor Blessures 0/6" in (await orator.press("Confirmer")).public


async def test_a_list_that_could_not_follow_the_cast_is_shown_before_it_is_confirmed(stage, ana, orator):
    await _list_with_gregor(orator)
    await stage.restart()
    await orator.confirm(await orator.slash("cast add", name="Gregor", level="fort", weapon="pistolet"))
    assert "Gregor · fort · Pistolet" in await orator.press("Confirmer") and "Gregor" not in ana.sees()
    assert "Gregor Blessures 0/6" in (await orator.press("Confirmer")).public


@pytest.mark.parametrize("restarted", [False, True])
async def test_a_list_points_at_one_who_has_left_the_cast(stage, ana, orator, restarted):
    await _list_with_gregor(orator)
    if restarted:
        await stage.restart()
    await orator.slash("cast remove", name="Gregor")
    if restarted:
        await orator.press("Confirmer")
    assert "▸ Gregor · quel niveau ?" in orator.sees()
    await orator.press("Faible (2D)")
    assert "Gregor Blessures 0/2" in (await orator.press("Confirmer")).public


async def test_a_refused_list_points_at_what_it_lacks(ana, orator):
    await orator.slash("fight start", foes="3 zombies, Igor fort")
    assert "▸ Igor" in await orator.press("Igor · fort")
    refused = await orator.press("Confirmer")
    assert "le niveau pour zombie" in refused and "▸ zombie" in refused


async def test_a_further_question_takes_the_place_of_the_list(ana, orator):
    await orator.slash("cast add", name="Viktor Orlov", level="fort")
    await orator.slash("fight start", foes="Viktor moyen, 3 zombies")
    await orator.press("Faible (2D)")
    await orator.press("Confirmer")
    assert "Est-ce bien cela" not in orator.sees()
    assert "zombie 3" in (await orator.press("Viktor Orlov")).public
