UNTYPED = dict.fromkeys(("loge create", "loge bind"), "tests/features/campaign/test_channel_rights.py")
UNMARKED = {"bond"}  # the Loge's in any channel, like a sheet


async def tour(t):
    play, orator = t.play, t.orator
    await play.slash(orator, "loge orator", member=t.cleo)
    await play.slash(t.ana, "sang wound", amount=2)
    await play.slash(orator, "rest", days=365 if t.large else 3)
    await play.slash(orator, "loge settings", obscur_after_throw=False)
    await play.slash(orator, "session end")
    await play.slash(orator.at(play.dc.channel(orator.place.guild)), "loge create", name="Seconde")
    await play.slash(orator.at(play.dc.channel(orator.place.guild)), "loge bind")


def moves(d):
    settings = {
        "language": d.maybe("fr", "en"),
        "timezone": d.maybe("Europe/Paris", "-", "Atlantide", chance=0.1),
        "bond": d.maybe("Une dette", "-"),
        "obscur_after_throw": d.maybe(True, False, chance=0.8),
        "hold_difficulty": d.maybe(True, False),
        "damage_explodes": d.maybe(True, False),
    }
    return {
        "rest": (2, True, d.who | {"days": d.maybe(1, 20, chance=0.6), "hours": d.maybe(12)}),
        "session start": (0.7, True, {}),
        "session end": (0.5, True, {"summary": d.maybe("Une longue nuit")}),
        "loge orator": (0.4, True, {"member": d.people[0], "remove": d.maybe(True, chance=0.7)}),
        "loge settings": (0.7, True, settings),
    }
