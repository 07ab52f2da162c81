from bot.model.items import MAX_TITLE
from bot.model.values import MAX_PROSE
from tests.picture_files import BLUE, RED, picture_file
from tests.steps.controls import button, case, form

from .writing import LETTER, LONG, clues, listed, opened, write

OPEN_TO_READ = {"dossier", "dossier-shelf", "dossier-write-form"}
OPEN_TO_USE = {"dossier-note"}
REPEATABLE = {"dossier-ask"}
TYPED = {
    "title": ["La lettre", "Le quai"],
    "players": ["Ne descendez pas", ""],
    "orators": ["2 Russe faible\nDans le tiroir : Percevoir/2"],
}
RARE = {
    *("dossier", "dossier-shelf", "dossier-page", "dossier-readers", "dossier-passage", "dossier-ask"),
    *("dossier-texts-form", "dossier-texts", "dossier-pictures-form", "dossier-remove"),
}
UNTRIED = dict.fromkeys(
    (
        *("note-page", "dossier-fight", "dossier-figures-form", "dossier-figures"),
        *("dossier-pictures", "dossier-picture", "dossier-show", "dossier-picture-remove"),
    ),
    "tests/features/dossier/test_items.py",
)


async def tour(t):
    play, orator = t.play, t.orator
    longest = {"title": "é" * MAX_TITLE, "players": "Un mot. " * (MAX_PROSE // 8)} if t.large else {}
    journal = "\n".join(f"> {line}" for line in LONG[: None if t.large else 6000].splitlines())
    others = "".join(f"### Indice {number}\nRien.\n" for number in range(20))
    scenario = f"---\nordo: 1\n---\n# Essai\n## Indices\n### Le journal\n{journal}\n\n{others}"
    await play.slash(orator, "scenario import", case="(long item)", file=("essai.md", scenario.encode()))
    await play.press(orator, "Confirmer", case="(long item)")
    shown = await play.slash(orator, "dossier")
    await play.press(orator, "Ouvrir…", t.first_option(shown.message), case="(long item)")
    await play.press(orator, "Révéler", case="(long item)")
    await play.press(t.ana, "Suivante ›")
    await _written(t, LETTER | longest | {"pictures": [picture_file(RED)]})
    await play.fill(orator, "Révéler à…", {"readers": ["table"]})
    await play.press(orator, "Révéler")
    await play.fill(orator, "Révéler un passage…", {"text": "Ne descendez pas."})
    await play.press(orator, "Images")
    await play.press(orator, "Montrer")
    await play.press(orator, "Retirer l’image")
    await play.press(orator, "Modifier…")
    await play.fill(orator, "Images…", {"orators": [picture_file(BLUE)]})
    await play.press(orator, "Modifier…")
    await play.fill(orator, "Textes…", {"players": "Ne descendez pas."})
    await play.press(orator, "Percevoir/2")
    await play.press(orator, "Modifier…")
    await play.press(orator, "‹ Retour")
    await play.press(orator, "Modifier…")
    await play.press(orator, "Supprimer")
    await _written(t, {"title": "Feldman", "kind": "person"})
    await play.press(orator, "Modifier…")
    await play.fill(orator, "Chiffres…", {"level": "faible"})
    foes = "" if t.large else "2 Russe faible, Feldman"  # a crowd is too many for one fight, so it stops at the form
    await _written(t, {"title": "L’embuscade", "kind": "fight", "orators": foes})
    await play.press(orator, "Lancer")
    await play.slash(orator, "dossier")
    await play.press(orator, "Indices")
    await play.press(orator, "‹ Dossier")
    shown = await play.slash(t.ana, "dossier", case="(player)")
    await play.press(t.ana, "Ouvrir…", t.first_option(shown.message))
    await play.fill(t.ana, "Écrire…", {"text": longest.get("players", "Mes soupçons")})


async def _written(t, item):
    await t.play.slash(t.orator, "dossier")
    await t.play.fill(t.orator, "Écrire…", item)


def moves(d):
    return {"dossier": (2, d.chance(0.6), {"search": d.maybe("lettre", "indice texte", "le quia", "agonie")})}


@case("dossier-shelf", "dossier-open", "dossier-write-form", "dossier-write", "dossier")
async def before_lists(ana, ben, orator):
    for number in range(6):
        await write(orator, title=f"Indice {number}")
    first = listed(await orator.slash("dossier"))["Indice 5"]
    controls = [button(orator, "Indices"), button(orator, "Ouvrir…", [first]), button(orator, "Écrire…")]
    controls.append(await form(orator, "Écrire…", LETTER))
    await orator.press("Indices")
    return [*controls, button(orator, "‹ Dossier")]


@case("note-page")
async def before_note_page(ana, ben, orator):
    await clues(orator, ["Le journal"], players=LONG[:6000])
    await opened(orator, "Le journal")
    await orator.fill("Révéler à…", {"readers": ["Livia"]})
    await ana.press("Voir")
    return [button(ana, "Suivante ›")]


@case("dossier-note")
async def before_note(ana, ben, orator):
    await ana.slash("dossier")
    return [await form(ana, "Écrire…", {"text": "Mes soupçons"})]


@case(
    *("dossier-reveal", "dossier-readers-form", "dossier-readers", "dossier-passage-form", "dossier-passage"),
    *("dossier-ask", "dossier-fight", "dossier-edit"),
)
async def before_item(ana, ben, orator):
    await write(orator, kind="fight", orators="2 Russe faible\nPercevoir/2")
    return (
        button(orator, "Révéler"),
        button(orator, "Révéler à…"),
        await form(orator, "Révéler à…", {"readers": ["table"]}),
        button(orator, "Révéler un passage…"),
        await form(orator, "Révéler un passage…", {"text": "Ne descendez pas."}),
        *(button(orator, each) for each in ("Percevoir/2", "Lancer", "Modifier…")),
    )


@case("dossier-picture", "dossier-show", "dossier-picture-remove", "dossier-page")
async def before_picture(ana, ben, orator):
    await write(orator, pictures=[picture_file()])
    opening = button(orator, "Images")
    await orator.press("Images")
    return [opening, *(button(orator, each) for each in ("Montrer", "Retirer l'image", "‹ Retour"))]


@case(
    *("dossier-texts-form", "dossier-pictures-form", "dossier-figures-form", "dossier-remove"),
    *("dossier-texts", "dossier-pictures", "dossier-figures"),
)
async def before_editing(ana, ben, orator):
    await write(orator, kind="person", title="Feldman")
    await orator.press("Modifier…")
    return (
        *[button(orator, each) for each in ("Textes…", "Images…", "Chiffres…", "Supprimer")],
        await form(orator, "Textes…", {"players": "Antiquaire"}),
        await form(orator, "Images…", {"image": [picture_file()]}),
        await form(orator, "Chiffres…", {"level": "fort"}),
    )
