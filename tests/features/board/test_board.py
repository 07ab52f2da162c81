"""/loge show, and keeping it live."""

import pytest

from tests.stage import reads


@pytest.fixture
async def board(stage, ana, orator):
    await orator.slash("loge show")
    return (await orator.press("Garder en direct")).message


def edits(stage, message):
    return [each for each in stage.dc.calls if each.method == "PATCH" and each.message == message["id"]]


async def test_it_shows_every_gauge_the_atouts_left_and_who_owes_an_answer(ana, ben):
    await ana.slash("atout use", name="Papa")
    await ben.slash("sang wound", amount=4)
    await ana.slash("confront", opponent=ben, aptitude="se-battre")
    shown = (await ben.slash("loge show")).public
    assert "Livia ana\nObscur 6/6 ◆◆◆◆◆◆ Sang 6/6 ●●●●●●\n-# Atouts : Anna\n" in shown
    assert "Marc ben\nObscur 6/6 ◆◆◆◆◆◆ Sang 2/6 ●●○○○○" in shown
    assert "n° 5 : Marc" in shown


async def test_a_waiting_card_whose_message_is_gone_can_be_posted_again(stage, ana, ben):
    card = (await ana.slash("damage", weapon="1D", target="Marc", dice=[5])).message
    del stage.dc.messages[card["id"]]
    await ben.slash("loge show")
    await ben.press("Reposter une carte en attente", pick=["3"])
    await ben.press("Appliquer")
    assert (await stage.vitals("Marc")).sang == 5
    assert (await ben.press("Reposter une carte en attente", pick=["3"])).refusal


async def test_only_an_orator_keeps_it_live(ana):
    await ana.slash("loge show")
    assert "Orator" in (await ana.press("Garder en direct")).refusal


async def test_a_live_board_follows_play_after_a_restart_too(stage, ana, board):
    await stage.restart()
    await ana.slash("obscur spend", amount=2)
    assert await stage.dc.until(lambda: "Obscur 4/6" in reads(board))


async def test_commands_do_not_wait_for_it_and_a_flurry_makes_one_edit(stage, ana, board):
    for _ in range(3):
        assert (await stage.dc.slash(ana.user, "obscur spend", amount=1)).text
    assert not edits(stage, board)
    assert await stage.dc.until(lambda: "Obscur 3/6" in reads(board))
    assert len(edits(stage, board)) == 1


@pytest.mark.parametrize("fault", ["deleted", "forbidden"])
async def test_a_board_out_of_reach_breaks_nothing_and_is_not_hammered(stage, ana, board, fault):
    if fault == "deleted":
        del stage.dc.messages[board["id"]]
    stage.dc.forbid_channel_routes = fault == "forbidden"
    stage.dc.advance(15 * 60)
    for left in (5, 4, 3):
        assert f"→ {left}" in (await ana.slash("obscur spend", amount=1)).public
        assert await stage.dc.until(lambda: edits(stage, board))
    assert len(edits(stage, board)) == 1


async def test_it_follows_a_secret_ask_but_an_orators_secret_roll_does_not_stir_it(stage, ana, orator, board):
    await orator.slash("npc", level="fort", secret=True)
    assert not edits(stage, board)
    await orator.slash("ask", aptitude="agir", secret=True)
    assert await stage.dc.until(lambda: "⏳" in reads(board))
    await ana.press("Lancer")
    assert await stage.dc.until(lambda: "⏳" not in reads(board))


async def test_a_board_that_is_replaced_or_frozen_no_longer_says_it_is_live(stage, ana, orator, board):
    await orator.slash("loge show")
    newer = (await orator.press("Garder en direct")).message
    assert await stage.dc.until(lambda: "En direct" not in reads(board))
    await orator.press("Figer", newer)
    await ana.slash("obscur spend", amount=1)
    assert "En direct" not in reads(newer)
    assert "Obscur 6/6" in reads(newer)
