from tests.standin import walk
from tests.steps.controls import button, case

OPEN_TO_READ = {"journal-page"}
RARE = {"open-secret"}


async def tour(t):
    play, ana, orator = t.play, t.ana, t.orator
    await t.fill_journal()
    await play.slash(ana, "obscur spend", amount=1)
    await play.slash(ana, "undo")
    await play.slash(ana, "journal show")
    await play.press(ana, "‹ Plus ancien")
    await play.slash(ana, "journal show", case="(character)", character="Marc")
    await play.slash(orator, "note", case="(secret)", text="Un indice", secret=True)
    await play.slash(orator, "journal show", case="(secrets)", only="secrets")
    await _pick_last(t, "Ouvrir pour révéler…")
    await play.slash(orator, "npc", case="(ten)", level="fort", count=10)
    await play.slash(orator, "journal show", case="(a long entry)")
    await _pick_last(t, "Lire en entier…")
    await play.slash(ana, "journal export")
    await play.slash(ana, "stats")


async def _pick_last(t, label):
    menu = next(each for each in walk(t.play.find(t.orator, label) or {}) if each.get("placeholder") == label)
    await t.play.press(t.orator, label, menu["options"][-1]["value"])


def moves(d):
    secrets = any(getattr(each, "secret", False) for each in d.state.records("card").values())
    paged = d.who | {"seance": d.maybe(0, 1), "only": d.maybe("story", "secrets")}
    recent = d.one(range(max(d.state.entries - 25, 5), d.state.entries + 2))
    return {
        "journal show": (2, True, {"only": "secrets"}) if secrets and d.chance(0.4) else (0.7, False, paged),
        "journal export": (0.2, False, d.who | {"only": d.maybe("story", "secrets")}),
        "stats": (0.2, False, {"seance": d.maybe(0, 1)}),
        "undo": (4, d.chance(0.6), {"entry": d.maybe(recent, chance=0.6)}),
    }


@case("journal-page")
async def before_journal_page(ana, ben, orator):
    for _ in range(12):
        await ana.slash("roll", aptitude="1D")
    await ana.slash("journal show")
    return [button(ana, "‹ Plus ancien")]


@case("open-secret")
async def before_open_secret(ana, ben, orator):
    await ana.slash("note", text="Un indice", secret=True)
    await ana.slash("journal show", only="secrets")
    return [button(ana, "Ouvrir pour révéler…", ["3"])]


@case("journal-entry")
async def before_journal_entry(ana, ben, orator):
    await orator.slash("npc", level="fort", count=10)
    await ana.slash("journal show")
    return [button(ana, "Lire en entier…", ["3"])]
