"""A restore uses numbers again, so a panel from before it could act on something that it never showed."""

import pytest

from tests.playing import refusal
from tests.standin.reading import walk

LOST = "restauration d'une sauvegarde"


@pytest.fixture
async def restore(stage, ana, orator, ordo, tmp_path):
    """To the table as it is when the test begins."""
    await ordo("backup", file := tmp_path / "earlier.bak")

    async def go_back():
        await stage.stop()
        await ordo("restore", file, typed="y\n")
        await stage.start()

    return go_back


def undo_label(screen):
    return next(each for each in screen.labels if each.startswith("Annuler n"))


async def test_an_old_screen_undoes_nothing_and_a_new_one_works(stage, ana, orator, restore):
    for _ in range(2):  # the second screen is from between two restores of one backup
        await ana.slash("obscur spend", amount=1)
        screen = await orator.slash("orator")
        await restore()
        await ana.slash("sang wound", amount=3)
        assert LOST in await refusal(stage, orator.press(undo_label(screen), screen.message))
        screen = await orator.slash("orator")
        await orator.press(undo_label(screen), screen.message)
        assert (await stage.vitals("Livia")).sang == 6


async def test_an_old_screen_ends_no_other_fight(stage, orator, restore):
    await orator.slash("fight start", foes="Boris fort")
    screen = await orator.slash("orator")
    await restore()
    await orator.slash("fight start", foes="Igor moyen")
    assert LOST in await refusal(stage, orator.press("Terminer le combat", screen.message))


async def test_an_old_sheet_rolls_for_nobody_else(stage, orator, restore):
    await stage.player("cleo", "Nora")
    sheet = await orator.slash("character show", character="Nora")
    await restore()
    await stage.player("dan", "Otto")
    assert LOST in await refusal(stage, orator.press("Agir 3D", sheet.message))


async def test_an_old_menu_opens_no_other_item(stage, orator, restore):
    await orator.slash("cast add", name="Boulanger", level="faible")
    listed = await orator.slash("dossier")
    await restore()
    await orator.slash("cast add", name="Tueur", level="fort")
    menu = next(each for each in walk(listed.message) if "options" in each)
    picking = orator.press(menu["custom_id"], listed.message, pick=[menu["options"][0]["value"]])
    assert LOST in await refusal(stage, picking)


async def test_a_public_button_that_names_nothing_still_works(ana, restore):
    roll = await ana.slash("roll", aptitude="agir", dice=[4, 4, 1])
    await restore()
    assert "Agir 3D" in (await ana.press("Ma feuille", roll.message)).labels


async def test_an_erasure_leaves_later_panels_working(stage, ana, ben, orator, restore):
    await restore()
    sheet = await ana.slash("magister")
    await ben.confirm(await ben.slash("privacy erase"))
    assert "Livia" in (await ana.press("Agir 3D", sheet.message, dice=[4, 4, 1])).public
