from tests.steps.controls import button, case


async def tour(t):
    await t.play.slash(t.ana, "character import", file=t.sheet("Rita"))
    await t.play.press(t.ana, "Voir")
    await t.play.press(t.orator, "Refuser")


@case("refuse", "secrets")
async def before_refuse(ana, ben, orator):
    return button(orator, "Refuser"), button(orator, "Voir")
