from tests.steps.controls import button, case, form

OPEN_TO_READ = {"search-form", "search-typed", "search-page", "search-open"}
UNMARKED = {"search"}
RARE = {"search-open"}
TYPED = {"search": ["texte", "un indice", "zq", "garde", "agonie", "que sait-on de la cave ?"]}
UNTRIED = {"search-page": "tests/features/dossier/search/test_search.py"}


async def tour(t):
    for number in range(7):
        await t.play.prepare(t.ana, "note", text=f"Le phare s’éteint à {number} heures", title=f"Phare {number}")
    await t.play.suggest(t.ana, "dossier", "search", "pha")
    await t.play.slash(t.ana, "dossier", search="que sait-on du phare ?", case="search")
    await t.play.press(t.ana, "Suivante ›")
    await t.play.press(t.ana, "📜 Phare 0")
    await t.play.fill(t.ana, "Chercher…", {"search": "heure"})


async def _results(player):
    for number in range(7):
        await player.slash("note", text="Le phare est éteint", title=f"Phare {number}")
    await player.slash("dossier", search="éteint")


@case("search-form")
async def before_form(ana, ben, orator):
    await ana.slash("dossier")
    return [button(ana, "Chercher…")]


@case("search-typed")
async def before_words(ana, ben, orator):
    await ana.slash("dossier")
    return [await form(ana, "Chercher…", {"search": "phare"})]


@case("search-page")
async def before_page(ana, ben, orator):
    await _results(ana)
    return [button(ana, "Suivante ›")]


@case("search-open")
async def before_opening(ana, ben, orator):
    await _results(ana)
    return [button(ana, "📜 Phare 6")]
