from tests.features.sheets.naming import finish, finish_on_tour
from tests.steps.controls import button, case

OPEN_TO_USE = {"my-sheet", "magister"}
FOR_ONESELF = {"screen"}
UNTRIED = {"screen": "tests/features/entrance/test_entrance.py"}


async def tour(t):
    play = t.play
    await play.slash(t.ana, "magister")
    newcomer = play.dc.user("eve", place=t.ana.place)
    await play.slash(newcomer, "magister", case="(newcomer)")
    await play.press(newcomer, "Au hasard")
    await finish_on_tour(play, newcomer, "Ève")
    await play.press(newcomer, "Ma feuille")
    manager = play.dc.user("manager", place=play.dc.guild(), admin=True)
    await play.slash(manager, "help")
    await play.press(manager, "Ma feuille", case="(a manager)")
    await play.press(manager, "Mener la partie")


def moves(d):
    return {"magister": (1, False, {})}


@case("my-sheet")
async def before_my_sheet(ana, ben, orator):
    await ana.slash("loge show")
    return [button(ana, "Ma feuille")]


@case("magister")
async def after_creation(ana, ben, orator):
    await ana.slash("character create", name="Nour", random=True)
    await finish(ana)
    return [button(ana, "Ma feuille")]


@case("screen")
async def before_leading(ana, ben, orator):
    await orator.slash("loge show")
    await orator.press("Ma feuille")
    return [button(orator, "Mener la partie")]
