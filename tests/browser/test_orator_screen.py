"""A whole evening from the Orator's screen, on a phone. EVENING_SHOTS keeps the screens."""

import re

import pytest
from playwright.async_api import expect

from bot.i18n import text
from tests.docs.example import ZIP

from .test_evening import seated
from .test_investigation import nothing_prepared

pytestmark = pytest.mark.browser


async def fits(seat, shot):
    await seat.fits(seat.messages.filter(has_text=seat.word("button-screen-rest")).last, shot)


@pytest.mark.parametrize("language", ["fr", pytest.param("en", marks=pytest.mark.stress)])
async def test_an_orator_runs_an_evening_having_typed_only_orator(language):
    async with seated(language, "phone", nothing_prepared) as seat:
        word = seat.word

        async def fill(task, fields):
            await seat.fill(word(f"button-screen-{task}"), {word(key): e for key, e in fields.items()}, f"form-{task}")

        await seat.be("Orator")
        await seat.type("orator")
        await fits(seat, "screen-first")
        await fill("import", {"field-scenario-file": ZIP})
        await expect(seat.messages.last).to_contain_text(word("button-confirm"), timeout=20_000)
        await seat.tap("Confirmer")
        await seat.reads("14")
        if await seat.messages.get_by_role("button", name=word("button-screen-seance-end")).count():
            await fill("seance-end", {})
        await seat.tap(word("button-screen-seance"))
        await seat.fill(word("button-presence"), {word("field-present"): ["Jonas"]}, "form-presence")
        await seat.reads(text(language, "scene-without", who="Jonas"), "presence")
        await fill("ask", {"field-aptitude": ["Percevoir"], "field-difficulty": [word("difficulty-2")]})
        await seat.reads("Percevoir/2", "ask")
        await fill("npc", {"field-npc-or-level": ["Bastien Roche"]})
        await seat.reads("Bastien Roche")
        await fill("say", {"field-speaker": ["Bastien Roche"], "field-spoken": "On ne passe pas."})
        await seat.reads("On ne passe pas.")
        await seat.pick(word("menu-left-to-reveal"), "Le mot d’Anselme")
        await seat.tap("Révéler")
        await seat.reads("lot 17")
        await fill("fight", {"npc": "Bastien Roche, 2 Docker faible"})
        await seat.reads("Docker")
        await fill("damage", {"field-targets": ["Livia", "Marc"], "field-wounds": "1"})
        await seat.reads("Sang")
        await fits(seat, "screen-busy")
        await seat.tap(word("button-end-fight"))
        await fill("rest", {"field-days": "13"})
        await seat.reads("13")
        undo = seat.messages.get_by_role("button", name=re.compile(r"^(Annuler n°|Undo no)")).last
        await seat.tap(await undo.inner_text())
        await seat.reads("/undo")
        await fill("seance-end", {"field-screen-summary": "Le dépôt garde son secret."})
        await seat.reads("Le dépôt garde son secret.")
        await fill("scenario-end", {"field-points": "3"})
        await seat.reads("3 ")
        await fits(seat, "screen-last")
