"""A player's evening in the demo, by taps alone."""

import pytest
from playwright.async_api import expect

from bot.features.help.ui.welcome import welcome

from .test_evening import seated

pytestmark = pytest.mark.browser


async def test_a_player_goes_from_the_opening_to_a_fight_without_typing():
    async with seated("fr", "phone") as seat:
        await seat.be("Alex")
        await expect(seat.messages.filter(has_text="Bien démarrer")).to_contain_text("/magister")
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


async def welcomed(orator, channel, language):
    """As when the bot joins, which here was before the server had a channel."""
    await welcome(orator._env.bot.guilds[0])


@pytest.mark.parametrize("language", ["fr", pytest.param("en", marks=pytest.mark.stress)])
async def test_a_newcomer_goes_from_the_welcome_to_a_roll_having_typed_only_names(language):
    async with seated(language, "phone", welcomed) as seat:
        await seat.be("Dominique")
        await seat.shoot("welcome")
        await seat.reads("/orator")
        await seat.tap(seat.word("button-my-sheet"))
        await seat.tap(seat.word("button-random"))
        await seat.reads("Imago", "drawn")
        names = iter(("Noé", "Odile", "Basile", "Hortense", "Firmin"))
        await seat.tap(seat.word("button-finish"))
        fields = await seat.page.get_by_role("dialog").get_by_role("textbox").all()
        for field in fields:
            await field.fill(next(names))
        await seat.submit({}, "names")
        await seat.tap(seat.word("button-my-sheet"))
        await seat.fits(seat.messages.last, "new-sheet")
        await seat.messages.last.get_by_role("button", name="Agir").click()
        await expect(seat.messages.last).to_contain_text("Noé · Agir")


@pytest.mark.parametrize("language", ["fr", pytest.param("en", marks=pytest.mark.stress)])
async def test_a_sheet_fits_a_phone(language):
    async with seated(language, "phone") as seat:
        for player in ("Alex", "Camille", "Sacha"):
            await seat.be(player)
            await seat.type("magister")
            await seat.fits(seat.messages.last, "sheet")
        await seat.fill(seat.word("button-routine"), {seat.word("field-routine"): "La serrure cède."}, "form-routine")
        await seat.reads("La serrure cède.", "routine")
        await seat.tap(seat.word("button-details"))
        details = seat.messages.filter(has_text="Spécialités").last
        await expect(details).to_contain_text("Scalpel")
        await seat.shoot("details", details)
