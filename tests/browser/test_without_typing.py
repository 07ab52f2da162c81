"""A player's evening in the demo, by taps alone."""

import pytest
from playwright.async_api import expect

from .test_evening import seated

pytestmark = pytest.mark.browser


async def test_a_player_goes_from_the_opening_to_a_fight_without_typing():
    async with seated("fr", "phone") as seat:
        await seat.be("Alex")
        await expect(seat.messages.filter(has_text="Bien démarrer")).to_contain_text("/character create, puis")
        await seat.messages.filter(has_text="séance 1").get_by_role("button", name="Ma feuille").click()
        await seat.tap("Percevoir 5D", dice=[6, 2, 1, 5, 4, 4])
        await seat.tap("Écoute 2R", dice=[5, 3])
        await seat.tap("+1 Obscur")
        await seat.reads("6 réussites", "roll")
        roll = seat.messages.filter(has_text="6 réussites")
        dice = roll.locator("img[alt*='reussite_'], img[alt*='echec_'], img[alt*='relance_']")
        await expect(dice).to_have_count(9)
        for die in await dice.all():
            await expect(die).to_have_js_property("naturalWidth", 128)

        await seat.tap("Atout Papa 2R", dice=[4, 5, 1, 2, 4, 3])
        await seat.reads("3 réussites", "atout")
        await seat.pick("Obscur", "Dépenser 2 points")
        await seat.reads("Obscur 5 → 3", "spend")

        await seat.tap("Frapper", dice=[4, 5, 4, 4, *[1] * 4, 4, 5, 2])
        await seat.reads("Livia l’emporte", "exchange")
        await seat.reads("Hors de combat")
