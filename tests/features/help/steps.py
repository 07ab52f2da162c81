from bot.features.help.help import Topic
from tests.steps.controls import button, case

OPEN_TO_READ = {"help"}


async def tour(t):
    await t.play.slash(t.ana, "help")
    await t.play.press(t.ana, "Autres sujets", "confrontation")


def moves(d):
    return {"help": (0.2, False, {})}


@case("help")
async def before_help(ana, ben, orator):
    await ana.slash("help")
    return [button(ana, "Autres sujets", [list(Topic)[1].value])]
