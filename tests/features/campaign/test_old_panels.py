"""A private panel does not go on playing a Loge that has left its channel."""

from tests.features.sheets.naming import finish
from tests.playing import refusal
from tests.steps.controls import button, form


async def test_a_screen_and_a_sheet_say_that_their_channel_has_passed_to_another_loge(stage, ana, orator):
    await orator.slash("orator")
    await ana.slash("magister")
    held = [button(ana, "Agir 3D"), button(orator, "Ouvrir la séance"), button(orator, "Repos…")]
    held.append(await form(orator, "Dégâts…", {"targets": ["Livia"], "typed-wounds": "1"}))
    await orator.confirm(await orator.slash("loge create", name="Lyon"))
    for each in held:
        assert "désormais Lyon" in await refusal(stage, stage.run(each.use()))


async def test_ma_feuille_and_a_board_start_nothing_in_a_loge_that_has_left_the_channel(stage, ana, orator):
    roll = (await ana.slash("roll", aptitude="agir")).message
    board = (await orator.slash("loge show")).message
    await orator.confirm(await orator.slash("loge create", name="Lyon"))
    for player in (ana, stage.member("eve")):
        assert "désormais Lyon" in await refusal(stage, player.press("Ma feuille", roll))
    assert "désormais Lyon" in (await orator.press("Garder en direct", board)).refusal


async def test_a_draft_asks_before_it_joins_a_loge_that_has_left_the_channel(stage, ana, orator):
    eve = stage.member("eve")
    await eve.slash("character create", name="Eva", random=True)
    await orator.confirm(await orator.slash("loge create", name="Lyon"))
    asked = await finish(eve)
    assert "désormais Lyon" in asked.refusal and "rejoindra Loge principale" in asked
    assert "Eva rejoint la Loge" in (await eve.confirm(asked)).public
