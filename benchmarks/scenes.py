"""What a scene costs its players: commands, taps, forms and public messages, over seeded runs with fair dice.

A scene is a function under ``@scene``. It sets its table, calls ``begin``, and plays through ``Table``, which counts.
"""

import re
import statistics
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bot.db.upkeep.upgrade import upgrade
from tests.features.scenarios.files import CAVE, OURS
from tests.features.scenarios.loge import JEANNE, load, upload
from tests.picture_files import BLUE, GREEN, RED, picture_file
from tests.stage import SAMPLES, Player, Result, Stage, plain, reads
from tests.standin import EPHEMERAL, FakeDiscord, Json, labels

from .harness import show, sqlite_url

RUNS = 50
COSTS = ("commands", "taps", "forms", "messages", "waits")
BRAWL = "6 Russe faible batte, Viktor fort poignard"


class Table:
    """One run, on a server of its own. A wait is the turn passing between a player and the Orator."""

    def __init__(self, stage: Stage) -> None:
        self.stage, self.guild = stage, stage.dc.guild()
        self.orator = stage.member("orator", admin=True, place=self.guild)
        self.cost: Counter[str] = Counter()
        self._earlier, self._last = 0, None

    async def magister(self, name: str, weapon: str) -> Player:
        """4D, and no Spécialité to fight with."""
        sheet = {"aptitudes": {"se-battre": 4, "viser": 4}, "specialities": [], "weapon": weapon}
        return await self.stage.player(name.lower(), name, place=self.guild, **sheet)

    def begin(self) -> None:
        """What came before is not part of the scene."""
        self.cost.clear()
        self._earlier, self._last = len(self.public()), None

    def total(self) -> Counter[str]:
        return self.cost + Counter(messages=len(self.public()) - self._earlier)

    def public(self) -> list[Json]:
        here = (each for each in self.stage.dc.messages.values() if each["channel_id"] == self.guild.channel.id)
        return [each for each in here if not each["flags"] & EPHEMERAL]

    def newest(self) -> Json:
        """A bare ping may follow it."""
        return next(each for each in reversed(self.public()) if labels(each) or "## " in reads(each))

    def offers(self, label: str) -> bool:
        return label in map(plain, labels(self.newest()))

    async def type(self, player: Player, path: str, /, **options: Any) -> Result:
        return await self._counted("commands", player, player.slash(path, **options))

    async def tap(self, player: Player, label: str, message: Json | None = None) -> Result:
        return await self._counted("taps", player, player.press(label, message))

    async def fill(self, player: Player, form: Result, values: dict[str, Any]) -> Result:
        return await self._counted("forms", player, player.submit(form, values))

    async def _counted(self, cost: str, player: Player, acting: Awaitable[Result]) -> Result:
        is_orator = player is self.orator
        self.cost.update({cost: 1, "waits": self._last not in (None, is_orator)})
        self._last = is_orator
        return await acting


@dataclass(frozen=True)
class Scene:
    title: str
    goal: dict[str, int]  # the most that the median may reach
    play: Callable[[Table], Awaitable[None]]


SCENES: list[Scene] = []


def scene(title: str, **goal: int) -> Callable[[Callable[[Table], Awaitable[None]]], None]:
    return lambda play: SCENES.append(Scene(title, goal, play))


@scene("4 Magisters against 6 thugs and a boss, first 9 exchanges", commands=1, taps=22, forms=1, messages=13)
async def brawl(table: Table) -> None:
    weapons = {"Livia": "Couteau de cuisine", "Marc": "Pistolet", "Nora": "Couteau de cuisine", "Paul": "Pistolet"}
    players = {name: await table.magister(name, weapon) for name, weapon in weapons.items()}
    table.begin()
    await table.fill(table.orator, await table.type(table.orator, "fight start"), {"foes": BRAWL})
    while sum(bool(re.search(r"Tour \d+ · .* contre ", reads(each))) for each in table.public()) < 9:
        if not (to_act := re.search(r"À jouer : (\w+)", told := reads(table.newest()))):
            break
        is_dying = re.search(rf"⏳ {to_act[1]} .*agonie", told) or not table.offers("Frapper")
        await table.tap(players[to_act[1]], "Endurer/4" if is_dying else "Frapper", table.newest())
        while awaited := re.search(r"En attente : (\w+)", reads(table.newest())):
            await table.tap(players[awaited[1]], "Valider", table.newest())


