"""An evening of play in the demo. Set EVENING_SHOTS to a folder to keep a screenshot of every kind of card."""

import contextlib
import os
import shutil
from pathlib import Path

import pytest
from playwright.async_api import async_playwright

from bot import demo
from tests.stage import ScriptedDice

from .seat import Seat

pytestmark = pytest.mark.browser

SCREENS = {"phone": (390, 900), "desktop": (1280, 860)}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]

# While simcord loads a die it shows its name, which is wider. A menu that this pushes off the screen shuts at once.
STEADY_DICE = "document.styleSheets[0].insertRule('img.custom-emoji { display: inline-block; overflow: hidden }')"


async def brawl(orator, channel, language):
    """A cast, and a fight that awaits its first blow."""
    flees = "Il fuit si tous ses hommes tombent."
    await orator.slash(channel, "cast add", name="Viktor", level="fort", weapon="poignard", note=flees)
    await orator.slash(channel, "cast add", name="Russe", level="faible", weapon="batte")
    await orator.slash(channel, "cast add", name="Tireur", level="moyen", weapon="pistolet")
    await orator.slash(channel, "fight start", foes="6 Russe, Viktor")


@contextlib.asynccontextmanager
async def seated(language, screen, opening=brawl):
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    assert chromium, "this test needs Chromium on the PATH"
    shots = Path(folder, f"{language}-{screen}") if (folder := os.environ.get("EVENING_SHOTS")) else None
    dice, (width, height) = ScriptedDice(), SCREENS[screen]
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=QUIET)
        async with demo.table(language, dice=dice, opening=opening) as preview:
            page = await browser.new_page(viewport={"width": width, "height": height})
            page.set_default_timeout(20_000)
            await page.goto(preview.url)
            await page.evaluate(STEADY_DICE)
            yield Seat(page, language, dice, shots)
        await browser.close()


async def create(seat):
    await seat.be("Dominique")
    await seat.type("character create")
    await seat.reads("30", "draft")
    await seat.fill(seat.word("section-identity"), {seat.word("field-name"): "Noé"}, "form-identity")
    await seat.fill("Aptitudes 1/2", {"Agir": ["5D"], "Percevoir": ["4D"]}, "form-aptitudes")
    await seat.fill("Aptitudes 2/2", {"Viser": ["5D"]})
    await seat.reads("5D", "draft-mistake")
    await seat.fill("Aptitudes 2/2", {"Viser": ["4D"], "Se battre": ["4D"]})
    picks = {seat.word("field-samples-1"): ["Saut", "Course"], "Spécialités": "Escalade (Agir) 2R"}
    await seat.fill("Spécialités", picks, "form-specialities")
    await seat.fill(seat.word("section-atouts-secrets"), {"Atouts": "Lou (Serrures) 3R\nMax (Réseau) 2R", "Imago": "…"})
    await seat.tap(seat.word("button-finish"))
    await seat.reads("Évolution 5", "created")


async def investigate(seat):
    await seat.be("Alex")
    await seat.type("roll", aptitude="Percevoir", difficulty=3, dice=[6, 2, 1, 3, 2, 1])
    await seat.reads(f"{seat.word('verdict-failure')} · 1/3", "roll")
    await seat.tap("Écoute 2R", dice=[2, 5])
    await seat.tap("+1 Obscur")
    await seat.reads(f"{seat.word('verdict-success')} · 3/3", "roll-improved")
    await seat.type("atout use", name="Papa", difficulty=2, dice=[4, 5, 1, 2, 4, 3])
    await seat.reads(f"{seat.word('verdict-total-success')} · 3/2", "atout")
    await seat.type("atout use", name="Papa")
    await seat.reads("/session start", "refusal")


