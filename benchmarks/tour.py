"""A tour of every command, button, form and autocomplete, with real dice, on a server of its own."""

import asyncio
import json
import time
from collections.abc import Iterator
from dataclasses import dataclass

from ordo_rules.aptitudes import Aptitude
from ordo_rules.character import MAX_ATOUTS, MAX_NAME, MAX_SPECIALITIES, MAX_TEXT, PUBLIC_TEXTS, SECRET_TEXTS
from ordo_rules.npcs import MAX_NPCS
from tests.standin import Json, User, walk

from . import fight_tour, story_tour
from .load import SHEET
from .recorder import Recorder

_TRIES = 60  # of a step that needs the dice to fall a certain way
_REDRAWING = 0.3  # seconds, for the cards of a removal, which would be charged to the next command


@dataclass
class Tour:
    play: Recorder
    large: bool
    orator: User
    ana: User
    ben: User
    cleo: User

    def sheet(self, name: str) -> tuple[str, bytes]:
        sheet = SHEET | {"name": name, "obscur_max": 200, "evolution": 40, "imago": "Un secret"}
        if self.large:
            count = MAX_SPECIALITIES - len(SHEET["specialities"]) - 1
            more = [{"name": f"{n} ".ljust(MAX_NAME, "é"), "aptitude": "viser", "level": 1} for n in range(count)]
            count = MAX_ATOUTS - len(SHEET["atouts"])
            contacts = [
                {"name": f"{n} ".ljust(MAX_NAME, "é"), "speciality": "x" * MAX_NAME, "level": 1} for n in range(count)
            ]
            sheet |= {"specialities": SHEET["specialities"] + more, "atouts": SHEET["atouts"] + contacts}
            sheet |= dict.fromkeys(PUBLIC_TEXTS + SECRET_TEXTS, "é" * MAX_TEXT)
        return "sheet.json", json.dumps(sheet).encode()


async def take(play: Recorder, *, large: bool) -> None:
    """``large``: over 40 sheets with every list and text at its longest, the largest pools, and 12 NPCs."""
    dc = play.dc
    guild = dc.guild()
    people = [dc.user(name, place=guild, admin=name == "orator") for name in ("orator", "ana", "ben", "cleo")]
    tour = Tour(play, large, *people)
    for scene in (
        _arrive,
        _create,
        _roll,
        _sheet,
        _gauges,
        _duel,
        _brawl,
        fight_tour.take,
        _harm,
        story_tour.take,
        _campaign,
        _look,
        _before_only,
        _suggest,
        _leave,
    ):
        play.forget()
        await scene(tour)


def autocompleted(commands: list[Json], path: str = "") -> Iterator[tuple[str, str]]:
    for node in commands:
        if node.get("autocomplete"):
            yield path.strip(), node["name"]
        yield from autocompleted(node.get("options") or [], f"{path} {node['name']}")


async def _arrive(t: Tour) -> None:
    await t.play.slash(t.orator, "loge orator", member=t.orator)
    for number in range(40 if t.large else 0):
        extra = t.play.dc.user(f"extra{number}".ljust(32, "x"), place=t.ana.place)
        await t.play.slash(extra, "character import", file=t.sheet(f"Extra {number} ".ljust(MAX_NAME, "é")))
    for user, name in ((t.cleo, "Nour"), (t.ben, "Marc"), (t.ana, "Livia")):
        await t.play.slash(user, "character import", file=t.sheet(name))
    await t.play.press(t.ana, "Voir")
    await t.play.slash(t.orator, "session start")
    await t.play.fill(t.orator, "Leur lien…", {"bond": "Une dette commune"})


async def _create(t: Tour) -> None:
    play, ana = t.play, t.ana
    await play.slash(ana, "character create")
    await play.press(ana, "Au hasard")
    await play.fill(ana, "Identité", {"name": "Noé"})
    await play.press(ana, "Terminer")
    await play.slash(ana, "character give", member=t.ben)
    await play.slash(t.orator, "character delete", character="Noé")
    await play.press(t.orator, "Confirmer")
    await play.slash(ana, "character switch", character="Lyvia")
    await play.press(ana, "Livia")
    await play.slash(ana, "character lend", member=t.cleo)
    await play.slash(ana, "character edit")
    await play.press(ana, "Abandonner")
    await play.slash(ana, "character create")
    pasted = "Noé\nÂge : 30\nAgir 3, Percevoir 5 (Écoute 2R)\nSpés : Poker 1R\nAtouts : " + "Papa (Droit) 1R, " * (
        200 if t.large else 1
    )
    await play.fill(ana, "Coller une feuille", {"sheet": pasted})
    await play.fill(ana, "Ranger…", {"place": "notes"})
    await play.press(ana, "Se contrôler")
    await play.press(ana, "Abandonner")
    await play.press(ana, "Confirmer")


