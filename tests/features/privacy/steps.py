from tests.steps.controls import button, case

UNTRIED = {"erase": "tests/features/privacy/test_privacy.py"}  # also pressed once random play is over


async def tour(t):
    await t.fill_journal()
    await t.play.slash(t.ana, "privacy export")
    await t.play.slash(t.ben, "privacy erase")
    await t.confirm_removal(t.ben, "button erase", "effacées")


def moves(d):
    return {"privacy export": (0.2, False, {}), "privacy erase": (0.2, False, {})}


@case("erase")
async def before_erase(ana, ben, orator):
    await ana.slash("privacy erase")
    return [button(ana, "Confirmer")]
