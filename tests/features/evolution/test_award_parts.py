"""A form lists 100 Magisters at most, and a Loge holds more."""

from bot.features.evolution import awards


async def test_magisters_that_do_not_fit_one_form_are_offered_in_parts(stage, ana, ben, orator, monkeypatch):
    monkeypatch.setattr(awards, "IN_ONE_FORM", 2)
    cleo = await stage.player("cleo", "Nour")
    await orator.slash("scenario end", points=2)
    await orator.press("Orator…")
    assert (await orator.press("Ajuster…")).labels == ["De Livia à Marc", "De Nour à Nour"]
    await orator.fill("De Nour à Nour", {"character": "Nour", "points": "4"})
    await cleo.press("Points")
    assert (await stage.sheet("Nour")).evolution == 4