async def _roll(t: Tour) -> None:
    play, ana = t.play, t.ana
    await play.slash(ana, "roll", case="(pool)", aptitude="20D 10R" if t.large else "4D 2R")
    for _ in range(_TRIES):
        await play.slash(ana, "roll", aptitude="percevoir", difficulty=2)
        if _ >= 4 and play.find(ana, "Écoute 2R"):
            break
    await play.press(ana, "Écoute 2R")
    await play.press(ana, "+1 Obscur")
    await play.fill(t.orator, "Difficulté…", {"difficulty": "3"})
    await play.slash(ana, "roll", case="(secret)", aptitude="agir", secret=True)
    await play.press(t.orator, "Voir")
    await play.press(t.orator, "Révéler")
    await play.slash(t.orator, "ask", aptitude="percevoir", difficulty=2)
    await play.press(ana, "Lancer")
    await play.slash(t.orator, "npc", level="fort", count=MAX_NPCS if t.large else 1)
    await play.slash(ana, "atout use", name="Papa")
    await play.slash(ana, "atout rename", name="Papa", new_name="Père")
    await play.slash(t.orator, "atout lose", name="Anna", character="Livia")
    await play.slash(ana, "atout add", name="Lou", speciality="Serrures")


async def _sheet(t: Tour) -> None:
    play, ana = t.play, t.ana
    await play.slash(ana, "loge show")
    await play.press(ana, "Ma feuille")
    for label in ("Percevoir 5D", "Montrer à la table", "Évoluer"):
        await play.press(ana, label)
    await play.press(ana, "Obscur", "spend-1")
    await play.slash(t.cleo, "character show")
    await play.press(t.cleo, *(("Solliciter un Atout", "Atout Anna 3R") if t.large else ("Atout Anna 3R",)))
    await play.press(t.cleo, "Vos autres Magisters", "Livia")
    for _ in range(_TRIES):
        await play.slash(t.orator, "hazard fall", metres="6", character="Nour")
        if play.find(t.orator, "Orator…"):
            break
    await play.press(t.orator, "Orator…")
    await play.press(t.orator, "Annuler")


async def _gauges(t: Tour) -> None:
    play, ana = t.play, t.ana
    await play.slash(ana, "obscur spend", amount=5)
    await play.slash(ana, "obscur gain", amount=1)
    await play.slash(ana, "undo")
    await play.slash(ana, "obscur sacrifice")
    await play.slash(ana, "sang ritual", amount=1)
    await play.slash(ana, "obscur regain", amount=1)
    await play.slash(ana, "sang wound", amount=2)
    await play.slash(ana, "sang heal", amount=1)
    await play.slash(t.ben, "sang aid", patient="Livia", obscur=2)
    await play.slash(t.orator, "rest", days=365 if t.large else 3)


async def _duel(t: Tour) -> None:
    play, ana, ben = t.play, t.ana, t.ben
    await play.slash(ana, "confront", opponent=ben, aptitude="se-battre", obscur=30)
    await play.press(t.cleo, "Rejoindre")
    await play.press(t.cleo, "Avec Marc")
    await play.press(ben, "Riposter")
    for user in (ben, t.cleo, ana):
        await play.press(user, "Mes dés")
        await play.press(user, "Valider")
    await play.fill(t.orator, "Difficulté…", {"team-1": "3"})
    struck = await play.fill(ana, "Dégâts", {"weapon": "Poing"})
    await play.dc.until(lambda: struck.followups)
    if play.find(t.orator, "Appliquer"):
        await play.press(t.orator, "Appliquer")
    await play.press(ana, "Nouvel échange")
    await play.press(ben, "Ne pas riposter")
    play.forget()
    await play.slash(ana, "confront", opponent=ben, aptitude="agir", difficulty=4, cover=5)
    await play.press(t.orator, "Orator…")
    await play.fill(t.orator, "Difficulté…", {"team-1": "5"})
    await play.press(ben, "Relever le défi")
    await play.press(ana, "Départager")
    await play.slash(t.orator, "character import", file=t.sheet("Passant"))
    await play.slash(t.orator, "confront", opponent=ben, aptitude="se-battre")
    await play.press(ben, "Riposter")
    await play.press(ben, "Valider")
    await play.slash(t.orator, "character delete")
    await play.press(t.orator, "Confirmer")
    await play.press(t.orator, "Mes dés")
    await play.press(t.orator, "Valider")


async def _brawl(t: Tour) -> None:
    play, count = t.play, MAX_NPCS if t.large else 3
    await play.slash(t.ana, "confront", opponent=t.orator, aptitude="se-battre")
    await play.press(t.orator, "Orator…")
    await play.fill(t.orator, "PNJ…", {"level": "fort", "count": str(count)})
    play.forget()
    await play.slash(t.orator, "npc", case="(against)", level="trop-puissant", against="Marc", count=count)
    await play.slash(t.orator, "loge show")
    menu = play.find(t.orator, "Reposter une carte en attente") or {}
    await play.press(t.orator, "Reposter une carte en attente", _first_option(menu))
    await play.press(t.ben, "Riposter")
    await play.slash(t.orator.at(play.dc.channel(t.ana.place.guild, only=[t.orator])), "ask", aptitude="agir")
    await play.slash(t.orator, "loge show")
    await play.press(t.orator, "Reprendre une carte", _first_option(play.find(t.orator, "Reprendre une carte") or {}))
    await play.press(t.orator, "Jouer en privé")


