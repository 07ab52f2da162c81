from tests.steps.controls import button, case, crowd

OPEN_TO_READ = {"board"}
UNTRIED = {"live": "tests/core/test_private_channels.py", "waiting": "tests/properties/test_places_lost.py"}


async def tour(t):
    play, orator = t.play, t.orator
    await play.slash(orator, "npc", case="(against)", level="fort", against="Marc")
    await play.slash(orator, "loge show")
    waiting = "Reposter une carte en attente"
    await play.press(orator, waiting, t.first_option(play.find(orator, waiting)))
    aside = orator.at(play.dc.channel(t.ana.place.guild, only=[orator]))
    await play.slash(aside, "ask", aptitude="agir", who="Livia")
    await play.slash(orator, "loge show")
    await play.press(orator, "Reprendre une carte", t.first_option(play.find(orator, "Reprendre une carte")))
    await play.press(orator, "Jouer en privé")
    await t.leaf_through("loge show")
    await play.press(orator, "Garder en direct")
    await play.press(orator, "Figer")


def moves(d):
    return {"loge show": (0.7, False, {})}


@case("waiting")
async def with_a_card_in_an_aside(ana, ben, orator):
    aside = ana.stage.dc.thread(ana.user.place, only=[ana.user, orator.user])
    await orator.at(aside).slash("ask", aptitude="agir", who="Livia")
    await orator.slash("loge show")
    return [button(orator, "Reprendre une carte", ["3"])]


@case("live", "reopen")
async def before_live(ana, ben, orator):
    await ben.slash("damage", weapon="2D", target="Livia", dice=[5, 5])
    await orator.slash("loge show")
    return button(orator, "Garder en direct"), button(ana, "Reposter une carte en attente", ["3"])


@case("board")
async def before_board(ana, ben, orator):
    await crowd(ben, orator)
    await ana.slash("loge show")
    return [button(ana, "Suivante ›")]
