"""The example scenario on a phone. EVENING_SHOTS keeps the screens."""

import pytest
from playwright.async_api import expect

from bot import demo
from tests.docs.example import ZIP

from .test_evening import seated

pytestmark = pytest.mark.browser


async def nothing_prepared(orator, channel, language):
    pass


async def open_item(seat, title):
    await seat.type("dossier")
    await seat.pick("Ouvrir…", title)


async def test_an_orator_plays_the_example_to_its_fight_and_a_player_finds_a_clue_later():
    async with seated("fr", "phone", nothing_prepared) as seat:
        await seat.be("Orator")
        await seat.type("scenario import", file=ZIP)
        await expect(seat.messages.last).to_contain_text("5 PNJ", timeout=20_000)
        await seat.reads("1 combat", "preview")
        await seat.tap("Confirmer")
        await seat.reads("Éléments ajoutés : 14", "imported")

        await open_item(seat, "La pendule muette")
        await seat.reads("pour qui tend l’oreille", "clue")
        await seat.tap("Percevoir/2")
        await seat.be("Alex")
        await expect(seat.messages.filter(has_text="pendule")).to_have_count(0)
        await seat.tap("Lancer", dice=[4, 5, 1, 2, 3])
        await seat.reads("2/2", "roll")

        await seat.be("Orator")
        for title, words in (("Le mot d’Anselme", "lot 17"), ("Le plan du dépôt", "Un croquis")):
            await open_item(seat, title)
            await seat.tap("Révéler")
            await seat.reads(words, "revealed")
        await open_item(seat, "Les gardiens du dépôt")
        await seat.tap("Lancer")
        await seat.be("Camille")
        await seat.reads("Bastien Roche", "fight")
        await seat.tap("Frapper")
        await seat.reads("Marc", "blow")

        await seat.be("Orator")
        for command in ("fight end", "session end", "session start"):
            await seat.type(command)
        await seat.be("Sacha")
        await seat.reads("séance 2")
        await seat.type("dossier", search="plan")
        await seat.reads("Le plan du dépôt", "found")
        await expect(seat.messages.last.locator("img[src]").last).to_have_js_property("naturalWidth", 900)
        await expect(seat.messages.filter(has_text="Lenoir")).to_have_count(0)


@pytest.mark.parametrize("language", ["fr", pytest.param("en", marks=pytest.mark.stress)])
async def test_the_demo_opens_on_the_first_scene(language):
    async with seated(language, "phone", demo.investigation) as seat:
        await seat.be("Alex")
        await seat.reads("pleine de tic-tac")
        await seat.reads("La nièce de l’horloger", "opening")
