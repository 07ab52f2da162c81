from tests.steps.controls import button, case
from tests.steps.moves import ATOUTS

FINISHING = ("endure",)


async def tour(t):
    play, ana = t.play, t.ana
    await play.slash(ana, "obscur spend", amount=5)
    await play.slash(ana, "obscur gain", amount=1)
    await play.slash(ana, "obscur sacrifice")
    await play.slash(ana, "sang ritual", amount=1)
    await play.slash(ana, "obscur regain", amount=1)
    await play.slash(ana, "sang wound", amount=2)
    await play.slash(ana, "sang heal", amount=1)
    await play.slash(t.ben, "sang aid", patient="Livia", obscur=2)
    await play.slash(t.cleo, "sang wound", amount=6)
    await play.press(t.cleo, "Endurer/4")


def moves(d):
    amount = d.who | {"amount": d.one([1, 1, 2, 3, 6])}
    hurt = [each.sheet.name for each in d.magisters if each.sheet.vitals.untreated and not each.sheet.vitals.dead]
    aid = {"patient": d.one(hurt * 9 + d.names), "atout": d.maybe(*ATOUTS, chance=0.15)}
    return {
        "obscur spend": (1.5, False, amount),
        "obscur gain": (2, False, amount),
        "obscur regain": (1.5, False, amount),
        "obscur sacrifice": (1.5, False, d.who),
        "sang wound": (2.5, False, amount),
        "sang heal": (2, False, amount),
        "sang ritual": (1, False, amount),
        "sang aid": (3, False, d.bought | aid),
    }


@case("endure")
async def before_endure(ana, ben, orator):
    await ana.slash("sang wound", amount=6)
    return [button(ana, "Endurer/4")]