async def ask_around(seat):
    await seat.be("Orator")
    await seat.type("ask", aptitude="Percevoir", difficulty=2)
    await seat.be("Sacha")
    await seat.tap("Lancer", dice=[5, 1, 2, 3])
    await seat.tap("Observation 2R", dice=[4, 4])
    await seat.reads(f"{seat.word('verdict-total-success')} · 3/2", "ask")
    await seat.be("Alex")
    await seat.type("roll", aptitude="Agir", secret=True)
    await seat.reads(seat.label("Révéler"), "secret")
    await seat.type("odds", aptitude="Écoute", difficulty=3)
    await seat.reads("82", "odds")
    await seat.type("magister")
    await seat.tap(seat.word("button-details"))
    await seat.reads("Journaliste", "sheet")


async def fight(seat):
    await seat.be("Orator")
    await seat.type("fight end")
    await seat.type("npc", level="moyen", against="Marc", count=3, name="Sbire", weapon="Pistolet")
    await seat.reads("Sbire 3", "challenge")
    await seat.be("Camille")
    await seat.tap("Riposter", dice=[4, 1, 1, 1, 1, 1, 2, 2, 5, 5, 5, 4, 2, 1])
    await seat.reads(seat.label("Valider"), "open-dice")
    await seat.tap("Armes à feu 2R", dice=[5, 3, 4, 5, 1, 2, 3, 3])
    await seat.reads("4D 2R", "damage-npc")


async def fall(seat):
    await seat.be("Orator")
    await seat.tap("Nouvel échange")
    await seat.be("Camille")
    await seat.tap("Riposter", dice=[4, 5, 5, 1, 1, 1, 2, 2, 5, 1, 1, 4, 2, 1, 2, 3])
    await seat.tap("Valider", dice=[4, 5, 1, 6, 4])
    await seat.reads("Sang 6 → 2", "damage")
    await seat.type("hazard fall", metres="6", dice=[1, 4, 2, 3])
    await seat.reads(seat.label("Valider"), "hazard")
    await seat.tap("Valider", dice=[5, 5])
    await seat.tap("Appliquer", dice=[3])
    await seat.tap("Endurer/4", dice=[4, 2, 1, 5])
    await seat.tap("Valider")
    await seat.reads("2/4", "agony")
    await seat.be("Sacha")
    await seat.type("sang aid", patient="Marc", dice=[4, 5, 5, 1, 2])
    await seat.tap("Premiers secours 2R", dice=[4, 1])
    await seat.reads("Sang 0 → 1", "aid")


async def wind_down(seat):
    await seat.be("Alex")
    await seat.type("obscur spend", amount=5)
    await seat.reads(seat.label("Confirmer"), "confirm")
    await seat.tap("Confirmer")
    await seat.type("undo")
    await seat.reads("Obscur 0 → 5", "undo")
    await seat.be("Orator")
    await seat.type("rest", days=10)
    await seat.reads("Sang 1 → 3", "rest")
    await seat.type("loge show")
    await seat.reads("Éloïse", "board")
    await seat.type("scenario end", points=4)
    await seat.be("Camille")
    await seat.tap("Dilemme")
    await seat.tap("Confirmer")
    await seat.be("Dominique")
    await seat.tap("Points")
    await seat.reads("Évolution 5 → 9", "award")
    await seat.type("evolve")
    await seat.fill(seat.word("button-learn"), {seat.word("field-name"): "observation"})
    await seat.reads("Évolution 9 → 4", "evolve")
    await seat.type("journal show")
    await seat.reads("Observation", "journal")
    await seat.type("stats")
    await seat.reads("50", "stats")
    await seat.be("Orator")
    await seat.type("session end")
    await seat.reads("Papa", "summary")


async def test_a_roll_and_a_fight_play_on_a_phone():
    async with seated("fr", "phone") as seat:
        await investigate(seat)
        await fight(seat)


@pytest.mark.stress
@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("language", ["fr", "en"])
async def test_a_whole_evening_plays(language, screen):
    async with seated(language, screen) as seat:
        for act in (create, investigate, ask_around, fight, fall, wind_down):
            await act(seat)
