"""A prepared fight keeps what its Orator typed or picked, and none of the cast's figures."""

from .files import CAVE
from .loge import items, preview


async def test_a_corrected_list_shows_the_figures_of_its_people_and_keeps_none(stage, orator):
    await orator.slash("cast add", name="Igor", level="moyen", weapon="hache")
    shown = await preview(orator, CAVE.replace("2 Voyou faible batte", "Igor, 3 zombies"))
    listed = await orator.press(next(each for each in shown.labels if "guet-apens" in each))
    assert "Igor · moyen · Hache" in listed and "Jeanne Aubry · faible · Matraque" in listed
    await orator.press("Fort (4D)")
    await orator.press("Confirmer")
    await orator.press("Confirmer")
    assert (await items(stage))["Le guet-apens"].foes.words == "Igor, 3 zombie fort, Jeanne Aubry"


async def test_namesakes_who_are_confirmed_keep_their_count(stage, orator):
    await orator.slash("cast add", name="Igor", level="moyen")
    shown = await preview(orator, CAVE.replace("2 Voyou faible batte", "Igor, Igor"))
    await orator.press(next(each for each in shown.labels if "guet-apens" in each))
    await orator.press("Confirmer")
    await orator.press("Confirmer")
    assert (await items(stage))["Le guet-apens"].foes.words == "1 Igor, 1 Igor, Jeanne Aubry"
