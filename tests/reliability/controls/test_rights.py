"""A control's id is no proof of anything: rights are checked at every click."""

import pytest

from bot.core.actions import ACTIONS
from tests.reliability.trials import SECRETS
from tests.standin.wire import Callback
from tests.steps.controls import button
from tests.steps.found import CASES, FOR_ONESELF, OPEN_TO_READ, OPEN_TO_USE
from tests.steps.missing import advice


def test_every_button_menu_and_form_has_a_case():
    verbs = {verb for verb, action in ACTIONS.items() if action.button}
    assert set(CASES) == verbs, advice("a @case", verbs - set(CASES))


@pytest.mark.parametrize("verb", [verb for verb in CASES if verb != "erase"])
async def test_another_player_and_another_server_change_and_learn_nothing(stage, ana, ben, orator, verb):
    control = await CASES[verb](ana, ben, orator)
    eve = stage.member("eve") if verb in FOR_ONESELF else await stage.player("eve", "Eva")
    abroad = await stage.player("ivo", "Ivo", place=stage.dc.guild())
    before = await stage.stored()

    for outsider in (
        abroad.at(abroad.user.place, admin=True),
        ana.at(abroad.user.place),
        ana.at(stage.dc.dm(ana.user)),
    ):
        result = await stage.run(control.use(outsider))
        assert result.reply.callback["type"] != Callback.MODAL
        assert not any(words in result for words in ("Livia", "Marc", *SECRETS))

    if verb in OPEN_TO_USE:
        assert await stage.stored() == before
        return
    result = await stage.run(control.use(eve))
    assert not any(secret in result for secret in SECRETS)
    if verb not in OPEN_TO_READ:
        refused = result.reply.callback["type"] == Callback.MESSAGE and not result.public
        assert refused, "if another player may use it, say so in its steps.py: see tests/steps/README.md"
        assert result.refusal and not result.labels
    assert await stage.stored() == before


async def test_another_persons_erase_button_erases_only_whoever_presses_it(stage, ana, ben, orator):
    control, livia = await CASES["erase"](ana, ben, orator), await stage.sheet("Livia")
    await stage.run(control.use(ben))
    assert await stage.sheet("Livia") == livia
    assert "Marc" not in await ana.slash("character list")


@pytest.mark.parametrize("verb", ["refuse", "secrets", "difficulty", "conditions", "npcs", "adjust", "live"])
async def test_a_control_opened_as_orator_is_refused_once_that_right_is_gone(stage, ana, ben, orator, verb):
    control = await CASES[verb](ana, ben, orator)
    await orator.slash("loge orator", member=stage.member("nina"))
    before = await stage.stored()
    assert "Orator" in (await stage.run(control.use())).refusal
    assert await stage.stored() == before


@pytest.mark.parametrize("verb", ["speciality", "obscur", "apply", "endure", "longer", "raise", "learn", "sheet"])
async def test_a_control_is_refused_once_the_character_is_given_away(stage, ana, ben, orator, verb):
    control = await CASES[verb](ana, ben, orator)
    await ana.slash("character give", member=ben)
    before = await stage.stored()
    assert (await stage.run(control.use())).refusal
    assert await stage.stored() == before


@pytest.mark.parametrize("forged", ["obscur-gain:{}:0:0:5", "nothing:{}:0:0", "obscur:{}:2:0:x", "settle:{}:2:0:1:2"])
async def test_an_id_that_names_a_command_or_wrong_arguments_is_refused(stage, ana, forged):
    await ana.slash("roll", aptitude="percevoir", difficulty=3, dice=[1] * 5)
    control, before = button(ana, "+1 Obscur"), await stage.stored()
    control.data["custom_id"] = "ordo:" + forged.format(control.data["custom_id"].split(":")[2])
    assert "pas reconnu" in (await stage.run(control.use())).refusal
    assert await stage.stored() == before


async def test_a_player_cannot_reach_the_orators_side_of_a_secret_ask(stage, ana, ben, orator):
    await orator.slash("ask", aptitude="agir/2", secret=True)
    assert "3/2" in await ana.press("Lancer", dice=[4, 4, 4])
    await ben.press("Lancer", dice=[1, 1, 1])
    control = button(ben, "+1 Obscur")
    parts = control.data["custom_id"].split(":")
    parts[4] = "0"  # the seat that shows every roll
    control.data["custom_id"] = ":".join(parts)
    await stage.run(control.use())
    assert "3/2" not in ben.sees()


@pytest.mark.parametrize("verb", ["journal-page", "sheet", "erase"])
async def test_a_private_panel_is_never_drawn_over_a_public_message(stage, ana, ben, orator, verb):
    control = await CASES[verb](ana, ben, orator)
    control.message = (await ana.slash("roll", aptitude="agir")).message
    before = await stage.stored()
    assert "pas reconnu" in (await stage.run(control.use())).refusal
    assert await stage.stored() == before
