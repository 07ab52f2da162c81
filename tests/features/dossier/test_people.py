"""An NPC is a person of the dossier."""

import pytest

from tests.picture_files import RED, colour_of, picture_file
from tests.standin import labels

from .writing import edit, opened, titles, write


@pytest.fixture
async def feldman(orator):
    await orator.slash("cast add", name="Feldman", description="Antiquaire.", note="Il ment", image=picture_file(RED))


async def test_a_fight_gives_name_and_portrait_and_the_description_waits(stage, ana, orator, feldman):
    assert not await titles(ana)
    await orator.slash("fight start", foes="Feldman faible")
    met = await opened(ana, "Feldman")
    assert [colour_of(each) for each in stage.attached(met.message)] == [RED]
    assert "Antiquaire" not in ana.sees() and "Faible" not in met
    assert "Faible" in await opened(orator, "Feldman")
    await orator.press("Révéler")
    assert await titles(ana) == ["Feldman"]
    assert "Antiquaire" in await opened(ana, "Feldman") and "Il ment" not in ana.sees()


async def test_a_person_revealed_to_one_magister_is_unknown_to_the_others(stage, ana, ben, orator, feldman):
    await opened(orator, "Feldman")
    await orator.fill("Révéler à…", {"readers": ["Livia"]})
    assert await titles(ana) == ["Feldman"] and not await titles(ben)
    await ben.slash("cast list")
    assert "Feldman" not in ben.sees() and not ben.sees_files()


async def test_a_passage_under_another_title_does_not_give_the_name(ana, orator, feldman):
    await opened(orator, "Feldman")
    await orator.fill("Révéler un passage…", {"title": "Un vieil homme", "text": "Il tousse."})
    assert await titles(ana) == ["Un vieil homme"] and "Feldman" not in await ana.slash("cast list")


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("npc", {"level": "Feldman"}),
        ("npc", {"level": "Feldman", "count": 2}),
        ("npc", {"level": "Feldman", "against": "Livia"}),
        ("damage", {"weapon": "2D", "target": "Livia", "attacker": "Feldman"}),
        ("hazard fall", {"metres": "3", "character": "Feldman"}),
    ],
)
async def test_a_level_is_asked_at_the_first_roll_and_kept(ana, orator, feldman, command, options):
    asked = await orator.slash(command, **options)
    if command != "npc":  # the others first ask whether to name him
        asked = await orator.confirm(asked)
    assert "niveau pour Feldman" in asked.refusal
    assert "Feldman" in (await orator.press(asked.labels[2])).public
    assert "Fort" in await opened(orator, "Feldman")


async def test_a_level_is_asked_at_the_first_fight_and_kept(ana, orator, feldman):
    assert not (await orator.slash("fight start", foes="Feldman")).public
    await orator.press("Niveau", pick=["moyen"])
    assert "Feldman" in (await orator.press("Confirmer")).public
    assert "Moyen" in await opened(orator, "Feldman")


async def test_one_with_no_level_can_be_listed_wounded_and_edited(ana, orator, feldman):
    assert "Niveau à fixer" in await orator.slash("cast list")
    assert "pas encore de niveau" in (await orator.slash("odds", aptitude="3D", against="Feldman")).refusal
    assert "1 blessure" in await orator.slash("sang wound", amount=1, character="Feldman")
    assert "Poignard" in await edit(orator, {"weapon": "poignard"}, "Chiffres…", "Feldman")


async def test_a_new_name_is_secret_until_it_is_heard(ana, orator, feldman):
    await opened(orator, "Feldman")
    await orator.press("Révéler")
    await edit(orator, {"title": "Le Faussaire"}, title="Feldman")
    assert await titles(orator) == ["Le Faussaire"] and await titles(ana) == ["Feldman"]
    assert "Faussaire" not in await ana.slash("cast list")


async def test_a_person_has_a_name_of_their_own_and_goes_with_their_texts(stage, orator, feldman):
    assert "déjà un PNJ" in (await write(orator, kind="person", title="feldman")).refusal
    await orator.slash("cast remove", name="Feldman")
    assert "Antiquaire" not in str((await stage.stored())[1])
    await orator.slash("undo")
    assert "Antiquaire" in await opened(orator, "Feldman")


async def test_a_confrontation_goes_on_under_the_name_that_was_heard(ana, orator, feldman):
    await orator.slash("npc", level="fort", name="Feldman", against="Livia")
    await edit(orator, {"title": "Le Faussaire"}, title="Feldman")
    await ana.press("Riposter")
    for label in ("Valider", "Nouvel échange"):
        if any(label in labels(each) for each in ana.stage.dc.visible_to(ana.user)):
            await ana.press(label)
    assert "Feldman" in ana.sees() and "Faussaire" not in ana.sees()
