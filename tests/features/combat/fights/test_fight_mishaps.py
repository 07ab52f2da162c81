"""A fight that meets a death, an erasure, a move, an ambush or a slip of the keyboard."""

import pytest

from tests.data.campaigns import bring, exported, newcomer
from tests.features.combat.fighting import HIT, MISS, WEAK_MISS, buttons, card, newest, order
from tests.playing import refusal
from tests.stage import reads, sheet_file
from tests.standin import walk


@pytest.fixture
async def waiting(ana, ben, orator):
    """Both have thrown, and the tour waits for Livia's Valider."""
    await orator.slash("fight start", foes="Viktor fort, Russe faible")
    await ana.press("Frapper", dice=[*MISS, *HIT])
    await ben.press("Frapper", dice=[*HIT, *WEAK_MISS, 1])


async def repost(player):
    """The fight, from the board's menu."""
    options = next(each for each in walk((await player.slash("loge show")).message) if each.get("options"))["options"]
    label = next(each["label"] for each in options if "Combat" in each["label"])
    return await player.press(label.replace("\u00a0", " "))


async def test_the_board_says_that_a_fight_awaits_whoever_must_validate(ana, waiting):
    board = await ana.slash("loge show")
    assert "Combat n° 3 : Livia" in board and "Viktor" not in board


async def test_an_erasure_leaves_the_newest_message_without_the_name_and_with_a_way_on(stage, ana, ben, waiting):
    assert "Livia" in reads(newest(stage))
    await ana.slash("privacy erase")
    await ana.press("Confirmer")
    assert "Livia" not in reads(newest(stage))
    assert "Tour 2" in (await ben.press("Tour suivant", newest(stage))).public


async def test_an_imported_fight_belongs_to_the_channel_where_it_goes_on(stage, orator, waiting):
    nina = newcomer(stage)
    await bring(nina, await exported(orator))
    assert "/loge show" in await refusal(stage, nina.slash("fight show"))
    await repost(nina)
    await order(nina, "Clore le tour")
    assert "Tour 2" in (await nina.slash("fight show")).public
    assert "Combat terminé" in (await nina.slash("fight end")).public


async def test_a_fight_does_not_take_the_place_of_another(stage, ana, orator):
    await orator.slash("fight start", foes="Viktor fort")
    there = orator.at(stage.dc.thread(stage.dc.home.channel))
    await there.slash("fight start", foes="Garde moyen")
    board = await there.slash("loge show")
    await there.press("⏳ Combat n° 2 : Livia", board.message)
    await order(there, "Clore le tour")
    assert "Viktor" in await ana.slash("fight show") and "Garde" in await there.slash("fight show")


async def test_an_undo_never_opens_a_second_fight_in_a_channel(stage, ana, orator):
    await orator.slash("fight start", foes="Viktor fort")
    await orator.slash("fight end")
    await orator.slash("fight start", foes="Garde moyen")
    assert "/fight end" in await refusal(stage, orator.slash("undo", entry=3))
    await orator.slash("fight end")
    await orator.slash("undo", entry=3)
    assert "Viktor" in (await ana.slash("fight show")).public


async def test_an_ambush_is_told_in_order_and_its_card_posted_once(stage, ana, orator):
    ambush = await orator.slash("fight start", foes="Russe faible", surprise="magisters", dice=[4, 1, 4])
    told, blow, board = map(reads, ambush.messages)
    assert "Les Magisters sont surpris" in told and "Russe touche Livia" in blow and "Combat · Tour 2" in board
    await ana.press("Frapper", dice=[*HIT, *WEAK_MISS, 4])
    assert "Russe Blessures 1/2" in reads(stage.dc.messages[ambush.messages[-1]["id"]])


async def test_an_ambush_that_fells_everyone_ends_on_the_result(stage, orator):
    await stage.player("ana", "Livia", sang=1)
    await orator.slash("fight start", foes="Russe faible", surprise="magisters", dice=[4, 1, 4])
    assert "maîtres du terrain" in reads(newest(stage))


async def test_the_dead_choose_nothing_and_a_successor_strikes_in_one_tap(stage, ana, ben, orator):
    started = await orator.slash("fight start", foes="2 Russe faible")
    await orator.slash("sang wound", amount=6, character="Marc")
    await orator.slash("sang wound", amount=1, character="Marc")
    await orator.press("Confirmer")
    assert "Marc 💀 Décès\n" in card(stage, started)
    assert "succombé" in await refusal(stage, ben.press("Changer d'arme…"))
    await ben.slash("character import", file=sheet_file("Noé"))
    await ben.press("Rejoindre")
    assert "Noé l'emporte" in (await ben.press("Frapper", dice=[*WEAK_MISS, *HIT, 1])).public
    assert "déjà agi" in await refusal(stage, ben.press("Frapper"))


async def test_one_button_is_blue_when_some_strike_and_others_agonise(stage, ana, ben, orator):
    await orator.slash("fight start", foes="2 Russe faible")
    await orator.slash("sang wound", amount=6, character="Marc")
    assert buttons(newest(stage))[:2] == ["Frapper", "Endurer/4"]
    assert [each["label"] for each in walk(newest(stage)) if each.get("style") == 1] == ["Frapper"]


async def test_drawing_a_gun_drops_full_force(stage, ana, orator):
    started = await orator.slash("fight start", foes="Viktor fort")
    await ana.fill("Changer d'arme…", {"full-force": True})
    assert "pleine force" in card(stage, started)
    await ana.fill("Changer d'arme…", {"ranged": "Pistolet"})
    assert "Pistolet contre" in card(stage, started)


async def test_a_name_may_end_with_a_level_or_hold_one_if_written_down(ana, orator):
    await orator.slash("cast add", name="Le fort des halles", level="moyen")
    started = await orator.slash("fight start", foes="Homme fort faible, Le fort des halles fort")
    assert "Homme fort Blessures 0/2" in started and "Le fort des halles Blessures 0/6" in started


async def test_a_change_in_the_cast_reaches_the_open_fight(stage, ana, orator):
    await orator.slash("cast add", name="Viktor", level="fort", note="Ment")
    started = await orator.slash("fight start", foes="Viktor")
    await orator.slash("cast edit", name="Viktor")
    await orator.fill("Modifier…", {"level": "faible", "weapon": "pistolet", "sang": "9"})
    assert "Blessures 0/9" in card(stage, started) and "Pistolet (faible)" in card(stage, started)
    assert "Viser/1" in (await ana.press("Frapper", dice=[*HIT, *WEAK_MISS, 1])).roll_of("Viktor")
    await ana.slash("journal show")
    assert "Ment" not in ana.sees()
