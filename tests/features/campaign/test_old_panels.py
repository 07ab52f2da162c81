"""A private panel does not go on playing a Loge that has left its channel."""

from tests.playing import refusal
from tests.steps.controls import button, form


async def test_a_screen_and_a_sheet_say_that_their_channel_has_passed_to_another_loge(stage, ana, orator):
    await orator.slash("orator")
    await ana.slash("magister")
    held = [button(ana, "Agir 3D"), button(orator, "Ouvrir la séance"), button(orator, "Repos…")]
    held.append(await form(orator, "Dégâts…", {"targets": ["Livia"], "typed-wounds": "1"}))
    await orator.confirm(await orator.slash("loge create", name="Lyon"))
    for each in held:
        assert "passé à Lyon" in await refusal(stage, stage.run(each.use()))