async def _harm(t: Tour) -> None:
    play, cleo = t.play, t.cleo
    await play.slash(t.ana, "damage", weapon="20D 10R" if t.large else "pistolet", target="Marc")
    await play.slash(cleo, "hazard fire", size="incendie")
    await play.slash(cleo, "hazard collision", vehicle="voiture", speed=90)
    await play.slash(cleo, "hazard asphyxia", obscur=1)
    await play.press(cleo, "10 s de plus")
    play.forget()
    await play.slash(cleo, "hazard fall", metres="1000" if t.large else "90")
    await play.press(cleo, "Appliquer")
    await play.press(cleo, "Endurer/4")


async def _campaign(t: Tour) -> None:
    play, ana = t.play, t.ana
    await play.slash(t.orator, "scenario end", points=3)
    await play.press(t.orator, "Orator…")
    form = await play.press(t.orator, "Ajuster…")
    await play.submit(t.orator, form, {"character": _first_option(form.callback["data"]), "points": "4"})
    await play.press(ana, "Points")
    await play.slash(ana, "evolve")
    await play.fill(ana, "Nouvelle Spécialité…", {"name": "Saut"})
    await play.press(t.orator, "Refuser")
    shop = play.find(ana, "Acheter un niveau") or {}
    menu = next(each for each in walk(shop) if "options" in each)
    await play.press(ana, menu["custom_id"], _first_option(shop))
    await play.slash(t.orator, "session end")


async def _look(t: Tour) -> None:
    play, ana = t.play, t.ana
    for path in ("atout list", "character list", "character show", "loge show"):
        play.forget()
        await play.slash(ana, path)
        if play.find(ana, "Suivante ›"):
            await play.press(ana, "Suivante ›")
    await play.press(t.orator, "Garder en direct")
    await play.press(t.orator, "Figer")
    await play.slash(ana, "journal show")
    await play.press(ana, "‹ Plus ancien")
    await play.slash(ana, "journal show", case="(character)", character="Marc")
    await play.slash(ana, "help")
    await play.press(ana, "Autres sujets", "confrontation")
    await play.slash(ana, "character export")
    for case in ("(first pdf)", "(pdf)"):
        await play.slash(ana, "character export", case=case, format="pdf")
    await play.slash(ana, "journal export")
    await play.slash(ana, "stats")
    pool = "20D 10R" if t.large else "écoute"
    await play.slash(ana, "odds", aptitude=pool, against="20D 10R" if t.large else "fort")


async def _before_only(t: Tour) -> None:
    await t.play.slash(t.orator, "loge settings", obscur_after_throw=False)
    await t.play.slash(t.ana, "confront", opponent=t.ben, aptitude=Aptitude.VISER.value)
    await t.play.press(t.ben, "Engager 1 Obscur")


async def _suggest(t: Tour) -> None:
    for path, option in autocompleted(t.play.dc.commands[None]):
        await t.play.suggest(t.ana, path, option, "precevoir" if t.large else "p")


async def _leave(t: Tour) -> None:
    play, dc = t.play, t.play.dc
    guild = t.orator.place.guild
    exported = await play.slash(t.orator, "loge export")
    await play.slash(t.ana, "privacy export")
    await play.slash(t.orator.at(dc.channel(guild)), "loge create", name="Seconde")
    await play.slash(t.orator.at(dc.channel(guild)), "loge bind")
    await play.slash(t.orator.at(dc.guild(), admin=True), "loge import", file=next(iter(exported.files.items())))
    await play.slash(t.ben, "privacy erase")
    await _remove(t, t.ben, "button erase", "effacées")
    await play.slash(t.orator, "loge delete")
    await _remove(t, t.orator, "button confirm", "supprimé", case="(delete)")


async def _remove(t: Tour, user: User, button: str, done: str, case: str = "") -> None:
    """A removal answers that it has begun, rewrites the database, then says that it has ended."""
    play, name = t.play, f"{button} {case}".strip()
    reply = await play.press(user, "Confirmer", case=case)
    if not await play.dc.until(lambda: done in reply.text, 60):
        raise TimeoutError(f"{name}: {reply.text}")
    play.times[name][-1] = reply.duration or 0
    play.times[f"{name}, until all is removed"].append(time.monotonic() - reply.sent_at)
    play.with_files.add(f"{name}, until all is removed")
    await asyncio.sleep(_REDRAWING)
    await play.settle(reply)


def _first_option(message: Json) -> str:
    return str(next(each for each in walk(message) if "options" in each)["options"][0]["value"])
