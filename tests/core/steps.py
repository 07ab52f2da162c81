from tests.steps.controls import button, case, form

OPEN_TO_READ = {"reopen"}


async def tour(t):
    play, ana = t.play, t.ana
    for thrown in range(t.tries):
        await play.slash(ana, "roll", aptitude="percevoir", difficulty=2)
        if thrown >= 4 and play.find(ana, "Écoute 2R"):
            break
    await play.press(ana, "Écoute 2R")
    await play.press(ana, "+1 Obscur")
    await play.fill(t.orator, "Difficulté…", {"difficulty": "3"})
    await play.slash(ana, "obscur spend", amount=1, character="Lyvia")
    await play.press(ana, "Livia")
    play.forget()
    for _ in range(t.tries):
        await play.slash(t.orator, "hazard fall", metres="6", character="Nour")
        if play.find(t.orator, "Orator…"):
            break
    await play.press(t.orator, "Orator…")
    await play.press(t.orator, "Annuler")


@case("speciality", "obscur", "difficulty-form", "difficulty")
async def before_speciality(ana, ben, orator):
    await ana.slash("roll", aptitude="percevoir", difficulty=3, dice=[1] * 5)
    return (
        button(ana, "Écoute 2R"),
        button(ana, "+1 Obscur"),
        button(orator, "Difficulté…"),
        await form(orator, "Difficulté…", {"difficulty": "1"}),
    )


@case("orator-panel")
async def before_orator_panel(ana, ben, orator):
    await ana.slash("hazard fall", metres="6", dice=[1, 1, 4])
    return [button(orator, "Orator…")]


@case("confirm")
async def before_confirm(ana, ben, orator):
    await ana.slash("obscur spend", amount=6)
    return [button(ana, "Confirmer")]


@case("choose")
async def before_choose(ana, ben, orator):
    await ana.slash("obscur spend", amount=1, character="Lyvia")
    return [button(ana, "Livia")]