@scene("A shoot-out with one NPC behind cover, 2 exchanges", commands=1, taps=4, forms=1, messages=3)
async def shoot_out(table: Table) -> None:
    """The longest way in: the player challenges the Orator, who says who answers."""
    marc = await table.magister("Marc", "Pistolet")
    await table.orator.slash("session start")
    table.begin()
    await table.type(marc, "confront", opponent=table.orator, aptitude="viser", cover=2)
    form = await table.tap(table.orator, "Riposter")
    await table.fill(table.orator, form, {"name": "Tireur", "level": "moyen", "weapon": "pistolet"})
    for label in ("Valider", "Nouvel échange", "Valider"):
        if table.offers(label) and not table.offers("Endurer/4"):
            await table.tap(marc, label, table.newest())


@scene("One blow in a play-by-post fight", waits=0)
async def blow(table: Table) -> None:
    """From the player's first tap until nothing more is owed for it. The Orator presses whatever is left."""
    livia = await table.magister("Livia", "Couteau de cuisine")
    await table.orator.slash("fight start", foes="Viktor fort poignard")
    table.begin()
    await table.tap(livia, "Frapper")
    if table.offers("Valider"):
        await table.tap(livia, "Valider")
    for label in ("Valider", "Dégâts", "Appliquer"):
        if any(label in labels(each) for each in table.public()):
            await table.tap(table.orator, label)


@scene("An ordinary roll, from the open sheet", commands=0, taps=1, forms=0, messages=1)
async def ordinary_roll(table: Table) -> None:
    livia = await table.magister("Livia", "Pistolet")
    await table.orator.slash("loge show")
    await livia.press("Ma feuille")
    table.begin()
    assert "Livia · Percevoir" in (await table.tap(livia, "Percevoir 5D")).public


@scene("Roll, once the sheet has scrolled away", commands=0, taps=2, forms=0, messages=1)
async def roll_from_afar(table: Table) -> None:
    """From the newest message of the channel, which is someone else's roll."""
    livia, marc = [await table.magister(name, "Pistolet") for name in ("Livia", "Marc")]
    for _ in range(5):
        await marc.slash("roll", aptitude="agir")
    table.begin()
    sheet = await table.tap(livia, "Ma feuille", table.newest())
    assert "Livia · Percevoir" in (await table.tap(livia, "Percevoir 5D", sheet.message)).public


@scene("A sheet that exists as text or in a spreadsheet", commands=1, taps=2, forms=1)
async def pasted_sheet(table: Table) -> None:
    """The one form is the paste. Each run draws one of the samples."""
    sample = table.stage.dice._random.choice(sorted((SAMPLES / "text").iterdir()))
    player = table.stage.member("livia", place=table.guild)
    table.begin()
    await table.type(player, "character create")
    await table.fill(player, await table.tap(player, "Coller une feuille"), {"sheet": sample.read_text("utf-8")})
    assert "Livia rejoint la Loge" in (await table.tap(player, "Terminer")).public


@scene("Prepare 8 NPCs, 10 clues, 4 places, 2 fights and 3 pictures, from a file", commands=1, taps=1, forms=0)
async def prepare_from_a_file(table: Table) -> None:
    pictures = dict(picture_file(colour, name=f"{n}.png") for n, colour in enumerate((RED, GREEN, BLUE)))
    people = "Aubry", "Bastide", "Carel", "Dumas", "Estève", "Fabre", "Garnier", "Hamel"
    blocks = [
        *("## PNJ", *(f"### {name} (moyen, matraque)\nIl ment.\n> Un voisin." for name in people)),
        *("## Indices", *(f"### Indice {n}\nPercevoir/2.\n> Une trace.\n> ![]({n % 3}.png)" for n in range(10))),
        *("## Lieux", *(f"### Salle {n}\n> Une pièce vide." for n in range(4))),
        *("## Combats", "### La cour\n3 Voyou faible batte, Aubry", "### Le toit\nBastide, Carel"),
    ]
    file = upload({"enquete.md": OURS + "\n\n".join(blocks), **pictures})
    table.begin()
    shown = await table.type(table.orator, "scenario import", file=file)
    assert "3 images" in shown and shown.labels == ["Confirmer", "Annuler"]
    assert "ajoutés : 24" in await table.tap(table.orator, "Confirmer")


async def _prepared(table: Table) -> None:
    await table.magister("Livia", "Pistolet")
    scenario = CAVE.replace("à minuit.", "à minuit.\n> ![](jeanne.png)")
    await load(table.orator, {"puits.md": scenario, "jeanne.png": JEANNE})
    table.begin()


@scene("Reveal a clue, with its picture", commands=1, taps=1, forms=0)
async def clue(table: Table) -> None:
    await _prepared(table)
    await table.type(table.orator, "dossier", search="Le billet")
    revealed = await table.tap(table.orator, "Révéler")
    assert "à minuit" in revealed.public and table.stage.attached(table.newest())


