from bot.features.scenarios import example
from tests.steps.controls import button, case

from .files import CAVE
from .loge import preview, upload

UNSURE = "## PNJ\n### Ugo (faible ou moyen)\n> Un docker.\n## Combats\n### La meute\n3 chiens"
DRAFTING = {"scenario-quotes", "scenario-level", "scenario-foes"}
UNTRIED = dict.fromkeys(("scenario-import", *DRAFTING), "tests/features/scenarios/test_importing.py")


async def tour(t):
    play, orator = t.play, t.orator
    await play.slash(orator, "scenario import", file=(example.NAME, example.zipped()))
    await play.press(orator, "Confirmer")
    await play.slash(orator, "scenario export")
    await play.slash(orator, "scenario import", case="(unsure)", file=upload(UNSURE))
    await play.press(orator, "Citations pour les joueurs")
    await play.press(orator, "Moyen (3D)")
    await play.press(orator, "Adversaires\u00a0: La meute")


def moves(d):
    return {
        "scenario import": (0.15, True, {"file": upload(d.one([CAVE, CAVE.replace("faible,", "fort,"), UNSURE]))}),
        "scenario export": (0.1, True, {}),
    }


@case("scenario-import", "scenario-quotes", "scenario-level", "scenario-foes")
async def before_import(ana, ben, orator):
    await preview(orator, UNSURE)
    labels = "Confirmer", "Citations pour les joueurs", "Moyen (3D)", "Adversaires : La meute"
    return [button(orator, each) for each in labels]
