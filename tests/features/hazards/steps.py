from tests.steps.controls import button, case

UNMARKED = {"metres"}


async def tour(t):
    play, cleo = t.play, t.cleo
    await play.slash(cleo, "hazard fire", size="incendie")
    await play.slash(cleo, "hazard collision", vehicle="voiture", speed=90)
    await play.slash(cleo, "hazard asphyxia", obscur=1)
    await play.press(cleo, "10 s de plus")
    play.forget()
    await play.slash(cleo, "hazard fall", metres="1000" if t.large else "90")
    await play.press(cleo, "Appliquer")
    await play.press(cleo, "Endurer/4")


def moves(d):
    return {
        "hazard fall": (0.7, False, d.bought | {"metres": d.one(["2", "6", "9,5", "20 m"])}),
        "hazard fire": (0.5, False, d.who | {"size": d.one(["torche", "incendie"])}),
        "hazard collision": (0.5, False, d.bought | {"vehicle": d.one(["moto", "bus"]), "speed": d.maybe(10, 130)}),
        "hazard asphyxia": (0.7, False, d.bought),
    }


@case("longer")
async def before_longer(ana, ben, orator):
    await ana.slash("hazard asphyxia", dice=[5, 5, 5])
    return [button(ana, "10 s de plus")]