@scene("Start a prepared fight", commands=1, taps=1, forms=0)
async def prepared_fight(table: Table) -> None:
    await _prepared(table)
    await table.type(table.orator, "dossier", search="Le guet-apens")
    assert "Jeanne Aubry" in (await table.tap(table.orator, "Lancer")).public


@scene("Ask for a prepared roll", commands=1, taps=1, forms=0)
async def prepared_roll(table: Table) -> None:
    await _prepared(table)
    await table.type(table.orator, "dossier", search="Le billet")
    assert "Percevoir/2" in (await table.tap(table.orator, "Percevoir/2")).public


@scene("At séance 12, what do we know about the cellar?", commands=1, taps=0, forms=0)
async def cellar(table: Table) -> None:
    """One clue of the first séance, and one line of the fifth, under all that was noted since."""
    livia = await table.magister("Livia", "Pistolet")
    for seance in range(1, 13):
        await table.orator.slash("session start")
        await table.orator.slash("note", text="La cave a une seconde issue." if seance == 1 else f"Indice {seance}.")
        await livia.slash("say", text="Les caves communiquent !" if seance == 5 else "Continuons.")
        if seance < 12:
            await table.orator.slash("session end")
    table.begin()
    found = await table.type(livia, "dossier", search="que sait-on de la cave ?")
    assert "une seconde issue" in found and "séance 5\n> Les caves communiquent" in found


@scene("A blow between two Magisters", commands=1, taps=4, forms=0)
async def duel(table: Table) -> None:
    """From the challenge to the wound, or to a result that deals none."""
    livia, marc = [await table.magister(name, "Couteau de cuisine") for name in ("Livia", "Marc")]
    table.begin()
    await table.type(livia, "confront", opponent=marc, aptitude="se-battre")
    for player, label in ((marc, "Riposter"), (marc, "Valider"), (livia, "Mes dés"), (livia, "Valider")):
        last = await table.tap(player, label)
    assert ("l'emporte" in last.public) == (" touche " in last.public) and "En attente" not in last.public


@scene("An Orator's evening: open, ask, roll for an NPC, reveal, fight, wound, rest, close", commands=1)
async def evening(table: Table) -> None:
    """All from one screen, so its one command is also the only one to know."""
    await _prepared(table)
    orator = table.orator
    screen = (await table.type(orator, "orator")).message

    async def fill(label: str, values: dict[str, Any]) -> str:
        return (await table.fill(orator, await table.tap(orator, label, screen), values)).public

    assert "séance 1" in (await table.tap(orator, "Ouvrir la séance", screen)).public
    assert "Percevoir/2" in await fill("Demander un jet…", {"aptitude": "percevoir", "difficulty": "2"})
    assert "Jeanne Aubry" in await fill("PNJ…", {"npc": "Jeanne Aubry"})
    await table.tap(orator, "🔎 Le billet", screen)
    assert "à minuit" in (await table.tap(orator, "Révéler")).public
    assert "Viktor" in await fill("Combat…", {"foes": "Viktor fort"})
    assert "Livia" in await fill("Dégâts…", {"targets": ["Livia"], "typed-wounds": "1"})
    assert (await table.tap(orator, "Terminer le combat", screen)).public
    assert "nuit" in await fill("Repos…", {})
    assert "Le puits est vide" in await fill("Clore la séance…", {"typed-summary": "Le puits est vide."})


async def measure(stage: Stage, played: Scene, runs: int) -> list[Counter[str]]:
    costs = []
    for seed in range(runs):
        stage.dice._random.seed(seed)
        await played.play(table := Table(stage))
        costs.append(table.total())
    return costs


def median(costs: list[Counter[str]], name: str) -> float:
    return statistics.median(each[name] for each in costs)


async def run(folder: Path) -> None:
    await upgrade(url := sqlite_url(folder / "ordo.db"))
    rows = []
    async with FakeDiscord() as dc:
        await (stage := Stage(dc, url)).start()
        for each in SCENES:
            costs = await measure(stage, each, RUNS)
            cells = (
                f"{median(costs, name):g} ({each.goal[name]}), worst {max(cost[name] for cost in costs)}"
                if name in each.goal
                else ""
                for name in COSTS
            )
            met = all(median(costs, name) <= most for name, most in each.goal.items())
            rows.append([each.title, *cells, "met" if met else "MISSED"])
        await stage.stop()
    show(f"What a scene costs: median of {RUNS} runs (goal)", ["scene", *COSTS, "goal"], rows)
