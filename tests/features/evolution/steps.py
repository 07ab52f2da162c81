from bot.features.evolution.evolution import token
from ordo_rules.aptitudes import Aptitude
from ordo_rules.progression import Step
from tests.standin import walk
from tests.steps.controls import button, case, form

TYPED = {"name": ["Saut", "Escalade"], "points": ["0", "5", "30", "x"]}
FINISHING = ("award",)
ON_A_SHEET = {"learn"}


async def tour(t):
    play, ana = t.play, t.ana
    await play.slash(t.orator, "scenario end", points=3)
    await play.press(t.orator, "Orator…")
    form = await play.press(t.orator, "Ajuster…")
    await play.submit(t.orator, form, {"character": t.first_option(form.callback["data"]), "points": "4"})
    await play.press(ana, "Points")
    await play.slash(ana, "evolve")
    await play.fill(ana, "Nouvelle Spécialité…", {"name": "Saut"})
    await play.press(t.orator, "Refuser")
    shop = play.find(ana, "Acheter un niveau") or {}
    menu = next(each for each in walk(shop) if "options" in each)
    await play.press(ana, menu["custom_id"], t.first_option(shop))


def moves(d):
    return {"scenario end": (1, True, {"points": d.one([0, 4, 30])}), "evolve": (1.5, False, d.who)}


@case("award", "adjust-form", "adjust")
async def before_award(ana, ben, orator):
    await orator.slash("scenario end", points=15)
    await orator.press("Orator…")
    adjust = await form(orator, "Ajuster…", {"character": "Livia", "points": "20"})
    return button(ana, "Points"), button(orator, "Ajuster…"), adjust


@case("raise", "learn-form", "learn")
async def before_raise(ana, ben, orator):
    await orator.slash("scenario end", points=100)
    await ana.press("Points")
    await ana.slash("evolve")
    return (
        button(ana, "Acheter un niveau", [token(Step(Aptitude.FORCER, 3))]),
        button(ana, "Nouvelle Spécialité…"),
        await form(ana, "Nouvelle Spécialité…", {"name": "Saut"}),
    )
