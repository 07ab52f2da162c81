from tests.steps.controls import button, case, form

RARE = {"say-under-same"}


async def tour(t):
    play, orator = t.play, t.orator
    words = "Ne descendez *jamais* à la cave. " * (60 if t.large else 1)
    await play.slash(t.ana, "say", text=words)
    await play.prepare(orator, "cast add", name="Isaac", level="faible")
    await play.slash(orator, "say", case="(unknown)", text=words, npc="Isaac")
    await play.fill(orator, "Autre nom…", {"name": "Une voix"})
    await play.slash(orator, "say", case="(unknown)", text=words, npc="Isaac")
    await play.press(orator, "Comme «\u00a0Une voix\u00a0»")
    await play.slash(orator, "say", case="(unknown)", text=words, npc="Isaac")
    await play.press(orator, "Confirmer", case="(first line)")
    await play.slash(orator, "say", case="(npc)", text=words, npc="Isaac")


def moves(d):
    cast = [each.name for each in d.state.records("npc").values()]
    npc = d.maybe(*cast, chance=0.7) if cast else None
    return {"say": (1, bool(npc), {"text": d.one(["Qui va là ?", "**Halte** ||ou presque||"]), "npc": npc})}


@case("say-name-form", "say-under", "say-under-same")
async def before_first_line(ana, ben, orator):
    await orator.slash("cast add", name="Isaac", level="faible")
    await orator.slash("say", text="Entrez.", npc="Isaac")
    await orator.fill("Autre nom…", {"name": "Une voix"})
    await orator.slash("say", text="Qui va là ?", npc="Isaac")
    return (
        button(orator, "Autre nom…"),
        await form(orator, "Autre nom…", {"name": "Un vieil homme"}),
        button(orator, "Comme « Une voix »"),
    )
