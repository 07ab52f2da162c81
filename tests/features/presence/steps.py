from tests.standin.wire import APP_ID
from tests.steps.controls import button, case, form

RARE = {"ask-add"}


async def tour(t):
    play, orator = t.play, t.orator
    aside = orator.at(play.dc.thread(orator.place, only=[orator, t.ana, APP_ID]))
    await play.slash(aside, "ask", case="(aside)", aptitude="agir", who="Livia")
    await play.fill(aside, "Présents…", {"present": []})
    await play.slash(orator, "ask", case="(all but one)", aptitude="agir", who="tous sauf Marc")
    await play.press(orator, "Orator…")
    await play.press(orator, "Marc")
    await play.slash(orator, "fight start", case="(without some)", foes="Garde moyen", who="Livia")
    await play.press(orator, "Orator…")
    await play.press(orator, "Extra 0 ".ljust(60, "é") if t.large else "Marc")
    await play.slash(orator, "fight end")


@case("presence", "presence-set")
async def before_presence(ana, ben, orator):
    dc = orator.stage.dc
    aside = orator.at(dc.thread(dc.home.channel, only=[orator.user, ana.user, ben.user, APP_ID]))
    await aside.slash("ask", aptitude="agir", who="Livia")
    return button(aside, "Présents…"), await form(aside, "Présents…", {"present": "Marc"})


@case("ask-add")
async def before_ask_add(ana, ben, orator):
    await orator.slash("ask", aptitude="agir", who="Livia")
    await orator.press("Orator…")
    return [button(orator, "Marc")]


@case("fight-add-magister")
async def before_fight_add_magister(ana, ben, orator):
    await orator.slash("fight start", foes="Viktor fort", who="Livia")
    await orator.press("Orator…")
    return [button(orator, "Marc")]
