"""A later import updates what an earlier one brought."""

from ordo_rules.npcs import NpcLevel
from tests.picture_files import BLUE, GREEN, picture_file

from .files import CAVE, OURS
from .loge import JEANNE, WITH_PICTURE, cast, items, load, preview

STRONGER = CAVE.replace("(faible, matraque)", "(fort, matraque)")


async def test_it_updates_keeps_wounds_and_leaves_what_the_file_lacks(stage, orator):
    await load(orator, WITH_PICTURE)
    await orator.slash("damage", weapon="1D", target="Jeanne Aubry")
    await orator.press("Confirmer", dice=[4])
    before, portrait = await items(stage), (await cast(stage))["Jeanne Aubry"].image
    edited = STRONGER.replace("à minuit", "à l’aube").replace("### La cour", "### Le lavoir")
    assert "ajoutés : 1. Mis à jour : 2" in await load(orator, edited, "puits (2)")
    after, jeanne = await items(stage), (await cast(stage))["Jeanne Aubry"]
    assert (jeanne.level, jeanne.wounds, jeanne.image) == (NpcLevel.FORT, 1, portrait)
    assert after.keys() == {*before, "Le lavoir"}
    assert (after["Le billet"].id, after["Le billet"].players.text) == (
        before["Le billet"].id,
        "Venez *seul* à l’aube.",
    )
    await orator.slash("undo")
    assert await items(stage) == before


async def edit_level(orator, level):
    await orator.slash("cast add", name="Jeanne Aubry", level=level)
    await orator.press("Confirmer")


async def test_it_asks_before_it_replaces_an_edit_and_only_then(stage, orator):
    await load(orator, CAVE)
    await edit_level(orator, "moyen")
    assert "Mis à jour : 1" in await load(orator, CAVE.replace("la clé", "la corde"))
    asked = await load(orator, STRONGER.replace("minuit", "midi"))
    assert "Jeanne Aubry" in asked
    assert (await cast(stage))["Jeanne Aubry"].level is NpcLevel.MOYEN
    await orator.press("Garder mes modifications", asked.messages[-1])
    assert (await cast(stage))["Jeanne Aubry"].level is NpcLevel.MOYEN
    assert "midi" in (await items(stage))["Le billet"].players.text

    await load(orator, CAVE)
    await orator.press("Prendre le fichier")
    assert (await cast(stage))["Jeanne Aubry"].level is NpcLevel.FAIBLE


async def test_one_name_is_one_npc(stage, orator):
    await orator.slash("cast add", name="jeanne aubry", level="faible", sang=9, note="Déjà vue")
    await load(orator, CAVE)
    (jeanne,) = (await cast(stage)).values()
    assert (jeanne.sang, jeanne.note.words, jeanne.weapon.name) == (9, "Déjà vue", "Matraque")
    assert (await items(stage))[jeanne.name].orators.text == "Elle cache la clé."


async def test_another_scenario_shares_no_item(stage, orator):
    await load(orator, "# Un\n## Indices\n### La clé\nRouillée.")
    assert "ajoutés : 1" in await load(orator, "# Deux\n## Indices\n### La clé\nNeuve.")


async def test_a_vault_is_known_under_another_name(stage, orator):
    vault = {f"Lieux/Salle {n}.md": "Vide." for n in range(4)}
    await load(orator, vault, "coffre")
    assert "ajoutés : 0. Mis à jour : 1" in await load(orator, vault | {"Lieux/Salle 2.md": "Pleine."}, "coffre-v2")


async def test_a_further_zip_adds_pictures(stage, orator):
    assert "Image absente" in await preview(orator, CAVE)
    await orator.press("Confirmer")
    pictures = {"photos/Jeanne.PNG": JEANNE, "plan.png": picture_file(BLUE)[1]}
    assert "ajoutés : 1. Mis à jour : 1" in await load(orator, pictures, "photos")
    first = (await cast(stage))["Jeanne Aubry"].image
    assert first and (await items(stage))["plan"].orators.pictures
    assert "Rien n'a changé" in await load(orator, pictures, "photos")
    assert "Rien n'a changé" in await load(orator, CAVE)
    await load(orator, WITH_PICTURE | {"images/jeanne.png": picture_file(GREEN)[1]})
    assert (await cast(stage))["Jeanne Aubry"].image not in (None, first)
    assert not (await items(stage))["Jeanne Aubry"].players.pictures


async def test_a_picture_that_a_scenario_names_goes_to_no_other(stage, orator):
    def naming(title):
        return f"{OURS}# {title}\n## Indices\n### Plan de {title}\n> ![](plan.png)"

    await load(orator, naming("Paris"))
    await load(orator, {"lyon.md": naming("Lyon"), "plan.png": JEANNE})
    await load(orator, naming("Nice"))
    assert [title for title, each in (await items(stage)).items() if each.players.pictures] == ["Plan de Lyon"]


async def test_a_picture_that_is_named_but_not_brought_removes_none(stage, orator):
    await load(orator, WITH_PICTURE)
    portrait = (await cast(stage))["Jeanne Aubry"].image
    await load(orator, *(await orator.slash("scenario export")).files.items())
    for content in (CAVE, CAVE, WITH_PICTURE, CAVE.replace("jeanne.png", "aubry.png")):
        await load(orator, content)
        assert (await cast(stage))["Jeanne Aubry"].image == portrait
        assert not (await items(stage))["Jeanne Aubry"].players.pictures
    await load(orator, CAVE.replace("> ![](jeanne.png)", "\n![](secret.png)"))
    assert not (await cast(stage))["Jeanne Aubry"].image
    assert (await items(stage))["Jeanne Aubry"].orators.pictures == (portrait,)
    await load(orator, CAVE.replace("> ![](jeanne.png)", ""))
    assert not (await items(stage))["Jeanne Aubry"].orators.pictures
