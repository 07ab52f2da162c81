from tests.features.scenarios.files import CAVE
from tests.features.scenarios.loge import upload
from tests.standin import labels
from tests.steps.controls import button, case, form

WAITING = "Cartes en attente…"
UNTRIED = dict.fromkeys(("screen-import", "screen-become"), "tests/features/screen/test_screen.py")
RARE = {"screen-fight-end"}
TYPED = {
    "typed-points": ["2"],
    "typed-weapon": ["", "2D"],
    **{f"typed-{name}": ["", "1"] for name in ("nights", "days", "hours", "wounds")},
}


async def tour(t):
    play, orator = t.play, t.orator
    manager = play.dc.user("manager", admin=True, place=t.ana.place)
    await play.slash(manager, "orator", case="(no Orator)")
    await play.press(manager, "Devenir Orator")
    await play.prepare(orator, "loge orator", member=manager, remove=True)
    await play.slash(orator, "orator")
    await play.press(orator, "Feuilles…")
    await play.press(orator, "Dossier")
    await play.fill(orator, "Importer…", {"file": [upload(CAVE)]})
    await play.fill(orator, "Demander un jet…", {"aptitude": "agir"})
    await play.press(orator, WAITING, t.first_option(play.find(orator, WAITING)))
    await play.fill(orator, "Présents…", {"present": [], "present#1": ["Livia"]} if t.large else {})
    await play.fill(orator, "Combat…", {"foes": "Viktor fort"})
    await play.slash(orator, "orator", case="(in a fight)")
    await play.press(orator, "Terminer le combat")
    await play.press(orator, next(each for each in labels(play.find(orator, "Repos…")) if "Annuler" in each))
    await play.fill(orator, "Clore la séance…", {})
    await play.press(orator, "Ouvrir la séance")


def moves(d):
    return {"orator": (1.5, True, {})}


@case("screen-become", "screen-seance", "screen-undo", "screen-fight", "screen-sheets", "screen-waiting")
async def before_taps(ana, ben, orator):
    await orator.slash("ask", aptitude="agir")
    await orator.slash("orator")
    names = "Devenir Orator", "Ouvrir la séance", "Annuler n° 3", "Combat…", "Feuilles…"
    return [*(button(orator, each) for each in names), button(orator, WAITING, ["3"])]


@case("screen-form", "screen-submit", "screen-import-form", "screen-import")
async def before_forms(ana, ben, orator):
    await orator.slash("orator")
    return [
        button(orator, "Repos…"),
        await form(orator, "Dégâts…", {"targets": ["Livia"], "typed-wounds": "1"}),
        button(orator, "Importer…"),
        await form(orator, "Importer…", {"file": [upload(CAVE)]}),
    ]


@case("screen-fight-end")
async def in_a_fight(ana, ben, orator):
    await orator.slash("fight start", foes="Viktor fort")
    await orator.slash("orator")
    return [button(orator, "Terminer le combat")]
