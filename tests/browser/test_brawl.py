"""A fight in the demo, played to its end on a phone by each player and the Orator. EVENING_SHOTS keeps the screens."""

import re

import pytest

from bot import demo

from .test_evening import seated

pytestmark = pytest.mark.browser

PLAYERS = {sheet.name: player for player, sheet in demo.MAGISTERS.items()}


async def newest(seat):
    """The latest card, and not a bare ping that follows it."""
    texts = reversed(await seat.messages.all_inner_texts())
    return next(each for each in texts if re.search(r"n°|no\.", each)).replace("\u00a0", " ")


async def choose(seat, option, fields=None, shot=None):
    """From the menu of the newest message."""
    await seat.pick(seat.word("menu-more"), seat.word(option))
    if fields is not None:
        await seat.submit(fields, shot)


async def first_tour(seat):
    """Marc shoots, Éloïse draws a thug off Livia, and the Orator plays for Jonas."""
    await seat.be("Camille")
    await seat.reads("Viktor", "card")
    await seat.tap("Frapper", dice=[5, 4, 4, 5, 4, 1, 2, 3, 1, 5, 5, 4, 4])
    await seat.reads("Marc", "exchange")
    await seat.be("Sacha")
    await choose(seat, "choice-weapon", {seat.word("field-contact-weapon"): ["Matraque"]}, "form-weapon")
    await choose(seat, "choice-help", {seat.word("field-foe"): ["Livia"]}, "form-help")
    await seat.reads("Éloïse", "helped")
    await seat.be("Orator")
    await seat.tap("Orator…")
    await seat.reads(seat.word("order-close"), "orator")
    await seat.fill(seat.word("order-add"), {seat.word("npc"): "Tireur"}, "form-reinforcements")
    await seat.reads("Tireur", "reinforced")
    await seat.tap("Frapper")
    await seat.reads("Jonas", "for-whom")
    await seat.tap("Jonas")
    await seat.reads("Jonas", "for-jonas")


@pytest.mark.stress
async def test_the_brawl_plays_to_its_end_on_a_phone():
    async with seated("fr", "phone") as seat:
        await first_tour(seat)
        played = set()
        for _ in range(150):
            told = await newest(seat)
            if "Combat terminé" in told:
                break
            waiting, to_act = (re.search(rf"{each} : (\w+)", told) for each in ("En attente", "À jouer"))
            elsewhere = re.search(r"(\w+) · Échange n°", told)
            name = (waiting or elsewhere or to_act)[1]
            await seat.be(PLAYERS[name])
            played.add(name)
            if elsewhere and not waiting:
                await seat.tap("Mes dés")
            await seat.tap("Valider" if waiting or elsewhere else "Frapper" if "Frapper" in told else "Endurer/4")
            await seat.reads(name, name)
        await seat.be("Orator")
        await seat.reads("Combat terminé", "result")
        assert played == set(PLAYERS)
        await seat.type("cast list")
        await seat.reads("Viktor", "cast")
